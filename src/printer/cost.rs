//! What a printer charges for a copy in black ink, and pays on a sale.

use super::options::PrintOptions;
use super::price::{Currency, Price};
use super::trim::Trim;

/// One printer's rates for one binding. Money is in cents.
#[derive(Debug, PartialEq)]
pub struct Rates {
    /// The most pages that are printed at the flat rate.
    pub flat_pages: usize,
    /// A trim that is wider or taller than this is charged as large.
    pub regular_trim: Trim,
    /// The royalty in percent, below a market's threshold and from it up.
    pub royalty: [u32; 2],
    /// The highest list price.
    pub most_price: u32,
    /// For USD, GBP and EUR.
    pub markets: [Market; 3],
}

/// The rates in one currency. Pairs are for a regular trim, then a large one.
#[derive(Debug, PartialEq)]
pub struct Market {
    pub flat: [u32; 2],
    /// A longer book costs this, and so much for every ten pages.
    pub fixed: u32,
    pub ten_pages: [u32; 2],
    /// The list price from which the higher royalty is paid.
    pub threshold: u32,
}

/// The money in one copy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cost {
    /// What the printer charges for it.
    pub printing: Price,
    /// The least list price, at which the royalty just pays for the printing.
    pub least_price: Price,
    /// The highest list price.
    pub most_price: Price,
    royalty: [u32; 2],
    threshold: u32,
}

impl Cost {
    /// When the rates were read.
    pub const DATE: &str = "October 2026";

    /// The cost in the market of `currency`, if we know the printer's rates.
    pub fn of(options: PrintOptions, pages: usize, currency: Currency) -> Option<Self> {
        let Rates { flat_pages, regular_trim, royalty, most_price, markets } =
            options.row().filter(|_| !options.is_insert())?.rates?;
        let Market { flat, fixed, ten_pages, threshold } = markets[currency as usize];
        let (trim, regular) = (options.trim, regular_trim);
        // One point of tolerance, for a trim that was typed in millimetres.
        let size =
            usize::from(trim.width > regular.width + 1.0 || trim.height > regular.height + 1.0);
        let printing = match pages <= *flat_pages {
            true => flat[size],
            false => fixed + (ten_pages[size] * pages as u32 + 5) / 10,
        };
        let [low, high] = royalty.map(|percent| (100 * printing).div_ceil(percent));
        let least = if low < threshold { low } else { high.max(threshold) };
        let [printing, least_price, most_price] =
            [printing, least, *most_price].map(|cents| Price { cents, currency });
        Some(Self { printing, least_price, most_price, royalty: *royalty, threshold })
    }

    /// The most pages that cost no more than the fewest, if we know the printer's rates.
    pub(crate) fn flat_pages(options: PrintOptions) -> Option<usize> {
        Some(options.row()?.rates?.flat_pages)
    }

    /// The percentage that the printer pays at this list price, and what is left of that after
    /// printing. There is none under the least price.
    pub fn royalty(self, price: Price) -> Option<(u32, Price)> {
        let percent = self.royalty[usize::from(price.cents >= self.threshold)];
        let hundredths = (percent * price.cents).checked_sub(100 * self.printing.cents)?;
        Some((percent, Price { cents: (hundredths + 50) / 100, ..price }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::printer::{Binding, Paper, Printer};

    fn cost(trim: &str, pages: usize, currency: Currency) -> Cost {
        let (printer, trim) = (Some(Printer::Kdp), trim.parse().unwrap());
        let options = PrintOptions {
            printer,
            binding: Binding::Paperback,
            paper: Paper::White,
            trim,
            first_page: None,
        };
        Cost::of(options, pages, currency).unwrap()
    }

    #[test]
    fn printing_follows_the_market_the_trim_and_the_pages() {
        for (trim, pages, currency, cents) in [
            ("6x9", 108, Currency::Usd, 230),
            ("6x9", 110, Currency::Usd, 232),
            ("6x9", 300, Currency::Usd, 460),
            ("6.14x9.21", 24, Currency::Usd, 284),
            ("8.25x6", 200, Currency::Usd, 440),
            ("5x8", 112, Currency::Gbp, 197),
            ("a4", 100, Currency::Gbp, 215),
            ("letter", 202, Currency::Eur, 398),
        ] {
            assert_eq!(cost(trim, pages, currency).printing.cents, cents, "{trim} {pages}");
        }
    }

    #[test]
    fn the_royalty_rises_at_the_threshold() {
        let at = |price: &str| {
            let (percent, left) =
                cost("6x9", 300, Currency::Usd).royalty(price.parse().unwrap())?;
            Some((percent, left.cents))
        };
        assert_eq!(
            [at("$9.19"), at("$9.98"), at("$9.99")],
            [None, Some((50, 39)), Some((60, 139))]
        );
    }

    #[test]
    fn the_least_price_is_the_first_that_pays_for_the_printing() {
        for currency in [Currency::Usd, Currency::Gbp, Currency::Eur] {
            for pages in (24..=590).step_by(2) {
                let cost = cost("letter", pages, currency);
                let first = (1..).find(|&cents| cost.royalty(Price { cents, currency }).is_some());
                assert_eq!(first, Some(cost.least_price.cents), "{pages}");
            }
        }
    }
}
