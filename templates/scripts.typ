// Words and line breaks in any language, even one that has no spaces.

// Japanese and Chinese have no spaces between words, and a line may end after nearly any character.
#let is-ideographic(language) = language in ("ja", "zh")
// Their characters, for a pattern's square brackets.
#let ideographs = "\u{2e80}-\u{9fff}\u{ff00}-\u{ffef}"

// Sets text by the customs of a language. The pages are laid out from left to right in any.
#let in-language(language, body) = {
  set text(lang: language, dir: ltr)
  if not is-ideographic(language) { return body }
  // Puzzle books set digits close to the characters around them.
  set text(cjk-latin-spacing: none)
  set smartquote(quotes: (double: "「」", single: "『』")) if language == "ja"
  show "。 ": "。"
  body
}

// Roughly a Japanese word with its ending and its punctuation. It is a function, so that a book in
// another language does not wait for the pattern to be compiled.
#let japanese-word() = {
  let stems = "\p{Katakana}[\p{Katakana}ー]*|[\p{Han}0-9A-Za-z]*\p{Han}[\p{Han}0-9]*"
  regex("[「『（]?(?:(?:" + stems + ")\p{Hiragana}*|\p{Hiragana}+)[ー、。！？・」』）]*")
}

#let ideograph = regex("[" + ideographs + "]")
#let change-words(string, change) = if ideograph in string { string.replace(japanese-word(), it => change(it.text)) } else { string }

// A title whose lines break only between its words, even in Japanese.
#let whole-words(string) = change-words(string, word => word.clusters().join(sym.wj))
// The words of a string, even in Japanese.
#let words-in(string) = change-words(string, word => word + " ").split()
