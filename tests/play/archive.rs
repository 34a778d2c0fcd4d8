//! Publishing daily puzzles, and reading them over HTTP.

use std::fs;
use std::process::Stdio;

use kakuro::play::{Archive, Calendar, Wanted, answer, parse_date};
use kakuro::puzzle::Puzzle;
use serde_json::json;

use crate::SIX;
use crate::common::{Desk, TEACHING};
use crate::site::Site;

const FIRST_VERSION: &str = include_str!("stored/2020-02-29.json");

fn file_count(desk: &Desk) -> usize {
    let files = fs::read_dir(desk.path("daily")).unwrap();
    files.filter(|file| file.as_ref().unwrap().file_name() != ".publishing").count()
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
fn publishers_that_race_never_give_one_puzzle_two_dates() {
    for _ in 0..5 {
        let desk = Desk::new();
        let start = |day| {
            let publish = format!("publish --archive daily --date 2020-03-0{day} --from {SIX}");
            desk.command(&publish).stderr(Stdio::null()).spawn().unwrap()
        };
        let racers: Vec<_> = (1..=6).map(start).collect();
        let ends = racers.into_iter().map(|mut racer| racer.wait().unwrap());
        assert_eq!((ends.filter(|end| end.success()).count(), file_count(&desk)), (1, 1));
    }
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
fn a_mistyped_time_zone_is_refused() {
    let desk = Desk::new();
    let in_zone = |zone, args| desk.command(args).env("TZ", zone).output().unwrap();
    desk.ok("publish --archive daily --date 2020-01-01 --from 2/2/n3746");
    for args in
        ["publish --archive daily", "publish --archive daily --export .", "serve --archive daily"]
    {
        let end = in_zone("Europe/Berlim", args);
        assert_eq!(end.status.code(), Some(2), "{args}");
        assert!(String::from_utf8_lossy(&end.stderr).contains("`Europe/Berlim`"), "{args}");
    }
    // These two zones are never on the same date.
    for zone in ["<+14>-14", "<-12>12"] {
        assert!(in_zone(zone, "publish --archive daily").stderr.starts_with(b"Published"));
    }
    assert_eq!(file_count(&desk), 3);
}

#[test]
fn a_damaged_date_is_named_and_stops_no_other() {
    let desk = Desk::new();
    desk.write("daily/2020-02-29.json", &FIRST_VERSION[..40]);
    let said = desk.ok("publish --archive daily --date 2020-03-02").stderr;
    assert!(said.contains("2020-02-29.json") && said.contains("Published 2020-03-02"), "{said}");
    desk.fails("publish --archive daily --date 2020-02-29", 2, &["damaged", "backup"]);
    assert_eq!(desk.text("daily/2020-02-29.json"), FIRST_VERSION[..40]);
}

#[test]
fn the_library_refuses_a_repeat_too() {
    let desk = Desk::new();
    let (archive, own) = (Archive::at(&desk.path("daily")), Wanted::Own(Puzzle::teaching()));
    let publish = |date| archive.publish(parse_date(date).unwrap(), &own);
    assert!(publish("2020-01-01").unwrap().is_new && !publish("2020-01-01").unwrap().is_new);
    assert_eq!(publish("2020-01-02").unwrap_err().cause, "this is the puzzle of 2020-01-01");
}

#[test]
fn an_export_has_the_past_and_no_future_date() {
    let desk = Desk::new();
    desk.write("daily/2020-02-29.json", FIRST_VERSION);
    desk.ok("publish --archive daily --date 9000-01-01 --from 2/2/n3746");
    desk.fails("publish --archive daily --export sight", 2, &["sight", "web/build-site"]);
    desk.write("site/index.html", "");
    assert!(desk.ok("publish --archive daily --export site").stderr.contains("1 day,"));
    let exported = desk.text("site/daily.json");
    assert!(!exported.contains("9000") && !exported.contains("n3746"), "{exported}");
    let calendar = Calendar::from_json(&exported, parse_date("2020-03-01").unwrap()).unwrap();
    let board = answer("daily", r#"{ "date": "2020-02-29" }"#, &calendar, 0).unwrap();
    assert_eq!([&board["code"], &board["level"]], [SIX, "medium"]);
}

#[test]
fn only_whole_past_days_of_the_archive_are_served() {
    let desk = Desk::new();
    let dated = |date| FIRST_VERSION.replace("2020-02-29", date);
    desk.write("daily/2020-02-29.json", FIRST_VERSION);
    desk.write("daily/9000-01-01.json", dated("9000-01-01").replace(SIX, "2/2/n3746"));
    desk.write("daily/2020-02-01.json", FIRST_VERSION);
    desk.write("daily/2020-02-02.json", dated("2020-02-02").replace(": 1,", ": 2,"));
    desk.write("2020-02-03.json", dated("2020-02-03"));
    #[cfg(unix)]
    std::os::unix::fs::symlink("../2020-02-03.json", desk.path("daily/2020-02-03.json")).unwrap();
    let files = file_count(&desk);
    let site = Site::start(desk.command("serve --archive daily"));

    let (_, board) = site.get("api/daily/2020-02-29");
    assert_eq!([&board["code"], &board["level"], &board["date"]], [SIX, "medium", "2020-02-29"]);
    let day = json!({
        "date": "2020-02-29", "size": "6x6", "level": "medium", "levelName": "Medium", "code": SIX,
    });
    assert_eq!(site.get("api/calendar?month=2020-02").1["days"], json!([day]));
    assert_eq!(site.get("api/calendar?month=9000-01").1["days"], json!([]));
    let absent = site.get("api/daily/2020-02-28");
    assert_eq!(absent.0, 404);
    for date in ["9000-01-01", "2020-02-01", "2020-02-02", "2020-02-03", "..%2F2020-02-03"] {
        assert_eq!(site.get(&format!("api/daily/{date}")), absent, "{date}");
    }
    let date_of = |text| site.post("api/import", &json!({ "text": text })).1["date"].clone();
    assert_eq!([date_of(SIX), date_of(TEACHING)], [json!("2020-02-29"), json!(null)]);
    assert_eq!(file_count(&desk), files);
    desk.fails("publish --archive daily --date 2020-02-02", 2, &["newer release"]);
}
