//! Reads where a PDF puts ink. It knows PDF, and nothing of how we draw.

use std::collections::BTreeMap;

use lopdf::content::Operation;
use lopdf::{Dictionary, Document, Encoding, Object, ObjectId};

/// A rectangle in points, from the top left corner of its page.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rect {
    pub left: f32,
    pub top: f32,
    pub right: f32,
    pub bottom: f32,
}

impl Rect {
    fn around(points: &[(f32, f32)]) -> Self {
        let far = Self { left: f32::MAX, top: f32::MAX, right: f32::MIN, bottom: f32::MIN };
        points.iter().fold(far, |it, &(x, y)| Self {
            left: it.left.min(x),
            top: it.top.min(y),
            right: it.right.max(x),
            bottom: it.bottom.max(y),
        })
    }

    pub fn centre(&self) -> (f32, f32) {
        ((self.left + self.right) / 2.0, (self.top + self.bottom) / 2.0)
    }

    pub fn contains(&self, (x, y): (f32, f32)) -> bool {
        (self.left..self.right).contains(&x) && (self.top..self.bottom).contains(&y)
    }
}

/// One glyph. Its box runs from the baseline to the height of a capital.
#[derive(Clone, Debug)]
pub struct Glyph {
    pub text: String,
    pub font: String,
    pub size: f32,
    pub rect: Rect,
}

/// One piece of a path.
#[derive(Clone, Debug)]
pub struct Shape {
    pub rect: Rect,
    /// Cyan, magenta, yellow and black, if that is how its colour is given.
    pub inks: Vec<f32>,
    /// `None` if it is filled.
    pub thickness: Option<f32>,
}

#[derive(Debug, Default)]
pub struct Page {
    pub number: usize,
    pub width: f32,
    pub height: f32,
    pub glyphs: Vec<Glyph>,
    pub shapes: Vec<Shape>,
    pub pictures: usize,
    /// The page that each link leads to.
    pub links: Vec<usize>,
    /// Whether any colour is not a tint of black ink.
    pub has_colour: bool,
}

impl Page {
    pub fn is_blank(&self) -> bool {
        self.glyphs.is_empty() && self.shapes.is_empty() && self.pictures == 0
    }

    pub fn text(&self) -> String {
        text_of(&self.glyphs)
    }

    /// The box of all its ink.
    pub fn ink(&self) -> Rect {
        let glyphs = self.glyphs.iter().filter(|it| !it.text.trim().is_empty());
        let rects = glyphs.map(|it| it.rect).chain(self.shapes.iter().map(|it| it.rect));
        Rect::around(
            &rects.flat_map(|it| [(it.left, it.top), (it.right, it.bottom)]).collect::<Vec<_>>(),
        )
    }
}

/// Glyphs as words with one space between them, and none where a word was hyphenated.
pub fn text_of<'a>(glyphs: impl IntoIterator<Item = &'a Glyph>) -> String {
    let mut text = String::new();
    let mut last: Option<&Glyph> = None;
    for glyph in glyphs {
        let is_apart = |last: &Glyph| (glyph.rect.left - last.rect.right).abs() > 0.2 * glyph.size;
        if last.is_some_and(|last| is_apart(last) && !last.text.ends_with(['\u{ad}', '–'])) {
            text.push(' ');
        }
        text += &glyph.text;
        last = Some(glyph);
    }
    text.replace('\u{ad}', "").split_whitespace().collect::<Vec<_>>().join(" ")
}

pub struct Pdf {
    pub pages: Vec<Page>,
    pub has_bookmarks: bool,
}

impl Pdf {
    pub fn read(bytes: &[u8]) -> Self {
        let file = Document::load_mem(bytes).unwrap();
        let numbers: BTreeMap<_, _> =
            file.get_pages().into_iter().map(|(n, id)| (id, n as usize)).collect();
        let pages = file.page_iter().map(|id| read_page(&file, id, &numbers)).collect();
        Self { pages, has_bookmarks: file.catalog().unwrap().has(b"Outlines") }
    }

