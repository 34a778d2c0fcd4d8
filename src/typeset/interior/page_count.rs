//! `pages`: the roomiest plan for a book of a given length.
//!
//! The book takes the dense design, whose margins and captions leave more room for cells. It keeps
//! its usual design only if that costs no cell anything, so more pages never give smaller cells.

use super::plan::{PagePlan, VISIBLE_GAIN, quarter_down};
use super::skeleton::Skeleton;
use super::type_area::TypeArea;
use crate::printer::Cost;
use crate::typeset::design::Design;

/// How many pages a book has outside its plan: in the usual design, and in the dense one. Only the
/// templates can tell. With `pages`, the blanks after sections are not counted here.
pub type OtherPages = [usize; 2];

impl Skeleton {
    /// The roomiest plan for a book of this many pages. If there is none, it is the shortest.
    pub fn plan_for(&self, pages: usize, other: OtherPages) -> Result<PagePlan, Box<TypeArea>> {
        let (settings, usual) = (&self.settings, Design::of(&self.settings));
        let (dense, largest) = (usual.clone().dense(settings), quarter_down(usual.largest_cell));
        let room = other.map(|other| self.printed_pages(pages).saturating_sub(other));
        let area = TypeArea::new(settings, usual, pages);
        let is_good = |plan: &PagePlan| {
            plan.pages() + plan.blanks() <= room[0]
                && (plan.least_cell() >= largest || self.is_spread && plan.is_roomy(&self.puzzles))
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
    pub fn page_counts(&self, other_pages: usize) -> Vec<(usize, f64)> {
        let options = self.settings.print_options();
        let mut counts = self.stages(other_pages);
        let limits = options.page_limits().unwrap_or(1..=usize::MAX);
        let fewest = limits.start().next_multiple_of(options.page_multiple());
        counts.iter_mut().for_each(|it| it.0 = it.0.max(fewest));
        counts.sort_by(|a, b| a.0.cmp(&b.0).then(b.1.total_cmp(&a.1)));
        let mut largest = 0.0;
        counts.retain(|&(pages, cell)| {
            let is_larger = cell > VISIBLE_GAIN * largest;
            largest = if is_larger { cell } else { largest };
            is_larger && limits.contains(&pages)
        });
        // Up to the end of a flat rate, more pages cost nothing and give some puzzles more room.
        if let Some(flat) = Cost::flat_pages(options)
            && let Err(at) = counts.binary_search_by_key(&flat, |it| it.0)
            && (1..counts.len()).contains(&at)
        {
            counts.insert(at, (flat, counts[at - 1].1));
        }
        // In a mix of sizes, a page more may bring a tall board and a wide one together.
        if self.puzzles.iter().any(|all| all.iter().any(|it| it.size != all[0].size)) {
            for (pages, cell) in &mut counts {
                *cell = self.plan_for(*pages, [other_pages; 2]).map_or(*cell, |it| it.least_cell());
            }
        }
        counts
    }

    /// The page count and least cell of the dense design's stages, each with the gutter for its length.
    fn stages(&self, other_pages: usize) -> Vec<(usize, f64)> {
        let design = Design::of(&self.settings).dense(&self.settings);
        let area_for = |pages| TypeArea::new(&self.settings, design.clone(), pages);
        let (mut found, mut next) = (Vec::new(), Some(area_for(other_pages)));
        while let Some(area) = next.take() {
            for stage in PagePlan::stages(&self.settings, &area, &self.puzzles) {
                let pages = self.settings.print_options().padded(stage.pages + other_pages);
                next = Some(area_for(pages)).filter(|it| it.inside > area.inside);
                if next.is_some() {
                    break;
                }
                found.push((pages, stage.least_cell));
            }
        }
        found
    }
}
