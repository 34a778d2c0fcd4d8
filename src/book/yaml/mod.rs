//! A YAML document as a tree of text. Each value knows its line, for errors, and its bytes, for edits.
//!
//! Every value stays text, whatever it looks like, so `2027`, `No` and `1.10` reach a text key as
//! they were typed.

mod edit;
mod mend;
mod syntax;
mod tree;
mod write;

use std::ops::Range;
use std::rc::Rc;

#[cfg(feature = "studio")]
pub use edit::{Edit, PathPart};
pub use mend::apply_mend;
pub use syntax::QUOTE;
pub use write::copy as on_one_line;

use crate::Result;

/// A seed file's text and its tree.
pub struct Document {
    /// Tidied: it has `\n` between its lines and at its end, and is indented by spaces.
    text: String,
    has_crlf: bool,
    /// `None` if the text holds nothing.
    pub root: Option<Node>,
}

impl Document {
    pub fn parse(typed: &str) -> Result<Self> {
        let text = syntax::tidy(typed);
        Ok(Self { root: tree::parse(&text, typed)?, has_crlf: typed.contains("\r\n"), text })
    }

    /// Its text, with the line endings that it came with.
    pub fn text(&self) -> String {
        if self.has_crlf { self.text.replace('\n', "\r\n") } else { self.text.clone() }
    }
}

/// A value. Its contents are shared, so an alias costs nothing however often it is used.
#[derive(Clone, Debug)]
pub struct Node {
    pub line: usize,
    pub kind: NodeKind,
    /// Empty for a list or a table.
    pub text: Rc<str>,
    pub children: Rc<[Child]>,
    /// Set if YAML took what looks like part of the text for a comment or an anchor.
    pub cut: Option<Cut>,
    span: Range<usize>,
    /// Whether it is written in brackets or braces.
    is_flow: bool,
    /// Whether it is a `*name`. Its children are then those of the anchor, elsewhere in the text.
    is_alias: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NodeKind {
    Text,
    /// Text on the lines below a `|` or a `>`.
    Lines,
    List,
    Table,
}

/// Where a text lost words.
#[derive(Clone, Debug)]
pub enum Cut {
    /// At a `#` on its own line. This is the text with the rest of that line.
    OnItsLine(Rc<str>),
    /// At a first `&`, or at a `#` that starts a further line.
    Elsewhere,
}

/// An item of a list, or a key with its value.
#[derive(Clone, Debug)]
pub struct Child {
    /// Empty for an item.
    pub key: Rc<str>,
    /// The line of its key.
    pub line: usize,
    pub node: Node,
    /// Where its key or its dash is.
    start: usize,
    /// Where its key or its dash ends.
    slot: usize,
}

impl Node {
    pub fn is_text(&self) -> bool {
        matches!(self.kind, NodeKind::Text | NodeKind::Lines)
    }

    /// Whether nothing was typed for it.
    pub fn is_blank(&self) -> bool {
        self.is_text() && self.cut.is_none() && self.text.trim().is_empty()
    }

    /// The items of a list. A single value is a list of one.
    pub fn items(&self) -> impl Iterator<Item = &Self> {
        let is_list = self.kind == NodeKind::List;
        let items = self.children.iter().filter(move |_| is_list).map(|child| &child.node);
        items.chain((!is_list).then_some(self))
    }

    /// The keys of a table, with their values. `None` if it is no table.
    pub fn entries(&self) -> Option<&[Child]> {
        (self.kind == NodeKind::Table).then_some(&*self.children)
    }
}

/// A name without the differences that people do not mean: case, spaces, hyphens, underscores.
pub fn plain(name: &str) -> String {
    name.to_lowercase().replace([' ', '-', '_'], "")
}
