//! Publishing daily puzzles, and reading them over HTTP.

use std::fs;
use std::process::Stdio;

use serde_json::json;

use crate::SIX;
use crate::common::Desk;
use crate::site::Site;

const FIRST_VERSION: &str = include_str!("stored/2020-02-29.json");

fn file_count(desk: &Desk) -> usize {
    fs::read_dir(desk.path("daily")).unwrap().count()
}

#[test]
fn a_published_date_never_changes() {
    let desk = Desk::new();
    let publish = "publish --archive daily --date 2020-03-02";
    assert!(desk.ok(publish).stderr.contains("8x8, easy"));
    let first = desk.text("daily/2020-03-02.json");
    assert!(desk.ok(publish).stderr.contains("already published"));
    for other in ["--level hard", "--size 9", "--from 2/2/n3746"] {
        desk.fails(&format!("{publish} {other}"), 1, &["never changes"]);
    }
    assert_eq!((desk.text("daily/2020-03-02.json"), file_count(&desk)), (first, 1));
}

#[test]
fn of_publishers_that_race_one_wins() {
    let desk = Desk::new();
    let start = |_| {
        let mut command = desk.command("publish --archive daily --date 2020-03-02");
        command.stderr(Stdio::piped()).spawn().unwrap()
    };
    let racers: Vec<_> = (0..6).map(start).collect();
    let ends: Vec<_> = racers.into_iter().map(|racer| racer.wait_with_output().unwrap()).collect();
    assert!(ends.iter().all(|end| end.status.success()));
    assert_eq!(ends.iter().filter(|end| end.stderr.starts_with(b"Published")).count(), 1);
    assert_eq!(file_count(&desk), 1);
}

#[test]
fn a_repeat_a_flawed_puzzle_and_a_wrong_date_are_refused() {
    let desk = Desk::new();
    desk.ok("publish --archive daily --date 2020-01-01 --from 2/2/n3746");
    desk.fails("publish --archive daily --from 2/2/n4637", 1, &["the puzzle of 2020-01-01"]);
    desk.fails("publish --archive daily --from 2/2/n5555", 1, &["more than one solution"]);
    for date in ["2021-02-29", "20200101", "01/02/2020", "2020-01-02T10:00", "../2020-01-02"] {
        desk.fails(&format!("publish --archive daily --date {date}"), 2, &["not a date"]);
    }
    assert_eq!(file_count(&desk), 1);
    desk.fails("serve --port 0 --archive dialy", 2, &["dialy", "no such folder"]);
}

#[test]
fn only_whole_past_days_of_the_archive_are_served() {
    let desk = Desk::new();
    let dated = |date| FIRST_VERSION.replace("2020-02-29", date);
    desk.write("daily/2020-02-29.json", FIRST_VERSION);
    desk.write("daily/9000-01-01.json", dated("9000-01-01"));
    desk.write("daily/2020-02-01.json", FIRST_VERSION);
    desk.write("daily/2020-02-02.json", dated("2020-02-02").replace(": 1,", ": 2,"));
    desk.write("2020-02-03.json", dated("2020-02-03"));
    #[cfg(unix)]
    std::os::unix::fs::symlink("../2020-02-03.json", desk.path("daily/2020-02-03.json")).unwrap();
    let files = file_count(&desk);
    let site = Site::start(desk.command("serve --archive daily"));

    let (_, board) = site.get("api/daily/2020-02-29");
    assert_eq!([&board["code"], &board["level"], &board["date"]], [SIX, "medium", "2020-02-29"]);
    let day = json!({ "date": "2020-02-29", "size": "6x6", "level": "medium" });
    assert_eq!(site.get("api/calendar?month=2020-02").1["days"], json!([day]));
    assert_eq!(site.get("api/calendar?month=9000-01").1["days"], json!([]));
    let absent = site.get("api/daily/2020-02-28");
    assert_eq!(absent.0, 404);
    for date in ["9000-01-01", "2020-02-01", "2020-02-02", "2020-02-03", "..%2F2020-02-03"] {
        assert_eq!(site.get(&format!("api/daily/{date}")), absent, "{date}");
    }
    let claim = |text, date| site.post("api/import", &json!({ "text": text, "date": date })).1;
    assert_eq!(claim(SIX, "2020-02-29")["date"], "2020-02-29");
    assert_eq!(claim(SIX, "9000-01-01").get("date"), Some(&json!(null)));
    assert_eq!(claim("2/2/n3746", "2020-02-29").get("date"), Some(&json!(null)));
    assert_eq!(file_count(&desk), files);
    desk.fails("publish --archive daily --date 2020-02-02", 2, &["newer release"]);
}
