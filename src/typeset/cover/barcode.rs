//! The bars of an EAN-13.

use serde::Serialize;

/// Each digit's seven modules on the left half with odd parity; a 1 is a bar.
const ODD: [u8; 10] = [13, 25, 19, 61, 35, 49, 47, 59, 55, 11];
/// An ISBN starts with 9, which is told by even parity in these of the next six digits.
const EVEN_AFTER_NINE: [bool; 6] = [false, true, true, false, true, false];

/// One bar, measured in modules, of which the whole code has 95.
#[derive(Debug, Serialize)]
pub struct Bar {
    start: usize,
    width: usize,
    /// The bars at the ends and in the middle reach down between the digits.
    is_guard: bool,
}

/// The bars for the thirteen digits of an ISBN.
pub fn bars(digits: [u8; 13]) -> Vec<Bar> {
    let mut modules: Vec<(bool, bool)> = Vec::new();
    let mut add = |pattern: u8, len: u8, is_guard| {
        modules.extend((0..len).rev().map(|bit| (pattern >> bit & 1 == 1, is_guard)));
    };
    let right = |digit: u8| !ODD[usize::from(digit)] & 0x7f;
    add(0b101, 3, true);
    for (&digit, is_even) in digits[1..7].iter().zip(EVEN_AFTER_NINE) {
        let even = right(digit).reverse_bits() >> 1;
        add(if is_even { even } else { ODD[usize::from(digit)] }, 7, false);
    }
    add(0b01010, 5, true);
    digits[7..].iter().for_each(|&digit| add(right(digit), 7, false));
    add(0b101, 3, true);

    let (mut bars, mut start) = (Vec::new(), 0);
    for run in modules.chunk_by(|a, b| a == b) {
        if let (true, is_guard) = run[0] {
            bars.push(Bar { start, width: run.len(), is_guard });
        }
        start += run.len();
    }
    bars
}
