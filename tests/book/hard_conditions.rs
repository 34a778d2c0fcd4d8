//! Limits, full disks, and builds that are killed or race each other.

use std::process::Stdio;

use crate::common::Desk;
use crate::{EASY, MEDIUM, build, locked, saved, write_book};

/// Builds under a shell's `limits`. Returns the exit code and the messages.
#[cfg(target_os = "linux")]
fn build_under(desk: &Desk, limits: &str) -> (Option<i32>, String) {
    let script = format!("{limits}; exec \"$0\" build book.yaml --jobs 2");
    let mut shell = std::process::Command::new("/bin/sh");
    shell.args(["-c", &script, env!("CARGO_BIN_EXE_kakuro")]).current_dir(desk.path(""));
    let output = shell.output().unwrap();
    (output.status.code(), String::from_utf8_lossy(&output.stderr).into_owned())
}

#[test]
#[cfg(target_os = "linux")]
fn each_limit_is_refused_within_a_cap_on_memory_and_time() {
    let aliases: String =
        (1..12).map(|n| format!("  - &a{n} [{}]\n", format!("*a{}, ", n - 1).repeat(9))).collect();
    let cases = [
        ("", "{ level: easy, size: 51x10, count: 1 }", 2, "4 to 50"),
        ("", "{ level: easy, size: 3, count: 1 }", 2, "4 to 50"),
        ("", "{ level: easy, size: 50, count: 5000 }", 2, "largest"),
        ("", "{ level: easy, size: 8, count: 5001 }", 2, "1 to 5000"),
        ("", "{ level: easy, size: 8, count: 99999999999999999999 }", 2, "1 to 5000"),
        ("", "&half { level: easy, size: 8, count: 2501 }\n  - *half", 2, "5000 puzzles"),
        ("", "{ level: expert, size: 5, max_run: 3, count: 5000 }", 1, "line 6"),
        ("", "from: huge.txt", 2, "64 MiB"),
        ("avoid: huge.txt", EASY, 2, "64 MiB"),
        (&"# padding\n".repeat(110_000), EASY, 2, "1 MiB"),
        (&format!("avoid: {}", "[".repeat(500_000)), EASY, 2, "line 3"),
        (&format!("avoid:\n  - &a0 x\n{aliases}"), EASY, 2, "line 5"),
    ];
    for (lines, section, code, words) in cases {
        let desk = Desk::new();
        std::fs::File::create(desk.path("huge.txt")).unwrap().set_len(1 << 30).unwrap();
        write_book(&desk, lines, &[section]);
        let (found, said) = build_under(&desk, "ulimit -v 1000000; ulimit -t 60");
        assert!(found == Some(code) && said.contains(words), "{section}: {found:?} {said}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_write_that_fails_or_is_cut_short_leaves_the_old_files() {
    let desk = Desk::new();
    build(&desk, "", &[EASY]);
    let before = saved(&desk);
    write_book(&desk, "", &[EASY, MEDIUM]);
    // A cap on a file's size stands in for a full disk: the lock would fit, but the PDF does not.
    let (code, said) = build_under(&desk, "trap '' XFSZ; ulimit -f 8");
    assert!(code == Some(2) && said.contains("interior.pdf: cannot write"), "{said}");
    assert!(saved(&desk) == before);
    // The interior, and the hidden record of it.
    assert_eq!(std::fs::read_dir(desk.path("output/book")).unwrap().count(), 2);
    // Left to itself, the signal kills the build in the middle of that write.
    assert_eq!(build_under(&desk, "ulimit -c 0; ulimit -f 8").0, None);
    assert!(saved(&desk) == before);
    assert_eq!(build(&desk, "", &[EASY, MEDIUM]).0.len(), 10);
}

#[test]
fn an_output_that_cannot_be_written_leaves_no_lock() {
    let desk = Desk::new();
    write_book(&desk, "", &[EASY]);
    desk.write("taken/interior.pdf/file", "");
    for out in ["book.yaml", "taken"] {
        desk.fails(&format!("build book.yaml --out {out}"), 2, &["interior.pdf", "cannot write"]);
        assert!(!desk.path("book.lock").exists());
    }
}

#[test]
fn racing_builds_and_swaps_lose_nothing() {
    let desk = Desk::new();
    let race = |commands: &[&str]| {
        let start = |args: &&str| desk.command(args).stderr(Stdio::null()).spawn().unwrap();
        for mut child in commands.iter().map(start).collect::<Vec<_>>() {
            assert!(child.wait().unwrap().success());
        }
    };
    write_book(&desk, "", &[EASY]);
    race(&["build book.yaml"; 4]);
    let raced = saved(&desk);
    let (before, _) = build(&desk, "", &[EASY]);
    assert!(saved(&desk) == raced);

    write_book(&desk, "", &[EASY, MEDIUM]);
    race(&["build book.yaml", "replace book.yaml 1", "replace book.yaml 3", "replace book.yaml 5"]);
    let after = locked(&desk, "book.lock");
    let changed: Vec<_> = (1..=6).filter(|n| after[n - 1] != before[n - 1]).collect();
    assert_eq!((changed, after.len()), (vec![1, 3, 5], 10));
}
