//! Telling the studio's own page from every other page and program.

use axum::extract::{Request, State};
use axum::http::{Method, StatusCode, header};
use axum::middleware::Next;
use axum::response::Response;
use sha2::{Digest, Sha256};

use crate::{Error, Result, http};

#[derive(Clone)]
pub struct Guard {
    port: u16,
    secret: String,
}

impl Guard {
    pub fn new(port: u16) -> Result<Self> {
        let mut bytes = [0; 16];
        getrandom::fill(&mut bytes)
            .map_err(|error| Error::unmet(format!("the system gave no random numbers: {error}")))?;
        Ok(Self { port, secret: format!("{:032x}", u128::from_le_bytes(bytes)) })
    }

    /// The first part of every path. It keeps out the computer's other users.
    pub fn secret(&self) -> &str {
        &self.secret
    }

    fn admits(&self, request: &Request) -> bool {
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
        // The time that comparing two hashes takes tells nothing of the secret.
        let given = request.uri().path().split('/').nth(1).unwrap_or_default();
        is_own_host && is_own_page && Sha256::digest(given) == Sha256::digest(&self.secret)
    }
}

pub async fn admit(State(guard): State<Guard>, request: Request, next: Next) -> Response {
    if guard.admits(&request) {
        return next.run(request).await;
    }
    let error = Error::bad_input("the studio answers only its own page")
        .help("open the whole address that `kakuro studio` printed; it is new at each start");
    http::refusal(StatusCode::FORBIDDEN, &error)
}
