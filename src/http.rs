//! What the player's and the studio's servers share: listening, time limits, headers and files.

use std::net::{SocketAddr, TcpListener};
use std::time::Duration;

use axum::Router;
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Json, Response};
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use include_dir::{Dir, include_dir};
use serde_json::json;
use tower_http::set_header::SetResponseHeaderLayer;

use crate::{Error, Result};

/// The player's page, with the styles and modules that the studio shares.
pub static PAGE: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/web/page");

/// The pages link to this. The static site's copy adds the notices of the code that it ships.
const NOTICES: &str = concat!(include_str!("../LICENSE"), "\n", include_str!("../NOTICES.md"));

/// A connection that sends no whole request in this time is closed, so that idle ones cannot use
/// up the sockets. A phone on a poor line needs a second or two.
const HEADER_TIMEOUT: Duration = Duration::from_secs(10);

/// A socket that listens, but does not answer yet.
pub struct Listener {
    socket: TcpListener,
    address: SocketAddr,
}

impl Listener {
    /// Listens at `address`; port 0 takes any free one.
    pub fn bind(address: SocketAddr) -> Result<Self> {
        let listen = || {
            let socket = TcpListener::bind(address)?;
            socket.set_nonblocking(true)?;
            Ok(Self { address: socket.local_addr()?, socket })
        };
        listen().map_err(|error: std::io::Error| {
            Error::bad_input(format!("cannot listen at {address}: {error}"))
                .help("choose another --port, or stop the program that has this one")
        })
    }

    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Answers until the process ends, under the content security `policy`.
    pub fn serve(self, router: Router, policy: &str) -> Result<()> {
        let by_default = |name, value| {
            SetResponseHeaderLayer::if_not_present(name, HeaderValue::from_static(value))
        };
        let policy = HeaderValue::from_str(policy).expect("a policy is plain ASCII");
        let router = router.layer((
            SetResponseHeaderLayer::if_not_present(header::CONTENT_SECURITY_POLICY, policy),
            by_default(header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
            by_default(header::REFERRER_POLICY, "no-referrer"),
            by_default(header::CACHE_CONTROL, "no-cache"),
        ));
        tokio::runtime::Runtime::new()
            .and_then(|runtime| runtime.block_on(accept(self.socket, router)))
            .map_err(|error| Error::unmet(format!("the server stopped: {error}")))
    }
}

/// `axum::serve` has no time limit for headers.
async fn accept(socket: TcpListener, router: Router) -> std::io::Result<()> {
    let mut socket = tokio::net::TcpListener::from_std(socket)?;
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(HEADER_TIMEOUT);
    loop {
        let (stream, _) = axum::serve::Listener::accept(&mut socket).await;
        // Without it an answer is only slower, so a failure is no reason to hang up.
        let _ = stream.set_nodelay(true);
        let service = TowerToHyperService::new(router.clone());
        tokio::spawn(http.serve_connection(TokioIo::new(stream), service));
    }
}

/// One of the `files` that are inside the binary. The empty path is `index.html`.
pub fn file(files: &'static Dir<'_>, path: &str) -> Response {
    let name = match path.trim_start_matches('/') {
        "" => "index.html",
        "notices.txt" => return NOTICES.into_response(),
        name => name,
    };
    let kind = match name.rsplit('.').next() {
        Some("html") => Some("text/html; charset=utf-8"),
        Some("js") => Some("text/javascript; charset=utf-8"),
        Some("css") => Some("text/css; charset=utf-8"),
        Some("json") => Some("application/json"),
        Some("svg") => Some("image/svg+xml"),
        Some("png") => Some("image/png"),
        _ => None,
    };
    match kind.zip(files.get_file(name)) {
        Some((kind, file)) => ([(header::CONTENT_TYPE, kind)], file.contents()).into_response(),
        None => refusal(StatusCode::NOT_FOUND, &Error::unmet("there is no such page")),
    }
}

/// An error as JSON.
pub fn refusal(status: StatusCode, Error { place, cause, help, .. }: &Error) -> Response {
    (status, Json(json!({ "place": place, "cause": cause, "help": help }))).into_response()
}
