// A finished cover of the author's own. Only the barcode is printed on it.

#import "parts.typ": *
#import "back.typ": barcode

#set document(title: words.title, author: if words.author == none { () } else { words.author })
#set page(width: sheet.width, height: sheet.height, margin: 0pt)

#place(image("../cover-wrap", width: sheet.width, height: sheet.height, fit: "stretch"))
#barcode
