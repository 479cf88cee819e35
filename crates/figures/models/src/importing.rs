//! Chooses a model among the files, and hands it to the reader of its format.

use std::panic::{AssertUnwindSafe, catch_unwind};

use rigging::FitHints;

use crate::{
    builder::Builder,
    contents, display_name, draco,
    files::{File, FileId, Files, ReadNearby},
    fitting,
    format::Format,
    gltf, guess,
    imported::Import,
    limits, obj, picture,
    readers::Readers,
    report::Error,
};

/// The share of the progress that reading takes. Finding a skeleton takes the rest.
pub const READING_SHARE: f32 = 0.6;

/// Imports the model whose path is `pick`, or else the likeliest that is not broken.
/// `progress` is called with shares that rise to 1.
pub fn import(files: Vec<File>, pick: Option<&str>, progress: &mut dyn FnMut(f32)) -> Result<Import, Error> {
    import_using(&Readers::all(), files, pick, &FitHints::default(), progress)
}

/// As [`import`], with the player's corrections to a fitted skeleton, for a program that loads readers on use.
/// After an error, ask [`Readers::lacking`].
pub fn import_using(
    readers: &Readers,
    files: Vec<File>,
    pick: Option<&str>,
    hints: &FitHints,
    progress: &mut dyn FnMut(f32),
) -> Result<Import, Error> {
    import_from(Files::open(files, None)?, readers, pick, hints, progress)
}

/// Imports one file. `read_nearby` is asked for each relative path that it names, such as an MTL or a texture.
/// A path has forward slashes, and its bytes may be in any code page: see [`spelling`](crate::spelling).
pub fn import_with(file: File, read_nearby: ReadNearby, pick: Option<&str>) -> Result<Import, Error> {
    import_from(Files::open(vec![file], Some(read_nearby))?, &Readers::all(), pick, &FitHints::default(), &mut |_| ())
}

fn import_from(
    mut files: Files,
    readers: &Readers,
    pick: Option<&str>,
    hints: &FitHints,
    progress: &mut dyn FnMut(f32),
) -> Result<Import, Error> {
    let candidates = files.models()?;
    let to_try: Vec<_> = match pick {
        None => candidates.iter().copied().take(limits::MODELS_TRIED).collect(),
        Some(path) => candidates.iter().copied().find(|&file| files.path(file) == path).into_iter().collect(),
    };
    // Each model that is tried counts from 0 again, and a progress bar should not go back.
    let mut highest = 0f32;
    let mut rising = |share: f32| {
        highest = highest.max(share);
        progress(highest);
    };

    let mut broken = Vec::new();
    for file in to_try {
        let building =
            AssertUnwindSafe(|| build(file, &mut files, readers, &mut |share| rising(READING_SHARE * share)));
        // A library that panics has met something that it cannot read. In the page, the worker says the same.
        match catch_unwind(building).unwrap_or_else(|_| Err(text::model_damaged_download_save().into())) {
            Ok(mut builder) => {
                let triangles = builder.indices.len() / 3;
                fitting::fit(&mut builder, hints, &mut |share| rising(READING_SHARE + (1.0 - READING_SHARE) * share));
                rising(1.0);
                return Ok(finish(builder, triangles, file, &candidates, &broken, &files));
            }
            // The model is not broken, so another must not take its place.
            Err(cause) if readers.lacking().is_some() => return Err(Error::new(&files.label(file), cause)),
            Err(cause) => broken.push(Error::new(&files.label(file), cause)),
        }
    }
    let not_found = || Error::new(pick.unwrap_or_default(), text::model_there_no_model());
    Err(broken.into_iter().next().unwrap_or_else(not_found))
}

fn build(file: FileId, files: &mut Files, readers: &Readers, progress: &mut dyn FnMut(f32)) -> Result<Builder, String> {
    let bytes = files.read_model(file)?;
    progress(0.15);

    let mut builder = Builder::new(&files.label(file));
    let mut reading = |share: f32| progress(0.15 + 0.75 * share);
    let format = Format::of(files.path(file), &bytes);
    let mismatch = contents::mismatch(&bytes, text::model_a_model()).filter(|_| format != Format::Picture);
    match &format {
        Format::Obj => obj::read(bytes, file, files, &mut builder, &mut reading),
        Format::Gltf => gltf::read(&bytes, file, files, readers, &mut builder, &mut reading),
        Format::Fbx => readers.fbx().and_then(|read| read(bytes, file, files, &mut builder, &mut reading)),
        Format::Stl => readers.stl().and_then(|read| read(bytes, &mut builder)),
        Format::Draco => readers.draco().and_then(|decode| draco::add(decode(&bytes)?, &mut builder)),
        Format::Picture => picture::read(&bytes, files.path(file), &mut builder),
        Format::Zip => return Err(text::model_zip_archive_not().into()),
        other => return Err(other.refusal()),
    }
    .map_err(|cause| mismatch.unwrap_or(cause))?;
    builder.keep_visible();
    guess::choices(&mut builder, &format, files.path(file))?;
    progress(1.0);
    Ok(builder)
}

fn finish(
    builder: Builder,
    triangles: usize,
    picked: FileId,
    candidates: &[FileId],
    broken: &[Error],
    files: &Files,
) -> Import {
    let skipped =
        files.broken_archives.iter().chain(broken).map(|it| text::model_is_left_out(&it.file, &it.cause).to_string());
    Import {
        model: builder.model,
        vertices: builder.vertices,
        indices: builder.indices,
        triangles,
        images: builder.textures.images,
        warnings: skipped.chain(builder.warnings.into_sentences()).collect(),
        candidates: candidates.iter().map(|&file| files.path(file).to_owned()).collect(),
        picked: files.path(picked).to_owned(),
        name: display_name::suggest(&files.paths_outward(picked)),
        forbids_redistribution: builder.forbids_redistribution,
    }
}
