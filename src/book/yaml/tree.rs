//! From the parser's events to the tree.

use std::collections::HashMap;
use std::ops::Range;
use std::rc::Rc;

use serde_saphyr::granit_parser::{Event, Parser, ScalarStyle, Span, StructureStyle};

use super::syntax::{self, INDENT, QUOTE, mistake};
use super::{Child, Cut, Node, NodeKind};
use crate::{Error, Result};

/// The deepest nesting that is read. A valid seed file nests five deep. Allowing more lets a small
/// mistake get a precise error.
const DEEPEST: usize = 16;
/// With its aliases spelt out, a seed file may hold this many values: fifty for each of a book's
/// most sections.
const MOST_VALUES: usize = 250_000;

/// The one document of `text`, which is `typed` after tidying. `None` if it holds nothing.
pub fn parse(text: &str, typed: &str) -> Result<Option<Node>> {
    let events = Parser::new_from_str(text).map(|it| it.map_err(|e| syntax::explain(&e, typed)));
    let mut reader = Reader { text, events, anchors: HashMap::new(), depth: 0, key_column: 0 };
    let mut root = None;
    while let Some(node) = reader.next(0)? {
        let line = node.line;
        if !(node.is_text() && node.text.is_empty()) && root.replace(node).is_some() {
            return Err(mistake("a second book starts here", "remove the `---`", line));
        }
    }
    Ok(root)
}

struct Reader<'a, Events> {
    text: &'a str,
    events: Events,
    anchors: HashMap<usize, Node>,
    depth: usize,
    /// The column of the last text read, which is a value's key.
    key_column: usize,
}

impl<'a, Events: Iterator<Item = Result<(Event<'a>, Span)>>> Reader<'a, Events> {
    /// The next value, which stands somewhere after `from`. `None` at the end of its parent.
    fn next(&mut self, from: usize) -> Result<Option<Node>> {
        while let Some((event, span)) = self.events.next().transpose()? {
            let mut node = Node {
                line: span.start.line(),
                kind: NodeKind::Text,
                text: Rc::default(),
                children: Rc::default(),
                cut: None,
                span: span.byte_range().unwrap_or(from..from),
                is_flow: false,
                is_alias: false,
            };
            let anchor = match event {
                Event::Scalar { tag: Some(_), .. } => {
                    return Err(mistake("text cannot start with `!`", QUOTE, node.line));
                }
                Event::Scalar { value, style, anchor_id, .. } => {
                    if matches!(style, ScalarStyle::Plain { .. }) {
                        node.text = if value == "~" { "" } else { &*value }.into();
                        node.cut = (anchor_id != 0).then_some(Cut::Elsewhere).or_else(|| {
                            syntax::cut(&node.text, self.after(node.span.end), self.key_column)
                        });
                    } else {
                        node.text = Rc::from(&*value);
                    }
                    (node.kind, node.span) = self.scalar_place(style, node.span.clone(), from);
                    self.key_column = span.start.col();
                    anchor_id
                }
                Event::SequenceStart { style, anchor_id, .. } => {
                    self.fill(&mut node, NodeKind::List, style, from)?;
                    anchor_id
                }
                Event::MappingStart { style, anchor_id, .. } => {
                    self.fill(&mut node, NodeKind::Table, style, from)?;
                    anchor_id
                }
                Event::Alias { anchor_id, .. } => {
                    let Some(anchored) = self.anchors.get(&anchor_id) else {
                        return Err(mistake("text cannot start with `*`", QUOTE, node.line));
                    };
                    return Ok(Some(Node { span: node.span, is_alias: true, ..anchored.clone() }));
                }
                Event::SequenceEnd { .. } | Event::MappingEnd { .. } => break,
                _ => continue,
            };
            if anchor != 0 {
                self.anchors.insert(anchor, node.clone());
            }
            return Ok(Some(node));
        }
        Ok(None)
    }

    /// The parser's span leaves out a `|` or `>`, and is arbitrary for a value that is left out.
    fn scalar_place(
        &self,
        style: ScalarStyle,
        span: Range<usize>,
        from: usize,
    ) -> (NodeKind, Range<usize>) {
        match style {
            ScalarStyle::Plain { implicit: true, .. } => {
                let end = from + usize::from(self.after(from).starts_with(':'));
                (NodeKind::Text, end..end)
            }
            ScalarStyle::Literal { .. } | ScalarStyle::Folded { .. } => {
                let end = self.text.get(..span.end).unwrap_or_default().trim_end().len();
                (NodeKind::Lines, self.find(['|', '>'], from)..end)
            }
            _ => (NodeKind::Text, span),
        }
    }

    /// Reads the children of a list or a table that has just started.
    fn fill(
        &mut self,
        node: &mut Node,
        kind: NodeKind,
        style: StructureStyle,
        from: usize,
    ) -> Result<()> {
        if self.depth == DEEPEST {
            return Err(mistake("lists and keys are nested too deeply", INDENT, node.line));
        }
        let (start, is_flow) = (node.span.start, style == StructureStyle::Flow);
        let (mut children, mut end) = (Vec::new(), if is_flow { start } else { from });
        self.depth += 1;
        while let Some(child) = self.child(kind, is_flow, end)? {
            end = child.node.span.end;
            children.push(child);
        }
        self.depth -= 1;
        node.span = if !is_flow {
            children.first().map_or(start, |first| first.start)..end
        } else if self.after(start).starts_with(['[', '{']) {
            start..self.find([']', '}'], end) + 1
        } else {
            start..end
        };
        (node.kind, node.is_flow, node.children) = (kind, is_flow, children.into());
        Ok(())
    }

    fn child(&mut self, parent: NodeKind, is_flow: bool, from: usize) -> Result<Option<Child>> {
        if parent == NodeKind::Table {
            let Some(Node { text: key, line, span, .. }) = self.next(from)? else {
                return Ok(None);
            };
            let (start, slot) = (span.start, span.end);
            return Ok(self.next(slot)?.map(|node| Child { key, line, node, start, slot }));
        }
        let dash = (!is_flow).then(|| self.find(['-'], from));
        Ok(self.next(dash.map_or(from, |dash| dash + 1))?.map(|node| {
            let (start, slot) = dash.map_or((node.span.start, node.span.start), |it| (it, it + 1));
            Child { key: Rc::default(), line: node.line, node, start, slot }
        }))
    }

    fn after(&self, at: usize) -> &'a str {
        self.text.get(at..).unwrap_or_default()
    }

    /// The first of `signs` after `from` that is not in a comment.
    fn find<const N: usize>(&self, signs: [char; N], from: usize) -> usize {
        let mut in_comment = false;
        let found = self.after(from).find(|c| {
            in_comment = c == '#' || in_comment && c != '\n';
            !in_comment && signs.contains(&c)
        });
        found.map_or(self.text.len() - 1, |offset| from + offset)
    }
}

impl Node {
    /// Refuses a value whose aliases make a walk over all of it long or deep.
    pub fn check_aliases(&self) -> Result<()> {
        is_within(self, 0, &mut { MOST_VALUES }).then_some(()).ok_or_else(|| {
            Error::bad_input("the seed file repeats too much through `*` aliases")
                .help("write its values out")
        })
    }
}

fn is_within(node: &Node, depth: usize, budget: &mut usize) -> bool {
    *budget = budget.saturating_sub(1 + node.text.len() / 100);
    let mut children = node.children.iter();
    *budget > 0 && depth < 64 && children.all(|child| is_within(&child.node, depth + 1, budget))
}
