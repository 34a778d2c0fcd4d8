//! Editing a seed file's text in place, so that its comments, order and style survive.

use std::ops::Range;

use serde::Deserialize;

use super::mend::edits_of;
use super::{Child, Document, Node, NodeKind, plain, write};
use crate::{Error, Mend, Result};

/// One step from a table or a list to a value in it.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(untagged)]
pub enum PathPart {
    Item(usize),
    Key(String),
}

/// One change that the form asks for.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "edit", rename_all = "lowercase")]
pub enum Edit {
    /// Makes whatever tables and lists lead there. An item past a list's end is added to it.
    Set { path: Vec<PathPart>, text: String },
    /// Also removes the tables and lists that this empties, except the first `keep` of the path.
    Remove { path: Vec<PathPart>, keep: usize },
    /// Moves an item of the list at `path`, with the comments above and beside it.
    Move { path: Vec<PathPart>, from: usize, to: usize },
    /// Gives the last key of `path` another name.
    Rename { path: Vec<PathPart>, name: String },
    /// Follows a refusal's advice.
    Mend { mend: Mend },
}

impl Document {
    /// The document that `text` is after `edits`.
    pub fn edited(text: &str, edits: &[Edit]) -> Result<Self> {
        let document = Self::parse(text)?;
        document.root.iter().try_for_each(Node::check_aliases)?;
        document.after(edits)
    }

    pub fn after(self, edits: &[Edit]) -> Result<Self> {
        edits.iter().try_fold(self, Self::apply)
    }

    fn apply(self, edit: &Edit) -> Result<Self> {
        let edited = match edit {
            Edit::Set { path, text } => self.opened(path).and_then(|it| it.set(path, text.trim())),
            Edit::Remove { path, keep } => self.opened(path).and_then(|it| it.remove(path, *keep)),
            Edit::Move { path, from, to } => {
                let item = [&path[..], &[PathPart::Item(*from)]].concat();
                self.opened(&item).and_then(|it| it.reorder(path, *from, *to))
            }
            Edit::Rename { path, name } => self.opened(path).and_then(|it| it.rename(path, name)),
            Edit::Mend { mend } => return self.after(&edits_of(mend)),
        };
        edited.ok_or_else(|| {
            Error::bad_input("the form cannot make this change to the seed file as it is written")
                .help("open the seed file, and make it there")
        })
    }

    /// The children along `path`, as far as they exist.
    fn walk(&self, path: &[PathPart]) -> Vec<&Child> {
        let mut node = self.root.as_ref();
        let step = |step: &PathPart| {
            let child = &node?.children[position(node?, step)?];
            node = Some(&child.node);
            Some(child)
        };
        path.iter().map_while(step).collect()
    }

    fn node(&self, path: &[PathPart]) -> Option<&Node> {
        match path.len().checked_sub(1) {
            Some(last) => self.walk(path).get(last).map(|child| &child.node),
            None => self.root.as_ref(),
        }
    }

    fn splice(&self, range: Range<usize>, new: &str) -> Option<Self> {
        self.with_text(&[&self.text[..range.start], new, &self.text[range.end..]].concat())
    }

    fn with_text(&self, text: &str) -> Option<Self> {
        Some(Self { has_crlf: self.has_crlf, ..Self::parse(text).ok()? })
    }

    /// Prepares `path` for an edit. Aliases on the way are written out in full, and a single value
    /// that stands for a list becomes a real list.
    fn opened(mut self, path: &[PathPart]) -> Option<Self> {
        for depth in 1..path.len() {
            let Some(&child) = self.walk(path).get(depth - 1) else { break };
            let node = &child.node;
            let wants_list = matches!(path[depth], PathPart::Item(_));
            if wants_list && node.kind != NodeKind::List && !node.is_blank() {
                self = self.replace(child, &format!(" [{}]", write::copy(node)))?;
            } else if node.is_alias {
                self = self.replace(child, &format!(" {}", write::copy(node)))?;
            }
        }
        Some(self)
    }

