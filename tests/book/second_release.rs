//! Locks of version 2. Release 0.2.0 wrote the files in `data/second-release`, which must never change.

use std::collections::HashSet;
use std::path::Path;

use kakuro::book::{Settings, section_ids};

use crate::common::Desk;
use crate::first_release::numbered;
use crate::series::essence;
use crate::{locked, seed_text};

fn desk() -> Desk {
    let data = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/book/data/second-release");
    let desk = Desk::new();
    for file in std::fs::read_dir(data).unwrap().map(Result::unwrap) {
        desk.write(file.file_name().to_str().unwrap(), std::fs::read(file.path()).unwrap());
    }
    desk
}

fn codes(desk: &Desk, lock: &str) -> Vec<String> {
    numbered(&desk.text(lock))
}

#[test]
fn its_locks_give_the_same_numbered_puzzles_and_lose_no_line() {
    let desk = desk();
    for name in ["like", "like-before", "dated", "twins"] {
        let (seed, lock) = (format!("{name}.yaml"), format!("{name}.lock"));
        let old = desk.text(&lock);
        assert!(desk.ok(&format!("build {seed} --locked")).stderr.contains("no page count"));
        assert_eq!(desk.text(&lock), old);

        // Ids first, as the studio writes them.
        let ids = section_ids(&Settings::open(&desk.path(&seed)).unwrap()).unwrap();
        let plain = desk.text(&seed);
        let with_ids = ids
            .iter()
            .fold(plain.clone(), |text, id| text.replacen("- { ", &format!("- {{id: {id}, "), 1));
        for text in [plain.clone(), with_ids] {
            desk.write(&lock, &old);
            desk.write(&seed, text);
            desk.ok(&format!("build {seed}"));
            let new = desk.text(&lock);
            assert!(new.starts_with("kakuro-lock 3") && numbered(&new) == numbered(&old), "{name}");
            let mut grids = old.lines().filter(|line| line.contains('/'));
            assert!(grids.all(|line| new.contains(line)), "{name}");
        }
    }
}

#[test]
fn its_dropped_puzzles_come_back_and_its_dates_are_learnt() {
    let desk = desk();
    let all: HashSet<_> = codes(&desk, "like-before.lock").into_iter().collect();
    desk.write("like.yaml", desk.bytes("like-before.yaml"));
    desk.ok("build like.yaml");
    assert_eq!(HashSet::from_iter(codes(&desk, "like.lock")), all);

    // The lock has no dates yet, so it cannot tell January from March.
    let (seed, old) = (desk.text("dated.yaml"), codes(&desk, "dated.lock"));
    let later: Vec<_> = seed.lines().filter(|line| !line.contains("2028-01-01")).collect();
    desk.write("dated.yaml", later.join("\n"));
    desk.fails("build dated.yaml", 1, &["unclear", "`id`"]);
    desk.write("dated.yaml", &seed);
    desk.ok("build dated.yaml");
    desk.write("dated.yaml", later.join("\n").replace("count: 9", "count: 12"));
    assert!(desk.ok("build dated.yaml").stderr.contains("back in the book: 3"));
    assert_eq!(codes(&desk, "dated.lock")[..16], old[4..20]);
}

#[test]
fn its_puzzles_that_differ_only_in_given_digits_stay_until_they_are_swapped() {
    let desk = desk();
    let different =
        || locked(&desk, "twins.lock").iter().map(essence).collect::<HashSet<_>>().len();
    // They have 44 different answers, and only 33 different sets of blocks and sums.
    assert_eq!(different(), 44);
    desk.write("all.yaml", seed_text("omit: front_matter", &["from: twins.lock"]));
    assert!(desk.ok("build all.yaml").stderr.contains("Puzzles  33"));

    let said = desk.ok("build twins.yaml").stderr;
    assert!(said.contains("23 of the locked puzzles repeat others"), "{said}");
    desk.ok(said.split("`kakuro ").nth(1).unwrap().split('`').next().unwrap());
    assert!(!desk.ok("build twins.yaml").stderr.contains("repeat") && different() == 56);
}

#[test]
fn its_lock_of_a_name_with_a_dot_is_still_found() {
    let desk = desk();
    let (seed, old) = (desk.text("vol.3"), codes(&desk, "vol.lock"));
    desk.write("vol.4", seed.replace("second", "another"));
    assert!(desk.ok("build vol.4").stderr.contains("3 added, 0 dropped"));
    desk.ok("build vol.3 --locked");
    // This one had the same lock, and so the same puzzles, of which one was replaced.
    desk.write("vol.5", &seed);
    for name in ["vol.3", "vol.5", "vol.3"] {
        assert!(desk.ok(&format!("build {name}")).stderr.contains("3 kept"));
    }
    assert!(codes(&desk, "vol.lock") == old && codes(&desk, "vol.5.lock") == old);
}

#[test]
fn the_first_build_for_a_printer_tells_how_to_keep_the_page_count() {
    for (keys, is_told) in
        [("printer: lulu\nbinding: coil", true), ("printer: kdp\npages: 24", false)]
    {
        let desk = desk();
        desk.write("like.yaml", format!("{}{keys}", desk.text("like.yaml")));
        assert_eq!(desk.ok("build like.yaml").stderr.contains("set `pages`"), is_told);
        assert!(!desk.ok("build like.yaml").stderr.contains("earlier release"));
    }
}
