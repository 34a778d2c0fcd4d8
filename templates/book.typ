// The order of a book's parts. Start here; style.typ holds what they share.

#import "style.typ": book, house-style
#import "front.typ": contents, copyright-page, dedication-page, own-page, title-page
#import "lessons.typ": further-lessons, how-to-play
#import "puzzles.typ": section
#import "hints.typ": hints
#import "answers.typ": solutions

#let own-pages = json("own-pages.json")
#let sheets = json("sheets.json")

#show: house-style

#if book.parts.title { title-page() }
#if book.parts.copyright { copyright-page() }
#if book.dedication != none { dedication-page() }
#if book.parts.contents { contents() }
#for it in own-pages.before { own-page(it) }
#how-to-play()
#for it in sheets.sections { section(it, count: sheets.sections.len()) }
#further-lessons()
#hints()
#solutions(sheets.answers, sheets.sections)
#for it in own-pages.after { own-page(it) }
#if book.area.copyright-last { copyright-page() }