    fn set(&self, path: &[PathPart], text: &str) -> Option<Self> {
        // Text under a `|` would take in an indented comment below it. If that happens, use quotes.
        [false, true].into_iter().find_map(|on_one_line| {
            let edited = self.try_set(path, text, on_one_line)?;
            (edited.node(path)?.text.trim() == text).then_some(edited)
        })
    }

    fn try_set(&self, path: &[PathPart], text: &str, on_one_line: bool) -> Option<Self> {
        let Some(root) = &self.root else {
            let [PathPart::Key(key), rest @ ..] = path else { return None };
            let end = self.text.len();
            return self
                .splice(end..end, &format!("{key}:{}\n", write::value(rest, text, Some(0))));
        };
        let found = self.walk(path);
        let rest = &path[found.len()..];
        let node = found.last().map_or(root, |child| &child.node);
        match (node.kind, rest) {
            (NodeKind::Table, [PathPart::Key(_), ..])
            | (NodeKind::List, [PathPart::Item(_), ..]) => {
                self.insert(node, rest, text, on_one_line)
            }
            _ => {
                let (child, parent) = (found.last()?, self.node(&path[..found.len() - 1])?);
                let indent = (!parent.is_flow && !on_one_line).then(|| self.column(child.start));
                self.replace(child, &write::value(rest, text, indent))
            }
        }
    }

    /// Gives `child` a new value, and keeps the comment beside the old one.
    fn replace(&self, child: &Child, value: &str) -> Option<Self> {
        let node = &child.node;
        let comment = self.comment(node);
        let end = node.span.end.max(comment.end);
        let (first, more) = value.split_at(value.find('\n').unwrap_or(value.len()));
        let (colon, comment) = (if child.key.is_empty() { "" } else { ":" }, &self.text[comment]);
        // If YAML took part of the old value for a comment, and the new value includes that text,
        // drop the comment.
        let comment =
            if node.cut.is_some() && value.contains(comment.trim()) { "" } else { comment };
        let first = if child.start == child.slot { first.trim_start() } else { first };
        self.splice(child.slot..end, &format!("{colon}{first}{comment}{more}"))
    }

    /// Adds the first step of `path` to a table or a list.
    fn insert(
        &self,
        parent: &Node,
        path: &[PathPart],
        text: &str,
        on_one_line: bool,
    ) -> Option<Self> {
        let (step, rest) = path.split_first()?;
        let Some(last) = parent.children.last() else {
            return self.splice(parent.span.clone(), write::value(path, text, None).trim_start());
        };
        let is_item = matches!(step, PathPart::Item(_));
        let is_inline = on_one_line || parent.is_flow || is_item && last.node.is_flow;
        let column = self.column(last.start);
        let value = write::value(rest, text, (!is_inline).then_some(column));
        let entry = match step {
            PathPart::Key(key) => format!("{}:{value}", write::scalar(key, true)),
            PathPart::Item(_) if parent.is_flow => value.trim_start().into(),
            PathPart::Item(_) => format!("- {}", value.trim_start()),
        };
        // A new single value goes after the table's first single values, above any long lists.
        let head = parent.children.iter().take_while(|child| child.node.children.is_empty());
        let end = head.last().filter(|_| !is_item && rest.is_empty()).unwrap_or(last).node.span.end;
        if parent.is_flow {
            return self.splice(end..end, &format!(", {entry}"));
        }
        let end = self.line_end(end);
        self.splice(end..end, &format!("\n{}{entry}", " ".repeat(column)))
    }

