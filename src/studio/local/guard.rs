//! Telling the studio's own page from every other page and program.

use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use axum::extract::{Request, State};
use axum::http::{Method, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Redirect, Response};
use sha2::{Digest, Sha256};

use super::locked;
use crate::{Error, Result};

/// Enough for a browser to start.
const TICKET_LIFE: Duration = Duration::from_secs(120);

#[derive(Clone)]
pub struct Guard {
    port: u16,
    secret: String,
    /// Stands for the secret in one request, until the time beside it.
    ticket: Arc<Mutex<Option<(String, Instant)>>>,
}

impl Guard {
    pub fn new(port: u16) -> Result<Self> {
        Ok(Self { port, secret: random_word()?, ticket: Arc::default() })
    }

    /// The first part of every path. It keeps out the computer's other users.
    pub fn secret(&self) -> &str {
        &self.secret
    }

    /// A word that leads to the secret once. Other users of the computer can list a browser's
    /// command line, so the secret itself must never be in it.
    pub fn issue_ticket(&self) -> Result<String> {
        let word = random_word()?;
        *locked(&self.ticket) = Some((word.clone(), Instant::now() + TICKET_LIFE));
        Ok(word)
    }

    fn redeems(&self, given: &str) -> bool {
        let ticket = locked(&self.ticket).take_if(|(word, _)| is_same(given, word));
        ticket.is_some_and(|(_, end)| Instant::now() < end)
    }

    fn is_from_own_page(&self, request: &Request) -> bool {
        let header = |name| request.headers().get(name).map(|it| it.to_str().unwrap_or_default());
        // Any other host name means that a web site has pointed its own domain at this computer.
        let host = header(header::HOST).unwrap_or_default();
        let (name, port) = host.split_once(':').unwrap_or((host, "80"));
        let is_own_host =
            matches!(name, "127.0.0.1" | "localhost") && port.parse() == Ok(self.port);
        let is_own_page = match header(header::ORIGIN) {
            Some(origin) => origin.strip_prefix("http://") == Some(host),
            None => request.method() == Method::GET,
        };
        is_own_host && is_own_page
    }
}

fn random_word() -> Result<String> {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes)
        .map_err(|error| Error::unmet(format!("the system gave no random numbers: {error}")))?;
    Ok(format!("{:032x}", u128::from_le_bytes(bytes)))
}

/// The time that comparing two hashes takes tells nothing of the secret.
fn is_same(given: &str, secret: &str) -> bool {
    Sha256::digest(given) == Sha256::digest(secret)
}

pub async fn admit(State(guard): State<Guard>, request: Request, next: Next) -> Response {
    let given = request.uri().path().split('/').nth(1).unwrap_or_default();
    if guard.is_from_own_page(&request) {
        if is_same(given, &guard.secret) {
            return next.run(request).await;
        }
        if guard.redeems(given) {
            return Redirect::to(&format!("/{}/studio/", guard.secret)).into_response();
        }
    }
    // A person reads this, most often in a tab from before the studio was started again.
    let words = "This address does not lead to the studio, which has a new one at each start.\n\n\
                 Open the whole address that `kakuro studio` printed. Anything that you typed while \
                 it was stopped comes back when you open that book.";
    (StatusCode::FORBIDDEN, words).into_response()
}
