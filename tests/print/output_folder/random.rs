//! Random sequences of edits and commands. After each command, the output folder is compared with a
//! fresh build's. `KAKURO_CASES` sets how many sequences there are.

use std::collections::HashMap;

use kakuro::build::{self, BuildOptions};
use proptest::prelude::*;

use super::{Files, files_in};
use crate::common::{Desk, cases, seeded};

/// Each is the choices for one line of the seed file.
const LINES: [&[&str]; 4] = [
    &["title: Sums", "title: More sums"],
    &["printer: none", "printer: lulu\nbinding: coil"],
    &[
        "editions: { other: { printer: none, binding: saddle } }",
        "editions: { other: { printer: lulu, binding: coil } }",
        "editions: { renamed: { printer: none, binding: saddle } }",
        "",
    ],
    &[
        "sections: [{ level: easy, size: 5, count: 1 }]",
        "sections: [{ level: easy, size: 5, count: 2 }]",
    ],
];
const SOURCES: [&str; 3] = ["book.yaml", "book.lock", "about.txt"];
const AUTHORS_NAMES: [&str; 6] = [
    "notes.txt",
    "interior.pdf",
    "cover.pdf",
    "other/interior.pdf",
    "other/a.txt",
    "listing/listing.txt",
];

#[derive(Clone, Debug)]
enum Step {
    EditSeedFile { line: usize },
    EditPage,
    WriteInFolder { name: &'static str },
    Run(Command),
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Command {
    Build,
    BuildEdition,
    Listing,
    ListEdition,
    Replace,
    /// What the local studio does after it saves the seed file.
    RemoveOutdated,
    BuildAnotherBook,
}

fn step() -> impl Strategy<Value = Step> {
    use Command::*;
    prop_oneof![
        8 => (0..LINES.len()).prop_map(|line| Step::EditSeedFile { line }),
        2 => Just(Step::EditPage),
        3 => prop::sample::select(&AUTHORS_NAMES[..]).prop_map(|name| Step::WriteInFolder { name }),
        6 => Just(Step::Run(Build)),
        4 => Just(Step::Run(BuildEdition)),
        // A listing's pictures take most of this test's time.
        1 => Just(Step::Run(Listing)),
        1 => Just(Step::Run(ListEdition)),
        1 => Just(Step::Run(Replace)),
        2 => Just(Step::Run(RemoveOutdated)),
        1 => Just(Step::Run(BuildAnotherBook)),
    ]
}

fn run(desk: &Desk, command: Command) -> kakuro::Result<()> {
    let (seed_file, out) = (desk.path("book.yaml"), desk.path("out"));
    let whole = BuildOptions { out: Some(&out), ..BuildOptions::default() };
    let edition = BuildOptions { edition: Some("other"), ..whole };
    match command {
        Command::Build => build::build(&seed_file, whole).map(drop),
        Command::BuildEdition => build::build(&seed_file, edition).map(drop),
        Command::Listing => build::listing(&seed_file, whole).map(drop),
        Command::ListEdition => build::listing(&seed_file, edition).map(drop),
        Command::Replace => build::replace(&seed_file, &[1].into())
            .and_then(|_| build::remove_outdated(&seed_file, Some(&out)).map(drop)),
        Command::RemoveOutdated => build::remove_outdated(&seed_file, Some(&out)).map(drop),
        Command::BuildAnotherBook => {
            desk.write("another.yaml", desk.text("book.yaml").replace("seed: 1", "seed: 2"));
            build::build(&desk.path("another.yaml"), whole).map(drop)
        }
    }
}

/// What a command writes into an empty folder, by the command and the book's files.
#[derive(Default)]
struct FreshBuilds(HashMap<(String, [String; 3]), Files>);

impl FreshBuilds {
    fn of(&mut self, desk: &Desk, command: Command) -> &Files {
        let sources = SOURCES.map(|name| desk.text(name));
        self.0.entry((format!("{command:?}"), sources)).or_insert_with_key(|(_, sources)| {
            let fresh = Desk::new();
            SOURCES.iter().zip(sources).for_each(|(name, text)| fresh.write(name, text));
            run(&fresh, command).unwrap();
            files_in(&fresh.path("out"))
        })
    }
}

fn check_sequence(steps: &[Step], fresh: &mut FreshBuilds) {
    let desk = Desk::new();
    let mut choices = [0; LINES.len()];
    let write_seed_file = |choices: &[usize]| {
        let lines = LINES.iter().zip(choices).map(|(line, choice)| line[choice % line.len()]);
        let lines = Vec::from_iter(lines).join("\n");
        let rest = "seed: 1\nomit: front_matter\nafter: [file: about.txt]";
        desk.write("book.yaml", format!("{lines}\n{rest}\n"));
    };
    write_seed_file(&choices);
    desk.write("about.txt", "Yes");
    let mut authors_files = Files::new();
    let mut is_edited = false;
    for (index, step) in [Step::Run(Command::Build)].iter().chain(steps).enumerate() {
        let command = match *step {
            Step::Run(command) => command,
            Step::WriteInFolder { name } => {
                let words = format!("The author's, from step {index}");
                desk.write(&format!("out/{name}"), &words);
                authors_files.insert(name.into(), words.into());
                continue;
            }
            Step::EditSeedFile { line } => {
                choices[line] += 1;
                write_seed_file(&choices);
                is_edited = true;
                continue;
            }
            Step::EditPage => {
                desk.write("about.txt", if desk.text("about.txt") == "Yes" { "No" } else { "Yes" });
                is_edited = true;
                continue;
            }
        };
        let before = files_in(&desk.path("out"));
        let is_ours = |bytes: &Vec<u8>| !bytes.starts_with(b"The author's");
        let is_refused = match command {
            // It may take a folder that holds none of our files.
            Command::BuildAnotherBook if !before.values().any(is_ours) => continue,
            Command::BuildAnotherBook => true,
            Command::BuildEdition | Command::ListEdition => choices[2] % 4 >= 2,
            _ => false,
        };
        let result = run(&desk, command);
        assert_eq!(result.is_err(), is_refused, "step {index}: {result:?}");
        let after = files_in(&desk.path("out"));
        if is_refused {
            assert!(after == before, "step {index} was refused, and changed the folder");
            continue;
        }

        let written = match command {
            Command::Replace | Command::RemoveOutdated => Files::new(),
            Command::BuildEdition => {
                let all = fresh.of(&desk, Command::Build).clone().into_iter();
                all.filter(|(name, _)| name.starts_with("other/")).collect()
            }
            _ => fresh.of(&desk, command).clone(),
        };
        for (name, bytes) in &written {
            assert!(after.get(name) == Some(bytes), "step {index}: {name} is not a fresh build's");
        }
        for (name, bytes) in after.iter().filter(|(_, bytes)| is_ours(bytes)) {
            let maker = match name.split_once("listing/") {
                Some(("", _)) => Command::Listing,
                Some(_) => Command::ListEdition,
                None => Command::Build,
            };
            assert!(fresh.of(&desk, maker).get(name) == Some(bytes), "step {index}: stale {name}");
        }
        for (name, words) in std::mem::take(&mut authors_files) {
            let place = after.iter().find(|(_, bytes)| **bytes == words).map(|(place, _)| place);
            let place = place.unwrap_or_else(|| panic!("step {index} lost the author's {name}"));
            assert!(*place == name || written.contains_key(&name), "step {index} moved {name}");
            authors_files.insert(place.clone(), words);
        }
        // With no edit since the last command, a build or a listing has nothing to remove.
        if !std::mem::take(&mut is_edited) && !written.is_empty() {
            let lost = before.keys().find(|name| !after.contains_key(*name));
            assert_eq!(lost, None, "step {index} removed a file that was up to date");
        }
    }
}

#[test]
fn after_any_commands_the_output_folder_matches_a_fresh_build() {
    let fresh = std::cell::RefCell::new(FreshBuilds::default());
    proptest!(seeded(cases(12)), |(steps in prop::collection::vec(step(), 4..10))| {
        check_sequence(&steps, &mut fresh.borrow_mut());
    });
}
