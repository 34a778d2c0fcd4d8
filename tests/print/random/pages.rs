//! Holds a book's pages to the keys that shape them: margins, page count, colour and exports.

use std::path::PathBuf;

use kakuro::book::{Export, Settings};

use crate::pdf::{Page, Pdf};

/// How far a letter may overhang the margin that an author chose, in points.
const OVERHANG: f32 = 2.0;

/// `answers` is answers.pdf, and `files` are all those of the edition.
pub fn check(settings: &Settings, interior: &Pdf, answers: Option<&Pdf>, files: &[&PathBuf]) {
    // A screen edition starts with its cover.
    let pages = &interior.pages[usize::from(settings.print_options().is_screen())..];
    assert!(settings.pages.is_none_or(|it| it == pages.len()), "it has {} pages", pages.len());
    let answers = answers.map_or(&[][..], |pdf| &pdf.pages);
    for (index, page) in pages.iter().enumerate() {
        let is_right = (settings.first_page.unwrap_or(1) + index) % 2 == 1;
        check_page(settings, page, Some((pages.len(), is_right)));
    }
    answers.iter().for_each(|page| check_page(settings, page, None));

    let count = |folder: &str, ending: &str| {
        let in_folder = files.iter().filter(|it| it.parent().unwrap().ends_with(folder));
        in_folder.filter(|it| it.extension().is_some_and(|it| it == ending)).count()
    };
    for (export, ending) in [(Export::Png, "png"), (Export::Pdf, "pdf")] {
        let wanted =
            usize::from(settings.exports.contains(&export)) * (pages.len() + answers.len());
        assert_eq!(count("pages", ending), wanted, "the {ending} files of single pages");
    }
    let has_slides = files.iter().any(|it| it.ends_with("pages.pptx"));
    assert_eq!(has_slides, settings.exports.contains(&Export::Pptx));
}

/// `bound` is the book's page count and whether this is a right-hand page, if it is in the book.
fn check_page(settings: &Settings, page: &Page, bound: Option<(usize, bool)>) {
    let (options, ink, number) = (settings.print_options(), page.ink(), page.number);
    let sides = [ink.left, page.width - ink.right, ink.top, page.height - ink.bottom];
    let mut least = [settings.margin.map_or(0.0, |it| it.points as f32 - OVERHANG).max(0.0); 4];
    if options.for_printer() {
        assert!(!page.has_colour, "page {number} has colour");
        let margins = options.least_margins(bound.map_or(0, |it| it.0));
        least = least.map(|it| it.max(margins.other as f32));
        if let Some((_, is_right)) = bound {
            let inside = &mut least[usize::from(!is_right)];
            *inside = inside.max(margins.inside as f32);
        }
    }
    let is_clear = sides.iter().zip(least).all(|(side, least)| side + 0.05 >= least);
    assert!(is_clear, "page {number} has margins of {sides:?}, and needs {least:?}");
}
