//! Pages made to order: for another book, for a download and for a newspaper.

use kakuro::book::Book;

use crate::common::Desk;
use crate::pdf::{Page, Pdf};
use crate::printed::boards;
use crate::puzzles::{foot, numbered, pages_after};
use crate::{NO_LESSONS, build, write_seed};

const MM: f32 = 72.0 / 25.4;
const SECTIONS: &[&str] = &["level: easy, size: 6x6, count: 9", "level: easy, size: 7x7, count: 5"];
const BARE: &str =
    "front_matter, openers, running_heads, page_numbers, references, notes, rating, time";

fn carries(page: &Page, number: usize) -> bool {
    let (foot, number) = (foot(page), number.to_string());
    let mut words = foot.split(' ');
    words.next() == Some(&number) || words.next_back() == Some(&number)
}

#[test]
fn an_insert_starts_at_its_page_and_number_on_the_right_side() {
    let desk = Desk::new();
    for (printer, first, number) in [("kdp", 48, 101), ("lulu", 7, 9995), ("kdp", 720, 1)] {
        let keys = format!(
            "printer: {printer}\nfirst_page: {first}\nfirst_number: {number}\n\
             omit: [front_matter, openers, rating]"
        );
        let pdf = build(&desk, &keys, SECTIONS);
        assert!(!desk.path("out/cover.pdf").exists());
        assert!(pdf.pages.len() < 12 && !pdf.pages.iter().any(Page::is_blank));
        for (page, printed) in pdf.pages.iter().zip(first..) {
            assert!(carries(page, printed), "{printed}: {}", foot(page));
            let (left, right) = (page.ink().left, page.width - page.ink().right);
            assert_eq!(left > right, printed % 2 == 1, "{printed}: {left} and {right}");
            // KDP asks for 0.875 in past 700 pages.
            assert!(first < 700 || left.max(right) >= 63.0);
        }
        let [puzzles, answers] = numbered(&pdf);
        assert!(puzzles.keys().copied().eq(number..number + 14), "{:?}", puzzles.keys());
        assert!(answers.keys().eq(puzzles.keys()));
        for (puzzle, answer) in puzzles.values().zip(answers.values()) {
            assert!(puzzle.puzzle().is_solved_by(&answer.solution().unwrap()));
            let [from, to] = pages_after(puzzle.page, "on page");
            assert!((from..=to).contains(&(first - 1 + answer.page.number)));
        }
    }
}

#[test]
fn contents_and_links_follow_the_first_page() {
    let keys = format!("first_page: 30\nfirst_number: 51\nhints: true\n{NO_LESSONS}");
    let pdf = build(&Desk::new(), &keys, SECTIONS);
    let (contents, solutions) = (pdf.headed("Contents"), pdf.headed("Solutions"));
    assert_eq!((solutions.number + 29) % 2, 1);
    assert!(contents.text().contains(&format!("Solutions {}", solutions.number + 29)));
    assert!(contents.links.contains(&solutions.number));
    assert!(solutions.text().contains("Puzzles 51–64"), "{}", solutions.text());
    let [puzzles, answers] = numbered(&pdf);
    assert!(puzzles[&51].page.links.contains(&answers[&51].page.number));
    assert!(answers[&64].page.links.contains(&puzzles[&64].page.number));
}

#[test]
fn commands_know_a_puzzle_by_its_printed_number() {
    let desk = Desk::new();
    let keys = "omit: front_matter\nfirst_number: 7001\neditions: { other: { first_number: 3 } }";
    build(&desk, keys, SECTIONS);
    let puzzles = || {
        let book = Book::open(&desk.path("book.yaml")).unwrap();
        Vec::from_iter(book.puzzles().map(|it| it.puzzle.clone()))
    };
    let changed_by = |command: &str| {
        let before = puzzles();
        desk.ok(command);
        Vec::from_iter(
            (0..14).zip(puzzles()).filter(|(nth, it)| *it != before[*nth]).map(|it| it.0),
        )
    };
    let other = Pdf::read(&desk.bytes("out/other/interior.pdf"));
    assert!(numbered(&other)[0].keys().copied().eq(3..17));
    desk.fails("replace book.yaml 3", 2, &["no puzzle 3", "7001 to 7014"]);
    assert_eq!(changed_by("replace book.yaml 7003"), [2]);
    assert_eq!(changed_by("replace book.yaml 3 --edition other"), [0]);

    desk.fails("explain book.lock --number 1", 2, &["7001 to 7014"]);
    desk.ok("board book.lock --number 7014 -o last.svg");
    desk.ok("board book.lock --all -o all");
    assert_eq!(desk.text("all/puzzle-7014.svg"), desk.text("last.svg"));
    assert!(desk.text("all/index.csv").contains("\n7001,"));

    desk.write("book.yaml", desk.text("book.yaml").replace("7001", "1"));
    desk.fails("build book.yaml --locked", 1, &["does not match"]);
}