    pub fn text(&self) -> String {
        self.pages.iter().map(Page::text).collect::<Vec<_>>().join(" ")
    }

    /// The first page on which these words are in the largest type of the page.
    #[track_caller]
    pub fn headed(&self, words: &str) -> &Page {
        let is_headed = |page: &&Page| {
            let letters = page.glyphs.iter().filter(|it| it.text.contains(char::is_alphabetic));
            let largest = letters.map(|it| it.size).fold(18.5, f32::max);
            text_of(page.glyphs.iter().filter(|it| it.size == largest)).contains(words)
        };
        self.pages.iter().find(is_headed).unwrap_or_else(|| panic!("no page is headed {words}"))
    }
}

fn read_page(file: &Document, id: ObjectId, numbers: &BTreeMap<ObjectId, usize>) -> Page {
    // Places are measured on the trimmed page.
    let entry = |key: &[u8]| file.get_dictionary(id).unwrap().get_deref(key, file);
    let trim = floats(entry(b"TrimBox").or(entry(b"MediaBox")).unwrap().as_array().unwrap());
    let (width, height) = (trim[2] - trim[0], trim[3] - trim[1]);
    let link = |it: &Dictionary| {
        numbers
            [&it.get_deref(b"Dest", file).unwrap().as_array().unwrap()[0].as_reference().unwrap()]
    };
    let links = file
        .get_page_annotations(id)
        .unwrap()
        .into_iter()
        .filter(|it| it.has(b"Dest"))
        .map(link)
        .collect();
    let page = Page { number: numbers[&id], width, height, links, ..Page::default() };
    let fonts = file.get_page_fonts(id).unwrap();
    let fonts: BTreeMap<_, _> =
        fonts.into_iter().map(|(key, font)| (key, Font::new(file, font))).collect();
    let state = State {
        matrix: [1.0, 0.0, 0.0, -1.0, -trim[0], trim[3]],
        thickness: 1.0,
        ..State::default()
    };
    let mut painter =
        Painter { page, state, saved: Vec::new(), path: Vec::new(), pen: [0.0; 6], font: None };
    for operation in file.get_and_decode_page_content(id).unwrap().operations {
        painter.apply(&operation, &fonts);
    }
    painter.page
}

struct Font<'a> {
    name: String,
    encoding: Encoding<'a>,
    widths: BTreeMap<u16, f32>,
}

impl<'a> Font<'a> {
    fn new(file: &'a Document, font: &'a Dictionary) -> Self {
        let inner = &font.get_deref(b"DescendantFonts", file).unwrap().as_array().unwrap()[0];
        let inner = file.dereference(inner).unwrap().1.as_dict().unwrap();
        let spans = floats(inner.get_deref(b"W", file).unwrap().as_array().unwrap());
        let widths = spans
            .chunks(3)
            .flat_map(|it| (it[0] as u16..=it[1] as u16).map(|code| (code, it[2])))
            .collect();
        let name =
            String::from_utf8_lossy(font.get(b"BaseFont").unwrap().as_name().unwrap()).into();
        Self { name, encoding: font.get_font_encoding(file).unwrap(), widths }
    }
}

type Matrix = [f32; 6];

fn transform([a, b, c, d, e, f]: Matrix, x: f32, y: f32) -> (f32, f32) {
    (a * x + c * y + e, b * x + d * y + f)
}

fn then(first: Matrix, second: Matrix) -> Matrix {
    let turn = |x, y| transform([second[0], second[1], second[2], second[3], 0.0, 0.0], x, y);
    let [(a, b), (c, d), (e, f)] =
        [turn(first[0], first[1]), turn(first[2], first[3]), transform(second, first[4], first[5])];
    [a, b, c, d, e, f]
}

fn floats(objects: &[Object]) -> Vec<f32> {
    objects.iter().filter_map(|object| object.as_float().ok()).collect()
}

