//! The files of the embedded site.

use axum::{
    Router,
    extract::Path,
    http::{
        StatusCode,
        header::{CACHE_CONTROL, CONTENT_TYPE},
    },
    response::{IntoResponse, Response},
    routing::get,
};

use crate::site::{PAGE, Site};

pub const NO_CACHE: &str = "no-cache";
const IMMUTABLE: &str = "public, max-age=31536000, immutable";
/// As `xtask` writes them: `main.0123456789.js`.
const HASH_DIGITS: usize = 10;

pub fn routes(site: Site) -> Router {
    Router::new()
        .route("/", get(async move || respond(site, PAGE)))
        .route("/{*path}", get(async move |Path(path): Path<String>| respond(site, &path)))
}

pub fn respond(site: Site, path: &str) -> Response {
    let Some(bytes) = site.file(path) else {
        return (StatusCode::NOT_FOUND, "Not found").into_response();
    };
    let caching = if is_hashed(path) { IMMUTABLE } else { NO_CACHE };
    ([(CONTENT_TYPE, content_type(path)), (CACHE_CONTROL, caching.into())], bytes).into_response()
}

fn content_type(path: &str) -> String {
    let mime = mime_guess::from_path(path).first_or_octet_stream();
    if mime.type_() == "text" { format!("{mime}; charset=utf-8") } else { mime.to_string() }
}

fn is_hashed(path: &str) -> bool {
    let is_hash = |part: &str| part.len() == HASH_DIGITS && part.bytes().all(|digit| digit.is_ascii_hexdigit());
    matches!(path.rsplitn(3, '.').collect::<Vec<_>>()[..], [_extension, hash, _stem] if is_hash(hash))
}