    fn remove(self, path: &[PathPart], keep: usize) -> Option<Self> {
        let (step, above) = path.split_last()?;
        let found = self.node(above).and_then(|parent| Some((parent, position(parent, step)?)));
        let Some((parent, index)) = found else { return Some(self) };
        let (child, children) = (&parent.children[index], &parent.children);
        if children.len() == 1 && above.len() > keep {
            return self.remove(above, keep);
        }
        if children.len() == 1 && !above.is_empty() {
            let empty = if parent.kind == NodeKind::List { " []" } else { " {}" };
            return self.replace(self.walk(above).last()?, empty);
        }
        let (start, end) = (child.start, child.node.span.end);
        let line = self.line_start(start);
        if !parent.is_flow && self.text[line..start].trim().is_empty() {
            return match self.text[self.comment(&child.node)].trim_start() {
                "" => self.splice(line..self.line_end(end) + 1, ""),
                comment => self.splice(start..self.line_end(end), comment),
            };
        }
        let before = index.checked_sub(1).map(|before| children[before].node.span.end..start);
        let after = children.get(index + 1).map(|next| end..next.start);
        let is_bare = |gap: &Range<usize>| !self.text[gap.clone()].contains('#');
        let range = match after.filter(is_bare).or(before.filter(is_bare)) {
            Some(gap) => start.min(gap.start)..end.max(gap.end),
            None => start..end + usize::from(self.text[end..].starts_with(',')),
        };
        self.splice(range, "")
    }

    fn reorder(&self, path: &[PathPart], from: usize, to: usize) -> Option<Self> {
        let list = self.node(path).filter(|list| list.children.len() > from.max(to))?;
        let mut floor = self.line_end(self.walk(path).last()?.slot);
        let place = |item: &Child| {
            if list.is_flow {
                return item.node.span.clone();
            }
            let mut start = self.line_start(item.start);
            while start > floor + 1 && self.line(start - 1).trim_start().starts_with('#') {
                start = self.line_start(start - 1);
            }
            floor = self.line_end(item.node.span.end);
            start..floor
        };
        let places: Vec<_> = list.children.iter().map(place).collect();
        let mut order = places.clone();
        let moved = order.remove(from);
        order.insert(to, moved);
        let mut text = self.text.clone();
        for (place, item) in places.into_iter().zip(order).rev() {
            text.replace_range(place, &self.text[item]);
        }
        self.with_text(&text)
    }

    fn rename(&self, path: &[PathPart], name: &str) -> Option<Self> {
        let child = *self.walk(path).get(path.len().checked_sub(1)?)?;
        self.node(&path[..path.len() - 1])?.entries()?;
        self.splice(child.start..child.slot, &write::scalar(name, true))
    }

    /// The comment at the end of a value's line, with the spaces before it. Empty if it has none.
    fn comment(&self, node: &Node) -> Range<usize> {
        let from = match node.kind {
            NodeKind::Lines if !node.is_alias => {
                let header = &self.text[node.span.start..];
                node.span.start + header.find(char::is_whitespace).unwrap_or_default()
            }
            _ => node.span.end,
        };
        let rest = from..self.line_end(from);
        if self.text[rest.clone()].trim_start().starts_with('#') { rest } else { from..from }
    }

    fn line_start(&self, at: usize) -> usize {
        self.text[..at].rfind('\n').map_or(0, |before| before + 1)
    }

    fn line_end(&self, at: usize) -> usize {
        self.text[at..].find('\n').map_or(self.text.len() - 1, |offset| at + offset)
    }

    fn line(&self, at: usize) -> &str {
        &self.text[self.line_start(at)..self.line_end(at)]
    }

    fn column(&self, at: usize) -> usize {
        at - self.line_start(at)
    }
}

fn position(node: &Node, step: &PathPart) -> Option<usize> {
    match step {
        PathPart::Item(index) => {
            Some(*index).filter(|&index| node.kind == NodeKind::List && index < node.children.len())
        }
        PathPart::Key(key) => {
            // Prefer an exact match. Two editions may have names that differ only in case or
            // hyphens, which we ignore in other keys.
            let entries = node.entries()?;
            let exact = entries.iter().position(|child| *child.key == **key);
            exact.or_else(|| entries.iter().position(|child| plain(&child.key) == plain(key)))
        }
    }
}
