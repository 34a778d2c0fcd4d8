//! A reader who knows only the puzzle and the sentences so far, and checks each new one.
//!
//! Each reason must be true of the board, and narrows what is `proved`. A conclusion may remove
//! only what the reasons of its own step have ruled out.

use kakuro::explain::Language;
use kakuro::puzzle::{CellId, Digit, DigitSet, Direction, Puzzle, RunId};

use crate::board::Board;
use crate::phrases::{self, Values, fit, numbers, phrases, sums};

pub type Verdict = Result<(), String>;

#[derive(Clone)]
pub struct Reader<'a> {
    language: &'a Language,
    pub board: Board<'a>,
    /// What this step's reasons leave in each cell.
    proved: Vec<DigitSet>,
    /// The run that was last named, the sets that it may still have, and the digits that it needs.
    run: RunId,
    sets: Vec<DigitSet>,
    needed: DigitSet,
    /// For an X-wing: each digit that a run was shown to need, with the cells that can take it.
    wings: Vec<(DigitSet, Vec<CellId>)>,
    /// The cell that a total last put a bound on.
    bounded: CellId,
    /// What a set was shown to leave for a cell.
    within_sets: Vec<(DigitSet, CellId, DigitSet)>,
    /// The runs of an area sum.
    area: Vec<RunId>,
    /// The board before a chain, and the candidate that it tries.
    supposing: Option<(Board<'a>, CellId, DigitSet)>,
}

impl<'a> Reader<'a> {
    pub fn new(puzzle: &'a Puzzle, language: &'a Language) -> Self {
        Self {
            language,
            board: Board::new(puzzle),
            proved: Vec::new(),
            run: RunId::new(0),
            sets: Vec::new(),
            needed: DigitSet::EMPTY,
            wings: Vec::new(),
            bounded: CellId::new(0),
            within_sets: Vec::new(),
            area: Vec::new(),
            supposing: None,
        }
    }

    /// Reads one step, and gives the names of its phrases.
    pub fn read(&mut self, text: &str) -> Result<Vec<String>, String> {
        phrases::checked_workings(text);
        (self.proved, self.wings) = (self.board.candidates.clone(), Vec::new());
        self.within_sets.clear();
        let found = phrases(text, self.language);
        let read = |(name, values): (&str, Values)| {
            let verdict = self.quotes(name, &values).and_then(|()| match name {
                _ if name.starts_with("area-") => self.area_sum(name, &values),
                _ if name.starts_with("chain-") => self.link(name, &values),
                _ if name.starts_with("end-") => self.dead_end(name, &values),
                _ => self.about_sets(name, &values),
            });
            verdict.map(|()| name.to_owned()).map_err(|why| format!("`{name}` {why}, in: {text}"))
        };
        found.into_iter().map(read).collect()
    }

    /// What any phrase may quote from the board: a clue, candidates, the rest of a sum, and sums.
    fn quotes(&mut self, name: &str, values: &Values) -> Verdict {
        if let Some(run) = values.get("run") {
            self.run = self.runs(run)?[0];
            self.sets = self.board.sets(self.run);
        }
        for (at, listed) in values.values().flat_map(|value| phrases::cells(value)) {
            let marks = self.board.marks(self.board.puzzle.cell_at(at).ok_or("names a block")?);
            let is_right = listed.is_none_or(|it| phrases::digits(it, self.language) == marks);
            holds(is_right, &format!("misquotes {at}, which has {marks}"))?;
        }
        if let Some(working) = values.get("rest") {
            holds(terms(working) == self.rest(&[self.run]), "misquotes the digits of its run")?;
        }
        if let Some(&count) = values.get("count") {
            let cells = if name == "naked" { self.named(values, "cells") } else { self.open() };
            let word = self.language.phrase(&format!("count.{}", cells.len()));
            holds(count == word, "miscounts the cells")?;
        }
        if let Some(ways) = values.get("ways") {
            let is_all = sums(ways) == self.board.fillings(self.run);
            holds(is_all && self.named(values, "cells") == self.open(), "lists the wrong ways")?;
            for cell in self.open() {
                self.prove(cell, self.board.usable(self.run, cell));
            }
        }
        Ok(())
    }

