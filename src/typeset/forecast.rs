//! Refusing a book before its puzzles are made.

use super::interior::{self, Estimate};
use super::laid_out::{cover_of, has_cover, lay_out, rules};
use super::preflight;
use crate::Result;
use crate::book::Book;

/// Refuses a book that might fail, given the shortest and the longest that it can turn out.
///
/// An estimate settles most books. Typst is asked only about one that is near a printer's limit, or
/// that has very long titles, or the author's own Typst or fonts.
pub(crate) fn check(shortest: &Book, longest: &Book) -> Result<()> {
    let settings = &longest.settings;
    rules(settings)?;
    let Estimate { mut least, most, is_plain, per_page } = interior::estimate(longest)?;
    if let Some(limits) = settings.print_options().page_limits() {
        let most = most.filter(|most| most <= limits.end());
        let most = most.map_or_else(|| interior::count_pages(longest), Ok)?;
        if least < *limits.start() {
            least = interior::count_pages(shortest)?;
        }
        preflight::length::check(longest, [least, most], &per_page)?;
    }
    if !is_plain {
        lay_out(longest)?.pdfs()?;
    } else if has_cover(settings) {
        cover_of(longest, least)?;
    }
    Ok(())
}
