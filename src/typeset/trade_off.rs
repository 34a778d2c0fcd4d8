//! What a book's cells and royalty would be at other page counts.

use std::fmt;

use super::interior::Layout;
use super::laid_out::LaidOut;
use super::preflight::offer::check_price;
use crate::book::{Book, Settings};
use crate::length::Length;
use crate::printer::{Cost, Currency, Price};
use crate::{Error, Mend};

/// The least saving on a copy that is worth telling of, in cents or pence.
const CLEAR_SAVING: u32 = 25;
/// The most page counts that a build names.
const MOST_NAMED: usize = 3;
/// A mend prefers larger cells to a higher royalty once a copy earns this much, in cents or pence.
const FAIR_ROYALTY: u32 = 100;

/// A value of `pages`, and what the book would then be.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TradeOff {
    /// The page count.
    pub pages: usize,
    /// The smallest cell of any puzzle.
    pub least_cell: Length,
    /// What a copy costs to print, if we know the printer's rates.
    pub cost: Option<Price>,
    /// What a sale earns, if the book has a `price` at which it can be listed.
    pub royalty: Option<Price>,
}

impl TradeOff {
    pub(super) fn new(settings: &Settings, (pages, cell): (usize, f64)) -> Self {
        let currency = settings.price.map_or(Currency::Usd, |it| it.currency);
        let cost = Cost::of(settings.print_options(), pages, currency);
        let royalty = cost.zip(settings.price).and_then(|(cost, price)| cost.royalty(price));
        let (cost, royalty) = (cost.map(|it| it.printing), royalty.map(|it| it.1));
        Self { pages, least_cell: Length { points: cell }, cost, royalty }
    }

    /// The few of these that cost clearly less than `cost`, the longest first.
    pub(super) fn cheaper(all: &[Self], cost: Price) -> Vec<Self> {
        let mut limit = cost.cents;
        let saves = |it: &&Self| {
            let cost = it.cost.filter(|cost| cost.cents + CLEAR_SAVING <= limit);
            cost.inspect(|cost| limit = cost.cents).is_some()
        };
        let mut cheaper = Vec::from_iter(all.iter().rev().filter(saves).copied());
        // The shortest books earn the most.
        cheaper.split_off(cheaper.len().saturating_sub(MOST_NAMED))
    }
}

impl fmt::Display for TradeOff {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "`pages: {}` gives cells of {} or more", self.pages, self.least_cell)?;
        match (self.royalty, self.cost) {
            (Some(royalty), _) => write!(f, ", and earns {royalty} a copy"),
            (None, Some(cost)) => write!(f, ", and costs {cost} to print"),
            (None, None) => Ok(()),
        }
    }
}

impl LaidOut {
    /// The page counts worth choosing from, the fewest first: the book's own, and the fewest for
    /// each size of cell. They come from arithmetic alone, and no page is set.
    pub fn trade_offs(&self) -> Vec<TradeOff> {
        let own = (self.facts.pages, self.facts.cells.start().points);
        let mut all = self.interior.trade_offs();
        all.retain(|it| it.pages != own.0);
        let at = all.partition_point(|it| it.pages < own.0);
        all.insert(at, TradeOff::new(self.interior.settings(), own));
        all
    }
}

/// Adds to the refusal of a price a page count at which the book could be listed for it.
pub(super) fn offer_fewer_pages(mut error: Error, book: &Book, all: &[TradeOff]) -> Error {
    let royalty = |it: &&TradeOff| it.royalty.map(|it| it.cents);
    let listed = all.iter().filter(|it| it.royalty.is_some());
    let fair = listed.clone().rfind(|it| royalty(it) >= Some(FAIR_ROYALTY));
    let Some(best) = fair.or(listed.max_by_key(royalty)) else { return error };
    let mut shorter = book.clone();
    shorter.settings.pages = Some(best.pages);
    let is_listed = check_price(&shorter.settings, best.pages).is_ok();
    if !is_listed || !Layout::new(&shorter).is_ok_and(|it| it.pages() == best.pages) {
        return error;
    }
    error.help = error.help.map(|help| format!("{help}; or keep the price, as {best}"));
    error.mend(Mend::set("pages", best.pages))
}
