//! Character models: the host's own where there are any, else the built-in ones.

use std::{path::PathBuf, sync::Arc};

use axum::{
    Json, Router,
    extract::{Request, State},
    http::header::CACHE_CONTROL,
    response::{IntoResponse, Response},
    routing::get,
};
use tower::ServiceExt;
use tower_http::services::ServeFile;

use super::files::{self, NO_CACHE};
use crate::site::Site;

/// Nothing else in the host's folder is served.
const NAMES: [&str; 4] = ["player.zip", "enemy.zip", "trump.glb", "biden.glb"];

struct Characters {
    site: Site,
    folder: Option<PathBuf>,
}

impl Characters {
    /// Looks each time, so that a model dropped into the folder needs only a reload.
    fn in_folder(&self, name: &str) -> Option<PathBuf> {
        Some(self.folder.as_ref()?.join(name)).filter(|path| path.is_file())
    }

    fn has(&self, name: &str) -> bool {
        self.in_folder(name).is_some() || self.site.file(&site_path(name)).is_some()
    }
}

pub fn routes(site: Site, folder: Option<PathBuf>) -> Router {
    let mut router = Router::new().route("/characters/manifest.json", get(manifest));
    for name in NAMES {
        let handler = move |characters, request| model(name, characters, request);
        router = router.route(&format!("/{}", site_path(name)), get(handler));
    }
    router.with_state(Arc::new(Characters { site, folder }))
}

async fn manifest(State(characters): State<Arc<Characters>>) -> impl IntoResponse {
    let present: Vec<_> = NAMES.into_iter().filter(|name| characters.has(name)).collect();
    ([(CACHE_CONTROL, NO_CACHE)], Json(present))
}

async fn model(name: &str, State(characters): State<Arc<Characters>>, request: Request) -> Response {
    match characters.in_folder(name) {
        Some(path) => ([(CACHE_CONTROL, NO_CACHE)], ServeFile::new(path).oneshot(request).await).into_response(),
        None => files::respond(characters.site, &site_path(name), request.headers()),
    }
}

fn site_path(name: &str) -> String {
    format!("characters/{name}")
}
