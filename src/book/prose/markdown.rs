//! Markdown's nested events as flat passages.

use std::collections::HashMap;
use std::mem::{replace, take};
use std::ops::Range;
use std::path::Path;

use pulldown_cmark::{Alignment, Event, Options, Parser, Tag, TagEnd};

use super::plain::is_wrapped;
use super::source::{LINE_BREAK, Source};
use super::{Illustration, Passage, PassageKind, Prose, Span, Style, Table, foreign};
use crate::{Error, Result};

/// Deeper lists would leave no room for their words.
const DEEPEST_LIST: usize = 4;
/// GitHub's dialect, which most editors write.
const OPTIONS: Options = Options::ENABLE_TABLES
    .union(Options::ENABLE_FOOTNOTES)
    .union(Options::ENABLE_STRIKETHROUGH)
    .union(Options::ENABLE_TASKLISTS)
    .union(Options::ENABLE_GFM);

impl Prose {
    /// Reads Markdown, in which lines break as in [`Prose::plain`]. The names of its pictures and
    /// anchors start with `name`. An error gives its line.
    pub(super) fn markdown(text: &str, name: &str) -> Result<Self> {
        foreign::check_document(Path::new(""), text.as_bytes())?;
        let source = Source::of(text)?;
        let mut reader = Reader { source: &source.text, name, ..Reader::default() };
        for (event, at) in Parser::new_ext(&source.text, OPTIONS).into_offset_iter() {
            reader.line = source.line(at.start);
            reader.read(event, at).map_err(|error| at_line(reader.line, error))?;
        }
        reader.finish()
    }
}

/// The address of every picture in `text`, even if something else in it is refused.
pub fn picture_addresses(text: &str) -> Vec<String> {
    let source = Source::of(text).unwrap_or_default();
    let address = |event| match event {
        Event::Start(Tag::Image { dest_url, .. }) => Some(dest_url.into_string()),
        _ => None,
    };
    Parser::new_ext(&source.text, OPTIONS).filter_map(address).collect()
}

fn at_line(line: usize, error: Error) -> Error {
    error.at(format_args!("line {line}"))
}

/// The passages of the whole text, of a table's cell or of a footnote.
#[derive(Default)]
struct Flow {
    passages: Vec<Passage>,
    /// Whether words still go into the last passage.
    is_open: bool,
    /// The next number of each list that is open; `None` for bullets and quotations.
    lists: Vec<Option<u64>>,
    /// The marker of a list item that has no passage yet.
    marker: Option<String>,
    /// The rank of the heading that is open.
    heading: Option<usize>,
}

#[derive(Default)]
struct Reader<'a> {
    source: &'a str,
    name: &'a str,
    line: usize,
    flow: Flow,
    /// The flows around this one.
    outer: Vec<Flow>,
    style: Style,
    /// For each emphasis or link that is open: the style around it, and what to print at its end.
    around: Vec<(Style, String)>,
    /// How many pictures' descriptions are open. Those are for screen readers, and not printed.
    descriptions: usize,
    pictures: usize,
    is_code: bool,
    /// Where the last cell of a table ended in the source.
    cell_end: usize,
    /// The number of each footnote that has been referred to, by its label.
    numbers: HashMap<String, usize>,
    /// The label and the line of each footnote that is open.
    open_notes: Vec<(String, usize)>,
    notes: Vec<(String, usize, Prose)>,
}