    fn about_sets(&mut self, name: &str, values: &Values) -> Verdict {
        let (language, open) = (self.language, self.open());
        let digits = |key| phrases::digits(values[key], language);
        match name {
            "must-make" | "rest-must-make" | "no-sum" | "ways" => return Ok(()),
            "one-set" | "sets" | "rest-one-set" | "rest-sets" | "still-needs" => {}
            "sets-out" | "none-takes" => {
                let holders = self.board.holders(self.run, digits("missing"));
                holds(holders.is_empty(), "overlooks a cell")?;
                self.sets.retain(|set| !set.meets(digits("missing")));
            }
            "sets-fit" => self.sets.retain(|&set| self.board.fits(&open, set)),
            "sets-use" => holds(self.used() == digits("digits"), "has the wrong digits")?,
            "unused" | "sets-lack" => {
                holds(!self.used().meets(digits("digits")), "overlooks a set")?;
                open.iter().for_each(|&cell| self.prove(cell, !digits("digits")));
                return Ok(());
            }
            "needs" | "every-set-needs" | "sets-have" => return self.need(digits("digits")),
            _ => return self.about_cells(name, values),
        }
        if let Some(listed) = values.get("sets") {
            let mut listed: Vec<DigitSet> =
                sums(listed).into_iter().map(DigitSet::from_iter).collect();
            listed.sort();
            holds(listed == self.sets, "lists other sets than the run has")?;
            let all_fit = listed.iter().all(|&set| self.board.fits(&open, set));
            holds(all_fit, "lists a set that the candidates rule out")?;
        }
        if name != "none-takes" {
            open.iter().for_each(|&cell| self.prove(cell, self.used()));
        }
        Ok(())
    }

    fn about_cells(&mut self, name: &str, values: &Values) -> Verdict {
        let (language, open, cells) = (self.language, self.open(), self.named(values, "cells"));
        let cell = self.named(values, "cell").first().copied().unwrap_or_default();
        let digits = |key| phrases::digits(values[key], language);
        match name {
            "no-repeat" => {
                let placed = self.board.placed(self.run).into_iter().collect();
                holds(digits("placed").is_within(placed), "misquotes the digits of its run")?;
            }
            "one-place" | "place-of" | "hidden" | "places" | "its-places" => {
                let wanted =
                    if values.contains_key("digit") { digits("digit") } else { self.needed };
                self.need(wanted)?;
                holds(self.board.holders(self.run, wanted) == cells, "overlooks a cell")?;
                match cells.len() == wanted.len() {
                    true => cells.iter().for_each(|&cell| self.prove(cell, wanted)),
                    false => self.wings.push((wanted, cells)),
                }
            }
            "naked" => {
                let shared: DigitSet = cells.iter().map(|&cell| self.board.marks(cell)).collect();
                let is_naked = shared == digits("digits") && shared.len() == cells.len();
                holds(is_naked && cells.iter().all(|it| open.contains(it)), "is not so")?;
                open.iter()
                    .filter(|it| !cells.contains(it))
                    .for_each(|&it| self.prove(it, !shared));
            }
            "smallest-total" | "largest-total" => {
                let others: Vec<_> = open.into_iter().filter(|&it| it != cell).collect();
                holds(others == self.named(values, "others"), "adds up the wrong cells")?;
                let made = self.extreme(&others, values["bound"], name == "smallest-total")?;
                let rest: i32 = self.rest(&[self.run]).iter().sum();
                holds(terms(values["limit"]) == [rest, -made], "takes away the wrong total")?;
                let (low, high) =
                    if name == "smallest-total" { (1, rest - made) } else { (rest - made, 9) };
                self.prove(cell, DigitSet::between(low, high));
                self.bounded = cell;
            }
            "no-partner" => {
                let other = self.named(values, "other")[0];
                let (rest, digit) =
                    (self.rest(&[self.run]).iter().sum(), numbers(values["digit"])[0]);
                let is_pair = open == [cell, other] || open == [other, cell];
                holds(is_pair && terms(values["partner"]) == [rest, -digit], "is no last pair")?;
                let partner = DigitSet::between(rest - digit, rest - digit);
                holds(!self.board.marks(other).meets(partner), "overlooks a partner")?;
                self.prove(cell, !digits("digit"));
            }
            "runs-have" => {
                let placed = self.board.placed_around(self.bounded);
                holds(digits("digits").is_within(placed), "misquotes the digits of its runs")?;
            }
            "with-set" => {
                let set = sums(values["set"]).remove(0).into_iter().collect();
                holds(self.sets.contains(&set), "is not one of the sets")?;
                for (cell, left) in self.groups("step.for", values["left"]) {
                    holds(self.board.usable_in(self.run, cell, set) == left, "is not so")?;
                    self.within_sets.push((set, cell, left));
                    // A set that has not been gone through may give the cell any of its digits.
                    let given = |&set: &DigitSet| {
                        let told = self.within_sets.iter().find(|it| (it.0, it.1) == (set, cell));
                        told.map_or(set, |it| it.2)
                    };
                    self.prove(cell, self.sets.iter().map(given).collect());
                }
            }
            "no-way" => {
                for (cell, tried) in self.groups("step.in", values["tries"]) {
                    holds(!self.board.usable(self.run, cell).meets(tried), "overlooks a way")?;
                    self.prove(cell, !tried);
                }
            }
            "x-wing" => {
                let [(digit, near), (other, far)] = self.wings.clone().try_into().unwrap();
                holds(digit == digits("digit") && digit == other, "has the wrong digit")?;
                let is_crossed = self.named(values, "diagonal") == [near[0], far[1]]
                    && self.named(values, "other-diagonal") == [near[1], far[0]];
                holds(is_crossed, "has the wrong corners")?;
                for (side, key) in ["run", "other-run"].into_iter().enumerate() {
                    let mut others = self.board.open(self.runs(values[key])?[0]);
                    let all = others.len();
                    others.retain(|&it| it != near[side] && it != far[side]);
                    holds(others.len() + 2 == all, "has a run that misses a corner")?;
                    others.into_iter().for_each(|it| self.prove(it, !digit));
                }
            }
            _ => return self.conclusion(name, values, cell),
        }
        Ok(())
    }

