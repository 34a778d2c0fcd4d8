//! A book's output folder, through the real binary.

use std::fs;

use super::{files_in, names_in};
use crate::common::Desk;
use crate::{INTERIOR, build, seed_text, write_book};

const TWO: &str = "{ level: easy, size: 6x6, count: 2 }";
const THREE: &str = "{ level: easy, size: 6x6, count: 3 }";
const COIL: &str = "editions: { coil: { printer: lulu, binding: coil } }";
const LISTING: &str =
    "listing/front.jpg listing/listing.txt listing/sample-1.png listing/square.jpg";

fn names(desk: &Desk) -> String {
    names_in(&desk.path("output/book"))
}

#[test]
fn a_renamed_edition_and_an_old_listing_are_removed() {
    let desk = Desk::new();
    build(&desk, COIL, &[TWO]);
    desk.ok("listing book.yaml");
    // Neither a comment nor another edition changes the book's listing.
    let said = build(&desk, &format!("# Renamed\n{}", COIL.replacen("coil", "flat", 1)), &[TWO]);
    assert!(said.contains("removed from output") && said.contains("coil/cover.pdf"), "{said}");
    assert_eq!(
        names(&desk),
        format!("flat/cover-guide.png flat/cover.pdf flat/interior.pdf interior.pdf {LISTING}")
    );
    build(&desk, "", &[THREE]);
    assert_eq!(names(&desk), "interior.pdf");
}

#[test]
fn one_edition_leaves_the_others_only_while_they_are_up_to_date() {
    let desk = Desk::new();
    build(&desk, COIL, &[TWO]);
    write_book(&desk, &COIL.replace("printer", "theme: bold, printer"), &[TWO]);
    desk.ok("build book.yaml --edition coil");
    assert_eq!(names(&desk), "coil/cover-guide.png coil/cover.pdf coil/interior.pdf interior.pdf");
    write_book(&desk, COIL, &[THREE]);
    desk.ok("build book.yaml --edition coil");
    assert_eq!(names(&desk), "coil/cover-guide.png coil/cover.pdf coil/interior.pdf");
}

#[test]
fn a_file_that_only_a_template_reads_or_a_new_template_outdates_the_listing() {
    let desk = Desk::new();
    desk.write("own.typ", "#read(\"words.txt\")");
    desk.write("mine/unused.txt", "");
    write_book(&desk, "after: [file: own.typ]\ntemplates: mine", &[TWO]);
    let (name, template) = kakuro::typeset::templates().next().unwrap();
    desk.write("words.txt", "Before");
    for (file, text) in [("words.txt".into(), "After".into()), (format!("mine/{name}"), template)] {
        desk.ok("listing book.yaml");
        desk.ok("build book.yaml");
        assert!(names(&desk).contains("listing"));
        desk.write(&file, text);
        desk.ok("build book.yaml");
        assert_eq!(names(&desk), "interior.pdf", "{file}");
    }
}

#[test]
fn a_file_of_the_listing_that_the_book_uses_is_never_lost() {
    const FRONT: &str = "output/book/listing/front.jpg";
    for lines in [format!("after: [picture: {FRONT}]"), "after: [file: own.typ]".into()] {
        let desk = Desk::new();
        desk.write("own.typ", format!("#image(\"{FRONT}\", height: 1in)"));
        build(&desk, "", &[TWO]);
        desk.ok("listing book.yaml");
        let front = desk.bytes(FRONT);
        build(&desk, &lines, &[THREE]);
        desk.ok("replace book.yaml 1");
        assert_eq!(names(&desk), "listing/front.jpg");
        desk.ok("listing book.yaml");
        assert!(desk.bytes("output/book/set-aside.1/listing/front.jpg") == front);
    }
}

#[test]
fn a_swap_removes_the_files_that_have_the_old_puzzle() {
    let desk = Desk::new();
    build(&desk, "", &[TWO]);
    assert!(desk.ok("replace book.yaml 1").stderr.contains("interior.pdf"));
    assert_eq!(names(&desk), "");
    desk.ok("build book.yaml --out .");
    desk.ok("replace book.yaml 2 --out .");
    assert!(!desk.path("interior.pdf").exists() && desk.path("book.lock").exists());
}

