//! What a book's cells and royalty would be at other page counts.

use super::laid_out::LaidOut;
use crate::length::Length;
use crate::printer::Price;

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

impl LaidOut {
    /// The page counts worth choosing from, the fewest first.
    pub fn trade_offs(&self) -> Vec<TradeOff> {
        let facts = &self.facts;
        let royalty = facts.cost.zip(facts.price).and_then(|(cost, price)| cost.royalty(price));
        vec![TradeOff {
            pages: facts.pages,
            least_cell: *facts.cells.start(),
            cost: facts.cost.map(|it| it.printing),
            royalty: royalty.map(|it| it.1),
        }]
    }
}
