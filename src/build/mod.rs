//! From a book's folder to the files that an author uploads, and the next lock.
//!
//! [`plan`] and [`run`] only compute, from any [`Folder`](crate::folder::Folder). [`save`] is the
//! disk's side, and [`build`] does all three.
//!
//! ```
//! use std::sync::Arc;
//! use kakuro::book::Settings;
//! use kakuro::build::{BuildOptions, plan, run};
//! use kakuro::folder::Memory;
//!
//! let mut folder = Memory::default();
//! folder.insert("a.yaml", "{ title: Sums, seed: 1, sections: { level: easy, size: 6, count: 4 } }");
//! let settings = Settings::load(Arc::new(folder), "a.yaml".as_ref())?;
//! let outputs = run(plan(&settings, BuildOptions::default())?)?;
//! assert!(outputs.files[0].0.ends_with("interior.pdf") && outputs.lock.is_changed);
//! # Ok::<(), kakuro::Error>(())
//! ```

mod disk;
pub(crate) mod on_sale;
mod options;
mod origin;
mod output_folder;
mod outputs;
mod page_files;
mod planning;
mod saving;

pub use crate::book::Cache;
pub use disk::{Summary, build, cover_guide, init, listing, replace, replace_in_edition};
pub use options::BuildOptions;
pub use output_folder::output_folder;
pub use outputs::{Edition, FileKind, Outputs, render, run};
pub use planning::{BuildPlan, Made, plan};
pub use saving::{remove_outdated, save, save_lock};
