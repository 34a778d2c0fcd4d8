//! `kakuro studio`, through the requests that its page makes.

mod books;
mod client;
#[path = "../common/mod.rs"]
mod common;
mod intake;
mod list;
mod pictures;
mod safety;
mod status;
mod zips;
