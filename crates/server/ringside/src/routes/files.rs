//! The files of the embedded site.

use axum::{
    Router,
    extract::Path,
    http::{
        HeaderMap, StatusCode,
        header::{
            ACCEPT_ENCODING, CACHE_CONTROL, CONTENT_ENCODING, CONTENT_SECURITY_POLICY, CONTENT_TYPE, REFERRER_POLICY,
            VARY, X_CONTENT_TYPE_OPTIONS,
        },
    },
    response::{IntoResponse, Response},
    routing::get,
};

use crate::site::{PAGE, Site};

pub const NO_CACHE: &str = "no-cache";
const IMMUTABLE: &str = "public, max-age=31536000, immutable";
/// As `xtask` writes them: `main.0123456789.js`.
const HASH_DIGITS: usize = 10;
/// Each with the ending of its precompressed copy, smallest first.
const ENCODINGS: [(&str, &str); 2] = [("br", ".br"), ("gzip", ".gz")];
pub fn routes(site: Site) -> Router {
    Router::new().route("/", get(async move |request: HeaderMap| respond(site, PAGE, &request))).route(
        "/{*path}",
        get(async move |Path(path): Path<String>, request: HeaderMap| respond(site, &path, &request)),
    )
}

pub fn respond(site: Site, path: &str, request: &HeaderMap) -> Response {
    let Some(plain) = site.file(path) else {
        return (StatusCode::NOT_FOUND, "Not found").into_response();
    };
    let mut accepted = ENCODINGS.into_iter().filter(|(encoding, _)| accepts(request, encoding));
    let compressed = accepted.find_map(|(encoding, ending)| Some((encoding, site.file(&[path, ending].concat())?)));
    let content_type = content_type(path);
    let headers = [
        (CONTENT_TYPE, content_type.as_str()),
        (CACHE_CONTROL, if is_hashed(path) { IMMUTABLE } else { NO_CACHE }),
        (VARY, "accept-encoding"),
        (CONTENT_SECURITY_POLICY, site.policy()),
        (X_CONTENT_TYPE_OPTIONS, "nosniff"),
        // An address may hold a room's id.
        (REFERRER_POLICY, "same-origin"),
    ];
    match compressed {
        Some((encoding, bytes)) => (headers, [(CONTENT_ENCODING, encoding)], bytes).into_response(),
        None => (headers, plain).into_response(),
    }
}

fn accepts(request: &HeaderMap, encoding: &str) -> bool {
    let offers = request.get(ACCEPT_ENCODING).and_then(|offers| offers.to_str().ok()).unwrap_or_default();
    offers.split(',').any(|offer| {
        let (name, weight) = offer.split_once(';').unwrap_or((offer, ""));
        name.trim().eq_ignore_ascii_case(encoding) && weight.trim().trim_start_matches("q=").parse() != Ok(0.0)
    })
}

fn content_type(path: &str) -> String {
    let mime = mime_guess::from_path(path).first_or_octet_stream();
    if mime.type_() == "text" { format!("{mime}; charset=utf-8") } else { mime.to_string() }
}

fn is_hashed(path: &str) -> bool {
    let is_hash = |part: &str| part.len() == HASH_DIGITS && part.bytes().all(|digit| digit.is_ascii_hexdigit());
    matches!(path.rsplitn(3, '.').collect::<Vec<_>>()[..], [_extension, hash, _stem] if is_hash(hash))
}
