//! What readers are told is true: the steps of `explain`, and the lessons.

#[path = "../common/mod.rs"]
mod common;

mod board;
mod lessons;
mod phrases;
mod reader;
mod steps;
