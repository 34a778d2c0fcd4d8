//! A book's dated puzzles as the dailies.

use kakuro::book::read_puzzles;
use kakuro::play::Archive;

use crate::common::Desk;

const PUBLISH: &str = "publish --archive daily --book book.yaml";

fn built(sections: &str) -> Desk {
    let desk = Desk::new();
    desk.write("book.yaml", format!("title: Days\nseed: 1\nsections:\n{sections}"));
    desk.fails(PUBLISH, 1, &["kakuro build"]);
    desk.ok("build book.yaml");
    desk
}

fn dates(desk: &Desk) -> Vec<String> {
    let calendar = Archive::at(&desk.path("daily")).calendar(jiff::civil::Date::MAX).unwrap().0;
    calendar.days().map(|daily| daily.date.to_string()).collect()
}

#[test]
fn each_date_gets_the_puzzle_that_the_book_prints_and_future_days_stay_hidden() {
    let desk = built(
        "- { level: easy, size: 6, count: 1 }
- { level: easy, size: 7, count: 2, start: 2020-02-29 }
- { level: medium, size: 7, count: 2, start: 2999-01-01, every: week }",
    );
    assert!(desk.ok(PUBLISH).stderr.contains("4 new"));
    assert_eq!(dates(&desk), ["2020-02-29", "2020-03-01", "2999-01-01", "2999-01-08"]);
    let calendar = Archive::at(&desk.path("daily")).calendar(jiff::civil::Date::MAX).unwrap().0;
    let lock = desk.text("book.lock");
    let printed = read_puzzles(&lock).skip(1).map(Result::unwrap);
    assert!(calendar.days().map(|daily| daily.verified.puzzle.clone()).eq(printed));
    assert!(desk.ok(PUBLISH).stderr.contains("0 new, 4 already"));

    desk.write("site/index.html", "");
    assert!(desk.ok("publish --archive daily --export site").stderr.contains("2 days"));
    assert!(!desk.text("site/daily.json").contains("2999-"));
}

#[test]
fn a_clash_publishes_nothing() {
    let desk = built(
        "- { title: Light, level: easy, size: 7, count: 2, start: 2020-01-01 }
- { title: Heavy, level: medium, size: 7, count: 3, start: 2019-12-31 }",
    );
    desk.fails(PUBLISH, 2, &["2020-01-01 has two puzzles", "--section"]);
    desk.fails(&format!("{PUBLISH} --section Other"), 2, &["no dated section called `Other`"]);
    assert!(dates(&desk).is_empty());
    desk.ok(&format!("{PUBLISH} --section Light"));
    desk.fails(&format!("{PUBLISH} --section 2"), 1, &["2020-01-01", "never changes"]);
    assert_eq!(dates(&desk), ["2020-01-01", "2020-01-02"]);
}
