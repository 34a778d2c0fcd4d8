// The cover: back, spine and front on one sheet, with bleed all round.
// The reference page on the cover's template describes cover.json and the files in cover/.

#import "scripts.typ": in-language
#import "cover/parts.typ": *
#import "cover/back.typ": back, barcode
#import "cover/back-art.typ": back-on-art
#import "cover/spine.typ": spine
#import "cover/" + cover.layout + ".typ" as design

#set document(title: words.title, author: if words.author == none { () } else { words.author })
#set page(width: sheet.width, height: sheet.height, margin: 0pt, fill: colours.background)
#set text(font: cover.fonts.labels, fill: colours.text, hyphenate: false)
#set text(..theme.labels)
#show: in-language.with(cover.language)
#set block(spacing: 0pt)

#if not cover.front-only {
  // A layout may paint the whole sheet's ground along with its back.
  design.back(if cover.back-art { (..) => none } else { back })
  if cover.back-art { back-on-art() }
  barcode
}
#if cover.art-has-title { art(front-sheet) } else { context design.front() }
// Last, as its colour runs round the folds and over the edges of the back and the front.
#if cover.spine-reach > 0 { spine(..design.spine) }
