use std::path::Path;
use std::sync::Arc;

use crate::book::{Book, Cache, Draft, Settings};
use crate::folder::Memory;
use crate::typeset::{View, glimpse, lay_out};

fn book(keys: &str, sections: &str) -> Book {
    let mut folder = Memory::default();
    folder.insert("book.yaml", format!("title: Trial\nseed: 7\n{keys}\nsections: {sections}"));
    let settings = Settings::load(Arc::new(folder), Path::new("book.yaml")).unwrap();
    Draft::new(&settings, Cache::default()).unwrap().finish(&|_, _| Ok(())).unwrap()
}

#[test]
fn a_few_pages_set_alone_are_those_of_the_whole_book() {
    let book = book(
        "printer: kdp\nhints: true\nomit: [example, techniques]",
        "[{ level: easy, size: 6x6, count: 30, per_page: 1 },
          { level: easy, size: 7x7, count: 26, start: 2028-01-02, every: week }]",
    );
    let whole = lay_out(&book).unwrap();
    let last = whole.facts.pages;
    for range in [2..4, 21..23, 50..52, last - 6..last + 2] {
        let pages = glimpse(&book, View::Page(range.start), range.len(), &whole).unwrap();
        assert_eq!(pages.len(), range.end.min(last) - range.start);
        for (page, index) in pages.iter().zip(range) {
            assert!(*page == whole.svg(View::Page(index)).unwrap(), "page {}", index + 1);
        }
    }
}
