//! The planner, over books drawn from across the trims, sizes, themes, printers and counts.

use std::path::Path;
use std::sync::Arc;

use proptest::prelude::*;
use proptest::sample::select;

use super::{PagePlan, Sheet, VISIBLE_GAIN};
use crate::book::{Answers, Settings};
use crate::draw::Board;
use crate::folder::Memory;
use crate::solve::tests::seeded;
use crate::typeset::area::Area;
use crate::typeset::interior::skeleton::Skeleton;

/// The pages outside the plan.
const OTHER: usize = 7;

fn skeleton(keys: &str, sections: &[String]) -> Skeleton {
    let text = format!("title: Trial\nseed: 7\n{keys}\nsections: [{}]", sections.join(", "));
    let settings = Settings::parse_in(&text, Path::new("book.yaml"), Arc::new(Memory::default()));
    Skeleton::asked_by(&settings.unwrap())
}

fn books() -> impl Strategy<Value = Skeleton> {
    let key = |values: &'static [&'static str]| select(values);
    let keys = [
        key(&["trim: 5x8", "trim: 6x9", "trim: 7x10", "trim: letter", "trim: a4", "trim: 8.25x6"]),
        key(&["theme: modern", "theme: classic", "theme: bold", "theme: playful"]),
        key(&["", "printer: kdp", "printer: lulu", "printer: ingramspark", "binding: saddle"]),
        key(&["", "", "", "large_print: true", "play_at: example.com", "language: es"]),
        key(&["", "", "omit: [openers]", "omit: [time, rating]", "footer: Small print"]),
        key(&["", "", "", "margin: 0.6in", "answers: next", "answers: separate", "first_page: 8"]),
    ];
    let kind = (key(&["easy", "medium", "hard", "expert"]), 8..=15usize, 8..=15usize)
        .prop_map(|(level, cols, rows)| format!("{{ level: {level}, size: {cols}x{rows} }}"));
    let extra = key(&["", "", "", "per_page: 3", "order: even"]);
    let section = (prop::collection::vec(kind, 1..=3), 1..=150usize, extra).prop_map(
        |(kinds, count, extra)| {
            format!("{{ cycle: [{}], count: {count}, {extra} }}", kinds.join(", "))
        },
    );
    (keys, prop::collection::vec(section, 1..=4))
        .prop_map(|(keys, sections)| skeleton(&keys.join("\n"), &sections))
}

/// Every puzzle and answer is there once, in order, legible, inside the type area and clear of the
/// others.
fn check_places(plan: &PagePlan, count: usize) {
    let (area, design) = (&plan.area, &plan.area.design);
    assert!(plan.puzzles().map(|it| it.index).eq(0..count));
    assert!(plan.answers.iter().flat_map(|it| &it.slots).map(|it| it.index).eq(0..count));
    let page = Area { x: 0.0, y: 0.0, width: area.width, height: area.height };
    for Sheet { slots, notes, .. } in plan.sections.iter().flatten().chain(&plan.answers) {
        let boxes = slots.iter().flat_map(|it| [it.board, it.caption].into_iter().chain(it.code));
        let boxes = Vec::from_iter(boxes.chain(notes.iter().copied()));
        for (nth, it) in boxes.iter().enumerate() {
            assert!(page.holds(*it), "{it:?} is outside {page:?}");
            assert!(!boxes[..nth].iter().any(|other| other.meets(it.inset(0.01, 0.01))), "{it:?}");
        }
        for slot in slots {
            let bare = Board::least_cell_for_entries(design.least_type);
            assert!(slot.cell >= if slot.has_clues { design.least_cell() } else { bare });
        }
    }
}

