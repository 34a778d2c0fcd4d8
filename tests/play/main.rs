//! The player's hints, archive and server. The page itself is tested in `web/tests/`.

#[path = "../common/mod.rs"]
mod common;

mod archive;
mod dated_book;
mod export;
mod hints;
mod refusals;
mod server;
mod site;

/// A medium 6x6.
const SIX: &str = "5/5/m..m6070o.09m.07m87NdbB";
const SIX_ANSWER: &str = "24712851924531412";
