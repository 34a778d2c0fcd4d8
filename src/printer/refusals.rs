//! Refusing a binding, a trim, a title or a price that the printer does not take, with mends.

use super::choices::Binding;
use super::cost::Cost;
use super::options::PrintOptions;
use super::price::Price;
use super::rules::Rules;
use super::table::Printer;
use super::trim::Trim;
use crate::{Error, Mend, Result};

impl PrintOptions {
    /// The printer's rules, if it has one. Refuses a binding that is not on offer.
    pub(crate) fn rules(self) -> Result<Option<&'static Rules>> {
        let needs_none =
            self.is_screen() || self.printer.is_none() && self.binding != Binding::Hardcover;
        if self.row().is_some() || needs_none {
            Ok(self.row())
        } else {
            Err(self.no_such_binding())
        }
    }

    fn no_such_binding(self) -> Error {
        let printers =
            Printer::ALL.iter().map(|&it| (it.name(), Self { printer: Some(it), ..self }));
        let printers = printers.filter(|(_, changed)| changed.row().is_some());
        let bindings = self.on_offer().iter().map(|row| row.binding);
        let bindings = bindings.map(|binding| (binding.name(), Self { binding, ..self }));
        let mut changes = Vec::from_iter(printers.map(|change| ("printer", change)));
        changes.extend(bindings.map(|change| ("binding", change)));
        // Those that keep the trim come first.
        changes.sort_by_key(|(_, (_, changed))| changed.most_pages().is_none());

        let error = Error::unmet(match self.printer {
            Some(printer) => format!("a {} cannot be made for {printer}", self.binding),
            None => format!("a {} needs a printer", self.binding),
        });
        changes.into_iter().fold(error, |error, (key, (name, _))| error.mend(Mend::set(key, name)))
    }

    /// Refuses a trim that is not on offer.
    pub(crate) fn check_trim(self) -> Result<()> {
        let Some(rules) = self.row().filter(|_| self.most_pages().is_none()) else { return Ok(()) };
        let trims = rules.trims.iter().flat_map(|(trims, _)| *trims);
        let Rules { printer, binding, .. } = rules;
        let cause = format!("{} is not one of {printer}'s trims for a {binding}", self.trim);
        let names = Vec::from_iter(trims.clone().map(Trim::to_string)).join(", ");
        // A page that is no smaller is sure to have room for the same puzzles.
        let nearest = trims.min_by_key(|trim| {
            let gains = [trim.width - self.trim.width, trim.height - self.trim.height];
            let loss: f64 = gains.iter().map(|gain| (-gain).max(0.0)).sum();
            (loss as u32, (gains[0].abs() + gains[1].abs()) as u32)
        });
        let error = Error::unmet(cause).help(format!("its trims are {names}"));
        Err(nearest
            .into_iter()
            .fold(error, |error, it| error.mend(Mend::set("trim", it.to_string()))))
    }

    /// Refuses a list price at which the printer will not sell a book of this many pages.
    pub(crate) fn check_price(self, price: Price, pages: usize) -> Result<()> {
        let Some((printer, cost)) = self.printer.zip(Cost::of(self, pages, price.currency)) else {
            return Ok(());
        };
        let Cost { printing, least_price: least, most_price: most, .. } = cost;
        let (reason, help, offer) = if price.cents < least.cents {
            // The least price itself earns nothing, so the mend offers the next price that ends in
            // .99.
            let offer = Price { cents: (least.cents + 2).next_multiple_of(100) - 1, ..price };
            let reason = format!("its {pages} pages cost {printing} to print");
            (reason, format!("raise `price` to {least} or more"), offer)
        } else if price.cents > most.cents {
            (
                format!("its highest price is {most}"),
                format!("lower `price` to {most} or less"),
                most,
            )
        } else {
            return Ok(());
        };
        let cause = format!("{printer} will not list this {} at {price}: {reason}", self.binding);
        Err(Error::unmet(cause).help(help).mend(Mend::set("price", offer.to_string())))
    }
}

impl Rules {
    /// Refuses a title and a subtitle that are too long together. The error has the key to shorten.
    pub fn check_title(&self, title: &str, subtitle: &str) -> Result<()> {
        let count = |text: &str| text.chars().count();
        let length = count(title) + count(subtitle);
        let Some(most) = self.longest_title.filter(|&most| length > most) else { return Ok(()) };
        let (key, long, other) = match count(title) > count(subtitle) {
            true => ("title", title, subtitle),
            false => ("subtitle", subtitle, title),
        };
        let error = Error::unmet(format!(
            "the title and the subtitle have {length} characters together, and {} takes {most}",
            self.printer
        ));
        let help = format!("shorten the `{key}` by {} characters", length - most);
        let error = Error { key: Some(key.into()), ..error.help(help) };
        let start: String = long.chars().take(most.saturating_sub(count(other))).collect();
        match start.rsplit_once(' ').map_or(&*start, |(whole_words, _)| whole_words).trim() {
            "" => Err(error),
            shorter => Err(error.mend(Mend::set(key, shorter))),
        }
    }
}