impl Reader<'_> {
    fn read(&mut self, event: Event<'_>, at: Range<usize>) -> Result<()> {
        let (before, after) = (&self.source[..at.start], &self.source[at.end..]);
        self.check_block(&event, at.clone())?;
        match event {
            Event::End(TagEnd::Image) => self.descriptions -= 1,
            Event::Start(Tag::Image { .. }) if self.descriptions > 0 => self.descriptions += 1,
            _ if self.descriptions > 0 => {}
            Event::Text(text) => {
                for (offset, _) in self.source[at.clone()].char_indices().filter(|_| !self.is_code)
                {
                    let (before, rest) = self.source.split_at(at.start + offset);
                    foreign::check_marks(before, rest)?;
                }
                self.write(&text);
            }
            Event::Code(text) => self.write(&text),
            Event::Html(html) | Event::InlineHtml(html) => return Err(foreign::html(&html)),
            Event::SoftBreak => {
                let line = before.rsplit('\n').next().unwrap_or_default();
                let next = after.trim_start_matches([' ', '>']);
                if !line.trim_end().ends_with(LINE_BREAK) && !next.starts_with(LINE_BREAK) {
                    self.write(if is_wrapped(line, next) { " " } else { "\n" });
                }
            }
            Event::HardBreak => self.write("\n"),
            Event::Rule => _ = self.begin(PassageKind::Divider),
            Event::TaskListMarker(is_done) => {
                self.flow.marker = Some(if is_done { "☑" } else { "☐" }.into());
            }
            Event::FootnoteReference(label) => self.refer_to_note(&label)?,
            Event::Start(tag) => self.start(tag, at),
            Event::End(tag) => self.end(tag),
            Event::InlineMath(_) | Event::DisplayMath(_) => unreachable!("not among the options"),
        }
        Ok(())
    }

    /// Refuses a block that the parser reads in another way than its author meant.
    fn check_block(&mut self, event: &Event<'_>, at: Range<usize>) -> Result<()> {
        match event {
            Event::Rule => foreign::check_divider(&self.source[at]),
            Event::Start(Tag::CodeBlock(kind)) => foreign::check_code(kind, &self.source[at]),
            Event::End(TagEnd::TableCell) => {
                self.cell_end = at.end;
                Ok(())
            }
            Event::End(TagEnd::TableRow) => {
                foreign::check_row_end(self.source.get(self.cell_end..at.end).unwrap_or_default())
            }
            _ => Ok(()),
        }
    }

    fn start(&mut self, tag: Tag<'_>, at: Range<usize>) {
        let (before, typed) = (&self.source[..at.start], &self.source[at]);
        // In a book of sums, 2*3*4 is arithmetic.
        let is_sum = before.ends_with(|c: char| c.is_ascii_digit())
            && typed.trim_start_matches('*').starts_with(|c: char| c.is_ascii_digit() || c == '(');
        let style = self.style.clone();
        match tag {
            Tag::Emphasis if is_sum => self.keep_marks("*"),
            Tag::Strong if is_sum => self.keep_marks("**"),
            Tag::Emphasis => self.restyle(Style { emphasis: true, ..style }, ""),
            Tag::Strong => self.restyle(Style { strong: true, ..style }, ""),
            Tag::Strikethrough => self.restyle(Style { struck: true, ..style }, ""),
            Tag::Link { dest_url, .. } => self.start_link(&dest_url, typed),
            Tag::Image { dest_url, title, .. } => {
                self.pictures += 1;
                self.descriptions += 1;
                let name = format!("{}-picture-{}", self.name, self.pictures);
                let picture =
                    Illustration { name, address: dest_url.into_string(), line: self.line };
                let passage = self.begin(PassageKind::Picture);
                passage.picture = Some(picture);
                if !title.is_empty() {
                    passage.spans = Passage::of(&title).spans;
                }
            }
            tag => self.start_block(tag),
        }
    }

    fn start_block(&mut self, tag: Tag<'_>) {
        self.close_passage();
        match tag {
            Tag::Heading { level, .. } => self.flow.heading = Some(level as usize),
            Tag::CodeBlock(_) => self.is_code = true,
            Tag::List(first) => self.flow.lists.push(first),
            Tag::BlockQuote(_) => self.flow.lists.push(None),
            Tag::Item => {
                let number = self.flow.lists.last_mut().and_then(Option::as_mut);
                self.flow.marker = Some(number.map_or("•".into(), |next| {
                    *next += 1;
                    format!("{}.", *next - 1)
                }));
            }
            Tag::Table(columns) => {
                let side = |column| match column {
                    Alignment::None | Alignment::Left => "left",
                    Alignment::Center => "center",
                    Alignment::Right => "right",
                };
                let align = columns.into_iter().map(side).collect();
                self.begin(PassageKind::Table).table = Some(Table { align, rows: Vec::new() });
            }
            Tag::TableHead | Tag::TableRow => self.rows().push(Vec::new()),
            Tag::TableCell => self.outer.push(take(&mut self.flow)),
            Tag::FootnoteDefinition(label) => {
                self.open_notes.push((label.to_lowercase(), self.line));
                self.outer.push(take(&mut self.flow));
            }
            _ => {}
        }
    }

    fn end(&mut self, tag: TagEnd) {
        if matches!(tag, TagEnd::Emphasis | TagEnd::Strong | TagEnd::Strikethrough | TagEnd::Link) {
            let (style, ending) = self.around.pop().expect("it was started");
            self.style = style;
            return self.write(&ending);
        }
        self.close_passage();
        match tag {
            TagEnd::Heading(_) => self.flow.heading = None,
            TagEnd::CodeBlock => self.is_code = false,
            TagEnd::List(_) | TagEnd::BlockQuote(_) => _ = self.flow.lists.pop(),
            TagEnd::Item => self.flow.marker = None,
            TagEnd::TableCell => {
                let cell = self.leave_flow();
                self.rows().last_mut().expect("a cell is in a row").push(cell);
            }
            TagEnd::FootnoteDefinition => {
                let (label, line) = self.open_notes.pop().expect("it was started");
                let note = self.leave_flow();
                self.notes.push((label, line, note));
            }
            _ => {}
        }
    }

    fn restyle(&mut self, style: Style, ending: &str) {
        self.around.push((replace(&mut self.style, style), ending.into()));
    }

    fn keep_marks(&mut self, marks: &str) {
        self.write(marks);
        self.restyle(self.style.clone(), marks);
    }

    /// A reader of paper needs a link's address, unless it leads to a place in the book.
    fn start_link(&mut self, address: &str, typed: &str) {
        let (file, place) = address.split_once('#').unwrap_or((address, ""));
        let link = file.is_empty().then(|| anchor(self.name, &super::files::unescaped(place)));
        let is_own_file = !file.contains("://") && super::files::is_markdown(Path::new(file));
        let address = address.trim_start_matches("mailto:");
        let bare = address.rsplit("://").next().unwrap_or_default().trim_end_matches('/');
        let is_shown =
            typed.starts_with('<') || typed.split(']').next().is_some_and(|it| it.contains(bare));
        let is_printed = link.is_none() && !is_own_file && !is_shown;
        let ending = if is_printed { format!(" ({address})") } else { String::new() };
        self.restyle(Style { link, ..self.style.clone() }, &ending);
    }

    fn refer_to_note(&mut self, label: &str) -> Result<()> {
        if !self.open_notes.is_empty() {
            return Err(Error::bad_input("a footnote cannot have a footnote of its own")
                .help("move those words into this footnote"));
        }
        let next = self.numbers.len() + 1;
        let text = self.numbers.entry(label.to_lowercase()).or_insert(next).to_string();
        let style = Style { raised: true, ..Style::default() };
        let spans = self.spans();
        if spans.last().is_some_and(|last| last.style.raised) {
            spans.push(Span { text: ",".into(), style: style.clone(), note: None });
        }
        spans.push(Span { text, style, note: None });
        Ok(())
    }

    /// Adds a passage, to which no words will be added.
    fn begin(&mut self, kind: PassageKind) -> &mut Passage {
        self.close_passage();
        let Flow { passages, lists, marker, .. } = &mut self.flow;
        let level = lists.len().min(DEEPEST_LIST);
        passages.push_mut(Passage { kind, level, marker: marker.take(), ..Passage::default() })
    }

    /// The words of the paragraph or heading that is open. It opens one if need be.
    fn spans(&mut self) -> &mut Vec<Span> {
        if !self.flow.is_open {
            match self.flow.heading {
                Some(rank) => self.begin(PassageKind::Heading).level = rank,
                None => _ = self.begin(PassageKind::Paragraph),
            }
            self.flow.is_open = true;
        }
        &mut self.flow.passages.last_mut().expect("one is open").spans
    }

    fn write(&mut self, text: &str) {
        let text = text.replace(LINE_BREAK, "\n");
        let text = if self.flow.is_open { &text } else { text.trim_start() };
        if text.is_empty() {
            return;
        }
        let style = self.style.clone();
        let spans = self.spans();
        match spans.last_mut().filter(|span| span.style == style) {
            Some(span) if span.text.ends_with('\n') => span.text += text.trim_start_matches(' '),
            Some(span) => span.text += text,
            None => spans.push(Span { text: text.into(), style, note: None }),
        }
    }

    fn close_passage(&mut self) {
        let was_open = take(&mut self.flow.is_open);
        let Some(passage) = self.flow.passages.last_mut().filter(|_| was_open) else { return };
        let Some(last) = passage.spans.last_mut() else { return };
        let mut id = None;
        // A heading may name its own anchor, as in `# Tables {#sums}`.
        if passage.kind == PassageKind::Heading
            && let Some((words, name)) =
                last.text.strip_suffix('}').and_then(|it| it.rsplit_once("{#"))
        {
            id = Some(name.to_owned());
            last.text.truncate(words.len());
        }
        last.text.truncate(last.text.trim_end().len());
        if passage.kind == PassageKind::Heading {
            passage.anchor = Some(anchor(self.name, &id.unwrap_or_else(|| passage.text())));
        }
    }

    fn rows(&mut self) -> &mut Vec<Vec<Prose>> {
        let table = self.flow.passages.last_mut().and_then(|passage| passage.table.as_mut());
        &mut table.expect("a row is in a table").rows
    }

    fn leave_flow(&mut self) -> Prose {
        Prose(replace(&mut self.flow, self.outer.pop().expect("it was entered")).passages)
    }

    /// Gives each footnote to the first number that refers to it.
    fn finish(self) -> Result<Prose> {
        let mut notes = HashMap::new();
        for (label, line, note) in self.notes {
            let Some(number) = self.numbers.get(&label) else {
                let error = Error::bad_input("nothing in the text refers to this footnote");
                let help = format!("put `[^{label}]` where it belongs, or remove the footnote");
                return Err(at_line(line, error.help(help)));
            };
            if notes.insert(number.to_string(), note).is_some() {
                let error = Error::bad_input(format!("there are two footnotes `[^{label}]`"));
                return Err(at_line(line, error.help("give one of them another number")));
            }
        }
        let mut prose = Prose(self.flow.passages);
        prose.edit(&mut |passage| {
            for span in passage.spans.iter_mut().filter(|span| span.style.raised) {
                span.note = notes.remove(&span.text);
            }
        });
        Ok(prose)
    }
}

/// Editors make a heading's anchor in different ways, but all keep its letters and digits.
fn anchor(name: &str, words: &str) -> String {
    let letters: String = words.chars().filter(|c| c.is_alphanumeric()).collect();
    format!("{name}-heading-{}", letters.to_lowercase())
}
