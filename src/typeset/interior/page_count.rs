//! `pages`: the roomiest plan for a book of a given length.
//!
//! The book keeps its usual design if every puzzle then has the cell that its level wants.
//! Otherwise it takes the dense design, whose margins and captions leave more room for cells.

use super::plan::PagePlan;
use super::skeleton::Skeleton;
use super::type_area::TypeArea;
use crate::book::Part;
use crate::printer::Cost;
use crate::typeset::design::Design;

/// How many pages a book has outside its plan: in the usual design, and in the dense one. Only the
/// templates can tell. With `pages`, the blanks after sections are not counted here.
pub type OtherPages = [usize; 2];

impl Skeleton {
    /// The roomiest plan for a book of this many pages. If there is none, it is the shortest.
    pub fn plan_for(&self, pages: usize, other: OtherPages) -> Result<PagePlan, Box<TypeArea>> {
        let (settings, [usual, dense]) = (&self.settings, self.designs());
        let room = other.map(|other| self.printed_pages(pages).saturating_sub(other));
        let area = TypeArea::new(settings, usual, pages);
        let is_good = |plan: &PagePlan| {
            plan.pages() + plan.blanks() <= room[0] && plan.is_roomy(&self.puzzles)
        };
        if let Some(plan) = PagePlan::within(settings, area, &self.puzzles, room[0]).filter(is_good)
        {
            return Ok(plan);
        }
        self.plan_in(&dense, pages, other[1], |area| {
            PagePlan::within(settings, area, &self.puzzles, room[1])
        })
    }

    /// How many of so many pages may be printed on. A printer keeps the last for itself.
    pub fn printed_pages(&self, pages: usize) -> usize {
        let options = self.settings.print_options();
        (0..=pages).rfind(|&printed| options.padded(printed) <= pages).unwrap_or(0)
    }

    /// Page counts, each with the least cell that it gives. The first is the fewest that can be,
    /// and each of the others is the fewest for a larger cell, or the most at a flat rate.
    pub fn page_counts(&self, other: OtherPages) -> Vec<(usize, f64)> {
        let options = self.settings.print_options();
        let [usual, dense] = self.designs();
        let mut counts = self.stages(&usual, other[0], true);
        let usual_from = counts.iter().map(|it| it.0).min().unwrap_or(usize::MAX);
        counts.extend(self.stages(&dense, other[1], false).iter().filter(|it| it.0 < usual_from));
        let limits = options.page_limits().unwrap_or(1..=usize::MAX);
        let fewest = limits.start().next_multiple_of(options.page_multiple());
        counts.iter_mut().for_each(|it| it.0 = it.0.max(fewest));
        counts.sort_by(|a, b| a.0.cmp(&b.0).then(b.1.total_cmp(&a.1)));
        let mut largest = 0.0;
        counts.retain(|&(pages, cell)| {
            let is_larger = cell > largest;
            largest = cell.max(largest);
            is_larger && limits.contains(&pages)
        });
        // Up to the end of a flat rate, more pages cost nothing and give some puzzles more room.
        if let Some(flat) = Cost::flat_pages(options).filter(|&flat| flat < usual_from) {
            let cheap = counts.partition_point(|it| it.0 <= flat);
            if let Some(&(_, cell)) = counts[..cheap].last().filter(|it| it.0 < flat) {
                counts.insert(cheap, (flat, cell));
            }
        }
        counts
    }

    /// A guess at the pages outside the plan. It only decides which design is measured first, and a
    /// good one saves measuring the other.
    pub fn likely_other_pages(&self) -> usize {
        /// The room for one puzzle's hints, in square points for each point of caption size.
        const HINTS: f64 = 2500.0;
        use Part::{Contents, Copyright, Example, HowToSolve, Rules, Tables, Techniques, Title};
        let settings = &self.settings;
        let parts = [Title, Copyright, Contents, Rules, Tables, HowToSolve, Example];
        let parts = parts.into_iter().filter(|&it| settings.includes(it)).count();
        let lessons = if settings.includes(Techniques) { self.techniques.len() / 2 } else { 0 };
        let area = TypeArea::new(settings, Design::of(settings), 0);
        let hints = HINTS * area.design.caption_size / (area.width * area.height).max(1.0);
        let hints = if settings.hints { (hints * self.count() as f64) as usize + 2 } else { 0 };
        parts + lessons + hints + settings.before.len() + settings.after.len()
    }

    fn designs(&self) -> [Design; 2] {
        let usual = Design::of(&self.settings);
        [usual.clone(), usual.dense(&self.settings)]
    }

    /// The page count and least cell of a design's stages, each with the gutter for its length.
    fn stages(&self, design: &Design, other_pages: usize, only_roomy: bool) -> Vec<(usize, f64)> {
        let area_for = |pages| TypeArea::new(&self.settings, design.clone(), pages);
        let (mut found, mut next) = (Vec::new(), Some(area_for(other_pages)));
        while let Some(area) = next.take() {
            for stage in PagePlan::stages(&self.settings, &area, &self.puzzles) {
                let pages = self.settings.print_options().padded(stage.pages + other_pages);
                next = Some(area_for(pages)).filter(|it| it.inside > area.inside);
                if next.is_some() {
                    break;
                } else if stage.is_roomy || !only_roomy {
                    found.push((pages, stage.least_cell));
                }
            }
        }
        found
    }
}
