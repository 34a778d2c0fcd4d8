// answers.pdf, for a book with `answers: separate`.

#import "style.typ": house-style
#import "answers.typ": solutions

#let sheets = json("sheets.json")

#show: house-style

#solutions(sheets.answers, sheets.sections)
