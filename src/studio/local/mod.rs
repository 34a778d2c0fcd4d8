//! The host behind `kakuro studio`: a server on this computer, for its own page alone.

mod folder;
mod guard;
mod job;
mod shelf;

use std::collections::HashMap;
use std::net::Ipv4Addr;
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use axum::body::Bytes;
use axum::extract::{self, DefaultBodyLimit, Query, State};
use axum::http::{StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Router, middleware};
use include_dir::{Dir, include_dir};
use serde::Deserialize;
use sha2::{Digest, Sha256};

pub(super) use self::folder::Stored;
use self::guard::Guard;
use self::job::Job;
use self::shelf::Shelf;
#[cfg(test)]
pub(super) use self::shelf::Shelved;
use super::archive::ZIP_LIMIT_MIB;
use super::host::Texts;
use super::request::Studio;
use super::{assets, message};
use crate::http::{self, Listener};
use crate::{Error, Result};

static PAGE: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/web/studio");

/// Only our own files run, and no string can become markup. Pages come as `blob:` pictures.
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; \
    img-src 'self' blob: data:; connect-src 'self'; base-uri 'none'; form-action 'none'; \
    frame-ancestors 'none'; require-trusted-types-for 'script'";
/// As much as a main thread has, on which `build` runs: Typst recurses deeply.
const STACK_BYTES: usize = 8 << 20;

/// The studio's server for the books of one folder, listening on loopback but not yet answering.
pub struct StudioServer {
    listener: Listener,
    guard: Guard,
    shelf: Shelf,
}

struct StudioState {
    shelf: Shelf,
    studio: Mutex<Studio>,
    /// By the names that the page gave them.
    jobs: Mutex<HashMap<String, Arc<Job>>>,
}

/// The seed file that a request is about, if not the one that the studio was started with.
#[derive(Deserialize)]
struct About {
    book: Option<String>,
}

impl StudioServer {
    /// Listens on `port`; 0 takes the folder's usual one, or else any that is free. The seed file need not exist yet.
    pub fn bind(seed_file: &Path, port: u16) -> Result<Self> {
        let shelf = Shelf::around(seed_file)?;
        let bind = |port| Listener::bind((Ipv4Addr::LOCALHOST, port).into());
        let listener = match port {
            0 => bind(usual_port(&shelf.place())).or_else(|_| bind(0))?,
            _ => bind(port)?,
        };
        Ok(Self { guard: Guard::new(listener.address().port())?, listener, shelf })
    }

    /// The page's address: that of a book, or else of the list. Whoever knows it can edit them.
    pub fn url(&self, book: Option<&Path>) -> String {
        let name = book.and_then(Path::file_name).unwrap_or_default().as_encoded_bytes();
        let escaped = name.iter().map(|&byte| match byte {
            b'-' | b'.' | b'0'..=b'9' | b'A'..=b'Z' | b'a'..=b'z' => char::from(byte).into(),
            _ => format!("%{byte:02X}"),
        });
        let fragment = book.map(|_| format!("#{}", String::from_iter(escaped))).unwrap_or_default();
        format!("http://{}/{}/studio/{fragment}", self.listener.address(), self.guard.secret())
    }

    /// An address that leads to [`url`](Self::url) only once, to hand to a browser that is starting.
    pub fn one_time_url(&self, book: Option<&Path>) -> Result<String> {
        Ok(self.url(book).replacen(self.guard.secret(), &self.guard.issue_ticket()?, 1))
    }

    /// Answers requests until the process ends.
    pub fn run(self) -> Result<()> {
        let shared =
            StudioState { shelf: self.shelf, studio: Mutex::default(), jobs: Mutex::default() };
        let routes = Router::new()
            .route("/studio/api/books", post(books))
            .route("/studio/api/forget/{lock}", post(forget))
            .route("/studio/api/read-note/{kind}", post(read_note))
            .route("/studio/api/keep-note/{kind}", post(keep_note))
            .route("/studio/api/load", post(load))
            .route("/studio/api/save", post(save))
            .route("/studio/api/ask/{job}", post(ask))
            .route("/studio/api/progress/{job}", post(progress))
            .route("/studio/api/cancel/{job}", post(cancel))
            .route("/studio/assets/{name}", get(asset))
            .fallback(get(page))
            .layer(DefaultBodyLimit::max((ZIP_LIMIT_MIB as usize + 1) << 20))
            .with_state(Arc::new(shared));
        let router = Router::new()
            .nest_service(&format!("/{}", self.guard.secret()), routes)
            .layer(middleware::from_fn_with_state(self.guard, guard::admit));
        self.listener.serve(router, POLICY)
    }
}

/// A browser keeps unsaved typing for each port apart. So a folder has the same port at each start,
/// and what was typed while the studio was stopped comes back. Systems hand out only higher ones.
fn usual_port(folder: &str) -> u16 {
    let hash = Sha256::digest(folder);
    20_000 + u16::from_le_bytes([hash[0], hash[1]]) % 10_000
}