fn length(book: &Skeleton, plan: &PagePlan) -> usize {
    book.settings.print_options().padded(plan.pages() + plan.blanks() + OTHER)
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 0, ..seeded(150) })]

    #[test]
    fn a_book_fits_any_count_from_its_fewest_up(book in books(), more in 0..150usize) {
        let Ok(shortest) = book.plan_for(1, [OTHER; 2]) else { return Ok(()) };
        check_places(&shortest, book.count());
        let fewest = length(&book, &shortest);
        for pages in [fewest, fewest + 4 * more] {
            // A longer book has a wider gutter, which may leave no room for a wide board.
            let Ok(plan) = book.plan_for(pages, [OTHER; 2]) else {
                prop_assert!(pages > fewest);
                continue;
            };
            check_places(&plan, book.count());
            prop_assert!(length(&book, &plan) <= pages, "{} > {pages}", length(&book, &plan));
            let least = book.settings.print_options().least_margins(pages);
            prop_assert!(plan.area.inside >= least.inside && plan.area.outside >= least.other);
        }
    }

    #[test]
    fn more_pages_never_give_smaller_cells(book in books(), pages in 6..100usize, more in 1..30usize) {
        let plans = [pages, pages + more].map(|it| book.plan_for(4 * it, [OTHER; 2]));
        let [Ok(short), Ok(long)] = plans else { return Ok(()) };
        let gutter = |sheets: usize| book.settings.print_options().least_margins(4 * sheets).inside;
        // A tall board and a wide one may lose a little when they come to share a page.
        let is_plain = book.puzzles.iter().all(|all| all.iter().all(|it| it.size == all[0].size));
        let least = short.least_cell() / if is_plain { 1.0 } else { VISIBLE_GAIN };
        if gutter(pages) == gutter(pages + more) {
            prop_assert!(long.least_cell() >= least, "{} < {least}", long.least_cell());
        }
    }

    #[test]
    fn each_page_count_that_is_named_gives_its_cell(book in books()) {
        for (pages, cell) in book.page_counts(OTHER) {
            let plan = book.plan_for(pages, [OTHER; 2]).unwrap();
            prop_assert!(length(&book, &plan) <= pages);
            prop_assert!(plan.least_cell() >= cell, "{pages}: {} < {cell}", plan.least_cell());
        }
    }

    #[test]
    fn without_pages_no_answer_is_left_alone_on_the_last_page(book in books()) {
        let Ok(plan) = book.plan(OTHER) else { return Ok(()) };
        check_places(&plan, book.count());
        if let ([.., before, last], Answers::Back) = (&plan.answers[..], plan.area.design.answers) {
            prop_assert!(last.slots.len() > 1 || before.slots.len() < 3);
        }
    }
}

#[test]
fn a_long_book_takes_narrow_margins_only_if_they_save_many_pages() {
    let plan = |keys: &str, count| {
        let section = |level| format!("{{ level: {level}, size: 10x10, count: {count} }}");
        skeleton(&format!("trim: letter\n{keys}"), &["easy", "hard"].map(section))
            .plan(OTHER)
            .unwrap()
    };
    let (long, unprinted) = (plan("printer: kdp", 200), plan("", 200));
    assert!(long.pages() + 48 <= unprinted.pages() && long.least_cell() > unprinted.least_cell());
    assert_eq!(plan("printer: kdp", 40).area.design.margin, unprinted.area.design.margin);
}

#[test]
fn answers_of_mixed_sizes_share_their_pages_columns() {
    let week = "{ level: easy, count: 200, cycle: [{ size: 9 }, { size: 9 }, { size: 9 }, \
                { size: 9 }, { size: 9 }, { size: 9 }, { size: 11 }], order: file }";
    let plan = skeleton("trim: 6x9", &[week.into()]).plan(OTHER).unwrap();
    for Sheet { slots, .. } in &plan.answers {
        let columns = slots.iter().take_while(|it| it.board.y == slots[0].board.y).count();
        assert!(slots.iter().zip(&slots[columns..]).all(|(a, b)| a.board.x == b.board.x));
    }
}

#[test]
fn answers_of_two_sections_share_a_page_though_their_columns_differ() {
    let section = |size, count| format!("{{ level: easy, size: {size}, count: {count} }}");
    let sections = [section(6, 12), section(13, 12), section(7, 8), section(12, 8)];
    let plan = skeleton("trim: 6x9", &sections).plan(OTHER).unwrap();
    assert!(plan.answers.len() <= 4 && plan.answers[0].slots.len() > 12);
}

#[test]
fn a_caption_with_no_notes_under_it_stays_near_its_board() {
    let section = "{ level: easy, size: 8x8, count: 3, per_page: 3 }";
    let plan = skeleton("trim: letter\nomit: [notes]", &[section.into()]).plan(OTHER).unwrap();
    for slot in plan.puzzles() {
        assert!(slot.board.x - slot.caption.x < slot.board.width / 2.0, "{slot:?}");
        assert!((slot.caption.x + slot.board.right() - plan.area.width).abs() < 0.01);
    }
}

#[test]
fn spare_pages_go_to_the_hardest_puzzles_first() {
    let section = |level| format!("{{ level: {level}, size: 10x10, count: 120 }}");
    let book = skeleton("printer: kdp\ntrim: letter", &["hard", "easy"].map(section));
    let cells = |pages| {
        let plan = book.plan_for(pages, [OTHER; 2]).unwrap();
        [0, 119, 120, 239].map(|index| plan.puzzles().nth(index).unwrap().cell)
    };
    let ([first_hard, last_hard, first_easy, last_easy], all) = (cells(62), cells(70));
    assert!(first_hard == first_easy && first_easy == last_easy && last_hard > first_hard);
    assert!(all[0] == last_hard && all[2] == first_easy);
}
