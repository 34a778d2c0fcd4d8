//! `kakuro solve`.

use kakuro::explain::{Language, run_name};
use kakuro::puzzle::{Position, Puzzle, RunId, Solution};
use kakuro::solve::{
    Conflict, Correction, NotUnique, Solutions, conflict, corrections, count_solutions,
};
use kakuro::{Error, Result};
use serde_json::{Value, json};

use super::verdicts::{Verdict, Verdicts};

/// Solves puzzles, and says whether each has exactly one solution
///
/// If there are several, it shows two and the cells in which they differ; if you typed the answer,
/// yours is the first. If there is none, it looks for a mistyped sum or for runs in conflict.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  kakuro solve puzzles.txt
  kakuro solve book.lock --json")]
pub struct Args {
    #[command(flatten)]
    verdicts: Verdicts,
}

pub fn run(args: Args) -> Result<()> {
    args.verdicts.print::<Solutions>()
}

impl Verdict for Solutions {
    const FIELDS: &[&str] = &["solutions", "digits"];

    fn of(puzzle: &Puzzle) -> Result<Self> {
        count_solutions(puzzle)
    }

    fn text(&self, puzzle: &Puzzle) -> String {
        match self {
            Self::One(solution) => format!("one solution\n{}", grid(puzzle, solution, solution)),
            Self::Several(first, second) if puzzle.typed_answer().is_some() => format!(
                "more than one solution. Yours, shown first, and another differ at {}\n{}",
                differing(puzzle, first, second).join(", "),
                grid(puzzle, first, second),
            ),
            Self::Several(first, second) => format!(
                "more than one solution. Two of them differ at {}\n{}",
                differing(puzzle, first, second).join(", "),
                grid(puzzle, first, second),
            ),
            Self::None => format!("no solution\n{}", diagnosis(puzzle)),
        }
    }

    fn json(&self, puzzle: &Puzzle) -> Value {
        match self {
            Self::None => {
                let found = conflict(puzzle);
                let corrections = corrections(puzzle, &found).into_iter().map(|correction| {
                    json!({ "run": name(puzzle, correction.run), "sum": correction.sum })
                });
                json!({
                    "solutions": 0,
                    "digits": null,
                    "conflict": run_names(puzzle, &found),
                    "totals_differ_by": found.totals_differ_by(),
                    "corrections": corrections.collect::<Value>(),
                })
            }
            Self::One(solution) => json!({ "solutions": 1, "digits": solution.to_string() }),
            Self::Several(first, second) => {
                json!({ "solutions": 2, "digits": null, "differing": differing(puzzle, first, second) })
            }
        }
    }

    fn objection(&self, puzzle: &Puzzle) -> Option<Error> {
        let flaw = self.clone().unique(puzzle).err()?;
        Some(Error::unmet(flaw.to_string()).help(match flaw {
            NotUnique::Several { .. } => {
                "give a digit among the cells that differ, or change one and its two sums"
            }
            _ => "check its sums for a slip",
        }))
    }
}

/// Lines that say why a puzzle has no solution, and what would mend it.
fn diagnosis(puzzle: &Puzzle) -> String {
    let (found, mut lines) = (conflict(puzzle), String::new());
    if let Some([across, down]) = found.totals {
        let gap = across.abs_diff(down);
        lines += &format!("The Across and Down totals differ by {gap}: {across} and {down}.\n");
    }
    let corrections = corrections(puzzle, &found);
    for &Correction { run, sum } in &corrections {
        lines += &format!("It would have one solution if {} were {sum}.\n", name(puzzle, run));
    }
    if corrections.is_empty() && !found.runs.is_empty() {
        lines += &format!("These runs conflict: {}.\n", run_names(puzzle, &found).join(", "));
    }
    lines
}

fn name(puzzle: &Puzzle, run: RunId) -> String {
    run_name(puzzle, run, Language::english())
}

fn run_names(puzzle: &Puzzle, conflict: &Conflict) -> Vec<String> {
    conflict.runs.iter().map(|&run| name(puzzle, run)).collect()
}

fn differing(puzzle: &Puzzle, first: &Solution, second: &Solution) -> Vec<String> {
    first.differences(second).map(|cell| puzzle.position(cell).to_string()).collect()
}

/// The digits in rows, with both where the two solutions differ.
fn grid(puzzle: &Puzzle, first: &Solution, second: &Solution) -> String {
    let width = if first == second { 1 } else { 3 };
    let token = |at: Position| match puzzle.cell_at(at) {
        Some(cell) if first[cell] != second[cell] => format!("{}/{}", first[cell], second[cell]),
        Some(cell) => format!("{:^width$}", first[cell].get()),
        None => format!("{:^width$}", if puzzle.is_outside(at) { '~' } else { '#' }),
    };
    let tokens: Vec<_> = puzzle.size().positions().map(token).collect();
    tokens
        .chunks(puzzle.size().cols)
        .map(|row| row.join(" ").trim_end().to_owned() + "\n")
        .collect()
}
