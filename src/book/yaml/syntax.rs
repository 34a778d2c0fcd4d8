//! The slips that people make in YAML. We correct some, and give helpful errors for the rest.

use serde_saphyr::granit_parser::{ErrorKind, ScanError};

use super::Cut;
use crate::Error;

/// Puts right what YAML forbids and people mean no harm by: tabs as indentation, and the no-break
/// spaces and code fences that come with text pasted from a web page. Every line ends in `\n`.
pub fn tidy(typed: &str) -> String {
    let source = typed.replace("\r\n", "\n").replace('\r', "\n");
    let lines = || source.strip_suffix('\n').unwrap_or(&source).split('\n');
    // In a file that also indents with spaces, a tab counts as four. Otherwise it counts as two,
    // the width of a list's `- `.
    let tab = if lines().any(|line| line.starts_with(' ')) { "    " } else { "  " };
    let mut plain = String::with_capacity(source.len());
    for line in lines() {
        let rest = line.trim_start_matches([' ', '\t', '\u{a0}']);
        let indent = line[..line.len() - rest.len()].chars();
        plain.extend(indent.map(|c| if c == '\t' { tab } else { " " }));
        plain.push_str(if line.starts_with("```") { "#" } else { "" });
        plain.extend([rest, "\n"]);
    }
    plain.replace(":\u{a0}", ": ").replace("-\u{a0}", "- ").replace("-\t", "- ")
}

/// Whether the comment that comes `after` an unquoted text was probably meant as part of the text,
/// as in `Kakuro # 2`, `#f80` or a `#hashtag` on a further line. A real comment has a space and a
/// word after its `#`.
pub fn cut(text: &str, after: &str, key_column: usize) -> Option<Cut> {
    let after = after.strip_prefix(':').unwrap_or(after);
    let rest = after.trim_start();
    let comment = rest.strip_prefix('#')?;
    let is_word = comment.starts_with(char::is_alphanumeric);
    match after[..after.len() - rest.len()].rsplit_once('\n') {
        Some((_, indent)) => {
            let is_setting = comment.split_whitespace().next().is_some_and(|w| w.ends_with(':'));
            (is_word && !is_setting && !text.is_empty() && indent.len() > key_column)
                .then_some(Cut::Elsewhere)
        }
        None => {
            let first = comment.trim_start_matches([' ', '\t', '\u{a0}']);
            let whole = || [text, after.lines().next().unwrap_or_default()].concat();
            (is_word || first.starts_with(|c: char| c.is_ascii_digit()))
                .then(|| Cut::OnItsLine(whole().trim().into()))
        }
    }
}

pub const QUOTE: &str = "put the text in single quotes, as in title: 'Kakuro #2: More'";
pub const INDENT: &str = "write `key: value` with a space after the colon, and use spaces to line up keys \
    that belong together; put text that has a colon or starts with a sign in single quotes";

pub fn mistake(cause: &str, help: &str, line: usize) -> Error {
    Error { line: Some(line), ..Error::bad_input(cause).help(help).at(format_args!("line {line}")) }
}

/// The first line that is indented by a tab, where others are by spaces.
fn stray_tab(source: &str) -> Option<usize> {
    let first = |indent| source.lines().position(|line| line.starts_with(indent));
    first(' ').and(first('\t')).map(|index| index + 1)
}

/// The parser's error about the text `typed`, with help.
pub fn explain(error: &ScanError, typed: &str) -> Error {
    let indent =
        stray_tab(typed).map(|line| format!("line {line} starts with a tab: use spaces there too"));
    let help = match error.kind() {
        ErrorKind::UnknownAnchor
        | ErrorKind::UnexpectedCharacter { .. }
        | ErrorKind::UnknownQuotedScalarEscape => QUOTE,
        ErrorKind::UnclosedQuotedScalar | ErrorKind::InvalidQuotedScalarIndent => {
            "close the quotes that open on this line or above it"
        }
        ErrorKind::UnclosedFlowCollection { .. }
        | ErrorKind::ExpectedFlowMappingSeparator
        | ErrorKind::ExpectedFlowSequenceSeparator => {
            "put commas between the items, and close each { or [ on this line or above it"
        }
        _ => indent.as_deref().unwrap_or(INDENT),
    };
    mistake(&format!("this is not valid YAML: {}", error.info()), help, error.marker().line())
}
