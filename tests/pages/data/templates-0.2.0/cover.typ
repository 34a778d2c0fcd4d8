// Template format 2.
// The cover: back, spine and front on one sheet, with bleed all round.
// The reference page on the cover's template describes cover.json and the files in cover/.

#import "cover/parts.typ": *
#import "cover/back.typ": back, barcode
#import "cover/spine.typ": spine
#import "cover/" + cover.layout + ".typ" as design

#set document(title: words.title, author: if words.author == none { () } else { words.author })
#set page(width: sheet.width, height: sheet.height, margin: 0pt, fill: colours.background)
#set text(font: cover.fonts.labels, lang: cover.language, fill: colours.text, hyphenate: false)
#set text(..theme.labels)
#set block(spacing: 0pt)

#if not cover.front-only {
  design.back(back)
  barcode
  spine(..design.spine)
}
#if cover.art-has-title { art(front-sheet) } else { context design.front() }
