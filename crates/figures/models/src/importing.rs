//! Chooses a model among the files, and hands it to the reader of its format.

use std::panic::{AssertUnwindSafe, catch_unwind};

use pictures::Mends;
use rigging::FitHints;

use crate::{
    builder::Builder,
    contents, display_name, draco,
    files::{File, FileId, Files, ReadNearby},
    fitting,
    format::Format,
    gltf, guess, images,
    imported::Import,
    limits, obj,
    picture::{self, Original},
    readers::{Optional, Readers},
    report::Error,
};

/// The share of the progress that reading takes. Finding a skeleton takes the rest.
pub const READING_SHARE: f32 = 0.6;

/// What the player has said of some files.
#[derive(Default)]
pub struct Wishes<'a> {
    /// The path of the model to import.
    pub pick: Option<&'a str>,
    pub hints: FitHints,
    pub mends: Mends,
}

/// Imports the model whose path is `pick`, or else the likeliest that is not broken.
/// `progress` is called with shares that rise to 1.
pub fn import(files: Vec<File>, pick: Option<&str>, progress: &mut dyn FnMut(f32)) -> Result<Import, Error> {
    import_using(&Readers::all(), files, &Wishes { pick, ..Wishes::default() }, progress)
}

/// As [`import`], with the player's corrections, for a program that loads readers on use.
/// After an error, ask [`Readers::lacking`].
pub fn import_using(
    readers: &Readers,
    files: Vec<File>,
    wishes: &Wishes,
    progress: &mut dyn FnMut(f32),
) -> Result<Import, Error> {
    import_from(Files::open(files, None)?, readers, wishes, progress)
}

/// Imports one file. `read_nearby` is asked for each relative path that it names, such as an MTL or a texture.
/// A path has forward slashes, and its bytes may be in any code page: see [`spelling`](crate::spelling).
pub fn import_with(file: File, read_nearby: ReadNearby, pick: Option<&str>) -> Result<Import, Error> {
    import_from(
        Files::open(vec![file], Some(read_nearby))?,
        &Readers::all(),
        &Wishes { pick, ..Wishes::default() },
        &mut |_| (),
    )
}

/// Where the files are pictures with no model, upright copies of them that hold their pixels and nothing else.
/// They import as the files themselves do.
pub fn plain_pictures(files: Vec<File>) -> Result<Option<Vec<File>>, Error> {
    let mut files = Files::open(files, None)?;
    let (candidates, mut copies, mut broken) = (files.models()?, Vec::new(), None);
    if !files.are_pictures(&candidates) {
        return Ok(None);
    }
    for file in candidates.into_iter().take(limits::PICTURES) {
        match files.read_model(file).and_then(|bytes| images::encode(&picture::decode(&bytes)?.pixels)) {
            Ok(bytes) => copies.push(File { name: display_name::without_date(files.path(file), copies.len()), bytes }),
            Err(cause) => broken = broken.or(Some(Error::new(&files.label(file), cause))),
        }
    }
    broken.filter(|_| copies.is_empty()).map_or(Ok(Some(copies)), Err)
}

fn import_from(
    mut files: Files,
    readers: &Readers,
    wishes: &Wishes,
    progress: &mut dyn FnMut(f32),
) -> Result<Import, Error> {
    let (candidates, pick) = (files.models()?, wishes.pick);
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
            AssertUnwindSafe(|| build(file, &mut files, readers, wishes, &mut |share| rising(READING_SHARE * share)));
        // A library that panics has met something that it cannot read. In the page, the worker says the same.
        match catch_unwind(building).unwrap_or_else(|_| Err(text::model_damaged_download_save().into())) {
            Ok((mut builder, original)) => {
                let triangles = builder.indices.len() / 3;
                if original.is_none() {
                    fitting::fit(&mut builder, &wishes.hints, &mut |share| {
                        rising(READING_SHARE + (1.0 - READING_SHARE) * share)
                    });
                }
                rising(1.0);
                return Ok(Import { original, ..finish(builder, triangles, file, &candidates, &broken, &files) });
            }
            // The model is not broken, so another must not take its place.
            Err(cause) if readers.lacking().is_some() => return Err(Error::new(&files.label(file), cause)),
            Err(cause) => broken.push(Error::new(&files.label(file), cause)),
        }
    }
    let not_found = || Error::new(pick.unwrap_or_default(), text::model_there_no_model());
    Err(broken.into_iter().next().unwrap_or_else(not_found))
}

fn build(
    file: FileId,
    files: &mut Files,
    readers: &Readers,
    wishes: &Wishes,
    progress: &mut dyn FnMut(f32),
) -> Result<(Builder, Option<Original>), String> {
    let bytes = files.read_model(file)?;
    progress(0.15);

    let mut builder = Builder::new(&files.label(file));
    let mut reading = |share: f32| progress(0.15 + 0.75 * share);
    let format = Format::of(files.path(file), &bytes);
    let is_xml = format == Format::Collada && crate::xml::has_root(&bytes, "COLLADA");
    let mismatch = contents::mismatch(&bytes, text::model_a_model()).filter(|_| format != Format::Picture && !is_xml);
    let (name, mut original) = (files.path(file).to_owned(), None);
    let mut read_by = |reader: Optional, bytes| readers.model(reader)?(bytes, file, files, &mut builder, &mut reading);
    match &format {
        Format::Fbx => read_by(Optional::Fbx, bytes),
        Format::Stl => read_by(Optional::Stl, bytes),
        Format::Collada => read_by(Optional::Collada, bytes),
        Format::Pmx => read_by(Optional::Pmx, bytes),
        Format::Vox => read_by(Optional::Vox, bytes),
        Format::Obj => obj::read(bytes, file, files, &mut builder, &mut reading),
        Format::Gltf => gltf::read(&bytes, file, files, readers, &mut builder, &mut reading),
        Format::Draco => readers.draco().and_then(|decode| draco::add(decode(&bytes)?, &mut builder)),
        Format::Picture => picture::decode(&bytes)
            .and_then(|decoded| picture::read(decoded, &name, &wishes.hints, &wishes.mends, &mut builder))
            .map(|cut| original = cut),
        Format::Zip => return Err(text::model_zip_archive_not().into()),
        other => return Err(other.refusal()),
    }
    .map_err(|cause| mismatch.unwrap_or(cause))?;
    if builder.textures.has_packed() {
        builder.textures.unpack(readers.image(Optional::Ktx2)?, &mut builder.warnings)?;
    }
    builder.keep_visible();
    guess::choices(&mut builder, &format, &name)?;
    progress(1.0);
    Ok((builder, original))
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
        original: None,
    }
}
