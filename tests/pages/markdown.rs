//! Markdown as authors write it, in their own pages and in the blurb.

use kakuro::book::{Settings, Theme};
use kakuro::draw::Board;
use kakuro::puzzle::Puzzle;

use crate::common::Desk;
use crate::pdf::{Glyph, Page, Pdf};
use crate::{NO_LESSONS, build, write_seed};

const ONE: &[&str] = &["level: easy, size: 6x6, count: 1"];
const WELCOME: &str = "before: [{ title: Welcome, file: words/page.md }]";
const PAGE: &str = "---\ntitle: Secret\n---\n\n<!-- secret\n\nand more -->\n\n\
                    ![Secret](art/my%20board.png \"A board\")\n\n\
                    | Level | Minutes |\n|---|--:|\n| Easy | 5 |\n\n\
                    Use a pencil.[^a] Never ~~guess~~ rush.<br>See [the sums](#sums).\n\n\
                    [^a]: A *soft* one.\n\n## Sums\n\nSkip nothing.[^b]\n\n[^b]: Really.\n";

fn desk_with(page: &str) -> Desk {
    let desk = Desk::new();
    desk.write("words/page.md", page);
    let picture = Board::new(&Puzzle::teaching()).draw(40.0).png(600).unwrap();
    desk.write("words/art/my board.png", picture);
    desk
}

/// The first glyph of a word.
#[track_caller]
fn start_of<'a>(page: &'a Page, word: &str) -> &'a Glyph {
    let spells = |glyphs: &&[Glyph]| glyphs.iter().map(|it| &*it.text).collect::<String>() == word;
    &page.glyphs.windows(word.chars().count()).find(spells).expect(word)[0]
}

/// What `listing` makes of a blurb.
fn description(blurb: &str) -> String {
    let desk = Desk::new();
    let cover = format!("cover: {{ blurb: {} }}", serde_json::json!(blurb));
    write_seed(&desk, &format!("{cover}\nomit: [front_matter, solutions]"), ONE);
    desk.ok("listing book.yaml --out out");
    let text = desk.text("out/listing/listing.txt");
    text.split_once("== Description ==\n").unwrap().1.into()
}

#[test]
fn a_page_has_its_picture_table_and_footnotes_and_no_source() {
    for (theme, large_print) in Theme::all().flat_map(|it| [(it, false), (it, true)]) {
        let keys = format!("theme: {}\nlarge_print: {large_print}\ntrim: 8.5x11", theme.name());
        let pdf = build(&desk_with(PAGE), &format!("{keys}\n{WELCOME}\n{NO_LESSONS}"), ONE);
        let first = pdf.pages.iter().position(|page| page.pictures == 1).unwrap();
        let pages = &pdf.pages[first..first + 2];
        let text = (pages[0].text() + " " + &pages[1].text()).to_lowercase();
        for words in ["a board", "never guess rush.", "see the sums.", "a soft one.", "really."] {
            assert!(text.contains(words), "{keys}: no `{words}` in {text}");
        }
        assert!(
            !text.contains("secret") && !text.contains(['|', '[', '~', '<', '#', '*']),
            "{text}"
        );

        let page = &pages[0];
        let [easy, rush, see, note] = ["Easy", "rush", "See", "one."].map(|it| start_of(page, it));
        let five = page.glyphs.iter().find(|it| it.text == "5").unwrap();
        assert!(five.rect.bottom == easy.rect.bottom && five.rect.left > page.width / 2.0);
        assert!(see.rect.top > rush.rect.bottom && note.rect.top > 0.75 * page.height);
        let guess = start_of(page, "guess").rect;
        let strikes = |it: &&crate::pdf::Shape| {
            (guess.top..guess.bottom).contains(&it.rect.top) && it.rect.right < rush.rect.left
        };
        assert_eq!(page.shapes.iter().filter(strikes).count(), 1, "{keys}");
    }
}

#[test]
fn a_link_within_the_page_leads_to_its_heading() {
    let page =
        format!("See [the end](#the-end).\n\n{}## The End\n\nHere.", "Words.\n\n".repeat(60));
    let pdf = build(&desk_with(&page), &format!("{WELCOME}\n{NO_LESSONS}"), ONE);
    let end = pdf.pages.iter().find(|page| page.text().contains("The End Here.")).unwrap();
    assert!(end.number > pdf.headed("Welcome").number);
    assert_eq!(pdf.headed("Welcome").links, [end.number]);
}

#[test]
fn a_table_that_is_too_wide_keeps_its_words_whole_and_apart() {
    let row = |word: &str| format!("{}|\n", format!("| {word} ").repeat(7));
    let page = [row("Difficulty"), row("-"), row("Challenging")].concat();
    let keys = format!("large_print: true\n{WELCOME}\n{NO_LESSONS}");
    let pdf = build(&desk_with(&page), &keys, ONE);
    assert_eq!(pdf.text().matches("Difficulty Challenging").count(), 7);
}