async fn page(uri: Uri) -> Response {
    match uri.path().strip_prefix("/studio/") {
        Some(name) => http::file(&PAGE, name),
        None => http::file(&http::PAGE, uri.path()),
    }
}

async fn asset(extract::Path(name): extract::Path<String>) -> Response {
    work(move || assets::asset(&name)).await
}

/// The folder's name and its books, with each one's card as a file.
async fn books(State(shared): State<Arc<StudioState>>) -> Response {
    work(move || {
        let books = shared.shelf.books();
        let cards = books.iter().map(|it| {
            let bytes = shared.shelf.read_note(it.book.name.as_ref(), "card")?;
            Ok(message::File { name: String::new(), bytes })
        });
        Ok(message::write(&(shared.shelf.place(), &books), &cards.collect::<Result<Vec<_>>>()?))
    })
    .await
}

async fn forget(
    State(shared): State<Arc<StudioState>>,
    extract::Path(lock): extract::Path<String>,
    Query(About { book }): Query<About>,
) -> Response {
    work(move || {
        shared.shelf.forget(&shared.shelf.book(book.as_deref())?, lock == "keep-lock")?;
        Ok(Vec::new())
    })
    .await
}

async fn read_note(
    State(shared): State<Arc<StudioState>>,
    extract::Path(kind): extract::Path<String>,
    Query(About { book }): Query<About>,
) -> Response {
    work(move || shared.shelf.read_note(&shared.shelf.book(book.as_deref())?.seed_file, &kind))
        .await
}

async fn keep_note(
    State(shared): State<Arc<StudioState>>,
    extract::Path(kind): extract::Path<String>,
    Query(About { book }): Query<About>,
    body: Bytes,
) -> Response {
    work(move || {
        shared.shelf.keep_note(&shared.shelf.book(book.as_deref())?.seed_file, &kind, &body)?;
        Ok(Vec::new())
    })
    .await
}

async fn load(
    State(shared): State<Arc<StudioState>>,
    Query(About { book }): Query<About>,
) -> Response {
    work(move || Ok(message::write(&shared.shelf.book(book.as_deref())?.load()?, &[]))).await
}

async fn save(
    State(shared): State<Arc<StudioState>>,
    Query(About { book }): Query<About>,
    body: Bytes,
) -> Response {
    #[derive(Deserialize)]
    struct Save {
        next: Texts,
        was: Stored,
    }
    work(move || {
        let (Save { next, was }, _) = message::read(&body)?;
        Ok(message::write(&shared.shelf.book(book.as_deref())?.save(&next, &was)?, &[]))
    })
    .await
}

async fn ask(
    State(shared): State<Arc<StudioState>>,
    extract::Path(name): extract::Path<String>,
    Query(About { book }): Query<About>,
    body: Bytes,
) -> Response {
    let job = match shared.shelf.book(book.as_deref()) {
        Ok(folder) => Arc::new(Job::new(folder.into())),
        Err(error) => return http::refusal(StatusCode::BAD_REQUEST, &error),
    };
    locked(&shared.jobs).insert(name.clone(), job.clone());
    let _waiting = Waiting { shared: shared.clone(), name };
    work(move || Ok(locked(&shared.studio).answer(&*job, &body))).await
}

async fn progress(
    State(shared): State<Arc<StudioState>>,
    extract::Path(name): extract::Path<String>,
) -> Vec<u8> {
    message::write(&locked(&shared.jobs).get(&name).and_then(|job| job.latest()), &[])
}

async fn cancel(
    State(shared): State<Arc<StudioState>>,
    extract::Path(name): extract::Path<String>,
) {
    shared.cancel(&name);
}

impl StudioState {
    fn cancel(&self, name: &str) {
        if let Some(job) = locked(&self.jobs).remove(name) {
            job.cancel();
        }
    }
}

/// Stops a job once nobody waits for it, as when its tab is closed.
struct Waiting {
    shared: Arc<StudioState>,
    name: String,
}

impl Drop for Waiting {
    fn drop(&mut self) {
        self.shared.cancel(&self.name);
    }
}

/// Does slow work on a thread of its own.
async fn work(work: impl FnOnce() -> Result<Vec<u8>> + Send + 'static) -> Response {
    let (sender, receiver) = tokio::sync::oneshot::channel();
    // A thread that cannot start, or that panics, drops the sender.
    let _ = std::thread::Builder::new().stack_size(STACK_BYTES).spawn(|| sender.send(work()));
    match receiver.await {
        Ok(Ok(bytes)) => bytes.into_response(),
        Ok(Err(error)) => http::refusal(StatusCode::BAD_REQUEST, &error),
        Err(_) => {
            let error = Error::unmet("the studio failed at this").help("undo it, or try again");
            http::refusal(StatusCode::INTERNAL_SERVER_ERROR, &error)
        }
    }
}

/// What is behind these locks is replaced whole, so a panic leaves it usable.
fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
