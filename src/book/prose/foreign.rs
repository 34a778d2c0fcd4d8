//! What we cannot set: other kinds of document, HTML, and Markdown that is mistyped or in a
//! dialect that we do not know. Each would be printed as its source, so each is refused.

use std::path::Path;

use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag};

use crate::files::has_extension;
use crate::{Error, Result};

/// Each kind of document, with the endings of its files and the ways in which they start.
const DOCUMENTS: &[(&str, &[&str], &[&str])] = &[
    ("rich text (RTF)", &["rtf", "rtfd"], &["{\\rtf"]),
    ("a web page", &["html", "htm", "xhtml", "xml"], &["<!doctype", "<html", "<?xml"]),
    ("a PDF", &["pdf"], &["%pdf-"]),
    ("LaTeX", &["tex"], &["\\documentclass"]),
    ("a word processor's document", &["doc", "docx", "odt", "pages", "epub"], &["pk\x03\x04"]),
    ("markup other than Markdown", &["rst", "adoc", "asciidoc", "org", "textile"], &[]),
];
/// How far past a `[` we look for the rest of a link, in characters.
const LONGEST_LINK: usize = 300;
const COMMAND: &str = "this is a command for another program";
const UNREADABLE_TABLE: &str = "this table cannot be read";
const TABLE_HELP: &str = "leave a blank line before the table, write each row as `| one | two |`, \
                          and put `|---|---|` under the first, with as many columns as that row";

/// Refuses a document that is neither Markdown nor plain text, by its name or its first bytes.
pub fn check_document(name: &Path, bytes: &[u8]) -> Result<()> {
    let start = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes).trim_ascii_start();
    let starts_with = |sign: &&str| {
        start.get(..sign.len()).is_some_and(|it| it.eq_ignore_ascii_case(sign.as_bytes()))
    };
    let found = DOCUMENTS.iter().find(|(_, endings, signs)| {
        endings.iter().any(|ending| has_extension(name, ending)) || signs.iter().any(starts_with)
    });
    let Some((kind, ..)) = found else { return Ok(()) };
    Err(Error::bad_input(format!("this is {kind}, which cannot be set in a book"))
        .at("line 1")
        .help("open it, and save its words as plain text (`.txt`) or as Markdown (`.md`)"))
}

/// The refusal of the HTML that `html` starts with. It quotes only the tag's name.
pub fn html(html: &str) -> Error {
    let name = tag_name(html.trim_start()).to_lowercase();
    let instead = match &*name {
        "b" | "strong" => "write `**bold**`",
        "i" | "em" | "u" => "write `*emphasis*`",
        "s" | "del" | "strike" => "write `~~struck through~~`",
        "img" => "write `![](picture.png)`",
        "a" => "write `[words](address)`",
        "ul" | "ol" | "li" => "start each item of a list with `- ` or its number",
        "p" | "div" => "leave a blank line between paragraphs",
        "h1" | "h2" | "h3" | "h4" | "h5" | "h6" => "start a heading with `# `",
        "table" => "write each row as `| one | two |`, with `|---|---|` under the first",
        _ => "remove the tag",
    };
    Error::bad_input(format!("`<{name}>` is HTML, which cannot be set in a book"))
        .help(format!("{instead}; to print a `<` as it is, type `\\<`"))
}

fn tag_name(tag: &str) -> &str {
    let name = tag.trim_start_matches(['<', '/']);
    &name[..name.find(|c: char| !c.is_ascii_alphanumeric() && c != '-').unwrap_or(name.len())]
}

