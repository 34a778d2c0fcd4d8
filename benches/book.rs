//! Times rebuilding books from their locks, and drawing boards, through the real binary.
//!
//! `cargo bench --bench book -- BASELINE` also runs the command BASELINE between the rebuilds of
//! the 200-puzzle books, with the same boards as grid text on its standard input.

use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

const RUNS: usize = 7;

fn main() {
    let baseline = std::env::args().skip(1).find(|argument| !argument.starts_with("--"));
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let kakuro = |args: &str| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_kakuro"));
        command
            .args(args.split(' '))
            .current_dir(folder)
            .stdout(Stdio::null())
            .stderr(Stdio::null());
        command
    };
    println!("{:<44}{:>10}{:>10}", format!("median of {RUNS} runs"), "ms", "peak MiB");
    let kinds = [
        "",
        "theme: classic",
        "theme: bold",
        "theme: playful",
        "printer: kdp",
        "hints: true",
        "play_at: example.com",
    ];
    let books =
        kinds.map(|keys| (200, keys)).into_iter().chain([(500, ""), (2000, ""), (5000, "")]);
    for (count, keys) in books {
        let section = format!("{{ level: medium, size: 13x13, count: {count} }}");
        fs::write(
            folder.join("book.yaml"),
            format!("title: T\nseed: 1\n{keys}\nsections: [{section}]"),
        )
        .unwrap();
        time(&mut kakuro("build book.yaml"));
        let rebuild = || kakuro("build book.yaml --locked");
        let name = format!("rebuild {count} of 13x13 {keys}");
        match baseline.as_ref().filter(|_| count == 200) {
            Some(program) => {
                let boards = folder.join("boards.txt");
                time(kakuro("convert book.lock").stdout(File::create(&boards).unwrap()));
                report(&[(&name, &rebuild), ("  baseline", &|| fed(program, &boards))]);
            }
            None => report(&[(&name, &rebuild)]),
        }
    }
    editions(folder, &kakuro);
    keys(folder, &kakuro);
    time(
        kakuro("generate --size 13x13 --level medium --seed 1 --count 200")
            .stdout(File::create(folder.join("200.txt")).unwrap()),
    );
    for format in ["svg", "png", "pdf"] {
        let (one, all) = (
            format!("board 200.txt -o one.{format}"),
            format!("board 200.txt --all -o all --format {format}"),
        );
        report(&[(&one, &|| kakuro(&one)), (&all, &|| kakuro(&all))]);
    }
}

/// Twenty editions in one build, beside the same twenty built one at a time.
fn editions(folder: &Path, kakuro: &dyn Fn(&str) -> Command) {
    let trims = ["6x9", "7x10", "8x10", "8.5x11", "a4"];
    let themes = ["modern", "classic", "bold", "playful"];
    let edition =
        |n: usize| format!("e{n}: {{ trim: {}, theme: {} }}", trims[n % 5], themes[n % 4]);
    let editions = Vec::from_iter((1..20).map(edition)).join(", ");
    let section = "{ level: medium, size: 13x13, count: 200 }";
    let seed = format!("title: T\nseed: 1\neditions: {{ {editions} }}\nsections: [{section}]");
    fs::write(folder.join("editions.yaml"), seed).unwrap();
    time(&mut kakuro("build editions.yaml"));
    report(&[("rebuild 20 editions of 200", &|| kakuro("build editions.yaml --locked"))]);
    let alone = |n| time(&mut kakuro(&format!("build editions.yaml --locked --edition e{n}")));
    let total = (1..20).map(alone).sum::<Duration>() * 20 / 19;
    println!("{:<44}{:>10}", "  20 times the mean of one alone", total.as_millis());
}

/// Books with one more key, each beside the same book without it.
fn keys(folder: &Path, kakuro: &dyn Fn(&str) -> Command) {
    let wording = File::create(folder.join("wording.yaml")).unwrap();
    time(kakuro("wording").stdout(wording));
    time(&mut kakuro("board --size 6x6 --seed 1 --width 50mm -o logo.png"));
    let book = |count: usize, keys: &str| {
        let sections = ["easy", "hard"]
            .map(|level| format!("{{ level: {level}, size: 10x10, count: {} }}", count / 2));
        format!("title: T\nseed: 1\ntrim: letter\n{keys}\nsections: [{}]", sections.join(", "))
    };
    let newspaper = include_str!("../books/newspaper.yaml");
    let pairs = [
        ("100 in 40 pages", book(100, "pages: 40"), book(100, "")),
        ("5,000 in 1,100 pages", book(5000, "pages: 1100"), book(5000, "")),
        ("200 in colour", book(200, "color: true"), book(200, "")),
        ("200 with a logo", book(200, "logo: logo.png"), book(200, "")),
        ("200 with a wording file", book(200, "wording: wording.yaml"), book(200, "")),
        ("a file for each of 366 days", newspaper.into(), newspaper.replace("exports", "# ")),
    ];
    for (index, (name, with, without)) in pairs.into_iter().enumerate() {
        let [with, without] = [("with", with), ("without", without)].map(|(stem, text)| {
            let file = format!("{stem}-{index}.yaml");
            fs::write(folder.join(&file), text).unwrap();
            time(&mut kakuro(&format!("build {file}")));
            move || kakuro(&format!("build {file} --locked"))
        });
        report(&[(&format!("rebuild {name}"), &with), ("  without", &without)]);
    }
}

fn fed(program: &str, input: &Path) -> Command {
    let mut words = program.split(' ');
    let mut command = Command::new(words.next().unwrap());
    command.args(words).stdin(File::open(input).unwrap()).stdout(Stdio::null());
    command
}

/// Runs the commands in turn, so that a busy moment slows them alike.
fn report(commands: &[(&str, &dyn Fn() -> Command)]) {
    let round = |_| commands.iter().map(|(_, command)| time(&mut command())).collect();
    let rounds: Vec<Vec<Duration>> = (0..RUNS).map(round).collect();
    for (index, (name, command)) in commands.iter().enumerate() {
        let mut times: Vec<_> = rounds.iter().map(|round| round[index]).collect();
        times.sort();
        let memory = peak_mib(&mut command()).map_or("-".into(), |mib| mib.to_string());
        println!("{name:<44}{:>10}{memory:>10}", times[RUNS / 2].as_millis());
    }
}

fn time(command: &mut Command) -> Duration {
    let start = Instant::now();
    assert!(command.status().unwrap().success(), "{command:?}");
    start.elapsed()
}

/// The most memory that a run holds, where Linux's `/proc` can tell.
fn peak_mib(command: &mut Command) -> Option<u64> {
    let mut child = command.spawn().unwrap();
    let status = format!("/proc/{}/status", child.id());
    let read = || {
        let text = fs::read_to_string(&status).ok()?;
        text.split("VmHWM:").nth(1)?.split_whitespace().next()?.parse::<u64>().ok()
    };
    let mut peak_kib = None;
    while child.try_wait().unwrap().is_none() {
        peak_kib = peak_kib.max(read());
        std::thread::sleep(Duration::from_micros(500));
    }
    peak_kib.map(|kib| kib / 1024)
}