    fn conclusion(&mut self, name: &str, values: &Values, cell: CellId) -> Verdict {
        let (language, marks) = (self.language, self.board.marks(cell));
        let digits = |key| phrases::digits(values[key], language);
        match name {
            "last-cell" | "chain-last" => {
                holds(self.open() == [cell], "overlooks an empty cell")?;
                self.prove(cell, self.used());
                self.place(cell, self.used())
            }
            "crossing" => {
                holds(digits("before") == marks, "misquotes the candidates")?;
                self.place(cell, digits("digit"))
            }
            "shared" | "others-placed" => self.place(cell, digits("digit")),
            "cross-out-leaves" | "cross-out-settles" => {
                holds(digits("gone") == marks - digits("left"), "misquotes the candidates")?;
                let end = if name == "cross-out-leaves" { Self::leave } else { Self::place };
                end(self, cell, digits("left"))
            }
            "cross-out" | "rule-out" => {
                self.groups("step.in", values["gone"]).into_iter().try_for_each(|(cell, gone)| {
                    holds(gone.is_within(self.board.marks(cell)), "repeats itself")?;
                    self.leave(cell, self.board.marks(cell) - gone)
                })
            }
            "so" => self.named(values, "placements").into_iter().try_for_each(|cell| {
                let (at, left) = (self.board.puzzle.position(cell), self.left(cell));
                let claim = language.say("step.is", &[("cell", &at), ("digit", &left)]);
                holds(values["placements"].contains(&claim), "overlooks a candidate")?;
                self.place(cell, left)
            }),
            // It places nothing, even where it leaves one digit.
            "leaves" => {
                let mut groups = self.groups("step.for", values["left"]).into_iter();
                groups.try_for_each(|(cell, left)| self.leave(cell, left))
            }
            _ => Err("is not a phrase that can be checked".into()),
        }
    }

