//! `daily.json`: what an export keeps, and what a reader gets from a damaged copy.

use kakuro::play::{Calendar, parse_date};

use crate::common::Desk;

/// Three days, as 0.2.0 exported them. 0.1.0 had no export.
const SECOND_RELEASE: &str = include_str!("stored/daily-0.2.0.json");

fn dates(json: &str) -> Vec<String> {
    let calendar = Calendar::from_json(json, parse_date("2020-01-01").unwrap()).unwrap();
    calendar.days().map(|daily| daily.date.to_string()).collect()
}

#[test]
fn the_second_release_s_export_comes_through_whole() {
    assert_eq!(dates(SECOND_RELEASE), ["2020-03-02", "2020-03-03", "2020-03-04"]);
    assert_eq!(Calendar::merge("", SECOND_RELEASE).trim(), SECOND_RELEASE.trim());
}

#[test]
fn a_file_cut_anywhere_gives_the_days_before_the_cut_and_loses_no_kept_one() {
    let all = dates(SECOND_RELEASE);
    for end in 0..SECOND_RELEASE.len() {
        let cut = &SECOND_RELEASE[..end];
        assert_eq!(dates(cut), all[..cut.matches("\"}").count()], "{cut}");
        assert_eq!(dates(&Calendar::merge(SECOND_RELEASE, cut)), all, "{cut}");
    }
}

#[test]
fn a_bad_day_costs_only_itself() {
    for (good, bad) in [
        (r#""date":"2020-03-03""#, r#""date":"2020-13-03""#),
        (r#""date":"2020-03-03""#, r#""date":2020-03-03""#),
        (r#"1,"date":"2020-03-03""#, r#"2,"date":"2020-03-03""#),
        (r#"03-03","level":"easy","code":""#, r#"03-03","level":"easy","code":"!"#),
    ] {
        let damaged = SECOND_RELEASE.replace(good, bad);
        assert_eq!(dates(&damaged), ["2020-03-02", "2020-03-04"], "{bad}");
        assert_eq!(dates(&Calendar::merge(SECOND_RELEASE, &damaged)).len(), 3, "{bad}");
    }
    assert_eq!(dates(&Calendar::merge(SECOND_RELEASE, "<h1>Not found</h1>")).len(), 3);
    assert!(dates(&Calendar::merge(SECOND_RELEASE, r#"{"version":1,"days":[]}"#)).is_empty());
}

#[test]
fn an_export_never_takes_a_day_off_the_site() {
    let desk = Desk::new();
    desk.write("site/daily.json", SECOND_RELEASE);
    desk.write("empty/notes.txt", "");
    for day in 2..=4 {
        desk.ok(&format!("publish --archive other --date 2020-03-0{day} --size 6 --level easy"));
    }
    for archive in ["empty", "other"] {
        let export = format!("publish --archive {archive} --export site");
        desk.fails(&export, 1, &["2020-03-02", "this archive lacks"]);
        assert_eq!(desk.text("site/daily.json"), SECOND_RELEASE);
    }

    desk.write("fresh/index.html", "");
    desk.ok("publish --archive other --export fresh");
    let whole = desk.text("fresh/daily.json");
    desk.write("other/2020-03-03.json", "{");
    assert!(desk.ok("publish --archive other --export fresh").stderr.contains("damaged"));
    assert_eq!(desk.text("fresh/daily.json"), whole);
}
