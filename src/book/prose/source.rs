//! Markdown without its comments and front matter. They are cut out before anything else reads
//! the text, so they cannot reach a page or a listing.

use std::ops::Range;

use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag};

use super::plain::with_newlines;
use crate::{Error, Result};

/// Takes the place of `<br>`. The parser would read the lines after that tag as HTML.
pub const LINE_BREAK: char = '\u{2028}';

/// The marks at the start and the end of a comment: in HTML, Obsidian and CriticMarkup.
const COMMENTS: [(&str, &str); 3] = [("<!--", "-->"), ("%%", "%%"), ("{>>", "<<}")];
/// Marks that a `\` before them makes plain.
const ESCAPES: [&str; 4] = ["\\<", "\\%", "\\{", "\\\\"];

/// The text to parse.
#[derive(Default)]
pub struct Source {
    pub text: String,
    /// Places in `text`, in order, each with the line of the author's file that it came from.
    lines: Vec<(usize, usize)>,
}

impl Source {
    pub fn of(typed: &str) -> Result<Self> {
        let typed = with_newlines(typed.trim_start_matches('\u{feff}'));
        let mut code = code_ranges(&typed).into_iter().peekable();
        let mut source = Self::default();
        let (mut at, mut line, mut has_words) = (0, 1, false);
        while let Some(next) = typed[at..].chars().next() {
            let rest = &typed[at..];
            let starts_line = source.text.trim_end_matches([' ', '\t']).chars().last();
            let starts_line = starts_line.is_none_or(|last| last == '\n');
            let private = private_length(rest, starts_line, has_words);
            let private = private.map_err(|error| error.at(format_args!("line {line}")))?;
            while code.next_if(|range| range.start < at).is_some() {}
            let length = if let Some(length) = private {
                length + source.close_gap(&rest[length..], starts_line)
            } else if let Some(length) = break_length(rest) {
                source.push(&LINE_BREAK.to_string(), line);
                length
            } else {
                let length = match code.next_if(|range| range.start == at) {
                    Some(range) => range.len(),
                    None if ESCAPES.iter().any(|escape| rest.starts_with(escape)) => 2,
                    // A run of spaces is taken whole, so that a long one is not searched again.
                    None if matches!(next, ' ' | '\t') => blank_length(rest),
                    None => next.len_utf8(),
                };
                has_words |= !next.is_whitespace();
                source.push(&rest[..length], line);
                length
            };
            line += rest[..length].matches('\n').count();
            at += length;
        }
        Ok(source)
    }

    /// The line of the author's file that this place in the text came from.
    pub fn line(&self, at: usize) -> usize {
        let passed = self.lines.partition_point(|&(start, _)| start <= at);
        self.lines[..passed].last().map_or(1, |&(_, line)| line)
    }

    fn push(&mut self, text: &str, line: usize) {
        if self.lines.last().is_none_or(|&(_, last)| last != line) {
            self.lines.push((self.text.len(), line));
        }
        self.text += text;
    }

    /// Removes the blanks that a comment would leave behind. Returns how much of the text `after`
    /// the comment goes too: the end of its line, if it had the line to itself.
    fn close_gap(&mut self, after: &str, starts_line: bool) -> usize {
        let blanks = blank_length(after);
        let ends_line = after[blanks..].starts_with('\n');
        let follows_blank = self.text.ends_with([' ', '\t']);
        if ends_line || after.starts_with(['.', ',']) {
            self.text.truncate(self.text.trim_end_matches([' ', '\t']).len());
            self.lines.truncate(self.lines.partition_point(|it| it.0 < self.text.len()));
        }
        if starts_line || follows_blank {
            blanks + usize::from(starts_line && ends_line)
        } else {
            0
        }
    }
}

/// Code is printed as typed. An indented block does not count, as a comment may be indented.
fn code_ranges(text: &str) -> Vec<Range<usize>> {
    let code = Parser::new(text).into_offset_iter().filter(|(event, _)| {
        matches!(event, Event::Code(_) | Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(_))))
    });
    code.map(|(_, range)| range).collect()
}

fn blank_length(text: &str) -> usize {
    text.len() - text.trim_start_matches([' ', '\t']).len()
}

