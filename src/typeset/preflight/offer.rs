//! Whether the printer takes what the seed file asks for. Each refusal points at its key.

use crate::Result;
use crate::book::Settings;
use crate::printer::Rules;

/// The printer's rules, if the book has one. Refuses a binding, a trim or a title that it would.
pub fn rules(settings: &Settings) -> Result<Option<&'static Rules>> {
    let options = settings.print_options();
    let rules = options.rules().map_err(|error| settings.at_key("binding", error))?;
    options.check_trim().map_err(|error| settings.at_key("trim", error))?;
    let subtitle = settings.subtitle.as_deref().unwrap_or_default();
    if let Some(Err(error)) = rules.map(|rules| rules.check_title(&settings.title, subtitle)) {
        return Err(settings.at_key(&error.key.clone().unwrap_or_default(), error));
    }
    Ok(rules)
}

/// Refuses a price at which the printer will not list a book of this many pages.
pub fn check_price(settings: &Settings, pages: usize) -> Result<()> {
    let Some(price) = settings.price else { return Ok(()) };
    let checked = settings.print_options().check_price(price, pages);
    checked.map_err(|error| settings.at_key("price", error))
}
