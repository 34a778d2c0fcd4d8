//! Running the real binary in a temporary folder, as an author would.
#![allow(dead_code, reason = "each test binary uses its own part")]

pub mod outside;

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use proptest::test_runner::{Config, RngSeed};

/// The teaching board, whose solution is 1 3 / 2 4.
pub const TEACHING: &str = "# 3\\ 7\\\n\\4 . .\n\\6 . .\n";

/// A property test's settings: the same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2027), failure_persistence: None, ..Config::default() }
}

/// How many cases a random test runs: `usual`, unless `KAKURO_CASES` asks for another number.
pub fn cases(usual: u32) -> u32 {
    std::env::var("KAKURO_CASES").map_or(usual, |count| count.parse().unwrap())
}

/// Holds a PNG to the picture at `reference`. With `KAKURO_UPDATE_IMAGES` set, it takes that
/// picture's place: look at it before you commit it.
#[track_caller]
pub fn assert_looks_like(reference: &str, png: &[u8]) {
    let reference = PathBuf::from(env!("CARGO_MANIFEST_DIR")).join(reference);
    if std::env::var_os("KAKURO_UPDATE_IMAGES").is_some() {
        fs::write(&reference, png).unwrap();
    }
    let [expected, actual] = [&fs::read(&reference).unwrap(), png]
        .map(|file| image::load_from_memory(file).unwrap().into_luma8());
    assert_eq!(actual.dimensions(), expected.dimensions(), "{}", reference.display());
    // Processors round the edges of shapes a little differently.
    let changed = actual.iter().zip(&*expected).filter(|(a, b)| a.abs_diff(**b) > 24).count();
    assert_eq!(changed, 0, "pixels that differ from {}", reference.display());
}

/// An empty folder to work in.
pub struct Desk(tempfile::TempDir);

/// How a command ended.
#[derive(Debug)]
pub struct Outcome {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Desk {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    pub fn bytes(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap_or_else(|error| panic!("{name}: {error}"))
    }

    pub fn text(&self, name: &str) -> String {
        String::from_utf8(self.bytes(name)).unwrap()
    }

    /// `kakuro` with these arguments, which are split at spaces, ready to run here.
    pub fn command(&self, args: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_kakuro"));
        command.args(args.split_whitespace()).current_dir(self.0.path());
        command
    }

    pub fn run(&self, args: &str) -> Outcome {
        let output = self.command(args).output().unwrap();
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        Outcome {
            code: output.status.code(),
            stdout: text(&output.stdout),
            stderr: text(&output.stderr),
        }
    }

    /// Runs a command that must succeed.
    #[track_caller]
    pub fn ok(&self, args: &str) -> Outcome {
        let outcome = self.run(args);
        assert_eq!(outcome.code, Some(0), "kakuro {args}: {}", outcome.stderr);
        outcome
    }

    /// Runs a command that must exit with `code` and say each of `words`.
    #[track_caller]
    pub fn fails(&self, args: &str, code: i32, words: &[&str]) -> Outcome {
        let outcome = self.run(args);
        assert_eq!(outcome.code, Some(code), "kakuro {args}: {}", outcome.stderr);
        for word in words {
            assert!(outcome.stderr.contains(word), "no `{word}` in: {}", outcome.stderr);
        }
        outcome
    }
}
