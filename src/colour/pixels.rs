//! A whole picture as inks.

use std::array::from_fn;
use std::sync::OnceLock;

use rayon::prelude::*;

use super::separation::separate;

/// The CMYK bytes of RGB pixels, interpolated in a table, as `separate` is too slow for millions.
pub fn separate_pixels(pixels: &[u8]) -> Vec<u8> {
    /// The pixels that a thread takes at a time.
    const BATCH: usize = 1 << 14;
    const STEP: usize = 15;
    const NODES: usize = 255 / STEP + 1;
    let node = |index: usize| [index / NODES / NODES, index / NODES % NODES, index % NODES];
    let at_node = |index| separate(node(index).map(|n| (n * STEP) as f64 / 255.0));
    // Each node is worked out when it is first needed, as a logo needs few of them.
    let known = vec![OnceLock::new(); NODES.pow(3)];
    let table = |at: usize| *known[at].get_or_init(|| at_node(at).map(|ink| 255.0 * ink as f32));
    // For each value, the node below it and how far it lies towards the next.
    let places: [(usize, f32); 256] = from_fn(|value| {
        let low = (value / STEP).min(NODES - 2);
        (low, (value - low * STEP) as f32 / STEP as f32)
    });
    let mix =
        |a: [f32; 4], b: [f32; 4], share: f32| from_fn(|ink| a[ink] + share * (b[ink] - a[ink]));
    let convert = |&[red, green, blue]: &[u8; 3]| {
        let place = |value: u8| places[usize::from(value)];
        let (red, green, blue) = (place(red), place(green), place(blue));
        let line = |at: usize| mix(table(at), table(at + 1), blue.1);
        let plane = |at: usize| mix(line(at), line(at + NODES), green.1);
        let corner = (red.0 * NODES + green.0) * NODES + blue.0;
        mix(plane(corner), plane(corner + NODES * NODES), red.1).map(|ink| (ink + 0.5) as u8)
    };
    // Flat artwork has long runs of one colour.
    let mut inks = vec![[0; 4]; pixels.len() / 3];
    inks.par_chunks_mut(BATCH).zip(pixels.as_chunks().0.par_chunks(BATCH)).for_each(
        |(inks, rgb)| {
            for at in 0..rgb.len() {
                inks[at] =
                    if at > 0 && rgb[at] == rgb[at - 1] { inks[at - 1] } else { convert(&rgb[at]) };
            }
        },
    );
    inks.into_flattened()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::colour::separation::MOST_INK;

    #[test]
    fn white_takes_no_ink_and_no_colour_too_much() {
        assert_eq!(separate_pixels(&[255; 3]), [0; 4]);
        let pixels: Vec<u8> = (0..30_000u32).map(|n| (n * n % 257) as u8).chain([0; 3]).collect();
        for inks in separate_pixels(&pixels).chunks(4) {
            assert!(inks.iter().map(|&ink| f64::from(ink) / 255.0).sum::<f64>() <= MOST_INK);
        }
    }
}