/// The same words with Markdown in place of their HTML, such as a description copied from a shop.
pub fn without_html(text: &str) -> String {
    let mut words = String::new();
    let mut rest = text;
    while let Some(start) = rest.find('<') {
        words += &rest[..start];
        rest = &rest[start..];
        let name = tag_name(rest).to_lowercase();
        let is_end = rest.starts_with("</");
        let after = &rest.trim_start_matches(['<', '/'])[name.len()..];
        let is_tag = name.starts_with(char::is_alphabetic) && after.starts_with([' ', '/', '>']);
        let end = rest.find('>').filter(|_| is_tag && name != "br" && !words.ends_with('\\'));
        let Some(end) = end else {
            words.push('<');
            rest = &rest[1..];
            continue;
        };
        let is_paired = text.to_lowercase().contains(&format!("</{name}>"));
        let as_typed = format!("\\{}", &rest[..=end]);
        let marks = match &*name {
            "b" | "strong" if is_paired => "**",
            "i" | "em" | "u" if is_paired => "*",
            "s" | "del" | "strike" if is_paired => "~~",
            "li" if is_end => "",
            "li" => "\n- ",
            "h1" | "h2" | "h3" | "h4" | "h5" | "h6" if !is_end => "\n\n## ",
            "p" | "div" | "ul" | "ol" | "h1" | "h2" | "h3" | "h4" | "h5" | "h6" => "\n\n",
            _ if is_paired => "",
            _ => &as_typed,
        };
        rest = &rest[end + 1..];
        // Markdown's emphasis must touch its words, so any spaces go outside it.
        let at = match (marks.starts_with(['*', '~']), is_end) {
            (true, true) => words.trim_end().len(),
            (true, false) => {
                words += &rest[..rest.len() - rest.trim_start().len()];
                rest = rest.trim_start();
                words.len()
            }
            (false, _) => words.len(),
        };
        words.insert_str(at, marks);
    }
    (words + rest).trim().into()
}

/// Refuses marks that the parser took for words, but that the author meant as Markdown. They are
/// at the start of `rest`, and follow `before`.
pub fn check_marks(before: &str, rest: &str) -> Result<()> {
    let last = before.chars().next_back();
    if last == Some('\\')
        || !rest.starts_with(['[', '^', '*', '~', '|', '-', '{', '\\', ':', '<', '#', '=', '+'])
    {
        return Ok(());
    }
    let line: String = rest.chars().take(LONGEST_LINK).take_while(|&c| c != '\n').collect();
    let starts_line = last.is_none_or(|last| last == '\n');
    let starts = |signs: &[&str]| signs.iter().any(|sign| line.starts_with(sign));
    let after_brackets = line.strip_prefix('[').and_then(|it| Some(it.split_once(']')?.1));
    let is_letter = |c: Option<char>| c.is_some_and(char::is_alphabetic);
    let is_unpaired = starts(&["**", "~~"])
        && last != line.chars().next()
        && is_letter(last) != is_letter(line.chars().nth(2));
    let is_table_rule = line.contains("--")
        && line.contains(['|', '+'])
        && line.chars().all(|c| "|+-: ".contains(c));
    let is_table_row = starts(&["|"]) && line.trim_end()[1..].ends_with('|');
    // Whether the line starts with these marks around some words, as in `==this==`.
    let encloses = |open: &str, close: &str, is_word: fn(char) -> bool| {
        let words = line.strip_prefix(open).and_then(|it| Some(it.split_once(close)?.0));
        words.is_some_and(|it| it.starts_with(char::is_alphanumeric) && it.chars().all(is_word))
    };
    let (cause, help) = if after_brackets.is_some() && starts(&["[^"]) {
        ("this footnote has no words", "add a line such as `[^1]: The note's words`")
    } else if last == Some('!') && starts(&["[["])
        || after_brackets.is_some_and(|it| it.starts_with('('))
    {
        (
            "this picture or link cannot be read",
            "write `![](picture.png)` or `[words](address)`, and put a name that has spaces \
             between `<` and `>`",
        )
    } else if starts(&["[[#"]) || encloses("[[", "]]", |c| c != '[') {
        ("this link to another note cannot be set in a book", "write its words without brackets")
    } else if starts(&["[!"]) && before.trim_end_matches(' ').ends_with('>') {
        ("the label of this quotation cannot be set in a book", "remove the part in brackets")
    } else if encloses("==", "==", |_| true) && !last.is_some_and(char::is_alphanumeric) {
        ("highlighted words cannot be set in a book", "write `**bold**` or `*emphasis*`")
    } else if ["^", "~"].iter().any(|mark| encloses(mark, mark, char::is_alphanumeric))
        && last.is_some_and(char::is_alphanumeric)
    {
        ("raised or lowered letters cannot be set in a book", "remove the marks around them")
    } else if after_brackets.is_some_and(|it| it.starts_with('['))
        && !is_letter(last)
        && is_letter(line.chars().nth(1))
    {
        ("this picture or link has no address", "write `![](picture.png)` or `[words](address)`")
    } else if starts(&["^["]) {
        ("this footnote cannot be read", "write `[^1]` here, and `[^1]: The note's words` below")
    } else if is_unpaired {
        (
            "these two marks have no partner",
            "put the same marks on both sides of the words, with no space inside them",
        )
    } else if starts_line && (is_table_rule || is_table_row) {
        (UNREADABLE_TABLE, TABLE_HELP)
    } else if starts(&["<!"]) {
        ("this comment cannot be read", "write it between `<!--` and `-->`, with plain hyphens")
    } else if starts_line
        && starts(&["##"])
        && is_letter(line.trim_start_matches('#').chars().next())
    {
        ("this heading cannot be read", "put a space after the `#` marks")
    } else if starts(&["{%", "{{<", "\\newpage", "\\pagebreak", "\\begin{", "[TOC]"])
        || starts_line && starts(&[":::"])
        || matches!(last, Some(')' | ']')) && starts(&["{"]) && line.contains(['=', '#', '.'])
    {
        (COMMAND, "remove it")
    } else {
        return Ok(());
    };
    let mark = line.chars().next().unwrap_or_default();
    Err(Error::bad_input(cause)
        .help(format!("{help}; to print a `{mark}` as it is, type `\\{mark}`")))
}

