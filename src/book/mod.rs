//! The seed file, the lock and the puzzles of a book.

pub mod hint;
pub mod lesson;
pub mod pages;
