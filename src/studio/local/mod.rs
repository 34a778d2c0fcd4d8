//! The host behind `kakuro studio`: a server on this computer, for its own page alone.

mod folder;
mod guard;
mod job;

use std::collections::HashMap;
use std::net::Ipv4Addr;
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use axum::body::Bytes;
use axum::extract::{self, DefaultBodyLimit, State};
use axum::http::{StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Router, middleware};
use include_dir::{Dir, include_dir};
use serde::Deserialize;

use self::folder::BookFolder;
pub(super) use self::folder::Stored;
use self::guard::Guard;
use self::job::Job;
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

/// The studio's server for one book, listening on loopback but not yet answering.
pub struct StudioServer {
    listener: Listener,
    guard: Guard,
    folder: BookFolder,
}

struct StudioState {
    folder: Arc<BookFolder>,
    studio: Mutex<Studio>,
    /// By the names that the page gave them.
    jobs: Mutex<HashMap<String, Arc<Job>>>,
}

impl StudioServer {
    /// Listens on `port`; 0 takes any free one. The seed file need not exist yet.
    pub fn bind(seed_file: &Path, port: u16) -> Result<Self> {
        let folder = BookFolder::of(seed_file)?;
        let listener = Listener::bind((Ipv4Addr::LOCALHOST, port).into())?;
        Ok(Self { guard: Guard::new(listener.address().port())?, listener, folder })
    }

    /// The page's address. Whoever knows it can edit the book.
    pub fn url(&self) -> String {
        format!("http://{}/{}/studio/", self.listener.address(), self.guard.secret())
    }

    /// Answers requests until the process ends.
    pub fn run(self) -> Result<()> {
        let shared = StudioState {
            folder: self.folder.into(),
            studio: Mutex::default(),
            jobs: Mutex::default(),
        };
        let routes = Router::new()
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

async fn page(uri: Uri) -> Response {
    match uri.path().strip_prefix("/studio/") {
        Some(name) => http::file(&PAGE, name),
        None => http::file(&http::PAGE, uri.path()),
    }
}

async fn asset(extract::Path(name): extract::Path<String>) -> Response {
    work(move || assets::asset(&name)).await
}

async fn load(State(shared): State<Arc<StudioState>>) -> Response {
    work(move || Ok(message::write(&shared.folder.load()?, &[]))).await
}

async fn save(State(shared): State<Arc<StudioState>>, body: Bytes) -> Response {
    #[derive(Deserialize)]
    struct Save {
        next: Texts,
        was: Stored,
    }
    work(move || {
        let (Save { next, was }, _) = message::read(&body)?;
        Ok(message::write(&shared.folder.save(&next, &was)?, &[]))
    })
    .await
}

async fn ask(
    State(shared): State<Arc<StudioState>>,
    extract::Path(name): extract::Path<String>,
    body: Bytes,
) -> Response {
    let job = Arc::new(Job::new(shared.folder.clone()));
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
