//! What we cannot set: other kinds of document, HTML, and Markdown that is mistyped or in a
//! dialect that we do not know. Each would be printed as its source, so each is refused.

use std::path::Path;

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
        words += match &*name {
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
    }
    (words + rest).trim().into()
}

/// Refuses marks that the parser took for words, but that the author meant as Markdown. They are
/// at the start of `rest`, and follow `before`.
pub fn check_marks(before: &str, rest: &str) -> Result<()> {
    let last = before.chars().next_back();
    if last == Some('\\')
        || !rest.starts_with(['[', '^', '*', '~', '|', '-', '{', '\\', ':', '<', '#'])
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
    let is_table_rule = starts_line
        && line.contains("--")
        && line.contains('|')
        && line.chars().all(|c| "|-: ".contains(c));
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
    } else if is_table_rule {
        (
            "this table cannot be read",
            "give this line as many columns as the line above it, and leave a blank line before \
             the table",
        )
    } else if starts(&["<!"]) {
        ("this comment cannot be read", "write it between `<!--` and `-->`, with plain hyphens")
    } else if starts_line
        && starts(&["##"])
        && is_letter(line.trim_start_matches('#').chars().next())
    {
        ("this heading cannot be read", "put a space after the `#` marks")
    } else if starts(&["{%", "{{<", "\\newpage", "\\pagebreak", "\\begin{", "[TOC]"])
        || starts_line && starts(&[":::"])
        || last == Some(')') && starts(&["{"]) && line.contains(['=', '#', '.'])
    {
        ("this is a command for another program", "remove it")
    } else {
        return Ok(());
    };
    let mark = line.chars().next().unwrap_or_default();
    Err(Error::bad_input(cause)
        .help(format!("{help}; to print a `{mark}` as it is, type `\\{mark}`")))
}
