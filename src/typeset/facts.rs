//! What an author needs to know of a laid-out book.

use std::ops::RangeInclusive;

use super::trade_off::TradeOff;
use crate::length::{INCH, Length};
use crate::printer::{Binding, Cost, Price, PrintOptions, Printer};

/// The measures and the cost of one edition.
#[derive(Clone, Debug)]
pub struct Facts {
    /// The interior's page count.
    pub pages: usize,
    /// The page count of `answers.pdf`, or 0.
    pub answer_pages: usize,
    /// The smallest and the largest cell of any puzzle.
    pub cells: RangeInclusive<Length>,
    /// How it is made.
    pub options: PrintOptions,
    /// The cover's facts, if the book has a printer.
    pub cover: Option<CoverSummary>,
    /// What a copy costs, if we know the printer's rates.
    pub cost: Option<Cost>,
    /// The author's list price.
    pub price: Option<Price>,
    /// A few page counts at which a copy would cost clearly less, the longest first.
    pub cheaper: Vec<TradeOff>,
}

/// The facts of a cover, in inches.
#[derive(Clone, Copy, Debug)]
pub struct CoverSummary {
    /// The printer whose rules both files have passed.
    pub printer: Printer,
    /// The binding that those rules are for.
    pub binding: Binding,
    /// The sheet's width and height, with bleed.
    pub sheet: (f64, f64),
    /// The spine's width; 0 if the binding has none.
    pub spine: f64,
    /// Whether the spine is wide enough to carry the title.
    pub has_spine_text: bool,
    /// Whether it is the author's finished picture, whose words we cannot check.
    pub is_wrap: bool,
    /// Whether the back has a barcode of ours.
    pub has_barcode: bool,
}

impl Facts {
    /// Each fact in words, with its heading.
    pub fn lines(&self) -> Vec<(&'static str, String)> {
        let [least, most] = [self.cells.start(), self.cells.end()].map(ToString::to_string);
        let cells = if least == most { least } else { format!("{least} to {most}") };
        let mut lines = vec![("Pages", self.pages.to_string()), ("Cells", cells)];
        if let Some(first) = self.options.first_page {
            lines[0].1 += &format!(", numbered {first} to {}", first + self.pages - 1);
        }
        if self.answer_pages > 0 {
            lines[0].1 += &format!(", and {} of answers", self.answer_pages);
        }
        if let Some(printer) = self.options.printer.filter(|_| self.options.is_insert()) {
            lines.push(("Cover", "none, as `first_page` puts these pages in another book".into()));
            lines.push(("Checked", format!("against {printer}'s rules for trim, margins and ink")));
        }
        if let Some(CoverSummary {
            printer, binding, sheet, spine, has_spine_text, is_wrap, ..
        }) = self.cover
        {
            if spine > 0.0 {
                let text =
                    if has_spine_text || is_wrap { "" } else { ", too narrow for the title" };
                let width = Length { points: spine * INCH };
                lines.push(("Spine", format!("{spine:.3} in ({width}){text}")));
            }
            let edge = if binding == Binding::Hardcover { "the wrap" } else { "bleed" };
            lines.push(("Cover", format!("{:.3} x {:.3} in, with {edge}", sheet.0, sheet.1)));
            let but = if is_wrap { ", but not where the words on your wrap are" } else { "" };
            lines.push(("Checked", format!("against {printer}'s rules for a {binding}{but}")));
        }
        if let Some((printer, cost)) = self.options.printer.zip(self.cost) {
            let (printing, date) = (cost.printing, Cost::DATE);
            lines.push(("Cost", format!("{printing} to print, at {printer}'s rates of {date}")));
            lines.push(("Price", format!("at least {}", cost.least_price)));
            lines.extend(self.price.and_then(|price| {
                let (percent, left) = cost.royalty(price)?;
                Some(("Royalty", format!("{left} a copy: {percent}% of {price}, less the cost")))
            }));
        }
        lines
    }

    /// What to choose, and what to know, when uploading it to its printer.
    pub fn advice(&self) -> Vec<String> {
        let Some(CoverSummary { printer, binding, has_barcode, .. }) = self.cover else {
            return Vec::new();
        };
        let (trim, paper) = (self.options.trim, self.options.paper.name());
        let bleed = match self.options.rules() {
            Ok(Some(rules)) if rules.interior_bleed > 0.0 => {
                ". The pages already have the bleed that it asks for"
            }
            _ => ", and no bleed",
        };
        let choices = format!(
            "At {printer}, choose a {binding} of {trim}, black ink on {paper} paper{bleed}."
        );
        let advice = printer.barcode_advice(has_barcode).into_iter();
        let advice = advice.chain(printer.advice().iter().copied()).map(String::from);
        std::iter::once(choices).chain(advice).collect()
    }

    /// The printer's rules that the pages have passed, in an author's words.
    pub fn checks(&self) -> Vec<&'static str> {
        let checks = [
            "The trim and the page count are on offer",
            "Nothing reaches into the margins",
            "No type is too small to print",
            match self.cover.is_some_and(|cover| cover.is_wrap) {
                true => "Your wrap has the size for this page count",
                false => "The cover's words are clear of the edges, the folds and the barcode",
            },
        ];
        self.cover.map(|_| checks).into_iter().flatten().collect()
    }
}
