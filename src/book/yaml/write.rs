//! New values as YAML.

use super::edit::PathPart;
use super::{Node, NodeKind};

/// What follows a colon or a dash to give `text` at `path`. `indent` is the column of that key or
/// dash; without one, all stays on one line and may stand inside brackets.
pub fn value(path: &[PathPart], text: &str, indent: Option<usize>) -> String {
    let Some(indent) = indent else { return format!(" {}", inline(path, text)) };
    let pad = " ".repeat(indent + 2);
    match path {
        [] if suits_lines(text) => {
            let line = |line: &str| format!("\n{}{line}", if line.is_empty() { "" } else { &pad });
            format!(" |{}", text.lines().map(line).collect::<String>())
        }
        [] => format!(" {}", scalar(text, false)),
        [PathPart::Key(key), rest @ ..] => {
            format!("\n{pad}{}:{}", scalar(key, false), value(rest, text, Some(indent + 2)))
        }
        [PathPart::Item(_), rest @ ..] if !rest.is_empty() => {
            format!("\n{pad}- {}", value(rest, text, Some(indent + 2)).trim_start())
        }
        [PathPart::Item(_), ..] => value(path, text, None),
    }
}

fn inline(path: &[PathPart], text: &str) -> String {
    match path {
        [] => scalar(text, true),
        [PathPart::Key(key), rest @ ..] => {
            format!("{{ {}: {} }}", scalar(key, true), inline(rest, text))
        }
        [PathPart::Item(_), rest @ ..] => format!("[{}]", inline(rest, text)),
    }
}

/// A whole value on one line, with its aliases spelt out.
pub fn copy(node: &Node) -> String {
    let children = node.children.iter().map(|child| match node.kind {
        NodeKind::Table => format!("{}: {}", scalar(&child.key, true), copy(&child.node)),
        _ => copy(&child.node),
    });
    let children = children.collect::<Vec<_>>().join(", ");
    match node.kind {
        NodeKind::Text | NodeKind::Lines => scalar(&node.text, true),
        NodeKind::List => format!("[{children}]"),
        NodeKind::Table => format!("{{ {children} }}"),
    }
}

/// Text on one line, in the lightest quotes that keep it as it is.
pub fn scalar(text: &str, in_brackets: bool) -> String {
    let has_signs = text.ends_with([':', ' '])
        || text.contains(": ")
        || text.contains(" #")
        || in_brackets && text.contains([',', '[', ']', '{', '}']);
    let is_plain = text.starts_with(char::is_alphanumeric) && !has_signs;
    if text.chars().any(needs_escape) {
        let escape = |c: char| match c {
            '\n' => "\\n".into(),
            '"' | '\\' => format!("\\{c}"),
            _ if needs_escape(c) => format!("\\u{:04x}", u32::from(c)),
            _ => c.to_string(),
        };
        format!("\"{}\"", text.chars().map(escape).collect::<String>())
    } else if is_plain {
        text.into()
    } else {
        format!("'{}'", text.replace('\'', "''"))
    }
}

/// The reader takes a no-break space after a colon or a dash for a plain one.
fn needs_escape(c: char) -> bool {
    c.is_control() || "\u{a0}\u{2028}\u{2029}\u{feff}\u{fffe}\u{ffff}".contains(c)
}

fn suits_lines(text: &str) -> bool {
    text.contains('\n') && !text.chars().any(|c| c != '\n' && needs_escape(c))
}
