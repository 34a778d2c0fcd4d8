//! Checking a book against its printer's rules: its length, its pages and its finished files.

pub mod file;
pub mod length;
pub mod offer;
pub mod pages;
