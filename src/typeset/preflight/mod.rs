//! Checking a book against its printer's rules: its pages and its finished files.

pub mod file;
pub mod offer;
pub mod pages;
