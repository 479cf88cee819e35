//! Downloads the readers that only some files need. The code that only one of these reaches goes into `NAME.wasm`.

use models::{Optional, Reader};
use wasm_split_helpers::{SplitLoaderError, wasm_split};

pub async fn download(reader: Optional) -> Option<Reader> {
    match reader {
        Optional::Fbx => download_fbx().await,
        Optional::Stl => download_stl().await,
        Optional::Draco => download_draco().await,
        Optional::Collada => download_collada().await,
        Optional::Pmx => download_pmx().await,
        Optional::Vox => download_vox().await,
        Optional::Ktx2 => download_ktx2().await,
    }
    .ok()
}

#[wasm_split(fbx, fallible)]
fn download_fbx() -> Result<Reader, SplitLoaderError> {
    Ok(Reader::FBX)
}

#[wasm_split(stl, fallible)]
fn download_stl() -> Result<Reader, SplitLoaderError> {
    Ok(Reader::STL)
}

#[wasm_split(draco, fallible)]
fn download_draco() -> Result<Reader, SplitLoaderError> {
    Ok(Reader::DRACO)
}

#[wasm_split(collada, fallible)]
fn download_collada() -> Result<Reader, SplitLoaderError> {
    Ok(Reader::COLLADA)
}

#[wasm_split(pmx, fallible)]
fn download_pmx() -> Result<Reader, SplitLoaderError> {
    Ok(Reader::PMX)
}

#[wasm_split(vox, fallible)]
fn download_vox() -> Result<Reader, SplitLoaderError> {
    Ok(Reader::VOX)
}

#[wasm_split(ktx2, fallible)]
fn download_ktx2() -> Result<Reader, SplitLoaderError> {
    Ok(Reader::KTX2)
}
