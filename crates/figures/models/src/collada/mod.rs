//! COLLADA's `.dae`: meshes, materials and skins. Its clips are not read.

mod document;
mod faces;
mod material;
mod skin;

use glam::Mat4;

use self::document::{Document, children, inside};
use crate::{
    builder::Builder,
    files::{FileId, Files},
    limits::Budget,
    polygons::Triangulator,
    skeleton::{self, Skeleton, Tree},
    surface, xml,
};

pub fn read(
    bytes: Vec<u8>,
    file: FileId,
    files: &mut Files,
    builder: &mut Builder,
    progress: &mut dyn FnMut(f32),
) -> Result<(), String> {
    let text = xml::text(&bytes)?;
    let parsed = roxmltree::Document::parse(&text).map_err(|_| text::model_damaged_download_save())?;
    let document = Document::new(parsed.root_element())?;
    let (mut skeleton, mut triangulator, mut budget) =
        (Skeleton::new(&document), Triangulator::default(), Budget::default());
    for (index, node) in document.nodes.iter().enumerate() {
        if node.is_in_skeleton {
            skeleton.bone(index, &mut builder.model.bones)?;
        }
        for instance in children(node.element, "instance_geometry").chain(children(node.element, "instance_controller"))
        {
            let Some(target) = document.target(instance, "url") else { continue };
            let skinned = inside(target, "skin");
            // A skin may be on a morph, which is on the mesh.
            let under =
                |it| inside(it, "skin").or_else(|| inside(it, "morph")).and_then(|it| document.target(it, "source"));
            let Some(mesh) =
                std::iter::successors(Some(target), |&it| under(it)).take(3).find_map(|it| inside(it, "mesh"))
            else {
                continue;
            };
            budget.spend((target.range().len() + mesh.range().len()) as u64)?;
            let skin = skinned.map(|it| skin::read(it, &document, &mut skeleton, builder)).transpose()?;
            builder.skinned |= skin.is_some();
            let (joint, placing) = match &skin {
                Some(skin) => (0, skin.shape),
                None if node.is_in_skeleton => (skeleton.joint(index, Mat4::IDENTITY, builder)?, Mat4::IDENTITY),
                None => (0, node.world),
            };
            builder.begin_part(document.name(index), None);
            for list in mesh.children().filter(|it| {
                matches!(it.tag_name().name(), "triangles" | "polylist" | "polygons" | "trifans" | "tristrips")
            }) {
                let mut plain = material::vertex(list, instance, &document, file, files, builder);
                plain.joints[0] = joint;
                let (mut welder, counts) = faces::read(list, plain, skin.as_ref(), &document, &mut budget)?;
                surface::transform(&mut welder.vertices, placing);
                let mut indices =
                    triangulator.triangulate(&welder.vertices, welder.corners, &counts, &mut builder.warnings);
                if placing.determinant() < 0.0 {
                    surface::mirror_winding(&mut welder.vertices, &mut indices, false);
                }
                builder.add_surface(welder.vertices, indices)?;
            }
        }
        progress((index + 1) as f32 / document.nodes.len() as f32);
    }
    skeleton::fit_palette(builder)
}
