// The small print for the foot of a page. An author's style.typ from release 0.2.0 has none.

#import "style.typ"

#let page-footer = dictionary(style).at("small-print", default: none)
