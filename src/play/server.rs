//! The player over HTTP: the page's files, and `/api/NAME` for each request.

use std::collections::HashMap;
use std::net::{IpAddr, SocketAddr};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use axum::extract::rejection::StringRejection;
use axum::extract::{DefaultBodyLimit, Path, Query, State};
use axum::http::{StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Json, Router};
use serde_json::{Value, json};
use tower_http::timeout::TimeoutLayer;

use super::queue::WorkQueues;
use super::request::BODY_LIMIT_KIB;
use super::wording::wording_file;
use super::{Archive, Calendar, Origin, Refusal, RefusalKind, answer, today};
use crate::http::{self, Listener};
use crate::{Error, Result};

/// How long a request may take to send its body and wait its turn. Work has its own budget.
const REQUEST_TIMEOUT: Duration = Duration::from_secs(60);

/// Only our own files run, and no string can become markup. `blob:` is the print sheet's picture.
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; \
    img-src 'self' blob:; connect-src 'self'; manifest-src 'self'; base-uri 'none'; \
    form-action 'none'; require-trusted-types-for 'script'";

/// The player's server, listening but not yet answering.
pub struct Server {
    listener: Listener,
    archive: Option<Archive>,
    embedders: Vec<Origin>,
}

impl Server {
    /// Listens at `address`; port 0 takes any free one. Without an archive there is no daily puzzle.
    pub fn bind(address: SocketAddr, archive: Option<Archive>) -> Result<Self> {
        Ok(Self { listener: Listener::bind(address)?, archive, embedders: Vec::new() })
    }

    /// Lets these sites, and no others, show the player in a frame.
    #[must_use]
    pub fn embedded_in(self, embedders: Vec<Origin>) -> Self {
        Self { embedders, ..self }
    }

    /// Where a browser finds it. If it listens on every interface, their addresses come first,
    /// and the one for this computer alone comes last.
    pub fn addresses(&self) -> Result<Vec<SocketAddr>> {
        let bound = self.listener.address();
        if !bound.ip().is_unspecified() {
            return Ok(vec![bound]);
        }
        let interfaces = if_addrs::get_if_addrs()
            .map_err(|error| Error::unmet(format!("cannot list the networks: {error}")))?;
        let mut hosts: Vec<_> = (interfaces.iter().filter(|each| !each.is_link_local()))
            .map(if_addrs::Interface::ip)
            .filter(|host| host.is_ipv4() == bound.is_ipv4())
            .collect();
        hosts.sort_by_key(IpAddr::is_loopback);
        Ok(hosts.into_iter().map(|host| SocketAddr::new(host, bound.port())).collect())
    }

    /// Answers requests until the process ends.
    pub fn run(self) -> Result<()> {
        let site =
            Site { archive: self.archive, calendar: Mutex::default(), queues: WorkQueues::new() };
        let router = Router::new()
            .route("/api/{name}", get(by_query).post(by_body))
            .route("/api/daily/{date}", get(by_date))
            .fallback(get(page_file))
            .layer((
                TimeoutLayer::with_status_code(StatusCode::REQUEST_TIMEOUT, REQUEST_TIMEOUT),
                DefaultBodyLimit::max(BODY_LIMIT_KIB << 10),
            ));
        let embedders: Vec<_> = self.embedders.iter().map(Origin::to_string).collect();
        let ancestors = if embedders.is_empty() { "'none'".into() } else { embedders.join(" ") };
        let policy = format!("{POLICY}; frame-ancestors {ancestors}");
        self.listener.serve(router.with_state(Arc::new(site)), &policy)
    }
}

async fn page_file(uri: Uri) -> Response {
    match wording_file(uri.path().trim_start_matches('/')) {
        Some(json) => ([(header::CONTENT_TYPE, "application/json")], json).into_response(),
        None => http::file(&http::PAGE, uri.path()),
    }
}

/// What every request shares.
struct Site {
    archive: Option<Archive>,
    calendar: Mutex<Arc<Calendar>>,
    queues: WorkQueues,
}

impl Site {
    async fn answer(&self, name: &str, body: &str) -> std::result::Result<Value, Refusal> {
        let calendar = match &self.archive {
            Some(archive) if ["choices", "calendar", "daily", "import"].contains(&name) => {
                self.queues.light.run(|| Ok(self.calendar_now(archive))).await?
            }
            _ => Arc::default(),
        };
        let work = |budget| answer(name, body, &calendar, budget);
        match name {
            "new" => self.queues.generating.run(|| work(0)).await,
            "sheet" => self.queues.light.run(|| work(0)).await,
            _ => self.queues.budgeted(work).await,
        }
    }

    fn calendar_now(&self, archive: &Archive) -> Arc<Calendar> {
        let mut calendar = self.calendar.lock().unwrap_or_else(PoisonError::into_inner);
        // Players learn nothing of the server's files: a fault there is a day without a puzzle.
        let _ = today().and_then(|today| archive.update(Arc::make_mut(&mut calendar), today));
        calendar.clone()
    }
}

type Shared = State<Arc<Site>>;

async fn by_body(
    State(site): Shared,
    Path(name): Path<String>,
    body: std::result::Result<String, StringRejection>,
) -> Response {
    respond(match body {
        Ok(body) => site.answer(&name, &body).await,
        Err(fault) if fault.status() == StatusCode::PAYLOAD_TOO_LARGE => Err(Refusal::too_large()),
        Err(fault) => Err(Error::bad_input(fault.body_text()).into()),
    })
}

/// What is the same for every player can also be had with a GET.
async fn by_query(
    State(site): Shared,
    Path(name): Path<String>,
    Query(query): Query<HashMap<String, String>>,
) -> Response {
    if !["choices", "sets", "calendar", "lesson"].contains(&name.as_str()) {
        return StatusCode::METHOD_NOT_ALLOWED.into_response();
    }
    let field = |(key, text): (String, String)| (key, text.parse().unwrap_or(Value::String(text)));
    let body = Value::Object(query.into_iter().map(field).collect());
    respond(site.answer(&name, &body.to_string()).await)
}

async fn by_date(State(site): Shared, Path(date): Path<String>) -> Response {
    respond(site.answer("daily", &json!({ "date": date }).to_string()).await)
}

fn respond(answer: std::result::Result<Value, Refusal>) -> Response {
    let status = |kind| match kind {
        RefusalKind::Unreadable => StatusCode::BAD_REQUEST,
        RefusalKind::Missing => StatusCode::NOT_FOUND,
        RefusalKind::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
        RefusalKind::Busy => StatusCode::SERVICE_UNAVAILABLE,
        _ => StatusCode::UNPROCESSABLE_ENTITY,
    };
    match answer {
        // The print sheet is the one answer that is text.
        Ok(Value::String(svg)) => ([(header::CONTENT_TYPE, "image/svg+xml")], svg).into_response(),
        Ok(answer) => Json(answer).into_response(),
        Err(refusal) => (status(refusal.kind), Json(refusal.to_json())).into_response(),
    }
}
