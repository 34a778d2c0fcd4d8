//! The keys that say where a section's puzzles come from, and what kind they are.

use std::path::PathBuf;

use super::{PUZZLE_FILES, kind_mends};
use crate::book::choices::MOST_PUZZLES;
use crate::book::declare::*;
use crate::files::INPUT_LIMIT_MIB;
use crate::generate::{Band, Shape, Spec};
use crate::puzzle::Size;
use crate::solve::{Level, Technique};
use crate::{Error, Mend, Result};

/// The most kinds in a cycle: a month of days.
const LONGEST_CYCLE: usize = 31;
const USUAL_SIZES: [&str; 12] = [
    "5x5", "6x6", "8x8", "9x9", "10x10", "10x12", "11x11", "11x14", "12x12", "13x13", "15x15",
    "14x22",
];

/// Where a section's puzzles come from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Supply {
    /// The generator.
    Generated {
        /// Their kinds, which take turns from the first. There is at least one.
        specs: Vec<Spec>,
        /// How many puzzles.
        count: usize,
    },
    /// Files of the author's own, or other books' locks.
    Files {
        /// The files, as typed.
        names: Vec<PathBuf>,
        /// The one level to take from them.
        level: Option<Level>,
    },
}

keys! {
    pub struct SupplyKeys, called "a section" {
        /// How many to make.
        pub count: Option<usize> = key("Puzzles", whole(1..=MOST_PUZZLES), "20").needed(),
        /// The keys of a kind, which a section may have too.
        kind: KindKeys = from_keys(|kind: KindKeys, _| Ok(kind)),
        /// Kinds of puzzle that take turns. A kind takes what it leaves out from the section. Seven
        /// daily kinds run from Monday to Sunday.
        pub cycle: Vec<()> = key(
            "Kinds in turn",
            tables::<KindKeys>("kind", "{ level: easy, size: 10x10 }"),
            "[{ level: easy, size: 8x8 }, { level: hard, size: 10x10 }]",
        ).read_later::<()>().rare(),
        /// Files of your own puzzles, or other books' locks, in place of new puzzles. With a level,
        /// only those of that level.
        from: Vec<PathBuf> = key("Your own puzzles", file(PUZZLE_FILES), "guests.txt").rare(),
    }
}

keys! {
    pub struct KindKeys, called "a kind of puzzle" {
        /// The reasoning that the puzzles need.
        pub level: Option<Level> = key("Level", parsed(Kind::Choice, str::parse::<Level>), "easy")
            .offering(Level::ALL.map(Level::name)).or_as("The technique's").needed(),
        /// Columns by rows, counting the clue row and the clue column: 10x10 has at most 9 by 9 white cells.
        pub size: Option<Size> = key("Size", parsed(Kind::Suggested, size), "10x10")
            .offering(USUAL_SIZES).or_as("The shape's").needed(),
        /// The hardest technique that each puzzle needs. The section opens with its lesson.
        pub technique: Option<Technique> =
            key("Technique", parsed(Kind::Choice, str::parse::<Technique>), "x-wing")
            .offering(Spec::techniques().map(Technique::name)).rare(),
        /// Only the easier or the harder end of the level.
        pub band: Band = key("End of the level", labelled(BANDS, band_label), "gentle").or("any").rare(),
        /// The outline of the white cells: one of ours, or a picture of your own in a text file,
        /// which may fix digits of the answer.
        pub shape: Option<Shape> = key("Shape", read_by(Kind::Suggested, shape), "heart")
            .offering(Shape::NAMES).naming_files(&["txt"]).rare(),
        /// The most cells in a run.
        pub max_run: Option<usize> = key("Longest run", whole(Spec::MAX_RUNS), "6").or_the_books().rare(),
        /// No clue is larger.
        pub max_sum: usize =
            key("Largest sum", whole(*Spec::MAX_SUMS.start() as usize..=*Spec::MAX_SUMS.end() as usize), "12")
            .or("45").rare(),
        /// How many digits are already filled in.
        pub givens: usize = key("Given digits", whole(Spec::GIVENS), "2").or("0").rare(),
    }
}

const BANDS: &[(&str, Band)] = &[
    (Band::Any.name(), Band::Any),
    (Band::Gentle.name(), Band::Gentle),
    (Band::Tough.name(), Band::Tough),
];

fn band_label(band: Band) -> Option<&'static str> {
    (band == Band::Any).then_some("The whole level")
}

fn size(text: &str) -> Result<Size> {
    text.parse::<Size>()?.check(Spec::SIDES)
}

fn shape(text: &str, keys: &Fields) -> Result<Shape> {
    if let Some(shape) = Shape::named(text) {
        return Ok(shape);
    }
    let file = keys.file.path.with_file_name(path(text)?);
    let picture = keys.file.files.read_text(&file, INPUT_LIMIT_MIB).map_err(|error| {
        error.help(format!("name a text file, or choose from {}", Shape::NAMES.join(", ")))
    })?;
    Shape::from_picture(&picture).map_err(|error| error.at(file.display()))
}

impl SupplyKeys {
    pub fn into_supply(self, keys: &Fields) -> Result<Supply> {
        let (count, cycle) = (name!(SupplyKeys.count), name!(SupplyKeys.cycle));
        if !self.from.is_empty() {
            let of_kind = KindKeys::table().keys.iter().map(|key| key.name);
            let mut needless =
                of_kind.filter(|&it| it != name!(KindKeys.level)).chain([count, cycle]);
            if let Some(key) = needless.find(|key| keys.given(key).is_some()) {
                let cause =
                    format!("a section with `from` cannot have `{key}`: its files settle that");
                return Err(keys.locate(key, Error::bad_input(cause).mend(Mend::remove(""))));
            }
            return Ok(Supply::Files { names: self.from, level: self.kind.level });
        }
        if keys.tables(cycle).nth(LONGEST_CYCLE).is_some() {
            let error = Error::bad_input(format!("a cycle has at most {LONGEST_CYCLE} kinds"));
            return Err(keys.locate(cycle, error.help("shorten it, or use several sections")));
        }
        let kinds = keys.tables(cycle).map(|kind| {
            let kind = kind?.within(keys);
            KindKeys::from_fields(&kind)?.spec(&kind)
        });
        let mut specs = kinds.collect::<Result<Vec<_>>>()?;
        if specs.is_empty() {
            specs.push(self.kind.spec(keys)?);
        }
        Ok(Supply::Generated { specs, count: self.count.ok_or_else(|| keys.lacks(count))? })
    }
}

impl KindKeys {
    fn spec(self, keys: &Fields) -> Result<Spec> {
        let Self { level, size, technique, band, shape, max_run, max_sum, givens } = self;
        let level = level.or(technique.map(Technique::level));
        let level = level.ok_or_else(|| keys.lacks(name!(KindKeys.level)))?;
        let size = size.or(shape.map(|shape| shape.size().unwrap_or(Shape::USUAL_SIZE)));
        let size = size.ok_or_else(|| keys.lacks(name!(KindKeys.size)))?;
        let (max_run, max_sum) = (max_run.unwrap_or(*Spec::MAX_RUNS.end()), max_sum as u8);
        let spec = Spec { size, level, max_run, band, technique, max_sum, givens, shape };
        spec.check().map_err(|error| keys.locate_table(kind_mends::for_contradiction(spec, error)))
    }
}
