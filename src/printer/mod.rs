//! Printers and bindings: what each requires of a book, and what a copy costs.

mod choices;
mod cost;
mod options;
mod price;
mod profile;
mod refusals;
mod rules;
mod table;
mod trim;

pub use choices::{Binding, Paper};
pub use cost::Cost;
pub use options::{Margins, PrintOptions};
pub use price::{Currency, Price};
pub(crate) use rules::{LEAST_DPI, Rules};
pub use table::Printer;
pub use trim::Trim;
pub(crate) use trim::spine;
