//! An ISBN as an EAN-13, with the five digits of a price beside it.

use serde::Serialize;

use crate::book::Isbn;
use crate::printer::{Currency, Price};

/// Each digit's seven modules with odd parity; a 1 is a bar.
const ODD: [u8; 10] = [13, 25, 19, 61, 35, 49, 47, 59, 55, 11];
/// The first digit of an ISBN, 9, has no bars. It is encoded by which of the next six digits have
/// even parity: these.
const EVEN_AFTER_NINE: u8 = 0b011010;
/// The digits of a price that have even parity, by its checksum.
const EVEN_IN_PRICE: [u8; 10] =
    [0b11000, 0b10100, 0b10010, 0b10001, 0b01100, 0b00110, 0b00011, 0b01010, 0b01001, 0b00101];
/// The narrowest bar, in points: 0.3 mm, at which both codes fill a space two inches wide.
const MODULE: f64 = 0.85;
/// GS1's least height of the bars is 69.24 modules.
const HEIGHT: f64 = 69.3;
/// The modules between the two codes. GS1 allows 7 to 12.
const GAP: u8 = 9;

/// All that is drawn. Lengths but `module` are in modules.
#[derive(Debug, Serialize)]
pub struct Barcode {
    isbn: String,
    module: f64,
    height: f64,
    bars: Vec<Bar>,
    digits: Vec<PrintedDigit>,
}

#[derive(Debug, Serialize)]
struct Bar {
    start: usize,
    width: usize,
    kind: BarKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
enum BarKind {
    Digit,
    /// At the ends and in the middle, where the bars reach down between the digits.
    Guard,
    Price,
}

#[derive(Debug, Serialize)]
struct PrintedDigit {
    start: isize,
    digit: u8,
    kind: BarKind,
}

impl Barcode {
    pub fn new(isbn: &Isbn, price: Option<Price>) -> Self {
        let number = isbn.digits();
        // The first digit has no bars, and stands to their left.
        let first = PrintedDigit { start: -8, digit: number[0], kind: BarKind::Digit };
        let mut code = Modules { modules: Vec::new(), digits: vec![first] };
        code.add(0b101, 3, BarKind::Guard);
        for (&digit, place) in number[1..7].iter().zip((0..6).rev()) {
            code.add_digit(digit, left(digit, EVEN_AFTER_NINE >> place), BarKind::Digit);
        }
        code.add(0b01010, 5, BarKind::Guard);
        number[7..].iter().for_each(|&digit| code.add_digit(digit, right(digit), BarKind::Digit));
        code.add(0b101, 3, BarKind::Guard);

        let price = price_digits(price);
        let checksum: usize =
            price.iter().zip([3, 9, 3, 9, 3]).map(|(&d, w)| usize::from(d) * w).sum();
        code.add(0b1011, GAP + 4, BarKind::Price);
        for (digit, place) in price.into_iter().zip((0..5).rev()) {
            code.add_digit(
                digit,
                left(digit, EVEN_IN_PRICE[checksum % 10] >> place),
                BarKind::Price,
            );
            code.add(0b01, if place > 0 { 2 } else { 0 }, BarKind::Price);
        }
        let (bars, digits) = (code.bars(), code.digits);
        Self { isbn: isbn.to_string(), module: MODULE, height: HEIGHT, bars, digits }
    }
}

/// A 5 and the cents of a price in US dollars; 59999 from $99.99 up; 90000 for none.
fn price_digits(price: Option<Price>) -> [u8; 5] {
    let dollars = price.filter(|price| price.currency == Currency::Usd);
    let number = dollars.map_or(90_000, |price| 50_000 + price.cents.min(9999));
    [10_000, 1000, 100, 10, 1].map(|place| (number / place % 10) as u8)
}

/// A digit's modules in the left half or the price, where parity varies. If the lowest bit of
/// `even` is set, it has even parity.
fn left(digit: u8, even: u8) -> u8 {
    if even & 1 == 1 { right(digit).reverse_bits() >> 1 } else { ODD[usize::from(digit)] }
}

fn right(digit: u8) -> u8 {
    !ODD[usize::from(digit)] & 0x7f
}

struct Modules {
    /// Whether each is black.
    modules: Vec<(bool, BarKind)>,
    digits: Vec<PrintedDigit>,
}

impl Modules {
    fn add(&mut self, pattern: u16, len: u8, kind: BarKind) {
        self.modules.extend((0..len).rev().map(|bit| (pattern >> bit & 1 == 1, kind)));
    }

    fn add_digit(&mut self, digit: u8, pattern: u8, kind: BarKind) {
        self.digits.push(PrintedDigit { start: self.modules.len() as isize, digit, kind });
        self.add(pattern.into(), 7, kind);
    }

    fn bars(&self) -> Vec<Bar> {
        let (mut bars, mut start) = (Vec::new(), 0);
        for run in self.modules.chunk_by(|a, b| a == b) {
            if let (true, kind) = run[0] {
                bars.push(Bar { start, width: run.len(), kind });
            }
            start += run.len();
        }
        bars
    }
}
