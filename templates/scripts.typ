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
  show regex("[0-9]+(マス|ページ|通り|つ|問)"): box
  body
}

// Roughly a Japanese word with its ending. It is a function, so that a book in
// another language does not wait for the pattern to be compiled.
#let japanese-word() = {
  let stems = "足し算|組み合|\p{Katakana}[\p{Katakana}ー]*|[\p{Han}0-9A-Za-z]*\p{Han}[\p{Han}0-9]*"
  regex("(?:(?:" + stems + ")\p{Hiragana}*|\p{Hiragana}+)ー*")
}

#let ideograph = regex("[" + ideographs + "]")

// Keeps each Japanese word of a title on one line. `body` is the `string` as it is set.
#let whole-words(string, body) = if ideograph not in string { body } else {
  show japanese-word(): box
  body
}
// The words of a string, even in Japanese.
#let words-in(string) = if ideograph in string { string.replace(japanese-word(), it => it.text + " ") } else { string }.split()
