//! An author's own words, pages, fonts and templates.

use kakuro::draw::Board;
use kakuro::puzzle::Puzzle;
use typst::text::FontInfo;

use crate::common::Desk;
use crate::pdf::{Page, Pdf, text_of};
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
    let curled = typed.replace("\"more\"", "“more”");
    let times = |page: usize| pdf.pages[page - 1].text().matches(&curled).count();
    assert_eq!([times(1), times(2), times(3), times(5)], [3, 2, 1, 2]);
    assert!(pdf.pages[1].text().replace('-', "").contains("ISBN 9780306406157"));
    assert!(pdf.text().contains("#[x] · 6×6"));
}

#[test]
fn the_copyright_page_gives_away_neither_the_seed_nor_the_tool() {
    let desk = Desk::new();
    let keys =
        "title: Sums\nseed: secret\nauthor: Jo\npublisher: Grid Press\nseries: Big\nvolume: 2";
    desk.write("book.yaml", format!("{keys}\n{NO_LESSONS}\nsections: [{{ {} }}]", ONE[0]));
    desk.ok("build book.yaml --out out");
    let pdf = Pdf::read(&desk.bytes("out/interior.pdf"));
    assert_eq!(
        pdf.pages[1].text(),
        "Sums Big · Volume 2 Copyright © Jo. All rights reserved. Published by Grid Press \
         Every puzzle in this book has exactly one solution."
    );
    assert!(!pdf.text().contains("secret"));
}

#[test]
fn short_lines_and_lists_keep_their_breaks_and_markdown_is_set() {
    let desk = Desk::new();
    desk.write("more.MD", "# Thanks\r\nTo *Ann* and **Bo**.\r\n\r\n## Also\r\n- one\r\n- two\r\n");
    let keys = "after: [{ title: Series, text: \"Volume 1\\nVolume 2\" }, { file: more.MD }]";
    let pdf = build(&desk, &format!("{keys}\n{NO_LESSONS}"), ONE);
    let lines = |page: &Page| -> Vec<String> {
        page.glyphs
            .chunk_by(|a, b| (a.rect.bottom - b.rect.bottom).abs() < 1.0)
            .map(text_of)
            .collect()
    };
    assert_eq!(lines(pdf.headed("Series"))[..3], ["Series", "Volume 1", "Volume 2"]);
    let thanks = pdf.headed("Thanks");
    assert_eq!(lines(thanks)[..5], ["Thanks", "To Ann and Bo.", "Also", "• one", "• two"]);
    assert!(thanks.glyphs.iter().find(|it| it.text == "A").unwrap().font.contains("Italic"));
    assert!(pdf.headed("Contents").text().contains("Thanks"));
}

#[test]
fn a_section_opens_with_the_authors_picture_and_words_and_with_sums_that_it_has() {
    let desk = Desk::new();
    desk.write("me.png", Board::new(&Puzzle::teaching()).draw(40.0).png(600).unwrap());
    let own = "level: easy, size: 8x8, count: 4, title: Tea, picture: me.png, text: It's brewing.";
    let pdf = build(&desk, NO_LESSONS, &[own, "level: medium, size: 8x8, count: 4"]);
    assert!(pdf.headed("Tea").pictures == 1 && pdf.headed("Tea").text().contains("It’s brewing."));
    let opener = pdf.headed("Medium");
    assert!(opener.text().contains("Sums to know") && opener.text().contains("5 6 7 8"));
}

#[test]
fn a_mistake_in_an_own_page_is_not_put_down_to_our_templates() {
    let desk = Desk::new();
    desk.write("dollar.typ", "It costs $5\nmail me@example.com");
    write_seed(&desk, &format!("before: [{{ file: dollar.typ }}]\n{NO_LESSONS}"), ONE);
    let said = desk.fails("build book.yaml", 2, &["dollar.typ, line 1", "`.txt` or `.md`"]).stderr;
    assert!(!said.contains("delete"), "{said}");
}

#[test]
fn a_template_of_the_first_release_is_refused_with_the_way_forward() {
    let desk = Desk::new();
    desk.write("mine/front.typ", include_str!("data/first-release-front.typ"));
    write_seed(&desk, &format!("templates: mine\n{NO_LESSONS}"), ONE);
    desk.fails("build book.yaml", 2, &["front.typ", "earlier release", "`kakuro templates`"]);
}

