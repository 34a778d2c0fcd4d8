//! An author's own words, from plain text or Markdown, as passages that a template can set.

mod files;
mod foreign;
mod markdown;
mod plain;
mod source;
#[cfg(test)]
mod tests;

use serde::Serialize;

pub use self::files::{Origin, picture_files};

/// Paragraphs, headings, list items, tables and pictures, in order.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Prose(Vec<Passage>);

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
struct Passage {
    kind: PassageKind,
    /// A heading's rank from 1, or how many lists and quotations any other passage is in.
    level: usize,
    /// The bullet or number of a list item.
    marker: Option<String>,
    /// Its words. A picture's words are its caption.
    spans: Vec<Span>,
    /// The name by which links lead to a heading.
    #[serde(skip_serializing_if = "Option::is_none")]
    anchor: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    picture: Option<Illustration>,
    #[serde(skip_serializing_if = "Option::is_none")]
    table: Option<Table>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
enum PassageKind {
    #[default]
    Paragraph,
    Heading,
    Divider,
    Picture,
    Table,
}

/// A picture among the words.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(transparent)]
pub struct Illustration {
    /// The name by which a template reads it.
    pub name: String,
    /// Its file, as the Markdown names it.
    #[serde(skip)]
    address: String,
    /// The line of the Markdown that names it.
    #[serde(skip)]
    pub line: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
struct Table {
    /// `left`, `center` or `right`, for each column.
    align: Vec<&'static str>,
    /// The cells of each row. The first row is the head.
    rows: Vec<Vec<Prose>>,
}

/// Words in one style. `\n` ends a line.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
struct Span {
    text: String,
    #[serde(flatten)]
    style: Style,
    /// The footnote that this number is the first to refer to.
    #[serde(skip_serializing_if = "Option::is_none")]
    note: Option<Prose>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
struct Style {
    strong: bool,
    emphasis: bool,
    struck: bool,
    /// Whether the text is a footnote's number.
    raised: bool,
    /// The anchor of the heading that the words lead to.
    link: Option<String>,
}

impl Prose {
    /// These words, then `more`.
    #[must_use]
    pub fn then(mut self, more: Self) -> Self {
        self.0.extend(more.0);
        self
    }

    /// The same words with their footnotes as a list at the end, for a place that has no foot.
    #[must_use]
    pub fn with_notes_at_end(mut self) -> Self {
        let mut notes = Vec::new();
        self.edit(&mut |passage| {
            for span in &mut passage.spans {
                let Some(Self(note)) = span.note.take() else { continue };
                let mut marker = Some(format!("{}.", span.text));
                let item = |it| Passage { level: 1, marker: marker.take(), ..it };
                notes.extend(note.into_iter().map(item));
            }
        });
        self.then(Self(notes))
    }

    /// Its pictures, in order.
    pub fn pictures(&self) -> Vec<&Illustration> {
        self.passages().into_iter().flat_map(|passage| &passage.picture).collect()
    }

    /// Whether it has a picture, a table, a footnote or words that are struck through.
    pub fn is_rich(&self) -> bool {
        let has_marks = |it: &Passage| it.spans.iter().any(|it| it.style.struck || it.style.raised);
        self.passages().iter().any(|it| it.picture.is_some() || it.table.is_some() || has_marks(it))
    }

    /// Every character of its words, wherever they are printed.
    pub fn characters(&self) -> String {
        let spans = self.passages().into_iter().flat_map(|passage| &passage.spans);
        spans.map(|span| span.text.as_str()).collect()
    }

    /// The words as plain text, with a blank line between paragraphs. Plain text cannot show
    /// pictures or strike words through, so both are left out.
    pub fn text(&self) -> String {
        let mut text = String::new();
        let mut follows_item = false;
        for passage in &self.0 {
            let words = passage.text();
            if words.is_empty() {
                continue;
            }
            if !text.is_empty() {
                text += if follows_item && passage.marker.is_some() { "\n" } else { "\n\n" };
            }
            text.extend(passage.marker.iter().flat_map(|marker| [marker, " "]));
            text += &words;
            follows_item = passage.marker.is_some();
        }
        text
    }

    /// Every passage, with those in tables and footnotes.
    fn passages(&self) -> Vec<&Passage> {
        let mut all = Vec::new();
        for passage in &self.0 {
            all.push(passage);
            let cells = passage.table.iter().flat_map(|table| table.rows.iter().flatten());
            let notes = passage.spans.iter().flat_map(|span| &span.note);
            all.extend(cells.chain(notes).flat_map(Self::passages));
        }
        all
    }

    /// Changes every passage, with those in tables.
    fn edit(&mut self, change: &mut impl FnMut(&mut Passage)) {
        for passage in &mut self.0 {
            change(passage);
            let cells = passage.table.iter_mut().flat_map(|table| table.rows.iter_mut().flatten());
            cells.for_each(|cell| cell.edit(change));
        }
    }
}

impl Passage {
    fn of(words: &str) -> Self {
        Self { spans: vec![Span { text: words.into(), ..Span::default() }], ..Self::default() }
    }

    fn text(&self) -> String {
        if let Some(table) = &self.table {
            let row = |cells: &Vec<Prose>| {
                let cells = cells.iter().map(|cell| cell.text().replace('\n', " "));
                Vec::from_iter(cells.filter(|cell| !cell.is_empty())).join(" · ")
            };
            return Vec::from_iter(table.rows.iter().map(row)).join("\n").trim().into();
        }
        let mut text = String::new();
        for span in self.spans.iter().filter(|span| !span.style.struck && self.picture.is_none()) {
            if span.style.raised {
                text += &format!("[{}]", span.text);
            } else if text.ends_with(' ') {
                text += span.text.trim_start_matches(' ');
            } else {
                text += &span.text;
            }
        }
        text.trim().into()
    }
}
