//! Text that is printed as typed, but for its comments.

use super::source::comment_length;
use super::{Passage, Prose};

/// A line is taken to be wrapped only if it would reach this length with the next word. Editors
/// wrap at 65 characters or more, so a shorter line was ended on purpose.
const WRAPPED_LINE: usize = 60;
/// The same limit for a line that stops in the middle of a sentence.
const BROKEN_SENTENCE: usize = 36;

impl Prose {
    /// Text as typed. Short lines and list items keep their breaks, and wrapped prose flows.
    pub fn plain(text: &str) -> Self {
        let mut blocks: Vec<Passage> = Vec::new();
        let mut previous = "";
        for line in without_comments(text).lines().map(str::trim) {
            let flows = is_wrapped(previous, line);
            // A wrapped line may happen to start like an item: "in the year\n2028. Then".
            let in_list = blocks.last().is_some_and(|block| block.marker.is_some());
            let item = list_item(line).filter(|(marker, _)| in_list || !flows || marker.len() < 4);
            match (item, blocks.last_mut()) {
                _ if line.is_empty() => {}
                (Some((marker, words)), _) => blocks.push(Passage {
                    level: 1,
                    marker: Some(marker.into()),
                    ..Passage::of(words)
                }),
                (None, Some(block)) if !previous.is_empty() && (flows || !in_list) => {
                    block.spans[0].text.extend([if flows { " " } else { "\n" }, line]);
                }
                (None, _) => blocks.push(Passage::of(line)),
            }
            previous = line;
        }
        Self(blocks)
    }

    /// Text whose every line break is meant, such as a dedication.
    pub fn lines(text: &str) -> Self {
        let text = without_comments(text);
        let lines: Vec<_> = text.lines().map(str::trim).collect();
        let paragraphs = lines.split(|line| line.is_empty()).filter(|lines| !lines.is_empty());
        Self(paragraphs.map(|lines| Passage::of(&lines.join("\n"))).collect())
    }
}

/// An author who hides a note in the blurb will do the same here. A `<!--` with no end hides the
/// rest of its line; the other marks may be meant as text, so they need an end.
fn without_comments(text: &str) -> String {
    let (text, mut kept) = (with_newlines(text), String::new());
    let mut rest = text.as_str();
    while let Some(next) = rest.chars().next() {
        let length = match comment_length(rest) {
            Some(Ok(length)) => length,
            Some(Err("-->")) => rest.find('\n').unwrap_or(rest.len()),
            _ => {
                kept.push(next);
                next.len_utf8()
            }
        };
        rest = &rest[length..];
    }
    kept
}

pub(super) fn with_newlines(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// Whether `line` ends only because the next word had no room.
pub(super) fn is_wrapped(line: &str, next: &str) -> bool {
    let word = next.split_whitespace().next().unwrap_or_default();
    let reach = line.trim().chars().count() + 1 + word.chars().count();
    let letters = word.trim_end_matches(|c: char| c.is_ascii_punctuation());
    let goes_on = !letters.is_empty() && letters.chars().all(char::is_lowercase);
    !line.trim().is_empty() && reach >= if goes_on { BROKEN_SENTENCE } else { WRAPPED_LINE }
}

/// The marker and the words of a line such as `- One` or `2. Two`.
fn list_item(line: &str) -> Option<(&str, &str)> {
    let (marker, words) = line.split_once([' ', '\t'])?;
    let is_number = marker.strip_suffix(['.', ')']).is_some_and(|n| n.parse::<u16>().is_ok());
    (is_number || ["-", "*", "•", "–"].contains(&marker)).then(|| (marker, words.trim_start()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn plain_text_loses_its_comments() {
        let typed =
            "For Ann<!-- ask\r\nher first -->, *at last*%% twice %%{>>or not<<}.<!-- no end";
        for prose in [Prose::plain(typed), Prose::lines(typed)] {
            assert_eq!(prose.text(), "For Ann, *at last*.");
        }
    }
}