#[test]
fn the_templates_of_0_2_0_work_together_and_each_among_todays() {
    let old = include_dir::include_dir!("$CARGO_MANIFEST_DIR/tests/pages/data/templates-0.2.0");
    let files = Vec::from_iter(old.files().chain(old.dirs().flat_map(|folder| folder.files())));
    let section = "level: easy, size: 6x6, count: 24, per_page: 1, text: Some *words*.";
    let keys = "templates: mine\nprinter: kdp\nhints: true\nomit: [example, techniques]";
    let alone = files.iter().filter(|it| !it.path().starts_with("themes")).map(|it| vec![*it]);
    let themes = Vec::from_iter(old.get_dir("themes").unwrap().files());
    let desk = Desk::new();
    for (index, copies) in [files.clone(), themes].into_iter().chain(alone).enumerate() {
        _ = std::fs::remove_dir_all(desk.path("mine"));
        for file in &copies {
            desk.write(&format!("mine/{}", file.path().display()), file.contents());
        }
        let has = |name: &str| copies.iter().all(|it| it.path().ends_with(name));
        let layouts = ["frame", "banner", "tiles"];
        let layout = layouts.into_iter().find(|it| has(&format!("{it}.typ"))).unwrap_or("grid");
        let theme = ["modern", "classic", "bold", "playful"][index % 4];
        let keys = format!("{keys}\ntheme: {theme}\ncover: {{ layout: {layout} }}");
        let pdf = build(&desk, &keys, &[section]);
        assert_eq!(pdf.text().matches("Time").count(), 24, "{:?}", copies[0].path());
        if theme == "modern" {
            crate::puzzles::check_references(&pdf, 24);
        }
    }
}

#[test]
fn a_counter_is_measured_as_it_is_printed() {
    let desk = Desk::new();
    desk.write(
        "own.typ",
        "#let n = counter(\"n\")\n#let it = context n.display()\n\
         #context [Wider: #(measure(it).width > 2 * measure[0].width) #n.update(88888) #it]",
    );
    let pdf = build(&desk, &format!("after: [file: own.typ]\n{NO_LESSONS}"), ONE);
    assert!(pdf.text().contains("Wider: true 88888"), "{}", pdf.pages.last().unwrap().text());
}

#[test]
fn the_gutter_allows_for_the_pages_that_a_template_adds_between_sheets() {
    let desk = Desk::new();
    desk.ok("templates mine");
    let scrap = desk.text("mine/puzzles.typ").replace("extra\n  })", "extra\n  }) + page[Scrap]");
    desk.write("mine/puzzles.typ", scrap);
    // Lulu wants an inch at the spine from 151 pages.
    let keys = "templates: mine\nprinter: lulu\nomit: front_matter";
    let pdf = build(&desk, keys, &["level: easy, size: 5x5, count: 76, per_page: 1"]);
    crate::readers::measure(&pdf, 1.0, 0.5, 7.0);
}

#[test]
fn the_page_count_is_that_of_the_authors_templates() {
    let desk = Desk::new();
    // Ours would take more pages than Lulu staples. These leave the puzzles out.
    desk.write(
        "mine/book.typ",
        "#import \"style.typ\": *\n#show: house-style\n#for _ in range(7) { page[A] }",
    );
    let keys = format!("printer: lulu\nbinding: saddle\ntemplates: mine\n{NO_LESSONS}");
    let pdf = build(&desk, &keys, &["level: easy, size: 5x5, count: 60, per_page: 1"]);
    assert_eq!(pdf.pages.len(), 8);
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
    assert_eq!(pdf.headed("Welcome").number, pdf.headed("Contents").number + 1);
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
    desk.fails("build book.yaml", 2, &["book.yaml, line 2", "U+52A0", "fonts"]);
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

    // A page after every sheet, which no plan expects, moves all the page references.
    let edited = desk
        .text("mine/puzzles.typ")
        .replace("    extra\n  })", "    extra\n  }) + page[Scrap paper]");
    desk.write("mine/puzzles.typ", &edited);
    std::fs::remove_file(desk.path("mine/front.typ")).unwrap();
    let pdf = build(&desk, &keys, &sections);
    assert_eq!(pdf.text().matches("Scrap paper").count(), 7);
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
