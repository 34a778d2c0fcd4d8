//! The folder of `board --all`, and its index.

use proptest::prelude::*;

use super::{Files, files_in, names_in};
use crate::common::{Desk, cases, seeded};

/// Writes two years of puzzles, as `old.txt` and `new.txt`.
fn desk_with(counts: [usize; 2]) -> Desk {
    let desk = Desk::new();
    for (name, count) in ["old", "new"].into_iter().zip(counts) {
        let puzzles =
            desk.ok(&format!("generate --size 6 --level easy --seed {name} --count {count}"));
        desk.write(&format!("{name}.txt"), puzzles.stdout);
    }
    desk
}

fn column(desk: &Desk, folder: &str, index: usize) -> Vec<String> {
    let rows = desk.text(&format!("{folder}/index.csv"));
    rows.lines().skip(1).map(|row| row.split(',').nth(index).unwrap().into()).collect()
}

#[test]
fn new_puzzles_never_get_last_years_answers() {
    let desk = desk_with([3, 2]);
    desk.ok("board old.txt --all --answers -o year");
    desk.write("year/solution-1.svg", "Touched up");
    desk.ok("board new.txt --all -o year");
    let names = "indesign.txt index.csv puzzle-1.svg puzzle-2.svg solution-1.svg";
    assert_eq!(names_in(&desk.path("year")), names);
    assert_eq!(column(&desk, "year", 5), ["", ""]);
}

#[test]
fn smaller_answers_from_a_second_command_keep_the_prize_digits() {
    let desk = desk_with([2, 2]);
    desk.ok("board new.txt --all --answers -o both --mark 3");
    desk.ok("board new.txt --all -o year --mark 3");
    desk.ok("board new.txt --all -o year --solution --no-clues --width 40mm");
    assert_eq!(column(&desk, "year", 7)[0].len(), "1 2 3".len());
    assert_eq!(desk.text("year/index.csv"), desk.text("both/index.csv"));
}

#[test]
fn boards_of_a_release_that_kept_no_record_are_set_aside() {
    let desk = desk_with([2, 1]);
    desk.ok("board old.txt --all --answers -o year");
    let before = files_in(&desk.path("year"));
    std::fs::remove_file(desk.path("year/.kakuro-boards.json")).unwrap();
    desk.ok("board new.txt --all -o year");
    assert!(files_in(&desk.path("year/set-aside.1")) == before);
    assert!(!desk.path("year/solution-1.svg").exists() && column(&desk, "year", 5) == [""]);
}

#[test]
#[cfg(target_os = "linux")]
fn a_killed_run_leaves_the_old_boards_and_the_next_run_clears_up() {
    let desk = desk_with([2, 400]);
    desk.ok("board old.txt --all --answers -o year");
    let before = files_in(&desk.path("year"));
    // Each of these tiny boards is under the cap on a file's size. The index is not, so the run is
    // killed after it has drawn them all.
    let script =
        "ulimit -c 0; ulimit -f 8; exec \"$0\" board new.txt -o year --format png --dpi 10";
    let mut shell = std::process::Command::new("/bin/sh");
    shell.args(["-c", script, env!("CARGO_BIN_EXE_kakuro")]).current_dir(desk.path(""));
    assert_eq!(shell.output().unwrap().status.code(), None);
    let mut after = files_in(&desk.path("year"));
    assert!(after.len() > 400);
    after.retain(|name, _| !name.starts_with('.'));
    assert!(after == before);
    desk.ok("board old.txt --all --answers -o year");
    assert!(files_in(&desk.path("year")) == before);
}

#[test]
fn after_any_commands_the_boards_and_the_index_match() {
    let desk = desk_with([10, 2]);
    let choose = |options: &'static [&'static str]| prop::sample::select(options);
    let command = (
        choose(&["old.txt", "new.txt"]),
        choose(&["", "--solution", "--answers"]),
        choose(&["", "--mark 2", "--mark 3"]),
        choose(&["--format svg", "--format png --dpi 20"]),
    );
    proptest!(seeded(cases(12)), |(commands in prop::collection::vec(command, 2..5))| {
        let _ = std::fs::remove_dir_all(desk.path("year"));
        // For the puzzles and for the answers: the input, the letters and the files.
        let mut sides: [Option<(&str, &str, Files)>; 2] = [None, None];
        for (input, which, mark, format) in commands {
            let options = format!("board {input} --all {which} {mark} {format} -o");
            let fresh = options.replace([' ', '.'], "");
            if !desk.path(&fresh).exists() {
                desk.ok(&format!("{options} {fresh}"));
            }
            desk.ok(&format!("{options} year"));
            for (side, stem) in sides.iter_mut().zip(["puzzle", "solution"]) {
                let mut files = files_in(&desk.path(&fresh));
                files.retain(|name, _| name.starts_with(stem));
                let is_clash = |other: &str| !mark.is_empty() && !other.is_empty() && other != mark;
                side.take_if(|(old_input, old_mark, _)| *old_input != input || is_clash(old_mark));
                *side = (!files.is_empty()).then_some((input, mark, files)).or(side.take());
            }
            let mut found = files_in(&desk.path("year"));
            found.retain(|name, _| !name.starts_with("inde"));
            let expected = Files::from_iter(sides.iter().flatten().flat_map(|side| side.2.clone()));
            assert!(found == expected, "{:?}", found.keys());
            let mut listed = [4, 5].map(|index| column(&desk, "year", index)).concat();
            listed.retain(|name| !name.is_empty());
            assert_eq!(listed, Vec::from_iter(found.into_keys()));
            let has_letters = sides.iter().flatten().any(|side| !side.1.is_empty());
            assert!(column(&desk, "year", 7).iter().all(|it| it.is_empty() != has_letters));
        }
    });
}
