//! The seed file, the lock and the puzzles of a book.

mod cache;
mod changes;
mod choices;
mod content;
pub(crate) mod declare;
mod draft;
mod guests;
pub(crate) mod hint;
pub mod keys;
pub(crate) mod lesson;
mod lock;
mod order;
pub(crate) mod overview;
mod pairing;
pub(crate) mod prose;
mod puzzle_file;
mod repeats;
mod replace;
mod secrets;
mod series;
pub(crate) mod settings;
mod starter;
pub(crate) mod theme;
mod top_up;
mod upgrade;
pub(crate) mod yaml;

pub use cache::Cache;
pub use changes::Changes;
pub(crate) use choices::PER_PAGE;
pub use choices::{Answers, CoverLayout, CoverPart, Every, Export, MOST_PUZZLES, Order, Part};
pub use content::{Book, NumberedPuzzle, Section};
pub(crate) use draft::Draft;
#[cfg(feature = "studio")]
pub(crate) use lock::own_id;
pub(crate) use lock::{Lock, Printing};
pub use lock::{NextLock, lock_path};
pub use pairing::section_ids;
#[cfg(feature = "studio")]
pub(crate) use puzzle_file::levels_in;
pub use puzzle_file::{read_dates, read_first_number, read_puzzles};
pub use replace::{Replacement, replace};
pub use settings::{
    Colouring, Cover, Dates, FontFiles, Isbn, OwnPage, PlayAt, SectionPlan, Settings, Supply,
};
pub use starter::Starter;
pub use theme::Theme;
pub use yaml::apply_mend;