#[test]
fn the_authors_files_stay_or_are_set_aside() {
    let desk = Desk::new();
    build(&desk, COIL, &[TWO]);
    for name in ["interior.pdf", "cover.pdf", "coil/cover.pdf", "coil/notes.txt"] {
        desk.write(&format!("output/book/{name}"), name);
    }
    let said = build(&desk, "", &[THREE]);
    assert!(
        said.contains("set-aside.1") && said.contains("changed them: coil/cover.pdf"),
        "{said}"
    );
    let expected = "coil/cover.pdf coil/notes.txt cover.pdf interior.pdf set-aside.1/interior.pdf";
    assert_eq!(names(&desk), expected);
    assert_eq!(desk.text("output/book/set-aside.1/interior.pdf"), "interior.pdf");
    build(&desk, COIL, &[THREE]);
    assert_eq!(desk.text("output/book/set-aside.2/coil/cover.pdf"), "coil/cover.pdf");
}

#[test]
fn a_book_that_has_moved_away_keeps_its_files() {
    let desk = Desk::new();
    for (volume, section) in [("vol1", TWO), ("vol2", THREE)] {
        desk.write(&format!("{volume}/book.yaml"), seed_text("omit: front_matter", &[section]));
    }
    desk.ok("build vol1/book.yaml");
    desk.ok("build vol1/book.yaml --out shared");
    let first = desk.bytes(INTERIOR);
    fs::rename(desk.path("vol1"), desk.path("away")).unwrap();
    desk.ok("build vol2/book.yaml");
    desk.fails("build vol2/book.yaml --out shared", 2, &["another book", "vol1"]);
    desk.fails("listing vol2/book.yaml --out shared", 2, &["another book"]);
    desk.ok("replace vol2/book.yaml 1 --out shared");
    assert!(desk.bytes(INTERIOR) == first && desk.bytes("shared/interior.pdf") == first);
    desk.ok("build away/book.yaml --out shared");

    // The folder is free once it is empty, and a book stays in the folder that it was given.
    fs::remove_file(desk.path("shared/interior.pdf")).unwrap();
    desk.ok("build vol2/book.yaml --out shared");
    fs::remove_dir_all(desk.path("output/book")).unwrap();
    desk.ok("build vol2/book.yaml");
    assert_eq!(names_in(&desk.path("output")), "vol2-book/interior.pdf");
}

#[test]
fn a_new_book_under_the_old_name_deletes_none_of_the_old_books_files() {
    // The studio saves the new book's lock first, and then clears the folder.
    for is_in_studio in [false, true] {
        let desk = Desk::new();
        build(&desk, COIL, &[TWO]);
        let (out, seed_file) = (desk.path("output/book"), desk.path("book.yaml"));
        let before = files_in(&out);
        fs::rename(desk.path("book.lock"), desk.path("first.lock")).unwrap();
        write_book(&desk, "avoid: first.lock", &[TWO]);
        if is_in_studio {
            desk.write("book.yaml", desk.text("book.yaml").replace("seed: ", "seed: 2"));
            desk.ok("build book.yaml --out elsewhere");
            kakuro::build::remove_outdated(&seed_file, Some(&out)).unwrap();
        }
        desk.ok("build book.yaml");
        assert!(files_in(&out.join("set-aside.1")) == before);
        fs::remove_dir_all(out.join("set-aside.1")).unwrap();

        // Another seed beside the same lock is an ordinary edit.
        desk.write("book.yaml", desk.text("book.yaml").replace("seed: ", "seed: 3"));
        desk.ok("build book.yaml");
        assert_eq!(names(&desk), "interior.pdf");
    }
}

#[test]
fn the_files_of_a_release_that_kept_no_record_are_set_aside() {
    let desk = Desk::new();
    build(&desk, COIL, &[TWO]);
    desk.ok("listing book.yaml");
    let before = files_in(&desk.path("output/book"));
    fs::remove_file(desk.path("output/book/.kakuro-book.json")).unwrap();
    desk.write("output/.book.owner", "book.yaml");
    desk.write("output/book/cover.pdf", "A designer's cover");

    desk.write("other/book.yaml", desk.bytes("book.yaml"));
    assert!(desk.ok("build other/book.yaml").stderr.contains("other-book"));
    build(&desk, "", &[THREE]);
    assert!(files_in(&desk.path("output/book/set-aside.1")) == before);
    fs::remove_dir_all(desk.path("output/book/set-aside.1")).unwrap();
    assert_eq!(names(&desk), "cover.pdf interior.pdf");
}

#[test]
fn a_damaged_record_loses_no_file() {
    let desk = Desk::new();
    build(&desk, "", &[TWO]);
    let before = desk.bytes(INTERIOR);
    desk.write("output/book/.kakuro-book.json", "{ \"groups\": [");
    build(&desk, "", &[THREE]);
    assert!(desk.bytes("output/book/set-aside.1/interior.pdf") == before);
}
