//! The text of one phrase: words, and `{placeholders}` among them.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece<'a> {
    Words(&'a str),
    /// What stands between a pair of braces.
    Placeholder(&'a str),
}

/// A phrase's pieces in order. A brace that has no partner is part of the words.
pub fn pieces(phrase: &str) -> impl Iterator<Item = Piece<'_>> {
    phrase.split_inclusive('}').flat_map(|part| {
        let closed = part.strip_suffix('}').and_then(|part| part.rsplit_once('{'));
        let words = Piece::Words(closed.map_or(part, |(words, _)| words));
        [words].into_iter().chain(closed.map(|(_, name)| Piece::Placeholder(name)))
    })
}

/// The names of its placeholders, in order.
#[cfg(any(test, feature = "book"))]
pub fn placeholders(phrase: &str) -> impl Iterator<Item = &str> {
    pieces(phrase).filter_map(|piece| match piece {
        Piece::Placeholder(name) => Some(name),
        Piece::Words(_) => None,
    })
}

/// How many Latin letters would take as much room. A Japanese character counts as two.
#[cfg(feature = "book")]
pub fn width(words: &str) -> usize {
    words.chars().map(|letter| if letter >= '\u{2e80}' { 2 } else { 1 }).sum()
}

/// Whether it is Japanese or Chinese, which have no spaces between words. `scripts.typ` agrees.
#[cfg(feature = "book")]
pub fn is_ideograph(letter: char) -> bool {
    matches!(letter, '\u{2e80}'..='\u{9fff}' | '\u{ff00}'..='\u{ffef}')
}
