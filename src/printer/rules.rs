//! What a printer can require of a book. Lengths are in inches.

use super::choices::{Binding, Paper};
use super::cost::Rates;
use super::table::Printer;
use super::trim::Trim;

/// The resolution that printers ask of a picture.
pub const LEAST_DPI: f64 = 300.0;

/// A figure for white paper, then for cream.
pub type ByPaper<T> = [T; 2];
/// A table of lengths by page count. Each row gives the last page count that it applies to, and the
/// length.
pub type ByPages = &'static [(usize, f64)];

/// One printer's rules for one binding, in black ink.
#[derive(Debug)]
pub struct Rules {
    pub printer: Printer,
    pub binding: Binding,
    pub fewest_pages: usize,
    /// Groups of trims, each with its most pages.
    pub trims: &'static [(&'static [Trim], ByPaper<usize>)],
    pub inside_margin: ByPages,
    pub other_margins: f64,
    /// The blank paper that the interior's file has beyond each edge of a page.
    pub interior_bleed: f64,
    pub spine: Spine,
    /// The fewest pages whose spine may carry text.
    pub spine_text_from: usize,
    /// How far that text keeps from each fold, on a spine narrower than each width.
    pub spine_clearance: &'static [(f64, f64)],
    /// How far the cover's colour runs past its edge: the bleed, or a hardcover's wrap.
    pub bleed: f64,
    /// How much wider and taller than a page the front and the back are.
    pub overhang: (f64, f64),
    /// The strip beside the spine that is creased or punched.
    pub hinge: f64,
    /// How far the cover's words keep from its edges and from the hinge.
    pub cover_margin: f64,
    /// How far the barcode space keeps from the hinge and from the foot.
    pub barcode_margin: (f64, f64),
    /// Whether it adds a barcode of its own to a cover that has none.
    pub adds_barcode: bool,
    /// Whether the files must be PDF/X-1a.
    pub pdf_x: bool,
    /// The most characters in the title and the subtitle together.
    pub longest_title: Option<usize>,
    /// What it charges and pays, if we know.
    pub rates: Option<&'static Rates>,
}

/// How a spine's width follows from the page count.
#[derive(Debug)]
pub enum Spine {
    /// The binding has no spine.
    None,
    /// The pages' thickness, and what the binding adds.
    Formula { page: ByPaper<f64>, plus: f64 },
    /// A table of widths.
    Steps(ByPages),
    /// The printer tells the author. The pages' thickness gives only a guess.
    Typed { page: ByPaper<f64> },
}

impl Rules {
    /// The most pages in this trim and paper, if it prints that trim.
    pub fn most_pages(&self, trim: Trim, paper: Paper) -> Option<usize> {
        let group = self.trims.iter().find(|(trims, _)| trims.iter().any(|it| it.is_about(trim)));
        group.map(|(_, most)| most[paper as usize])
    }

    /// The spine's width by the printer's figures.
    pub fn likely_spine(&self, pages: usize, paper: Paper) -> f64 {
        match self.spine {
            Spine::None => 0.0,
            Spine::Formula { page, plus } => pages as f64 * page[paper as usize] + plus,
            Spine::Typed { page } => pages as f64 * page[paper as usize],
            Spine::Steps(steps) => at_pages(steps, pages),
        }
    }

    /// How far text on a spine of this width keeps from each fold, if the spine may have any.
    pub fn spine_text_clearance(&self, pages: usize, width: f64) -> Option<f64> {
        let step = self.spine_clearance.iter().find(|&&(under, _)| width < under);
        step.filter(|_| pages >= self.spine_text_from).map(|&(_, clearance)| clearance)
    }
}

/// The length for a book of `pages` pages. Past the table's end, it is the last.
pub fn at_pages(steps: ByPages, pages: usize) -> f64 {
    steps.iter().find(|&&(most, _)| pages <= most).or(steps.last()).map_or(0.0, |step| step.1)
}
