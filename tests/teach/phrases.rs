//! Takes a paragraph apart again, into the phrases of the wording and what filled them.

use std::collections::BTreeMap;

use kakuro::explain::Language;
use kakuro::puzzle::{Digit, DigitSet, Position};

const STOPS: [char; 2] = ['.', '。'];

pub type Values<'a> = BTreeMap<&'a str, &'a str>;

/// What fills each placeholder of `phrase` to give `text`. No value has a full stop.
pub fn fit<'a>(phrase: &'a str, text: &'a str) -> Option<Values<'a>> {
    let Some((before, rest)) = phrase.split_once('{') else {
        return (phrase == text).then(Values::new);
    };
    let (text, (name, after)) = (text.strip_prefix(before)?, rest.split_once('}')?);
    let ends = 1..=text.find(STOPS).unwrap_or(text.len());
    let next = after.split('{').next()?;
    ends.filter(|&end| text.get(end..).is_some_and(|rest| rest.starts_with(next))).find_map(|end| {
        let mut values = fit(after, &text[end..])?;
        values.insert(name, &text[..end]).is_none_or(|same| same == &text[..end]).then_some(values)
    })
}

/// The name and values of each phrase in turn. Of several that fit, it takes the wordiest.
pub fn phrases<'a>(mut text: &'a str, language: &'a Language) -> Vec<(&'a str, Values<'a>)> {
    let mut found = Vec::new();
    while !text.is_empty() {
        let ends: Vec<_> = text.match_indices(STOPS).map(|(at, stop)| at + stop.len()).collect();
        let fitting = language.phrases()["step"].iter().filter_map(|(name, phrase)| {
            if !text.starts_with(phrase.split('{').next()?) {
                return None;
            }
            let end = *ends.get(phrase.matches(STOPS).count().checked_sub(1)?)?;
            let values = fit(phrase, &text[..end])?;
            let own_words = end - values.values().map(|value| value.len()).sum::<usize>();
            Some((own_words, end, name.as_str(), values))
        });
        let (_, end, name, values) = fitting.max().unwrap_or_else(|| panic!("no phrase: {text}"));
        found.push((name, values));
        text = text[end..].trim_start();
    }
    found
}

/// Each `r2c3`, with the candidates in brackets after it, if it has any.
pub fn cells<'a>(text: &'a str) -> Vec<(Position, Option<&'a str>)> {
    let number = |text: &'a str| {
        let (digits, rest) =
            text.split_at(text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len()));
        Some((digits.parse::<usize>().ok()?, rest))
    };
    let cell = |(start, _): (usize, &str)| {
        let (row, rest) = number(&text[start + 1..])?;
        let (col, rest) = number(rest.strip_prefix('c')?)?;
        let candidates = rest.strip_prefix(" (").and_then(|rest| rest.split(')').next());
        Some((Position::new(row - 1, col - 1), candidates))
    };
    text.match_indices('r').filter_map(cell).collect()
}

pub fn numbers(text: &str) -> Vec<i32> {
    let words = text.replace("− ", "-").replace('−', "-");
    let words = words.split(|c: char| !c.is_ascii_digit() && c != '-');
    words.filter_map(|word| word.parse().ok()).collect()
}

/// The digits of `1, 2 or 4`, or of `a digit from 3 to 9`.
pub fn digits(text: &str, language: &Language) -> DigitSet {
    match (fit(language.phrase("step.range"), text), &numbers(text)[..]) {
        (Some(_), &[low, high]) => DigitSet::between(low, high),
        (_, all) => all.iter().map(|&it| Digit::new(it as u8).unwrap()).collect(),
    }
}

/// The lists of digits in `1+2+6 or 1+3+5`.
pub fn sums(text: &str) -> Vec<Vec<Digit>> {
    let digits = |sum| numbers(sum).into_iter().map(|it| Digit::new(it as u8).unwrap()).collect();
    text.split(|c: char| !c.is_ascii_digit() && c != '+')
        .filter(|word| word.contains('+'))
        .map(digits)
        .collect()
}

/// How many workings like `10 + 22 − 9 = 23` it has, all of which must be right.
#[track_caller]
pub fn checked_workings(text: &str) -> usize {
    let is_working = |c: char| c.is_ascii_digit() || " +−".contains(c);
    let check = |(equals, _): (usize, &str)| {
        let left = text[..equals].rsplit(|c| !is_working(c)).next().unwrap();
        // The number of a cell's column, or of a clue, may stand just before it.
        let words: Vec<_> = left.split_whitespace().collect();
        let signs = words.iter().filter(|word| ["+", "−"].contains(word)).count();
        let terms = numbers(&words[words.len() - 2 * signs - 1..].join(" "));
        assert!(signs > 0, "{text}");
        assert_eq!(terms.iter().sum::<i32>(), numbers(&text[equals..])[0], "{text}");
    };
    text.match_indices(" = ").map(check).count()
}