#[test]
fn separate_answers_have_a_file_that_goes_when_they_come_back() {
    let desk = Desk::new();
    let footer = "© Ann #x *y* $z$ <b>";
    for keys in ["trim: 6x9", "printer: lulu\nfirst_page: 12"] {
        let keys = format!(
            "{keys}\nanswers: separate\nexports: pdf\nfooter: '{footer}'\nomit: [front_matter, rating, level]"
        );
        let pdf = build(&desk, &keys, SECTIONS);
        let file = Pdf::read(&desk.bytes("out/answers.pdf"));
        let index = desk.text("out/pages/index.csv");
        let named = index.lines().nth(1).unwrap().split(',').nth(5).unwrap();
        assert!(named.starts_with("answers-"), "{index}");
        assert_eq!(
            Pdf::read(&desk.bytes(&format!("out/pages/{named}"))).text(),
            file.pages[0].text()
        );
        let ([puzzles, none], [_, answers]) = (numbered(&pdf), numbered(&file));
        assert!(none.is_empty() && !pdf.text().contains("Answer"));
        assert!(puzzles.len() == 14 && answers.keys().eq(puzzles.keys()));
        for (puzzle, answer) in puzzles.values().zip(answers.values()) {
            assert!(puzzle.puzzle().is_solved_by(&answer.solution().unwrap()));
            assert!(puzzle.page.text().contains(footer) && answer.page.text().contains(footer));
            assert!(answer.page.links.is_empty());
        }
    }
    build(&desk, "omit: front_matter", SECTIONS);
    assert!(!desk.path("out/answers.pdf").exists());
}

#[test]
fn a_footer_stays_off_the_title_page_and_blank_pages() {
    let pdf = build(&Desk::new(), &format!("footer: Mine\nhints: true\n{NO_LESSONS}"), SECTIONS);
    let padded = build(&Desk::new(), "footer: Mine\npages: 22\nomit: front_matter", SECTIONS);
    assert_eq!(padded.pages[21].text(), "Notes 22 Mine");
    assert!(!pdf.pages[0].text().contains("Mine") && pdf.pages.iter().any(Page::is_blank));
    let mut later = pdf.pages[pdf.headed("Easy").number - 1..].iter();
    assert!(later.all(|page| page.is_blank() || page.text().contains("Mine")));
}

#[test]
fn each_page_has_the_answers_to_the_page_before() {
    let desk = Desk::new();
    for (keys, count) in [
        (format!("trim: 60x90mm\nomit: [{BARE}]"), 1),
        (format!("trim: 110x55mm\nomit: [{BARE}]"), 1),
        ("trim: a4\nper_page: 4\nomit: front_matter".into(), 4),
        ("printer: kdp\nfirst_page: 2\nper_page: 2\nomit: front_matter".into(), 2),
    ] {
        let pdf = build(&desk, &format!("answers: next\n{keys}"), SECTIONS);
        let (mut waiting, mut solved) = (Vec::<kakuro::puzzle::Puzzle>::new(), 0);
        // An opening page shows runs, which are only one cell high.
        for page in &pdf.pages {
            let boards = boards(page).into_iter().filter(|it| it.size.rows > 1);
            let (answers, puzzles): (Vec<_>, Vec<_>) =
                boards.partition(|it| it.solution().is_some());
            assert_eq!(answers.len(), waiting.len(), "{keys}: page {}", page.number);
            for (puzzle, answer) in waiting.iter().zip(&answers) {
                assert!(puzzle.is_solved_by(&answer.solution().unwrap()));
                solved += 1;
            }
            waiting = puzzles.iter().map(|it| it.puzzle()).collect();
            assert!(waiting.len() <= count);
        }
        assert_eq!(solved, 14, "{keys}");
    }
}

#[test]
fn a_block_has_its_date_yesterdays_answer_and_nothing_else() {
    let keys = format!("trim: 50x90mm\nanswers: next\nexports: pdf\nomit: [{BARE}, level]");
    let desk = Desk::new();
    let pdf = build(&desk, &keys, &["level: easy, size: 6x6, start: 2028-02-28, count: 3"]);
    let words = pdf.pages.iter().map(|page| {
        assert!((page.width - 50.0 * MM).abs() + (page.height - 90.0 * MM).abs() < 0.01);
        let ink = page.ink();
        assert!(ink.left.min(ink.top) >= 0.0 && ink.right <= page.width);
        assert!(ink.bottom <= page.height);
        let text = page.text();
        Vec::from_iter(text.split(' ').filter(|it| it.contains(char::is_alphabetic))).join(" ")
    });
    let expected = [
        "Monday, February",
        "Tuesday, February Yesterday’s answer",
        "Wednesday, March Yesterday’s answer",
        "Yesterday’s answer",
    ];
    assert_eq!(Vec::from_iter(words), expected);
    for day in ["02-28", "02-29", "03-01", "03-01-answer"] {
        assert!(desk.path(&format!("out/pages/2028-{day}.pdf")).exists(), "{day}");
    }
}

