//! Pictures in the studio's previews.

use serde_json::json;

use crate::client::{SEED, Studio, preview};
use crate::common::Desk;

#[test]
fn a_preview_holds_nothing_of_a_picture_but_its_pixels() {
    let [plain, marked] = ["", "Taken at home"].map(|note| {
        let desk = Desk::new();
        image::RgbImage::new(40, 60).save(desk.path("art.jpg")).unwrap();
        let jpeg = desk.bytes("art.jpg");
        let comment = [0xff, 0xfe, 0, 2 + note.len() as u8];
        desk.write("art.jpg", [&jpeg[..2], &comment, note.as_bytes(), &jpeg[2..]].concat());
        let svg = "<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9'/>";
        desk.write("logo.svg", format!("<!-- {note} -->{svg}"));
        desk.write("own.typ", "#image(\"art.jpg\") #image(\"logo.svg\")");
        let studio = Studio::start(&desk, "book.yaml");
        let seed = format!(
            "{SEED}binding: screen\ncover: {{ art: art.jpg }}\nafter: [{{ picture: art.jpg, file: own.typ }}]\n"
        );
        let settled = studio.ask(preview(&seed), &[]).0;
        let pages = (0..settled["pages"].as_u64().unwrap()).rev().take(2).map(|page| json!(page));
        let views = Vec::from_iter(pages.chain([json!("cover")]));
        let draft = json!({ "seed": seed, "lock": settled["lock"] });
        studio.ask(json!({ "ask": "pages", "draft": draft, "views": views }), &[]).0.to_string()
    });
    assert_eq!(plain.matches("data:image/").count(), 4);
    assert!(plain == marked);
}

#[test]
fn a_logo_and_a_wrap_are_taken_and_zipped_like_other_pictures() {
    let desk = Desk::new();
    let studio = Studio::start(&desk, "book.yaml");
    let export = |lines: &str, folder: &str| {
        let seed = format!("{SEED}printer: lulu\nbinding: coil\n{lines}");
        let draft = studio.settle(&seed, &studio.load());
        let (_, files) = studio.ask(json!({ "ask": "export", "draft": draft }), &[]);
        let mut zip = zip::ZipArchive::new(std::io::Cursor::new(&files[0].1)).unwrap();
        zip.extract(desk.path(folder)).unwrap();
    };
    export("", "first");
    let guide = desk.bytes("first/output/cover-guide.png");
    let logo = b"<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'><circle r='9'/></svg>";
    let pictures = [("mark.svg", &logo[..]), ("wrap.png", &guide)];
    studio.ask(json!({ "ask": "add" }), &pictures);
    export("logo: mark.svg\ncover: { wrap: wrap.png }\n", "second");
    for (name, bytes) in pictures {
        assert!(desk.bytes(&format!("second/{name}")) == bytes, "{name}");
    }
    assert!(desk.bytes("second/output/cover.pdf") != desk.bytes("first/output/cover.pdf"));
}
