//! An author's own words, pages, fonts and templates.

use kakuro::draw::Board;
use kakuro::puzzle::Puzzle;
use typst::text::FontInfo;

use crate::common::Desk;
use crate::{NO_LESSONS, build, write_seed};

const ONE: &[&str] = &["level: easy, size: 6x6, count: 1"];

#[test]
fn an_authors_text_prints_as_typed() {
    let typed = r#"#1 *Best* $5 <Kakuro> & "more" -- @a _b_ {page} \n"#;
    let keys: String = ["title", "subtitle", "author", "dedication", "copyright"]
        .map(|key| format!("{key}: '{typed}'\n"))
        .concat();
    let keys = format!(
        "{keys}before: [{{ title: '{typed}', text: '{typed}' }}]\nisbn: 9780306406157\n{NO_LESSONS}"
    );
    let pdf =
        build(&Desk::new(), &keys, &[&format!("{}, title: '{typed}', label: '#[x]'", ONE[0])]);
    let times = |page: usize| pdf.pages[page - 1].text().matches(typed).count();
    assert_eq!([times(1), times(2), times(3), times(5)], [3, 2, 1, 2]);
    assert!(pdf.pages[1].text().replace('-', "").contains("ISBN 9780306406157"));
    assert!(pdf.pages[1].text().contains(concat!(
        "kakuro ",
        env!("CARGO_PKG_VERSION"),
        " from the seed “7”"
    )));
    assert!(pdf.text().contains("Puzzle 1 #[x] · 6×6"));
}

#[test]
fn own_pages_come_before_and_after_the_puzzles() {
    let desk = Desk::new();
    desk.write("me.png", Board::new(&Puzzle::teaching()).draw(40.0).png(600).unwrap());
    desk.write("intro.txt", "\u{feff}One *line*\r\nwrapped.\r\n\r\nAnother.");
    desk.write("more/thanks.typ", "= Thanks\nTo *you*. #table[a][b] #rect(fill: luma(50%))");
    let keys = "before: [{ title: Welcome, file: intro.txt }]\n\
                after: [{ title: About, picture: me.png, caption: At work }, { file: more/thanks.typ }]";
    let pdf = build(&desk, &format!("{keys}\n{NO_LESSONS}"), ONE);
    let order = ["Contents", "Welcome", "The rules", "Easy", "Solutions", "About", "Thanks"];
    assert!(order.map(|title| pdf.headed(title).number).is_sorted());
    assert!(pdf.headed("Welcome").text().contains("One *line* wrapped. Another."));
    assert!(pdf.headed("About").text().contains("At work") && pdf.headed("About").pictures == 1);
    assert!(pdf.headed("Thanks").text().contains("To you.") && !pdf.headed("Thanks").has_colour);

    desk.write("me.png", "not a picture");
    desk.fails("build book.yaml", 2, &["me.png", "PNG or JPEG"]);
}

#[test]
fn own_fonts_set_the_text_and_a_missing_glyph_is_an_error() {
    let desk = Desk::new();
    let font = |family: &str| {
        let is_named = |file: &&[u8]| FontInfo::new(file, 0).is_some_and(|it| it.family == family);
        typst_assets::fonts().find(is_named).unwrap()
    };
    desk.write("serif.otf", font("Libertinus Serif"));
    write_seed(&desk, "large_print: true\nfonts: { text: serif.otf }", ONE);
    desk.fails("build book.yaml", 2, &["sans face", "Libertinus Serif"]);

    desk.write("mono.ttf", font("DejaVu Sans Mono"));
    let pdf = build(&desk, &format!("fonts: {{ headings: mono.ttf }}\n{NO_LESSONS}"), ONE);
    assert!(pdf.pages[0].glyphs[0].font.contains("DejaVuSansMono"));

    desk.write("mono.ttf", "not a font");
    desk.fails("build book.yaml", 2, &["mono.ttf", "not a font"]);
    write_seed(&desk, "title: 加算パズル", ONE);
    desk.fails("build book.yaml", 2, &["book.yaml", "title", "U+52A0", "fonts"]);
    desk.write("page.typ", "Fine.\n\nNot 加.");
    write_seed(&desk, &format!("after: [{{ file: page.typ }}]\n{NO_LESSONS}"), ONE);
    desk.fails("build book.yaml", 2, &["page.typ, line 3", "U+52A0"]);
}

#[test]
fn copied_templates_give_the_same_book_until_they_are_edited() {
    let desk = Desk::new();
    let sections = ["level: easy, size: 6x6, count: 7, per_page: 1"];
    build(&desk, NO_LESSONS, &sections);
    let ours = desk.bytes("out/interior.pdf");
    desk.ok("templates mine");
    let keys = format!("templates: mine\n{NO_LESSONS}");
    build(&desk, &keys, &sections);
    assert!(desk.bytes("out/interior.pdf") == ours);

    // A page after every sheet, which no plan foresees, moves all the page references.
    let edited =
        desk.text("mine/puzzles.typ").replace("  extra\n})", "  extra\n}) + page[Scrap paper]");
    desk.write("mine/puzzles.typ", &edited);
    std::fs::remove_file(desk.path("mine/front.typ")).unwrap();
    let pdf = build(&desk, &keys, &sections);
    assert_eq!(pdf.text().matches("Scrap paper").count(), 8);
    crate::puzzles::check_references(&pdf, 7);

    assert!(desk.ok("templates mine").stderr.contains("Kept your"));
    assert_eq!(desk.text("mine/puzzles.typ"), edited);
}

#[test]
fn a_templates_mistake_is_told_at_its_line_and_leaves_the_old_book() {
    let desk = Desk::new();
    desk.write("secret.txt", "outside");
    desk.write(
        "in/book.yaml",
        format!("title: T\nseed: 1\ntemplates: mine\n{NO_LESSONS}\nsections: [{{ {} }}]", ONE[0]),
    );
    desk.write("in/words.txt", "inside");
    desk.write("in/mine/book.typ", "#read(\"../words.txt\")");
    desk.ok("build in/book.yaml --out out");
    let old = desk.bytes("out/interior.pdf");
    let mut mistakes = vec![
        ("#nonsense()", 2, "unknown variable"),
        ("#import \"style.typ\": board; #board(none, 1pt)", 2, "none"),
        ("#read(\"../../secret.txt\")", 2, "outside the book's folder"),
        ("#import \"@local/anything:1.0.0\"", 2, "packages are not loaded"),
        ("#text(5pt)[tiny]", 1, "5.0 pt"),
    ];
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink(desk.path("secret.txt"), desk.path("in/link.txt")).unwrap();
        mistakes.push(("#read(\"/link.txt\")", 2, "outside the book's folder"));
    }
    for (mistake, code, words) in mistakes {
        desk.write("in/mine/book.typ", format!("Fine.\n\n{mistake}"));
        desk.fails("build in/book.yaml --out out", code, &["book.typ, line 3", "mine", words]);
        assert!(desk.bytes("out/interior.pdf") == old);
    }
}

#[test]
fn a_template_cannot_shrink_a_board_past_legibility() {
    let desk = Desk::new();
    let template =
        "#import \"style.typ\": board\n#board((name: \"puzzle-1\", columns: 6, rows: 6), 4mm)";
    desk.write("mine/book.typ", template);
    write_seed(&desk, &format!("templates: mine\n{NO_LESSONS}"), ONE);
    desk.fails("build book.yaml", 1, &["page 1", "puzzle-1", "7 pt"]);
}
