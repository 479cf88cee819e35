//! Character models: the host's own where there are any, else the built-in ones.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::Arc,
};

use anyhow::{Context, Result, ensure};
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

/// A sentence for each of the host's files that a page could not use, or one to say that there are no files.
pub fn problems(folder: &Path) -> Vec<String> {
    // A link that leads nowhere counts as present, so that it is reported.
    let present: Vec<_> = NAMES.into_iter().filter(|name| folder.join(name).symlink_metadata().is_ok()).collect();
    if present.is_empty() {
        return vec![format!("there is none of {}", NAMES.join(", "))];
    }
    present.into_iter().filter_map(|name| try_import(folder, name).err()).map(|error| format!("{error:#}")).collect()
}

/// Imports the file alone, as the page does, since nothing beside it is served.
fn try_import(folder: &Path, name: &str) -> Result<()> {
    let (path, cannot_read) = (folder.join(name), || format!("{name}: it cannot be read"));
    let metadata = fs::metadata(&path).with_context(cannot_read)?;
    ensure!(metadata.is_file(), "{name}: it is not a file");
    ensure!(metadata.len() > 0, "{name}: it is empty");
    models::limits::check_sizes([(name, metadata.len())])?;
    let file = models::File { name: name.into(), bytes: fs::read(&path).with_context(cannot_read)? };
    models::import(vec![file], None, &mut |_| ())?;
    Ok(())
}

fn site_path(name: &str) -> String {
    format!("characters/{name}")
}