#[derive(Clone, Default)]
struct State {
    matrix: Matrix,
    fill: Vec<f32>,
    stroke: Vec<f32>,
    thickness: f32,
}

struct Painter<'a> {
    page: Page,
    state: State,
    saved: Vec<State>,
    path: Vec<Vec<(f32, f32)>>,
    pen: Matrix,
    font: Option<(&'a Font<'a>, f32)>,
}

impl<'a> Painter<'a> {
    fn apply(&mut self, operation: &Operation, fonts: &'a BTreeMap<Vec<u8>, Font<'a>>) {
        let (operands, numbers) = (&operation.operands, floats(&operation.operands));
        let matrix = self.state.matrix;
        let points = numbers.chunks_exact(2).map(|it| transform(matrix, it[0], it[1]));
        match operation.operator.as_str() {
            "q" => self.saved.push(self.state.clone()),
            "Q" => self.state = self.saved.pop().unwrap(),
            "cm" => self.state.matrix = then(numbers.try_into().unwrap(), matrix),
            "w" => self.state.thickness = numbers[0],
            operator @ ("k" | "K") => {
                self.page.has_colour |= numbers[..3] != [0.0; 3];
                *(if operator == "k" { &mut self.state.fill } else { &mut self.state.stroke }) =
                    numbers;
            }
            // A colour with one number is a gray, which is printed as a tint of black.
            "scn" if numbers.len() == 1 => self.state.fill = vec![0.0, 0.0, 0.0, 1.0 - numbers[0]],
            "SCN" if numbers.len() == 1 => {
                self.state.stroke = vec![0.0, 0.0, 0.0, 1.0 - numbers[0]]
            }
            "rg" | "RG" | "scn" | "SCN" => self.page.has_colour = true,
            "m" => self.path.push(points.collect()),
            "l" | "c" => self.path.last_mut().unwrap().extend(points),
            "re" => {
                let [x, y, width, height] = numbers.try_into().unwrap();
                self.path
                    .push(vec![transform(matrix, x, y), transform(matrix, x + width, y + height)]);
            }
            "f" | "f*" => self.paint(self.state.fill.clone(), None),
            "S" | "B" => self.paint(
                self.state.stroke.clone(),
                Some(self.state.thickness * matrix[0].hypot(matrix[1])),
            ),
            "n" => self.path.clear(),
            "Do" => self.page.pictures += 1,
            "Tf" => self.font = Some((&fonts[operands[0].as_name().unwrap()], numbers[0])),
            "Tm" => self.pen = then(numbers.try_into().unwrap(), matrix),
            "Tj" => self.show(operands),
            "TJ" => self.show(operands[0].as_array().unwrap()),
            _ => {}
        }
    }

    fn paint(&mut self, inks: Vec<f32>, thickness: Option<f32>) {
        let shape =
            |points: Vec<_>| Shape { rect: Rect::around(&points), inks: inks.clone(), thickness };
        self.page.shapes.extend(self.path.drain(..).map(shape));
    }

    fn show(&mut self, pieces: &[Object]) {
        let (font, size) = self.font.unwrap();
        let advance = |pen, thousandths: f32| {
            then([1.0, 0.0, 0.0, 1.0, thousandths * size / 1000.0, 0.0], pen)
        };
        for piece in pieces {
            let Ok(codes) = piece.as_str() else {
                self.pen = advance(self.pen, -piece.as_float().unwrap());
                continue;
            };
            for code in codes.chunks(2) {
                let next = advance(self.pen, font.widths[&u16::from_be_bytes([code[0], code[1]])]);
                self.page.glyphs.push(Glyph {
                    text: font.encoding.bytes_to_string(code).unwrap(),
                    font: font.name.clone(),
                    size: size * self.pen[0].hypot(self.pen[1]),
                    rect: Rect::around(&[
                        transform(self.pen, 0.0, 0.0),
                        transform(next, 0.0, 0.71 * size),
                    ]),
                });
                self.pen = next;
            }
        }
    }
}
