//! Prices, titles, trims and bindings that a printer does not take, and the mends for them.

use kakuro::book::{Settings, apply_mend};
use kakuro::build::{BuildOptions, plan, run};
use kakuro::printer::{Binding, Cost, Currency, Paper, PrintOptions, Printer, Trim};

use crate::common::Desk;
use crate::{THICK, build, seed_text, write_book};

const HARDBACK: &str = "{ level: easy, size: 6x6, count: 72, per_page: 1 }";

#[test]
fn every_mend_ends_its_refusal() {
    let long = format!("printer: kdp\nsubtitle: {}", "Many words ".repeat(18));
    let hardback = "printer: kdp\neditions: { gift: { binding: hardcover, price: 9.99 USD } }";
    for (lines, words, key, first) in [
        ("printer: kdp\nprice: £3", "3.86 GBP or more", "price", "3.99 GBP"),
        ("printer: kdp\nprice: $300", "highest price", "price", "250.00 USD"),
        (hardback, "11.34 USD", "editions.gift.price", "11.99 USD"),
        ("printer: lulu\ntrim: 8x10", "Lulu's trims", "trim", "8.5x11"),
        ("printer: kdp\ntrim: a5", "KDP's trims", "trim", "6x9"),
        ("printer: kdp\nbinding: hardcover\ntrim: letter", "KDP's trims", "trim", "8.25x11"),
        ("printer: kdp\nbinding: coil", "cannot be made", "binding", "lulu"),
        ("printer: lulu\nbinding: hardcover\ntrim: 8x10", "Lulu's trims", "trim", "8.5x11"),
        ("binding: hardcover\ntrim: a5", "needs a printer", "binding", "lulu"),
        ("printer: ingramspark", "no formula", "cover.spine", "in"),
        (&long, "201 characters together", "subtitle", "Many"),
    ] {
        let desk = Desk::new();
        let section = if lines.contains("hardcover") { HARDBACK } else { THICK };
        let refusal = |text: &str| {
            let settings = Settings::parse(text, &desk.path("book.yaml")).unwrap();
            plan(&settings, BuildOptions::default()).and_then(run).err()
        };
        let text = seed_text(&format!("{lines}\nomit: front_matter"), &[section]);
        let error = refusal(&text).expect(lines);
        assert!(error.to_string().contains(words), "{error}");
        assert_eq!(error.key.as_deref(), Some(key), "{error}");
        assert!(error.mends[0].value.as_str().unwrap().ends_with(first), "{:?}", error.mends);
        assert_eq!(refusal(&apply_mend(&text, &error.mends[0]).unwrap()), None, "{lines}");
        for mend in &error.mends[1..] {
            let next = refusal(&apply_mend(&text, mend).unwrap());
            assert!(next.is_none_or(|next| next.cause != error.cause), "{mend:?}");
        }
    }
}

#[test]
fn a_price_that_is_refused_changes_no_file() {
    let desk = Desk::new();
    write_book(&desk, "printer: kdp\nprice: 4.59 USD", &[THICK]);
    desk.fails("build book.yaml", 1, &["will not list", "4.60 USD", "line "]);
    assert!(!desk.path("output").exists() && !desk.path("book.lock").exists());
    build(&desk, "printer: kdp\nprice: 4.60 USD", &[THICK]);
}

#[test]
fn a_hardcover_has_its_own_price_cost_and_royalty() {
    let desk = Desk::new();
    let lines =
        "printer: kdp\nprice: 9.99 USD\neditions: { gift: { binding: hardcover, price: $19.99 } }";
    let said = build(&desk, lines, &[HARDBACK]);
    for words in ["6.80 USD to print", "5.19 USD a copy: 60% of 19.99 USD"] {
        assert!(said.split("Edition").nth(1).unwrap().contains(words), "{said}");
    }
    for (trim, pages, currency, cents) in [
        (Trim::inches(7.0, 10.0), 108, Currency::Usd, 749),
        (Trim::inches(6.0, 9.0), 110, Currency::Usd, 697),
        (Trim::inches(6.0, 9.0), 100, Currency::Gbp, 523),
        (Trim::inches(7.0, 10.0), 200, Currency::Gbp, 655),
        (Trim::inches(7.0, 10.0), 100, Currency::Eur, 635),
        (Trim::inches(6.0, 9.0), 200, Currency::Eur, 705),
    ] {
        let (printer, binding, paper) = (Some(Printer::Kdp), Binding::Hardcover, Paper::White);
        let cost = Cost::of(
            PrintOptions { printer, binding, paper, trim, first_page: None },
            pages,
            currency,
        );
        assert_eq!(cost.unwrap().printing.cents, cents, "{trim} {pages}");
    }
}
