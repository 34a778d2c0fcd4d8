//! A cursor over the lines of a text.

/// A cursor over lines ended by LF, CRLF or CR. Clone it to remember a position.
#[derive(Clone)]
pub(super) struct LineCursor<'a> {
    rest: &'a str,
    number: usize,
}

impl<'a> LineCursor<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text, number: 1 }
    }

    /// The number of the next line, from 1.
    pub fn number(&self) -> usize {
        self.number
    }

    /// All that has not been read.
    pub fn rest(&self) -> &'a str {
        self.rest
    }

    /// Takes the next line only if it is `wanted`.
    pub fn next_if(&mut self, wanted: impl FnOnce(&str) -> bool) -> Option<&'a str> {
        let mut ahead = self.clone();
        ahead.next().filter(|line| wanted(line)).inspect(|_| *self = ahead)
    }
}

impl<'a> Iterator for LineCursor<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        if self.rest.is_empty() {
            return None;
        }
        let end = self.rest.bytes().position(|byte| matches!(byte, b'\n' | b'\r'));
        let (line, rest) = self.rest.split_at(end.unwrap_or(self.rest.len()));
        self.rest = rest.strip_prefix("\r\n").or(rest.get(1..)).unwrap_or_default();
        self.number += 1;
        // Files joined end to end keep their byte-order marks.
        Some(line.trim_start_matches('\u{feff}'))
    }
}

/// A line without its comment. `#3` and `# 3.` are labels, not comments, and the `%` in `100%` or
/// `%2F` does not start one.
pub(super) fn uncommented(line: &str) -> &str {
    let line = line.trim_start();
    let is_remark = |rest: &str| {
        let unnumbered = rest.trim_start().trim_start_matches(|c: char| c.is_ascii_digit());
        let is_label = unnumbered != rest.trim_start() && !unnumbered.starts_with('/');
        !is_label && (rest.starts_with(' ') || rest.starts_with("http") || unnumbered != rest)
    };
    if line.starts_with('%')
        || line.starts_with("//")
        || line.strip_prefix('#').is_some_and(is_remark)
    {
        return "";
    }
    let starts_word = |&(at, _): &(usize, &str)| line[..at].ends_with(char::is_whitespace);
    &line[..line.match_indices('%').find(starts_word).map_or(line.len(), |(at, _)| at)]
}

/// A piece of the input, in backticks.
pub(super) fn quoted(text: &str) -> String {
    format!("`{}`", excerpt(text, 24))
}

/// Text cut to `longest` characters, without control characters that a terminal would act on.
pub(super) fn excerpt(text: &str, longest: usize) -> String {
    let printable = |c: char| if c.is_control() { char::REPLACEMENT_CHARACTER } else { c };
    let more = text.chars().nth(longest).map(|_| '…');
    text.chars().take(longest).map(printable).chain(more).collect()
}
