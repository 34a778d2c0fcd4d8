//! The options of `kakuro generate`, and its refusals.

use crate::common::Desk;

#[test]
fn a_technique_sets_the_level_and_a_picture_the_size() {
    let desk = Desk::new();
    desk.write("shape.txt", "  ????\n????????\n????????\n????????\n????????\n  ????\n");
    let made =
        desk.ok("generate --technique last-pair --shape shape.txt --givens 1 --seed 1").stdout;
    assert_eq!(made.trim().lines().count(), 7);
    desk.write("made.txt", made);
    assert!(desk.ok("grade made.txt --json").stdout.contains(r#""hardest":"last-pair""#));
}

#[test]
fn options_that_contradict_each_other_are_refused_before_any_search() {
    let desk = Desk::new();
    desk.write("wide.txt", ".....\n?????\n?????\n");
    for (options, words) in [
        ("--technique chain --level easy", &["is expert", "leave the level out"][..]),
        ("--technique one-set", &["nearly every puzzle", "last-pair"]),
        ("--max-sum 5", &["6 to 45"]),
        ("--size 5 --givens 9", &["at most 8"]),
        ("--size 3", &["4 to 50"]),
        ("--size 4x11", &["one run must have 10 cells", "only 9"]),
        ("--size 6x4 --max-sum 10", &["one run must have 5 cells", "only 4"]),
        ("--shape heart --size 8", &["too small for a heart"]),
        ("--shape hart", &["diamond, ring"]),
        ("--shape wide.txt --size 10", &["6x4", "leave the size out"]),
        ("--shape wide.txt --max-sum 10", &["r2c2", "only 4"]),
    ] {
        desk.fails(&format!("generate --seed 1 {options}"), 2, words);
    }
}

#[test]
fn what_cannot_be_made_is_refused_with_its_cause() {
    let desk = Desk::new();
    for (options, words) in [
        ("--size 5x20 --level easy --max-run 3", ["runs of up to 3 cells", "allow longer runs"]),
        ("--size 5x20 --level easy --max-sum 9", ["sums of up to 9", "allow larger sums"]),
        ("--size 20x40 --shape star", ["shape of a star", "a squarer size"]),
        ("--size 4 --level expert", ["expert 4x4", "a larger size"]),
        ("--size 6 --level hard --givens 12", ["12 given digits", "give fewer digits"]),
    ] {
        assert_eq!(desk.fails(&format!("generate --seed 1 {options}"), 1, &words).stdout, "");
    }
}

#[test]
fn a_size_that_runs_out_prints_what_it_had_and_says_how_many() {
    let options = "generate --size 4 --level easy --max-sum 10 --count 60000 --seed 1";
    let ended = Desk::new().fails(options, 1, &["ask for fewer"]);
    let printed = ended.stdout.split("\n\n").count();
    assert!(ended.stderr.contains(&format!("after {printed} new puzzles")), "{}", ended.stderr);
}
