//! Puzzles that fit in a line: puzz.link URLs, the player's share links and short codes. They are
//! found wherever they stand in it, so that no label, markup or redirection hides one.

use super::code::{clues, from_code, is_code};
use super::lines::{quoted, uncommented};
use super::pzprv3;
use crate::puzzle::Puzzle;
use crate::{Error, Result};

/// What opens a puzz.link URL in Penpa+, when put in front of it.
pub(super) const PENPA: &str = "https://swaroopg92.github.io/penpa-edit/#m=solve&p=";
/// What a Kakuro is called in a puzz.link URL.
const KINDS: [&str; 3] = ["kakuro", "kakuro_edit", "kakuro_play"];

pub(super) fn write(puzzle: &Puzzle, out: &mut String) {
    out.extend(["https://puzz.link/p?kakuro/", &clues(puzzle, '-'), "\n"]);
}

/// A link, not yet read: a line may hold very many.
pub(super) enum PuzzleLink {
    Code(String),
    /// A pzprv3 file, with `/` for each line end.
    File(String),
    /// To a puzzle of this other kind.
    Other(String),
    /// In Penpa+'s own format.
    Penpa,
}

impl PuzzleLink {
    pub fn puzzle(self) -> Result<Puzzle> {
        match self {
            // If the code cannot be read, try it without the punctuation that may end a sentence.
            Self::Code(code) => from_code(&code).or_else(|error| {
                from_code(code.trim_end_matches(|c: char| !c.is_ascii_alphanumeric()))
                    .or(Err(error))
            }),
            Self::File(file) => pzprv3::parse(file.split('/').skip(1)),
            Self::Other(kind) => {
                Err(Error::bad_input(format!("the link is to {}, not to a Kakuro", quoted(&kind)))
                    .help("use a link that starts with https://puzz.link/p?kakuro/")
                    .phrased("otherKind", &[]))
            }
            Self::Penpa => Err(Error::bad_input(
                "this is a Penpa+ link in its own format, which holds a drawing and not the rules",
            )
            .help("type the grid as grid text, or enter it at puzz.link and give that link")
            .phrased("penpa", &[])),
        }
    }
}

/// The links of a line, in order. A bare address, as in a credit, is not one.
pub(super) fn find_all(line: &str) -> Vec<PuzzleLink> {
    let mut links = Vec::new();
    if !line.contains('/') {
        return links;
    }
    let line = unescaped(without_echoes(uncommented(line)));
    let mut rest = &line[..];
    while let Some(start) = pzprv3::find_in_line(rest) {
        find_in_words(&rest[..start], &mut links);
        // A pzprv3 file may hold spaces and commas, so it ends only at a closing mark or at the
        // next link.
        let file = &rest[start..];
        let next = pzprv3::find_in_line(&file[1..]).map_or(file.len(), |at| at + 1);
        let is_end = |c: char| "\"<>)|?".contains(c);
        let end = file[..next].find(is_end).unwrap_or(next);
        links.push(PuzzleLink::File(file[..end].into()));
        // What follows its rows may hold a short code; the rows themselves never look like one.
        rest = &file[file[..end].find(' ').unwrap_or(end)..];
    }
    find_in_words(rest, &mut links);
    links
}

fn find_in_words(text: &str, links: &mut Vec<PuzzleLink>) {
    for word in text.split(|c: char| c.is_whitespace() || ",;|\"'`*<>()[]{}".contains(c)) {
        let before = links.len();
        let parts = word.split(['?', '#', '&', '=']).enumerate();
        links.extend(parts.filter_map(|(index, part)| link_of(part, index > 0)));
        if links.len() == before && word.contains("penpa") && word.contains("p=") {
            links.push(PuzzleLink::Penpa);
        }
    }
}

/// Markdown, HTML and mail show an address and also link to it. This keeps one of the two.
fn without_echoes(line: &str) -> String {
    let (mut kept, mut last) = (String::new(), "");
    for piece in line.split_inclusive(['(', ')', '<', '>']) {
        let address = piece.trim_end_matches([')', '<', '>']);
        let shown = last.trim_end_matches(['(', '<', '>']).trim_end_matches([']', '"', ' ']);
        let is_echo = address.contains('/')
            && ["](", "\">", "<"].iter().any(|end| last.ends_with(end))
            && shown.ends_with(address);
        kept.push_str(if is_echo { &piece[address.len()..] } else { piece });
        last = piece;
    }
    kept
}

/// Reads `W/H/BODY`, or `KIND/FLAGS/W/H/BODY` where the flags, such as `v:`, may be absent.
fn link_of(part: &str, is_in_query: bool) -> Option<PuzzleLink> {
    let (kind, mut code) = part.split_once('/')?;
    let unlabelled = kind.trim_end_matches(|c: char| c.is_ascii_digit());
    if !unlabelled.ends_with(|c: char| c.is_alphanumeric()) && is_code(&part[unlabelled.len()..]) {
        return Some(PuzzleLink::Code(part[unlabelled.len()..].into()));
    }
    let is_size = |code: &str| code.starts_with(|c: char| c.is_ascii_digit());
    for _flag in 0..2 {
        code = code.split_once('/').filter(|_| !is_size(code)).map_or(code, |(_, rest)| rest);
    }
    if KINDS.iter().any(|ours| ours.eq_ignore_ascii_case(kind)) {
        (is_in_query || is_code(code)).then(|| PuzzleLink::Code(code.into()))
    } else {
        let is_kind = kind.starts_with(char::is_alphabetic) && !kind.ends_with(':');
        (is_in_query && is_kind && is_size(code)).then(|| PuzzleLink::Other(kind.into()))
    }
}

/// Decodes `%2F` and the like. Mail and social sites escape a link in that way when they wrap it in
/// their own.
fn unescaped(text: String) -> String {
    let Some((first, rest)) = text.split_once('%') else { return text };
    let mut plain = String::from(first);
    for piece in rest.split('%') {
        match piece.get(..2).and_then(|hex| u8::from_str_radix(hex, 16).ok()).filter(u8::is_ascii) {
            Some(byte) => plain.extend([char::from(byte)].into_iter().chain(piece[2..].chars())),
            None => plain.extend(["%", piece]),
        }
    }
    plain
}