#[test]
fn no_block_has_the_answer_to_a_later_day() {
    let keys = format!("trim: 60x90mm\nanswers: next\nomit: [{BARE}]");
    let days = |start| format!("level: easy, size: 6x6, start: 2028-01-0{start}, count: 2");
    for (start, counts) in [(1, &[1, 2, 1, 1, 2, 1][..]), (3, &[1, 2, 2, 2, 1])] {
        let pdf = build(&Desk::new(), &keys, &[&days(1), &days(start)]);
        assert_eq!(Vec::from_iter(pdf.pages.iter().map(|it| boards(it).len())), counts);
    }
}

#[test]
fn pages_with_no_head_or_foot_keep_their_letters_out_of_the_margins() {
    let keys = "printer: lulu\npages: 32\ncopyright: jumpy\nbefore: [{ text: Étude }]\n\
                omit: [example, techniques, running_heads, page_numbers]";
    for page in build(&Desk::new(), keys, SECTIONS).pages.iter().filter(|it| !it.is_blank()) {
        assert!(page.ink().top.min(page.height - page.ink().bottom) >= 36.0, "{}", page.number);
    }
}

#[test]
fn a_cover_promises_no_answers_that_the_book_lacks() {
    let desk = Desk::new();
    for (answers, is_promised) in [("back", true), ("separate", false)] {
        build(
            &desk,
            &format!("printer: kdp\npages: 24\nanswers: {answers}\n{NO_LESSONS}"),
            SECTIONS,
        );
        let cover = Pdf::read(&desk.bytes("out/cover.pdf")).text();
        assert_eq!(cover.contains("All the answers"), is_promised, "{cover}");
    }
}

#[test]
fn an_insert_that_ends_past_the_printers_last_page_is_warned_of() {
    let desk = Desk::new();
    for (first, is_warned) in [(800, false), (827, true)] {
        write_seed(
            &desk,
            &format!("printer: kdp\nfirst_page: {first}\nomit: front_matter"),
            SECTIONS,
        );
        assert_eq!(desk.ok("build book.yaml").stderr.contains("binds at most 828"), is_warned);
    }
}

#[test]
fn each_caption_head_and_number_can_be_left_off() {
    let desk = Desk::new();
    let section = "title: Part, level: easy, size: 6x6, start: 2028-01-03, count: 2, per_page: 1";
    let parts = [
        ("numbers", "501"),
        ("dates", "Monday"),
        ("level", "Easy"),
        ("time", "Time"),
        ("name_line", "Name"),
        ("running_heads", "Trial"),
        ("references", "page"),
        ("notes", "Notes"),
    ];
    let text = |omitted: &str| {
        let keys = format!("trim: 6x12\nfirst_number: 501\nomit: [front_matter, {omitted}]");
        build(&desk, &keys, &[section]).text()
    };
    for (part, _) in parts {
        let text = text(part);
        for (other, word) in parts {
            // The line for a name is part of the head.
            let is_gone = other == part || (part, other) == ("running_heads", "name_line");
            assert_eq!(text.contains(word), !is_gone, "{word} without {part}: {text}");
        }
    }
    let all = text(&format!("{BARE}, numbers, dates, level, name_line"));
    assert!(!all.contains(char::is_alphabetic), "{all}");
}

#[test]
fn old_templates_follow_first_numbers_and_refuse_what_they_cannot_print() {
    let desk = Desk::new();
    let old = include_dir::include_dir!("$CARGO_MANIFEST_DIR/tests/pages/data/templates-0.2.0");
    for file in old.files().chain(old.dirs().flat_map(|folder| folder.files())) {
        desk.write(&format!("mine/{}", file.path().display()), file.contents());
    }
    let keys = "templates: mine\nomit: front_matter";
    let pdf = build(&desk, &format!("{keys}\nfirst_page: 21\nfirst_number: 41"), SECTIONS);
    let first = &numbered(&pdf)[0][&41];
    assert!(carries(first.page, first.page.number + 20));
    for key in ["answers: next", "footer: Mine"] {
        write_seed(&desk, &format!("{keys}\n{key}"), SECTIONS);
        desk.fails("build book.yaml", 2, &["your templates do not print"]);
    }
}
