//! The options of `kakuro board`.

use std::borrow::Cow;
use std::path::{Path, PathBuf};

use kakuro::Result;
use kakuro::colour::Colour;
use kakuro::draw::{ClueStyle, Length, Typeface};
use kakuro::export::{FileType, HouseStyle, PrizeCells, Side};
use kakuro::files::{self, INPUT_LIMIT_MIB};
use kakuro::generate::Spec;
use kakuro::puzzle::Secret;

use crate::cli::input;
use crate::cli::jobs::Jobs;
use crate::cli::spec::SpecArgs;

/// Draws one board as SVG, PNG or PDF, or every puzzle of a file into a folder
///
/// The board comes from INPUT, or is generated from --size, --level and --seed. It needs no font
/// to be installed, and the PDF is in black ink only, unless you give a --color.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  kakuro board --size 10x10 --level hard --seed 7 -o puzzle.pdf --width 90mm
  kakuro board book.lock --number 12 --solution -o answer.png --dpi 600
  kakuro board book.lock --all --answers -o boards --format pdf --color 'cmyk(0,60,100,0)' --mark 4")]
#[command(group = clap::ArgGroup::new("solved").args(["solution", "answers"]))]
pub struct Args {
    #[arg(help = input::HELP, conflicts_with_all = ["spec", "seed"])]
    pub(super) input: Option<PathBuf>,
    /// The file to write, ending in .svg, .png or .pdf; with --all, a folder
    #[arg(short, long, value_name = "FILE")]
    pub(super) output: PathBuf,
    /// Which puzzle of INPUT to draw, from 1 [default: the first]
    #[arg(long, value_name = "N", requires = "input", conflicts_with = "all")]
    pub(super) number: Option<usize>,
    /// Draw every puzzle of INPUT, as puzzle-1.svg and so on, and list them in index.csv; implied
    /// when -o names a folder
    #[arg(long, requires = "input")]
    pub(super) all: bool,
    /// The kind of file: svg, png or pdf [default: from the file's name; svg in a folder]
    #[arg(long)]
    pub(super) format: Option<FileType>,
    /// Fill in the solution
    #[arg(long)]
    pub(super) solution: bool,
    /// With --all, draw each puzzle and its solution too
    #[arg(long, requires = "all")]
    pub(super) answers: bool,
    /// Leave the sums out of a solution, so that it can be printed smaller
    #[arg(long, requires = "solved")]
    no_clues: bool,
    /// The exact width, such as 90mm, 9cm, 3.5in or 250pt [default: 9mm a cell]
    #[arg(long)]
    width: Option<Length>,
    /// Pixels an inch, for PNG
    #[arg(long, value_name = "N", default_value_t = 300, value_parser = clap::value_parser!(u32).range(10..=4800))]
    dpi: u32,
    /// How clue cells look: gray, black, hatched, triangles, two-tone or tiles
    #[arg(long, value_name = "STYLE", default_value = "gray")]
    clue_style: ClueStyle,
    /// The colour of the blocks: a name, '#1b3a5c', or 'cmyk(100,60,0,40)', which a PDF has exactly
    #[arg(long, visible_alias = "colour", value_name = "C")]
    color: Option<Colour>,
    /// A TrueType or OpenType file for the digits
    #[arg(long, value_name = "FILE")]
    font: Option<PathBuf>,
    /// That font's bold file, for white sums, given digits and letters [default: the same file]
    #[arg(long, value_name = "FILE", requires = "font")]
    bold_font: Option<PathBuf>,
    /// Prize cells to mark A, B and so on: a list such as r2c3,r5c2, or how many to pick from the
    /// last that are solved
    #[arg(long, value_name = "CELLS")]
    mark: Option<PrizeCells>,
    /// A date or a code, such as 14.06.2027, for lettered cells to spell over a line to write it on
    #[arg(long, value_name = "DIGITS", conflicts_with = "mark")]
    pub(super) secret: Option<Secret>,
    /// A number or any text; the same seed gives the same board [default: a new one is picked and
    /// printed]
    #[arg(long, allow_negative_numbers = true)]
    pub(super) seed: Option<String>,
    #[command(flatten)]
    pub(super) spec: SpecArgs,
    #[command(flatten)]
    pub(super) jobs: Jobs,
}

impl Args {
    pub(super) fn sides(&self) -> &'static [Side] {
        match (self.answers, self.solution) {
            (true, _) => &[Side::Puzzle, Side::Answer],
            (false, true) => &[Side::Answer],
            (false, false) => &[Side::Puzzle],
        }
    }

    /// The cells to letter. `spec` is the kind of a board that is generated.
    pub(super) fn prize_cells(&self, spec: Option<&Spec>) -> Option<PrizeCells> {
        let fixed = spec.map(Spec::fixed_digits).unwrap_or_default();
        let spelling = self.secret.clone().map(|secret| PrizeCells::Spelling { secret, fixed });
        spelling.or_else(|| self.mark.clone())
    }

    pub(super) fn house_style(&self) -> Result<HouseStyle> {
        Ok(HouseStyle {
            clue_style: self.clue_style,
            colour: self.color,
            typeface: self.font.as_deref().map(|font| self.typeface(font)).transpose()?,
            answers_have_clues: !self.no_clues,
            width: self.width,
            dpi: self.dpi,
        })
    }

    fn typeface(&self, regular: &Path) -> Result<Typeface> {
        let read = |file| files::read_bytes(file, INPUT_LIMIT_MIB).map(Cow::from);
        let (bytes, bold) = (read(regular)?, self.bold_font.as_deref().unwrap_or(regular));
        // Read the regular font alone first, so that an error names the file that is at fault.
        Typeface::new(bytes.clone(), bytes.clone()).map_err(|error| error.at(regular.display()))?;
        Typeface::new(bytes, read(bold)?).map_err(|error| error.at(bold.display()))
    }
}
