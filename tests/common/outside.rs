//! Other people's tools, as independent judges of our PDFs and barcodes.

use std::io::{ErrorKind, Write};
use std::process::Command;
use std::sync::OnceLock;

use super::Desk;

/// One program from each package that the tests use.
const TOOLS: [&str; 5] = ["qpdf", "pdffonts", "gs", "zbarimg", "soffice"];

/// Whether all the tools are installed. A test asks this before it runs one, and skips that check
/// if they are not. With `KAKURO_NEED_TOOLS` set, a missing tool fails the test.
pub fn available() -> bool {
    let is_missing = |tool: &&str| {
        Command::new(tool).arg("--version").output().is_err_and(|e| e.kind() == ErrorKind::NotFound)
    };
    static MISSING: OnceLock<Option<&str>> = OnceLock::new();
    let missing = MISSING.get_or_init(|| TOOLS.into_iter().find(is_missing));
    missing.inspect(|tool| skip(tool)).is_none()
}

/// A Japanese font, from Debian's `fonts-ipaexfont-gothic`. A test that gets none is skipped.
pub fn japanese_font() -> Option<Vec<u8>> {
    let font = std::fs::read("/usr/share/fonts/opentype/ipaexfont-gothic/ipaexg.ttf");
    font.inspect_err(|_| skip("fonts-ipaexfont-gothic")).ok()
}

fn skip(tool: &str) {
    assert!(std::env::var_os("KAKURO_NEED_TOOLS").is_none(), "{tool} is not installed");
    let test = std::thread::current().name().unwrap_or_default().to_owned();
    // Not `eprintln!`, which the harness hides when a test passes.
    let _ = writeln!(std::io::stderr(), "skipped {test}: {tool} is not installed");
}

/// Runs a tool, which must succeed. Returns all that it printed.
#[track_caller]
pub fn run(desk: &Desk, line: &str) -> String {
    let mut words = line.split(' ');
    let mut command = Command::new(words.next().unwrap());
    let output = command.args(words).current_dir(desk.path("")).output().unwrap();
    let text = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    assert!(output.status.success(), "{line}: {text}");
    text
}

/// The numbers on each line of `text` that holds `key`.
pub fn numbers(text: &str, key: &str) -> Vec<Vec<f64>> {
    let parse = |line: &str| line.split([' ', '"']).filter_map(|word| word.parse().ok()).collect();
    text.lines().filter(|line| line.contains(key)).map(parse).collect()
}

/// Neither qpdf nor Poppler has a word to say against the file, and it embeds every font.
#[track_caller]
pub fn assert_sound(desk: &Desk, file: &str) {
    run(desk, &format!("qpdf --check {file}"));
    assert!(!run(desk, &format!("pdfinfo {file}")).contains("Error"));
    assert_eq!(run(desk, &format!("pdftotext -raw {file} all.txt")), "");
    // A number that is skipped in the cross-reference table troubles Poppler only now and then.
    let table = run(desk, &format!("qpdf --show-xref {file}"));
    let last = table.lines().last().and_then(|line| line.split('/').next()?.parse().ok());
    assert_eq!(last, Some(table.lines().count()));
    let fonts = run(desk, &format!("pdffonts {file}"));
    assert!(fonts.lines().count() > 2, "{fonts}");
    for font in fonts.lines().skip(2) {
        assert_eq!(font.split_whitespace().nth_back(4), Some("yes"), "{font}");
    }
}

/// Every object of the file but the contents of its streams.
pub fn objects(desk: &Desk, file: &str) -> String {
    run(desk, &format!("qpdf --json --json-key=qpdf {file}"))
}