#[test]
fn what_cannot_be_set_is_refused_with_its_line() {
    let cases = [
        ("<div align=center>", "`<div>` is HTML"),
        ("A <span>word</span>", "`<span>` is HTML"),
        ("<!-- secret", "no end"),
        ("<!– secret –>", "comment cannot be read"),
        ("A note.[^9]", "footnote has no words"),
        ("[^9]: Alone.", "nothing in the text refers"),
        ("A note.^[Here]", "footnote cannot be read"),
        ("![](gone.png)", "`gone.png` is not in the book's folder"),
        ("![](page.md)", "PNG or JPEG"),
        ("![](https://example.com/a.png)", "not in a file"),
        ("![](art/my board.png)", "between `<` and `>`"),
        ("![[board.png]]", "cannot be read"),
        ("![Me][me]", "no address"),
        ("![](art/my%20board.png){width=50%}", "another program"),
        ("So **bold ** it is", "no partner"),
        ("|---|---|", "table cannot be read"),
        ("\\newpage", "another program"),
        ("[Words]{.underline}", "another program"),
        ("```{=html}\n<!-- -->\n```", "another program"),
        ("See [[Other note|this]].", "link to another note"),
        ("> [!tip] Use a pencil", "label of this quotation"),
        ("So ==very much== so", "highlighted words"),
        ("The 2^nd^ one", "raised or lowered"),
        ("H~2~O", "raised or lowered"),
        ("| a | b |\n| 1 | 2 |", "table cannot be read"),
        ("+---+---+\n| a | b |", "table cannot be read"),
        ("------- -----", "table cannot be read"),
        ("\tA *new* paragraph.", "indented"),
    ];
    let desk = desk_with("");
    write_seed(&desk, &format!("{WELCOME}\n{NO_LESSONS}"), ONE);
    for (text, cause) in cases {
        desk.write("words/page.md", format!("---\r\na: b\r\n---\r\n<!-- a\r\nb -->\r\n\r\n{text}"));
        let said = desk.fails("build book.yaml", 2, &["page.md, line 7", cause]).stderr;
        assert!(!said.contains("secret"), "{said}");
    }
}

#[test]
fn a_cell_past_the_last_column_is_refused_and_not_left_out() {
    let desk = desk_with("> | a | b |\n> |-|-|\n> | 1 |\n> 1 | 2 | |\n> | 1 | 2 | 3 |");
    write_seed(&desk, &format!("{WELCOME}\n{NO_LESSONS}"), ONE);
    desk.fails("build book.yaml", 2, &["page.md, line 5", "more cells"]);
}

#[test]
fn sums_are_not_taken_for_marks() {
    let sums = "So 2^3 = 8, a==b==c, 1 + 2, |3| and [[1, 2], [3, 4]] are ~5 or ~6.";
    assert!(description(sums).starts_with(sums));
}

#[test]
fn other_kinds_of_document_are_refused_whatever_their_name() {
    let rtf = "{\\rtf1\\ansi Welcome}";
    let cases = [
        ("page.rtf", rtf, "RTF"),
        ("page.txt", rtf, "RTF"),
        ("page.md", rtf, "RTF"),
        ("page.DOCX", "PK\x03\x04", "word processor"),
        ("page.html", "<p>Welcome</p>", "web page"),
        ("page.markdown", "<p>Welcome</p>", "is HTML"),
    ];
    for (name, text, cause) in cases {
        let desk = Desk::new();
        desk.write(name, text);
        write_seed(&desk, &format!("before: [{{ file: {name} }}]\n{NO_LESSONS}"), ONE);
        desk.fails("build book.yaml", 2, &[&format!("{name}, line 1"), cause]);
    }
}

#[test]
fn pictures_are_among_the_books_files_and_come_from_its_folder_alone() {
    let desk = desk_with("");
    desk.write("book/words/beside.png", "");
    desk.write("book/back.png", "");
    desk.write("book/page.md", "![](../words/art/my%20board.png)");
    desk.write("book/words/page.md", "![](C:\\Photos\\beside.png) <!-- ![](a.png) --> ![](b.png)");
    let keys = "title: A\nseed: 1\nafter: [{ file: page.md }, { file: words/page.md }]\n\
                cover: { blurb: '![](back.png)' }";
    desk.write("book/book.yaml", format!("{keys}\nsections: [{{ {} }}]", ONE[0]));
    let named = Settings::open(&desk.path("book/book.yaml")).unwrap().named_files();
    let has = |name: &str| named.contains(&desk.path("book").join(name));
    assert!(has("back.png") && has("words/beside.png") && has("words/b.png"), "{named:?}");
    assert!(!has("words/a.png") && !has("../words/art/my board.png"), "{named:?}");
    desk.fails("build book/book.yaml", 2, &["page.md, line 1", "not in the book's folder"]);
}

