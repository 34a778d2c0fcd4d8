//! An author's own words, from plain text or Markdown, as blocks that a template can set.

use std::ops::Range;

use pulldown_cmark::{Event, Parser, Tag, TagEnd};
use serde::Serialize;

/// Editors wrap at 65 characters or more, so a line that could not have reached this was ended
/// on purpose.
const WRAPPED_LINE: usize = 60;
/// The same for a line that stops in the middle of a sentence.
const BROKEN_SENTENCE: usize = 36;
/// Deeper lists would leave no room for their words.
const DEEPEST_LIST: usize = 4;

/// Paragraphs, headings and list items, in order.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Prose(Vec<Passage>);

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
struct Passage {
    kind: PassageKind,
    /// A heading's rank from 1, or how many lists and quotations a paragraph is in.
    level: usize,
    /// The bullet or number of a list item.
    marker: Option<String>,
    spans: Vec<Span>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
enum PassageKind {
    #[default]
    Paragraph,
    Heading,
    Divider,
}

/// Words in one style. `\n` ends a line.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
struct Span {
    text: String,
    strong: bool,
    emphasis: bool,
}

impl Prose {
    /// Text as typed. Short lines and list items keep their breaks, and wrapped prose flows.
    pub fn plain(text: &str) -> Self {
        let mut blocks: Vec<Passage> = Vec::new();
        let mut previous = "";
        for line in with_newlines(text).lines().map(str::trim) {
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
        let text = with_newlines(text);
        let lines: Vec<_> = text.lines().map(str::trim).collect();
        let paragraphs = lines.split(|line| line.is_empty()).filter(|lines| !lines.is_empty());
        Self(paragraphs.map(|lines| Passage::of(&lines.join("\n"))).collect())
    }

    /// Markdown's emphasis, lists, headings, quotations and dividers. Lines break as in
    /// [`Prose::plain`], and what print cannot show, such as HTML, stays as typed.
    pub fn markdown(text: &str) -> Self {
        let source = with_newlines(text);
        let mut reader = Markdown { source: &source, ..Markdown::default() };
        Parser::new(&source).into_offset_iter().for_each(|(event, at)| reader.read(event, at));
        Self(reader.blocks)
    }

    /// These words, then `more`.
    #[must_use]
    pub fn then(mut self, more: Self) -> Self {
        self.0.extend(more.0);
        self
    }

    /// The words alone, with a blank line between paragraphs.
    pub fn text(&self) -> String {
        let mut text = String::new();
        let mut follows_item = false;
        for block in self.0.iter().filter(|block| block.kind != PassageKind::Divider) {
            if !text.is_empty() {
                text += if follows_item && block.marker.is_some() { "\n" } else { "\n\n" };
            }
            text.extend(block.marker.iter().flat_map(|marker| [marker, " "]));
            text.extend(block.spans.iter().map(|span| span.text.as_str()));
            follows_item = block.marker.is_some();
        }
        text
    }
}

impl Passage {
    fn of(words: &str) -> Self {
        Self { spans: vec![Span { text: words.into(), ..Span::default() }], ..Self::default() }
    }
}

fn with_newlines(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// Whether `line` ends only because the next word had no room.
fn is_wrapped(line: &str, next: &str) -> bool {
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

/// Turns Markdown's nested events into flat blocks.
#[derive(Default)]
struct Markdown<'a> {
    source: &'a str,
    blocks: Vec<Passage>,
    /// Whether words still go into the last block.
    is_open: bool,
    /// The next number of each list that is open; `None` for bullets and quotations.
    lists: Vec<Option<u64>>,
    marker: Option<String>,
    /// For each emphasis that is open, its stars if they stay as typed, and whether it is strong.
    styles: Vec<(&'a str, bool)>,
    addresses: Vec<String>,
    /// Where a picture that was kept as typed ends.
    skip_to: usize,
}

impl Markdown<'_> {
    fn read(&mut self, event: Event<'_>, at: Range<usize>) {
        if at.end <= self.skip_to && at.start < self.skip_to && !matches!(event, Event::End(_)) {
            return;
        }
        let (before, after) = (&self.source[..at.start], &self.source[at.end..]);
        match event {
            Event::Text(text) | Event::Code(text) | Event::Html(text) | Event::InlineHtml(text) => {
                self.write(&text);
            }
            Event::SoftBreak => {
                let line = before.rsplit('\n').next().unwrap_or_default();
                let next = after.trim_start_matches([' ', '>']);
                self.write(if is_wrapped(line, next) { " " } else { "\n" });
            }
            Event::HardBreak => self.write("\n"),
            Event::Rule => {
                self.blocks.push(Passage { kind: PassageKind::Divider, ..Passage::default() });
                self.is_open = false;
            }
            Event::Start(tag @ (Tag::Emphasis | Tag::Strong)) => {
                let is_strong = tag == Tag::Strong;
                // In a book of sums, 2*3*4 is arithmetic.
                let is_sum = before.ends_with(|c: char| c.is_ascii_digit());
                let stars = if is_sum { &"**"[..1 + usize::from(is_strong)] } else { "" };
                self.write(stars);
                self.styles.push((stars, is_strong));
            }
            Event::End(TagEnd::Emphasis | TagEnd::Strong) if at.end > self.skip_to => {
                let (stars, _) = self.styles.pop().unwrap_or_default();
                self.write(stars);
            }
            Event::Start(Tag::Link { dest_url, .. }) => {
                let is_shown = self.source[at].matches(&*dest_url).count() > 1
                    || self.source[before.len()..].starts_with('<');
                self.addresses.push(if is_shown {
                    String::new()
                } else {
                    format!(" ({dest_url})")
                });
            }
            Event::End(TagEnd::Link) if at.end > self.skip_to => {
                let address = self.addresses.pop().unwrap_or_default();
                self.write(&address);
            }
            Event::Start(Tag::Image { .. }) => {
                self.skip_to = at.end;
                self.write(&self.source[at]);
            }
            Event::End(TagEnd::Image | TagEnd::Link | TagEnd::Emphasis | TagEnd::Strong) => {}
            Event::Start(tag) => self.open(&tag),
            Event::End(tag) => self.close(tag),
            _ => {}
        }
    }

    fn open(&mut self, tag: &Tag<'_>) {
        self.is_open = false;
        match *tag {
            Tag::Heading { level, .. } => {
                let level = level as usize;
                self.blocks.push(Passage {
                    kind: PassageKind::Heading,
                    level,
                    ..Passage::default()
                });
                self.is_open = true;
            }
            Tag::List(first) => self.lists.push(first),
            Tag::BlockQuote(_) => self.lists.push(None),
            Tag::Item => {
                let number = self.lists.last_mut().and_then(Option::as_mut);
                self.marker = Some(number.map_or("•".into(), |next| {
                    *next += 1;
                    format!("{}.", *next - 1)
                }));
            }
            _ => {}
        }
    }

    fn close(&mut self, tag: TagEnd) {
        if matches!(tag, TagEnd::List(_) | TagEnd::BlockQuote(_)) {
            self.lists.pop();
        }
        if let Some(span) = self.blocks.last_mut().and_then(|block| block.spans.last_mut()) {
            span.text.truncate(span.text.trim_end().len());
        }
        self.is_open = false;
    }

    fn write(&mut self, text: &str) {
        if text.is_empty() {
            return;
        }
        if !std::mem::replace(&mut self.is_open, true) {
            let level = self.lists.len().min(DEEPEST_LIST);
            self.blocks.push(Passage { level, marker: self.marker.take(), ..Passage::default() });
        }
        let [emphasis, strong] = [false, true].map(|kind| self.styles.contains(&("", kind)));
        let spans = &mut self.blocks.last_mut().expect("one is open").spans;
        match spans.last_mut().filter(|span| (span.strong, span.emphasis) == (strong, emphasis)) {
            Some(span) => span.text += text,
            None => spans.push(Span { text: text.into(), strong, emphasis }),
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn short_lines_and_items_keep_their_breaks_and_wrapped_prose_flows() {
        let wrapped = "Put the kettle on. Here are two days of puzzles, the crosswords that\n\
                       Japan made famous, with grids that\nmelt in minutes.";
        for read in [Prose::plain, Prose::markdown] {
            assert_eq!(read(wrapped).text(), wrapped.replace('\n', " "));
            for typed in ["Volume 1\nVolume 2", "Jane Doe\nwww.example.com", "1. One\n2. Two"] {
                assert_eq!(read(&typed.replace('\n', "\r\n")).text(), typed);
            }
            assert_eq!(
                read("2*3*4 <b>is</b> #1, $5 & more").text(),
                "2*3*4 <b>is</b> #1, $5 & more"
            );
        }
        assert_eq!(
            Prose::plain("Inside:\n- *One*\n- Two\nEnd").text(),
            "Inside:\n\n- *One*\n- Two\n\nEnd"
        );
        assert_eq!(Prose::lines(wrapped).text(), wrapped);
    }

    #[test]
    fn markdown_has_emphasis_lists_and_headings() {
        let Prose(blocks) = Prose::markdown("## Hello\nA *b* **c**\n\n- x\n  3. y\n\n---\n> q");
        let outline: Vec<_> = blocks.iter().map(|it| (it.kind, it.level)).collect();
        use PassageKind::*;
        assert_eq!(
            outline,
            [(Heading, 2), (Paragraph, 0), (Paragraph, 1), (Divider, 0), (Paragraph, 1)]
        );
        let styles: Vec<_> =
            blocks[1].spans.iter().map(|it| (&*it.text, it.emphasis, it.strong)).collect();
        assert_eq!(
            styles,
            [("A ", false, false), ("b", true, false), (" ", false, false), ("c", false, true)]
        );
        let links = "[Us](a.com), <https://b.com>, ![*me*](me.png) *so*";
        assert_eq!(Prose::markdown(links).text(), "Us (a.com), https://b.com, ![*me*](me.png) so");
    }

    proptest! {
        #[test]
        fn no_letter_is_lost(text in "[a-c *_>#\\-\n!é]{0,60}") {
            let letters = |text: &str| text.chars().filter(|c| c.is_alphabetic()).collect::<String>();
            for read in [Prose::plain, Prose::lines, Prose::markdown] {
                prop_assert_eq!(letters(&read(&text).text()), letters(&text));
            }
        }
    }
}