/// Refuses a divider that is really the rule of a table whose columns are lined up with spaces.
pub fn check_divider(typed: &str) -> Result<()> {
    if typed.contains("--- ---") {
        return Err(Error::bad_input(UNREADABLE_TABLE).help(TABLE_HELP));
    }
    Ok(())
}

/// Refuses words that follow a row's last column, which the parser would leave out.
pub fn check_row_end(rest: &str) -> Result<()> {
    if rest.contains(|c: char| c != '|' && !c.is_whitespace()) {
        return Err(Error::bad_input("this row has more cells than the table has columns")
            .help("add a column, or remove a cell; to print a `|` in a cell, type `\\|`"));
    }
    Ok(())
}

/// Refuses a block of code that its author did not mean to be printed as typed.
pub fn check_code(kind: &CodeBlockKind<'_>, typed: &str) -> Result<()> {
    let is_mark = |event| {
        matches!(
            event,
            Event::Start(Tag::Emphasis | Tag::Strong | Tag::Link { .. } | Tag::Image { .. })
                | Event::InlineHtml(_)
                | Event::Html(_)
        )
    };
    match kind {
        CodeBlockKind::Fenced(language)
            if language.starts_with("{=")
                || ["mermaid", "dataview", "math"].contains(&language.as_ref()) =>
        {
            Err(Error::bad_input(COMMAND).help("remove it, down to the next line of backticks"))
        }
        // People who are used to a word processor start a paragraph with a tab.
        CodeBlockKind::Indented if typed.lines().any(|it| Parser::new(it.trim()).any(is_mark)) => {
            Err(Error::bad_input("these lines are indented, so their marks would be printed").help(
                "remove the tab or the spaces before each; to print them as they are, put a line \
                 of three backticks above and below them",
            ))
        }
        _ => Ok(()),
    }
}