    fn area_sum(&mut self, name: &str, values: &Values) -> Verdict {
        if name == "area-runs" {
            self.area = self.runs(values["runs"])?;
        }
        let puzzle = self.board.puzzle;
        let [across, down] = Direction::BOTH.map(|way| {
            self.area
                .iter()
                .copied()
                .filter(|&it| puzzle.run(it).direction == way)
                .collect::<Vec<_>>()
        });
        let [across_only, down_only] = [&across, &down].map(|runs| {
            let sticks_out =
                |&it: &CellId| puzzle.runs_through(it).iter().any(|run| !self.area.contains(run));
            sorted(runs.iter().flat_map(|&run| self.board.open(run)).filter(sticks_out).collect())
        });
        let [across, down] = [across, down].map(|runs| self.rest(&runs));
        let gap = across.iter().sum::<i32>() - down.iter().sum::<i32>();
        let edges = [&across_only[..], &down_only].concat();
        let named = |key| sorted(self.named(values, key));
        let is_true = match name {
            "area-runs" | "area-placed" => true,
            "area-totals" => [terms(values["across"]), terms(values["down"])] == [across, down],
            "area-across" => named("cells") == across_only && down_only.is_empty(),
            "area-down" => named("cells") == down_only && across_only.is_empty(),
            "area-both" => [named("across"), named("down")] == [across_only, down_only],
            _ => {
                let sign = |cell| if across_only.contains(&cell) { 1 } else { -1 };
                let cells = if name == "area-gap" {
                    self.named(values, "cells")
                } else {
                    self.wings[0].1.clone()
                };
                let mut ways = vec![(Vec::new(), 0)];
                for &cell in &cells {
                    let marks = self.board.marks(cell);
                    let longer = |(way, total): (Vec<i32>, i32)| {
                        let digits = marks.iter().map(|digit| i32::from(digit.get()));
                        let sign = sign(cell);
                        digits.map(move |it| ([&way[..], &[it]].concat(), total + sign * it))
                    };
                    ways = ways.into_iter().flat_map(longer).collect();
                }
                let must_differ = cells.len() == 2 && puzzle.share_a_run(cells[0], cells[1]);
                ways.retain(|(way, _)| !must_differ || way[0] != way[1]);
                let ways: Vec<_> =
                    ways.into_iter().filter(|it| it.1 == gap).map(|it| it.0).collect();
                for (slot, &cell) in cells.iter().enumerate() {
                    let fitting = ways.iter().map(|way| DigitSet::between(way[slot], way[slot]));
                    self.prove(cell, fitting.collect());
                }
                self.wings = vec![(DigitSet::EMPTY, cells.clone())];
                match name {
                    "area-gap" => {
                        let is_difference = cells.iter().any(|&it| sign(it) != sign(cells[0]));
                        terms(values["gap"]).iter().sum::<i32>() == gap * sign(cells[0])
                            && values["cells"].contains('−') == is_difference
                            && sorted(cells) == sorted(edges)
                    }
                    _ => numbers(values["pairs"]).iter().map(|it| it.abs()).eq(ways.concat()),
                }
            }
        };
        holds(is_true, "is not so")
    }

    fn link(&mut self, name: &str, values: &Values) -> Verdict {
        let cell = self.named(values, "cell").first().copied().unwrap_or_default();
        if name == "chain-try" {
            let digit = phrases::digits(values["digit"], self.language);
            self.supposing = Some((self.board.clone(), cell, digit));
            self.prove(cell, digit);
            return self.place(cell, digit);
        }
        if name == "chain-last" {
            return self.conclusion(name, values, cell);
        }
        let groups = self.groups("step.for", values["left"]);
        groups.iter().for_each(|&(cell, _)| self.prove(cell, self.board.usable(self.run, cell)));
        groups.iter().try_for_each(|&(cell, left)| self.leave(cell, left))?;
        let mut settled = groups.into_iter().filter(|(_, left)| !left.is_open());
        settled.try_for_each(|(cell, left)| {
            self.board.place(cell, left.single().ok_or("leaves nothing")?);
            Ok(())
        })
    }

    fn dead_end(&mut self, name: &str, values: &Values) -> Verdict {
        let open = self.open();
        let is_end = match name {
            "end-empty" => self.board.marks(self.named(values, "cell")[0]).is_empty(),
            _ => !self.sets.iter().any(|&set| self.board.fits(&open, set)),
        };
        holds(is_end, "gives up on what can be filled")?;
        let placed = self.board.placed(self.run);
        let is_quoted = match name {
            "end-empty" => {
                let digits = phrases::digits(values["digits"], self.language);
                digits.is_within(self.board.placed_around(self.named(values, "cell")[0]))
            }
            "end-total" => {
                let digits = placed.iter().map(|digit| i32::from(digit.get()));
                open.is_empty() && digits.eq(terms(values["total"]))
            }
            "end-repeat" => {
                let rest: i32 = self.rest(&[self.run]).iter().sum();
                placed.iter().any(|digit| i32::from(digit.get()) == rest)
            }
            _ => true,
        };
        holds(is_quoted, "misquotes the placed digits")?;
        if let "end-least" | "end-most" = name {
            let made = self.extreme(&open, values["total"], name == "end-least")?;
            let rest: i32 = self.rest(&[self.run]).iter().sum();
            holds((made > rest) == (name == "end-least") && made != rest, "can make it")?;
        }
        let (board, cell, digit) = self.supposing.take().ok_or("ends no chain")?;
        (self.proved, self.board) = (board.candidates.clone(), board);
        self.prove(cell, !digit);
        Ok(())
    }