#[test]
fn a_blurb_is_set_on_the_cover_and_is_plain_text_in_the_listing() {
    let blurb = "<!-- secret -->Now ~~forty~~ **fifty**.[^1]<br>All new.\n\n| A | B |\n|-|-|\n\
                 | 1 | 2 |\n\n[^1]: Or so.";
    assert!(
        description(blurb).starts_with("Now fifty.[1]\nAll new.\n\nA · B\n1 · 2\n\n1. Or so.\n")
    );

    let desk = desk_with("");
    let blurb = serde_json::json!(format!("![](<words/art/my board.png>)\n\n{blurb}"));
    let sections = &["level: easy, size: 6x6, count: 40"];
    build(&desk, &format!("printer: kdp\ncover: {{ blurb: {blurb} }}"), sections);
    let cover = &Pdf::read(&desk.bytes("out/cover.pdf")).pages[0];
    let text = cover.text();
    assert!(
        text.contains("fifty.1 All new. A B 1 2 1. Or so.") && !text.contains("secret"),
        "{text}"
    );
    assert_eq!(cover.pictures, 1);
}

#[test]
fn comments_of_every_kind_go_and_what_only_looks_like_markup_stays() {
    let cases = [
        ("+++\na = 1\n+++\nOne", "One"),
        ("<!-- a -->\n---\n# b\nc: d\n\ne: f\n...\nOne", "One"),
        ("---\n\nOne\n\n---\nTwo", "One\n\nTwo"),
        ("One <!-- a\n\nb --> two <!-- c -->.\n[//]: # (d)\n%% e %%\n\n    <!-- f -->", "One two."),
        ("[//]: # (a (b) c\r\nc)\n[d]: <>\n  'e'\nOne {>> f <<} two", "One two"),
        ("[//]: # (\na\n)\n[//]: #\n(One) two\n\n[//]: # (b) c", "(One) two"),
        ("5\\%% and \\{>> a", "5%% and {>> a"),
        ("`<!-- a --> <br>` and \\<b>", "<!-- a --> <br> and <b>"),
        ("***** ~5 to ~10, 2**3, r[1][2], [sic]", "***** ~5 to ~10, 2**3, r[1][2], [sic]"),
        ("[Us](a.com), [b.com](https://b.com/), [on](b.md#c)", "Us (a.com), b.com, on"),
    ];
    for (blurb, text) in cases {
        let description = description(blurb);
        assert!(description.starts_with(&format!("{text}\n\n")), "{blurb}: {description}");
    }
}

#[test]
fn a_comment_with_no_end_is_refused_under_any_ending_for_markdown() {
    let desk = Desk::new();
    for (file, comment) in
        [("a.md", "%% a"), ("a.mdown", "{>> a"), ("a.Rmd", "[//]: # (a\n\nb)"), ("a.mkd", "<!-- a")]
    {
        desk.write(file, format!("One\n\n{comment}\n"));
        write_seed(&desk, &format!("after: [file: {file}]\n{NO_LESSONS}"), ONE);
        desk.fails("build book.yaml", 2, &[file, "line 3", "this comment has no end"]);
    }
}

#[test]
fn html_in_a_blurb_is_refused_with_the_markdown_for_it() {
    let desk = Desk::new();
    let keys = "binding: screen\ncover: { blurb: '<b>Forty puzzles.</b><br>All with answers.' }";
    write_seed(&desk, &format!("{keys}\n{NO_LESSONS}"), ONE);
    desk.fails("build book.yaml", 2, &["book.yaml, line 4", "`<b>` is HTML", "**Forty puzzles.**"]);
    let keys = "binding: screen\ncover: { blurb: '<p><b>Forty </b>puzzles,<i> all</i></p>solved' }";
    write_seed(&desk, &format!("{keys}\n{NO_LESSONS}"), ONE);
    desk.fails("build book.yaml", 2, &[r#"to "**Forty** puzzles, *all*\n\nsolved""#]);
}

#[test]
fn the_last_releases_template_sets_what_it_can_and_drops_nothing() {
    let desk = desk_with("## Hello\n\nSome *words*<br>[here](#hello). <!-- secret -->");
    desk.write("mine/prose.typ", include_str!("data/templates-0.2.0/prose.typ"));
    let keys = format!("binding: screen\ntemplates: mine\n{WELCOME}\n{NO_LESSONS}");
    assert!(build(&desk, &keys, ONE).text().contains("Hello Some words here."));
    desk.write("words/page.md", PAGE);
    desk.fails("build book.yaml", 2, &["prose.typ", "earlier release", "delete it"]);
}
