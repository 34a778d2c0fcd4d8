//! Steps put into words, and the wording of each language.

mod language;

pub use language::Language;