    /// The total of a sum that gives each cell in turn a different candidate, and cannot be beaten.
    fn extreme(&self, cells: &[CellId], sum: &str, is_least: bool) -> Result<i32, String> {
        let (terms, totals) = (terms(sum), self.board.totals(cells));
        let digits: Vec<_> = terms.iter().filter_map(|&it| Digit::new(it as u8)).collect();
        let can_take =
            cells.iter().zip(&digits).all(|(&cell, &it)| self.board.marks(cell).contains(it));
        let differ = digits.iter().copied().collect::<DigitSet>().len() == cells.len();
        holds(
            can_take && differ && terms.len() == cells.len(),
            "has a digit that its cell cannot take",
        )?;
        let best = if is_least { totals[0] } else { totals[totals.len() - 1] };
        holds(terms.iter().sum::<i32>() == best, "can be beaten").map(|()| best)
    }

    fn need(&mut self, digits: DigitSet) -> Verdict {
        self.needed = digits;
        holds(self.sets.iter().all(|&set| digits.is_within(set)), "overlooks a set")
    }

    fn prove(&mut self, cell: CellId, digits: DigitSet) {
        self.proved[cell.index()] &= digits;
    }

    fn left(&self, cell: CellId) -> DigitSet {
        self.proved[cell.index()] & self.board.marks(cell)
    }

    fn leave(&mut self, cell: CellId, digits: DigitSet) -> Verdict {
        let (at, gone) = (self.board.puzzle.position(cell), digits - self.board.marks(cell));
        holds(gone.is_empty(), &format!("offers {gone} for {at}, which was ruled out"))?;
        let unproved = self.left(cell) - digits;
        holds(unproved.is_empty(), &format!("takes {unproved} from {at} for no reason"))?;
        self.board.candidates[cell.index()] = digits;
        Ok(())
    }

    fn place(&mut self, cell: CellId, digit: DigitSet) -> Verdict {
        self.leave(cell, digit)?;
        self.board.place(cell, digit.single().ok_or("places no one digit")?);
        Ok(())
    }

    fn open(&self) -> Vec<CellId> {
        self.board.open(self.run)
    }

    fn used(&self) -> DigitSet {
        self.sets.iter().copied().collect()
    }

    /// The clues of these runs, then their placed digits as negative numbers.
    fn rest(&self, runs: &[RunId]) -> Vec<i32> {
        let clues = runs.iter().filter_map(|&run| self.board.puzzle.run(run).sum).map(i32::from);
        let placed = runs.iter().flat_map(|&run| self.board.placed(run));
        clues.chain(placed.map(|digit| -i32::from(digit.get()))).collect()
    }

    fn named(&self, values: &Values, key: &str) -> Vec<CellId> {
        self.cells(values.get(key).unwrap_or(&""))
    }

    fn cells(&self, text: &str) -> Vec<CellId> {
        phrases::cells(text).iter().map(|it| self.board.puzzle.cell_at(it.0).unwrap()).collect()
    }

    /// The runs in a list of names like `16 Across (r3c2–r3c4)`.
    fn runs(&self, text: &str) -> Result<Vec<RunId>, String> {
        let puzzle = self.board.puzzle;
        let run = |name: &str| {
            let ends = self.cells(name);
            let is_it = |&run: &RunId| {
                let (run, clue) = (puzzle.run(run), name.split('(').next().unwrap());
                let way =
                    if run.direction == Direction::Across { "step.across" } else { "step.down" };
                let sum = run.sum.map_or("?".into(), |sum| sum.to_string());
                [run.cells().first(), run.cells().last()] == [ends.first(), ends.last()]
                    && clue
                        .strip_suffix(&(self.language.say(way, &[("sum", &sum)]) + " "))
                        .is_some_and(|before| !before.ends_with(|c: char| c.is_ascii_digit()))
            };
            puzzle.runs_through(ends[0]).into_iter().find(is_it).ok_or("names no run".into())
        };
        text.split_inclusive(')').map(run).collect()
    }

    fn groups(&self, key: &str, text: &str) -> Vec<(CellId, DigitSet)> {
        let group = |text| {
            let values = fit(self.language.phrase(key), text).unwrap();
            let digits = phrases::digits(values["digits"], self.language);
            self.cells(values["cells"]).into_iter().map(move |cell| (cell, digits))
        };
        let [other, pair] =
            ["step.separator", "step.pair-separator"].map(|it| self.language.phrase(it));
        text.split(pair).flat_map(|text| text.split(other)).flat_map(group).collect()
    }
}

/// The numbers before the equals sign of a working.
fn terms(working: &str) -> Vec<i32> {
    numbers(working.split('=').next().unwrap())
}

fn sorted(mut cells: Vec<CellId>) -> Vec<CellId> {
    cells.sort();
    cells
}

fn holds(claim: bool, otherwise: &str) -> Verdict {
    if claim { Ok(()) } else { Err(otherwise.into()) }
}
