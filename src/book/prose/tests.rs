use proptest::prelude::*;

use super::*;
use crate::solve::tests::seeded;

#[track_caller]
fn markdown(text: &str) -> Prose {
    Prose::markdown(text, "page").unwrap()
}

#[test]
fn short_lines_and_items_keep_their_breaks_and_wrapped_prose_flows() {
    let wrapped = "Put the kettle on. Here are two days of puzzles, the crosswords that\n\
                   Japan made famous, with grids that\nmelt in minutes.";
    for read in [Prose::plain, markdown] {
        assert_eq!(read(wrapped).text(), wrapped.replace('\n', " "));
        for typed in ["Volume 1\nVolume 2", "Jane Doe\nwww.example.com", "1. One\n2. Two"] {
            assert_eq!(read(&typed.replace('\n', "\r\n")).text(), typed);
        }
        assert_eq!(read("2*3*4 < 25 is #1, $5 & more").text(), "2*3*4 < 25 is #1, $5 & more");
    }
    assert_eq!(
        Prose::plain("Inside:\n- *One*\n- Two\nEnd").text(),
        "Inside:\n\n- *One*\n- Two\n\nEnd"
    );
    assert_eq!(Prose::lines(wrapped).text(), wrapped);
}

#[test]
fn markdown_has_emphasis_lists_and_headings() {
    let Prose(passages) = markdown("## Hello\nA *b* **c**\n\n- x\n  3. y\n\n---\n> q");
    let outline: Vec<_> = passages.iter().map(|it| (it.kind, it.level)).collect();
    use PassageKind::*;
    assert_eq!(
        outline,
        [(Heading, 2), (Paragraph, 0), (Paragraph, 1), (Divider, 0), (Paragraph, 1)]
    );
    let styles = passages[1].spans.iter().map(|it| (&*it.text, it.style.emphasis, it.style.strong));
    assert_eq!(
        Vec::from_iter(styles),
        [("A ", false, false), ("b", true, false), (" ", false, false), ("c", false, true)]
    );
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn no_letter_is_lost(text in "a[a-c *_>#|~\\-\n!é]{0,60}") {
        let letters = |text: &str| text.chars().filter(|c| c.is_alphabetic()).collect::<String>();
        // A word after `~~~` names the language of a block of code, and is rightly not printed.
        let as_markdown = Prose::markdown(&text.replace('|', "").replace("~~~", "~~ ~"), "page");
        for prose in [Prose::plain(&text), Prose::lines(&text)].into_iter().chain(as_markdown) {
            prop_assert_eq!(letters(&prose.characters()), letters(&text));
        }
    }

    #[test]
    fn no_comment_is_kept_and_nothing_panics(
        pieces in prop::collection::vec(prop::sample::select(&[
            "<!-- secret -->", "<!-- a\n\nsecret\n-->", "%% secret %%", "\n", "\n\n", "    ", "é",
            "# ", "- ", "> ", "| a | b |\n", "|-|-|\n", "[^1]", "[^1]: ", "![", "[", "](a.png)",
            "**", "~~", "<br>", "---\n", "{#a}", "[ ] ",
        ][..]), 0..14),
    ) {
        let read = Prose::markdown(&pieces.concat(), "page");
        let all = format!("{:?}", read.map(Prose::with_notes_at_end));
        prop_assert!(!all.contains("secret"), "{}", all);
    }
}
