//! Edits, undoing them, `replace` and `--watch`.

use std::io::{BufRead, BufReader};
use std::process::{Child, Stdio};
use std::sync::mpsc;
use std::time::Duration;

use kakuro::solve::grade;

use crate::common::{Desk, TEACHING};
use crate::{EASY, MEDIUM, build, locked, saved, write_book};

#[test]
fn every_edit_that_drops_puzzles_says_so_and_can_be_undone() {
    let desk = Desk::new();
    build(&desk, "", &[EASY, MEDIUM]);
    // A replacement is a puzzle that the seed alone would not bring back.
    desk.ok("replace book.yaml 1-10");
    let (original, _) = build(&desk, "", &[EASY, MEDIUM]);
    let interior = desk.bytes("output/book/interior.pdf");
    let edits: [(&str, &[&str], &str); 4] = [
        ("seed: 2", &[EASY, MEDIUM], "0 kept, 10 added, 10 dropped"),
        ("", &["{ level: easy, size: 6x6, count: 2 }", MEDIUM], "6 kept, 0 added, 4 dropped"),
        ("", &[MEDIUM], "4 kept, 0 added, 6 dropped"),
        ("", &[EASY, "{ level: medium, size: 8x7, count: 4 }"], "were numbered 7-10"),
    ];
    for (lines, sections, words) in edits {
        let (_, said) = build(&desk, lines, sections);
        assert!(said.contains(words) && said.contains("undo the edit"), "{said}");
        assert!(build(&desk, "", &[EASY, MEDIUM]).0 == original, "{words}");
        assert!(desk.bytes("output/book/interior.pdf") == interior);
    }
}

#[test]
fn replace_swaps_only_the_named_puzzles_for_good() {
    let desk = Desk::new();
    let sections = ["{ level: medium, size: 9x9, count: 12 }", EASY];
    let (mut before, _) = build(&desk, "", &sections);
    let mut gone = Vec::new();
    for _ in 0..3 {
        desk.ok("replace book.yaml 6 15");
        let after = locked(&desk, "book.lock");
        let changed: Vec<_> = (1..=18).filter(|n| after[n - 1] != before[n - 1]).collect();
        assert_eq!(changed, [6, 15]);
        let [old, new] = [&before[5], &after[5]].map(|puzzle| grade(puzzle).unwrap());
        assert!(old.level == new.level && old.effort.abs_diff(new.effort) <= old.effort / 10);
        gone.extend([before[5].clone(), before[14].clone()]);
        assert!(build(&desk, "", &sections).0 == after);
        before = after;
    }
    let (raised, _) = build(&desk, "", &["{ level: medium, size: 9x9, count: 20 }", EASY]);
    assert!(before.iter().all(|p| raised.contains(p)) && !gone.iter().any(|p| raised.contains(p)));
}

#[test]
fn replace_refuses_what_it_cannot_do_and_changes_nothing() {
    let desk = Desk::new();
    desk.write("own.txt", TEACHING);
    write_book(&desk, "", &[EASY, "from: own.txt"]);
    desk.fails("replace book.yaml 1", 2, &["no lock", "kakuro build"]);
    desk.ok("build book.yaml");
    let before = saved(&desk);
    desk.fails("replace book.yaml 1 8", 2, &["no puzzle 8", "1 to 7"]);
    desk.fails("replace book.yaml 0", 2, &["no puzzle 0"]);
    desk.fails("replace book.yaml 1 7", 2, &["puzzle 7", "own.txt"]);
    assert!(saved(&desk) == before);
}

/// Ends the child even if the test fails.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

#[test]
fn watch_rebuilds_on_a_change_and_survives_a_mistake() {
    let desk = Desk::new();
    write_book(&desk, "", &[EASY]);
    let mut child =
        Running(desk.command("build book.yaml --watch").stderr(Stdio::piped()).spawn().unwrap());
    let (sender, lines) = mpsc::channel();
    let stderr = BufReader::new(child.0.stderr.take().unwrap());
    std::thread::spawn(move || {
        stderr.lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
    });
    let wait_for = |words: &str| {
        for words in [words, "Watching"] {
            while !lines.recv_timeout(Duration::from_secs(120)).expect(words).contains(words) {}
        }
    };
    wait_for("6 added");
    write_book(&desk, "tirm: a4", &[EASY]);
    wait_for("to `trim`");
    write_book(&desk, "", &[EASY, "from: own.txt"]);
    wait_for("own.txt: cannot read it");
    desk.write("own.txt", TEACHING);
    wait_for("6 kept, 1 added");
    desk.ok("replace book.yaml 2");
    wait_for("7 kept");
    desk.write("page.typ", "#include \"part.typ\"");
    write_book(&desk, "after: [file: page.typ]", &[EASY, "from: own.txt"]);
    wait_for("page.typ, line 1");
    desk.write("part.typ", "Hello");
    wait_for("7 kept");
    write_book(&desk, "", &[EASY, "{ level: easy, shape: box.txt, count: 2 }"]);
    wait_for("box.txt: cannot read it");
    desk.write("box.txt", "?????\n".repeat(5));
    wait_for("2 added");
    desk.write("words.yaml", "puzzles: { tmie: Clock }");
    write_book(&desk, "wording: words.yaml", &[EASY]);
    wait_for("did you mean `time`");
    desk.write("words.yaml", "puzzles: { time: Clock }");
    wait_for("6 kept");
    desk.write("words.yaml", "puzzles: { number: Grid }");
    wait_for("{number}");
}