/// The length of the comment or the front matter that `text` starts with.
fn private_length(text: &str, starts_line: bool, has_words: bool) -> Result<Option<usize>> {
    if let Some(length) = comment_length(text) {
        return length.map(Some).map_err(endless_comment);
    }
    if !starts_line || !text.starts_with(['[', '-', '+']) {
        return Ok(None);
    }
    if let Some(length) = remark_length(text)? {
        return Ok(Some(length));
    }
    if has_words { Ok(None) } else { front_matter_length(text) }
}

/// The length of the comment that `text` starts with, or else the end mark that it lacks.
pub(super) fn comment_length(text: &str) -> Option<std::result::Result<usize, &'static str>> {
    let &(_, end) = COMMENTS.iter().find(|(start, _)| text.starts_with(start))?;
    Some(text[2..].find(end).map(|at| 2 + at + end.len()).ok_or(end))
}

fn endless_comment(end: &str) -> Error {
    Error::bad_input("this comment has no end").help(format!(
        "end it with `{end}`; if it is not a comment, put `\\` before its first mark"
    ))
}

/// The length of a link to nowhere, as in `[//]: # (A comment)`. The words in brackets or quotes may
/// start on the next line, and may run on to the end of the paragraph.
fn remark_length(text: &str) -> Result<Option<usize>> {
    let line = text.lines().next().unwrap_or_default();
    let Some((name, rest)) = line.split_once("]:") else { return Ok(None) };
    let address = rest.split_whitespace().next().filter(|it| ["#", "<>"].contains(it));
    let Some(address) = address.filter(|_| name.starts_with('[') && !name.starts_with("[^")) else {
        return Ok(None);
    };
    let after = &text[line.len() - rest.trim_start().len() + address.len()..];
    let after = &after[blank_length(after)..];
    let after = after.strip_prefix('\n').unwrap_or(after);
    let words = &after[blank_length(after)..];
    let end = match words.chars().next() {
        Some('(') => ")",
        Some('"') => "\"",
        Some('\'') => "'",
        _ => return Ok(Some(line.len())),
    };
    let start = text.len() - words.len();
    let mut length = start + 1;
    for line in words[1..].split_inclusive('\n') {
        if line.trim_end().ends_with(end) {
            return Ok(Some(length + line.trim_end().len()));
        }
        if line.trim().is_empty() && length > start + 1 {
            break;
        }
        length += line.len();
    }
    let is_open = line.get(start + 1..).is_some_and(|words| !words.contains(end));
    if is_open { Err(endless_comment(end)) } else { Ok(Some(line.len())) }
}

/// Front matter is YAML between lines of `---`, or TOML between lines of `+++`.
fn front_matter_length(text: &str) -> Result<Option<usize>> {
    let mut lines = text.split_inclusive('\n');
    let first = lines.next().unwrap_or_default();
    let fence = first.trim_end();
    // Without a key after it, `---` is a divider.
    let is_key = |(key, value): (&str, &str)| {
        key.split(' ').count() <= 3 && !value.starts_with("//") && !key.starts_with(['!', '['])
    };
    let opening = lines.clone().find(|line| !line.trim().is_empty() && !line.starts_with('#'));
    let has_key = opening.and_then(|line| line.split_once(':')).is_some_and(is_key);
    // The same goes for words that follow it after a blank line.
    let is_tight = lines.clone().next().is_some_and(|line| !line.trim().is_empty());
    if fence != "+++" && (fence != "---" || !has_key && !is_tight) {
        return Ok(None);
    }
    let mut length = first.len();
    for line in lines {
        if [fence, "..."].contains(&line.trim_end()) {
            return Ok(Some(length + line.trim_end().len()));
        }
        if fence == "---" && !has_key && line.trim().is_empty() {
            break;
        }
        length += line.len();
    }
    if fence == "---" && !has_key {
        return Ok(None);
    }
    Err(Error::bad_input("this front matter has no end")
        .help(format!("put a line with `{fence}` after it, or remove it")))
}

/// The length of the `<br>`, `<br/>` or `<br />` that `text` starts with.
fn break_length(text: &str) -> Option<usize> {
    let starts = |tag: &&str| text.get(..tag.len()).is_some_and(|it| it.eq_ignore_ascii_case(tag));
    ["<br>", "<br/>", "<br />", "<br >", "</br>"].into_iter().find(starts).map(str::len)
}
