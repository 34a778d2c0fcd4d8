//! The browser player: its requests, its hints and its archive of daily puzzles.
//!
//! The page, in `web/page/`, keeps a game and draws it. Whatever takes knowledge of Kakuro is
//! asked of [`answer`], which holds no state: each request carries the puzzle's short code. The
//! server and the static site's worker are two thin ways to call it.

mod archive;
mod calendar;
mod daily;
mod hint;
#[cfg(feature = "server")]
mod origin;
mod publish;
#[cfg(feature = "server")]
mod queue;
mod request;
#[cfg(feature = "server")]
mod server;
mod verify;
mod wording;
#[cfg(all(feature = "wasm", target_arch = "wasm32"))]
mod worker;

pub use archive::Archive;
pub use calendar::Calendar;
pub use daily::{Daily, parse_date, today};
pub use hint::{Hint, Outcome, hint};
#[cfg(feature = "server")]
pub use origin::Origin;
pub use publish::{Published, Wanted};
pub use request::{Refusal, RefusalKind, answer};
#[cfg(feature = "server")]
pub use server::Server;
pub use verify::{Verified, verify};
pub use wording::wording_files;
