//! What sets one book's cover apart from another's. It all follows from the words on the front and
//! from one byte of the seed's digest, which is far too little to find the seed by.

use sha2::{Digest, Sha256};

use crate::book::Settings;

/// Numbers for the small choices in a layout, such as which way the puzzle tilts. The volumes of a
/// series get the same ones.
pub fn choices(settings: &Settings) -> [u8; 8] {
    let digest = Sha256::digest(series(settings).map_or_else(|| identity(settings), Into::into));
    std::array::from_fn(|index| digest[index])
}

/// Which of a theme's `count` colour schemes the cover has. Volumes take them in turn. A single
/// book's does not depend on its title, so it stays while the author tries titles.
pub fn scheme(settings: &Settings, count: usize) -> usize {
    let turn = match (settings.volume, series(settings)) {
        (Some(volume), _) => volume - 1,
        (None, series) => first_byte(series.unwrap_or(&settings.seed)).into(),
    };
    turn % count
}

/// Text that differs from book to book, and from volume to volume.
pub fn identity(settings: &Settings) -> String {
    let (title, author) = (&settings.title, settings.author.as_deref().unwrap_or_default());
    let volume = settings.volume.unwrap_or_default();
    format!("cover\n{title}\n{author}\n{volume}\n{}", first_byte(&settings.seed))
}

/// What the volumes of a series share: its name, or without one their author's.
fn series(settings: &Settings) -> Option<&str> {
    let author = settings.author.as_deref().unwrap_or_default();
    settings.series.as_deref().or(settings.volume.map(|_| author))
}

fn first_byte(text: &str) -> u8 {
    Sha256::digest(text)[0]
}
