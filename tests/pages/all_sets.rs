//! The table of all sets.

use std::collections::BTreeSet;

use kakuro::book::Theme;

use crate::common::Desk;
use crate::pdf::{Glyph, Page};
use crate::readers::measure;
use crate::{build, write_seed};

const KEYS: &str = "all_sets: true\nomit: [front_matter, solutions]";
const SECTION: &str = "level: easy, size: 5x5, count: 1";

/// Each group of digits on a page, with its first glyph.
fn numbers(page: &Page) -> Vec<(String, &Glyph)> {
    let is_digit = |it: &Glyph| it.text.parse::<u8>().is_ok();
    let words = page.glyphs.chunk_by(|a, b| {
        let is_next = (b.rect.left - a.rect.right).abs() < 0.2 * a.size;
        is_digit(a) && is_digit(b) && is_next && a.rect.top == b.rect.top
    });
    let digits = words.filter(|word| is_digit(&word[0]));
    digits.map(|word| (word.iter().map(|it| it.text.as_str()).collect(), &word[0])).collect()
}

/// The sets on a page, each checked against the nearest sum to its left, on its line or above.
/// Sets are in the font `plain`, and sums are not.
fn sets_on(page: &Page, plain: &str) -> Vec<String> {
    let all = numbers(page);
    let (sets, sums): (Vec<_>, Vec<_>) = all.iter().partition(|(_, it)| it.font == plain);
    let checked = sets.iter().filter(|(text, _)| text.len() > 1).filter_map(|(text, set)| {
        let before = sums.iter().filter(|(_, it)| {
            it.size == set.size && it.rect.left < set.rect.left && it.rect.top < set.rect.top + 1.0
        });
        let column = before.clone().map(|(_, it)| it.rect.left).reduce(f32::max)?;
        let in_column = before.filter(|(_, it)| it.rect.left > column - set.size);
        let (sum, _) = in_column.max_by(|a, b| a.1.rect.top.total_cmp(&b.1.rect.top))?;
        let total: u32 = text.chars().filter_map(|digit| digit.to_digit(10)).sum();
        assert_eq!(total.to_string(), *sum, "{text} on page {}", page.number);
        Some(text.clone())
    });
    checked.collect()
}

#[test]
fn it_has_each_set_once_beside_its_sum_at_any_trim_and_in_large_print() {
    let desk = Desk::new();
    let cases = [
        ("letter", false, 1),
        ("a4", false, 1),
        ("6x9", false, 3),
        ("5x8", false, 4),
        ("letter", true, 6),
        ("6x9", true, 14),
    ];
    for ((trim, large_print, most_pages), theme) in cases.into_iter().zip(Theme::all().cycle()) {
        let theme = theme.name();
        let keys = format!("trim: {trim}\nlarge_print: {large_print}\ntheme: {theme}");
        let omit = "omit: [front_matter, solutions, page_numbers]";
        let pdf = build(&desk, &format!("{keys}\nall_sets: true\n{omit}"), &[SECTION]);
        measure(&pdf, 0.5, 0.5, if large_print { 16.0 } else { 7.0 });
        let pages = &pdf.pages[1..];
        assert!(pages.len() <= most_pages, "{keys}: {} pages", pages.len());
        let (_, long) = pages.iter().flat_map(numbers).find(|(text, _)| text.len() > 2).unwrap();
        let sets = Vec::from_iter(pages.iter().flat_map(|page| sets_on(page, &long.font)));
        assert!(sets.iter().all(|set| set.as_bytes().is_sorted_by(|a, b| a < b)), "{keys}");
        assert_eq!((sets.len(), BTreeSet::from_iter(&sets).len()), (502, 502), "{keys}");
    }
}

#[test]
fn it_is_printed_only_when_asked_for_and_the_contents_list_it() {
    let desk = Desk::new();
    let omit = "omit: [rules, tables, how_to_solve, example, techniques]";
    assert!(!build(&desk, omit, &[SECTION]).text().contains("Every set"));
    let pdf = build(&desk, &format!("{omit}\nall_sets: true"), &[SECTION]);
    let entry = format!("Every set {}", pdf.headed("Every set").number);
    assert!(pdf.headed("Contents").text().contains(&entry));
}

#[test]
fn a_template_that_would_leave_it_out_is_refused() {
    let desk = Desk::new();
    desk.write("mine/lessons.typ", include_str!("data/templates-0.2.0/lessons.typ"));
    write_seed(&desk, &format!("{KEYS}\ntemplates: mine"), &[SECTION]);
    desk.fails("build book.yaml", 2, &["lessons.typ", "remove `all_sets`"]);
}
