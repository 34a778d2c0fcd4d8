//! The page's files, which are inside the binary.

use axum::http::{Uri, header};
use axum::response::IntoResponse;
use include_dir::{Dir, include_dir};

use super::failure::{Answer, Failure};

static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/web/page");

pub async fn file(uri: Uri) -> Answer<impl IntoResponse> {
    let name = match uri.path().trim_start_matches('/') {
        "" => "index.html",
        name => name,
    };
    let kind = match name.rsplit('.').next() {
        Some("html") => Some("text/html; charset=utf-8"),
        Some("js") => Some("text/javascript; charset=utf-8"),
        Some("css") => Some("text/css; charset=utf-8"),
        Some("svg") => Some("image/svg+xml"),
        _ => None,
    };
    let (kind, file) = kind
        .zip(FILES.get_file(name))
        .ok_or_else(|| Failure::not_found("there is no such page"))?;
    Ok(([(header::CONTENT_TYPE, kind)], file.contents()))
}
