//! Downloads the readers that only some files need. The code that only one of these reaches goes into `NAME.wasm`.

use models::{Optional, Reader};
use wasm_split_helpers::{SplitLoaderError, wasm_split};

pub async fn download(reader: Optional) -> Option<Reader> {
    match reader {
        Optional::Fbx => download_fbx().await,
        Optional::Stl => download_stl().await,
        Optional::Draco => download_draco().await,
    }
    .ok()
}

#[wasm_split(fbx, fallible)]
fn download_fbx() -> Result<Reader, SplitLoaderError> {
    Ok(models::FBX_READER)
}

#[wasm_split(stl, fallible)]
fn download_stl() -> Result<Reader, SplitLoaderError> {
    Ok(models::STL_READER)
}

#[wasm_split(draco, fallible)]
fn download_draco() -> Result<Reader, SplitLoaderError> {
    Ok(models::DRACO_READER)
}
