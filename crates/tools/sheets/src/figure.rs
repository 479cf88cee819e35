//! A built-in figure or a model file, posed by the code that poses it in a game.

use std::path::Path;

use anyhow::{Context, Result};
use character::{Choices, Vertex};
use glam::{Mat4, Vec3};
use image::RgbaImage;
use models::File;
use render::{Frame, Material};
use sim::main_event::FighterId;
use stage::main_event::look;
use stage::{Actor, AnimatedModel, BuiltIn, Fit, ImportedFigure};

use crate::canvas::{Canvas, Corner};
use crate::is_same_name;

pub struct Figure {
    pub name: String,
    pub height: f32,
    in_main_event: bool,
    body: Body,
}

enum Body {
    BuiltIn(BuiltIn),
    Fighter(FighterId),
    Imported { model: Box<AnimatedModel>, vertices: Vec<Vertex>, indices: Vec<u32>, textures: Vec<Option<RgbaImage>> },
}

impl Figure {
    pub fn open(name: &str, own_clips: bool, in_main_event: bool) -> Result<Self> {
        let fighter = FighterId::everyone().find(|id| is_same_name(id.name(), name));
        let built_in = if in_main_event { Vec::new() } else { stage::built_in_figures() };
        if let Some(id) = fighter.filter(|_| !built_in.iter().any(|figure| is_same_name(figure.name, name))) {
            return Ok(Self { name: id.name().to_lowercase(), height: 2.5, in_main_event, body: Body::Fighter(id) });
        }
        if let Some(&figure) = built_in.iter().find(|figure| is_same_name(figure.name, name)) {
            return Ok(Self {
                name: figure.name.to_lowercase(),
                height: figure.height,
                in_main_event,
                body: Body::BuiltIn(figure),
            });
        }
        let (path, names) = (Path::new(name), built_in.iter().map(|figure| figure.name).collect::<Vec<_>>());
        let bytes = fs_err::read(path)
            .with_context(|| format!("name a model file, a fighter, or one of {}", names.join(", ")))?;
        let read_nearby = |nearby: &[u8]| fs_err::read(path.with_file_name(str::from_utf8(nearby).ok()?)).ok().map(Ok);
        let import = models::import_with(File { name: name.into(), bytes }, &read_nearby, None)?;

        let choices = Choices { ignores_clips: !own_clips, ..import.model.suggested.clone() };
        let runs = import.model.visible_runs(&choices);
        let body = Body::Imported {
            indices: runs
                .iter()
                .flat_map(|run| &import.indices[run.start as usize..run.end as usize])
                .copied()
                .collect(),
            textures: import.images.iter().map(|it| Some(image::load_from_memory(&it.bytes).ok()?.into())).collect(),
            model: Box::new(AnimatedModel::new(0, import.model, choices, false)),
            vertices: import.vertices,
        };
        Ok(Self {
            name: path.file_stem().unwrap_or_default().to_string_lossy().into_owned(),
            height: 2.5,
            in_main_event,
            body,
        })
    }

    pub fn draw(&mut self, actor: &Actor, feet: Vec3, canvas: &mut Canvas) {
        let (mut frame, fit) = (Frame::default(), Fit { size: self.height, cut_out_lean: 0.0, matches_boxes: false });
        let fit = if self.in_main_event { look::FIT } else { fit };
        match &mut self.body {
            Body::BuiltIn(figure) => figure.draw(actor, feet, &mut frame),
            Body::Fighter(id) => {
                let (table, root) = (id.table(), actor.root(feet, 1.0));
                let (rig, body) = (bodies::Rig::new(table.look.size), look::figure::body_of(*id, table.colors[0]));
                let skeleton = motion::Skeleton::solve(&rig.build, &actor.acting.pose(&rig.build, 1.0));
                let palette = rig.palette(&skeleton, bodies::Flourish::default()).map(|joint| root * joint);
                let corners: Vec<_> = body.vertices.iter().map(|vertex| skinned(vertex, &palette)).collect();
                for triangle in body.full_triangles() {
                    canvas.triangle(triangle.map(|index| corners[index as usize]), None, false);
                }
            }
            Body::Imported { model, vertices, indices, textures } => {
                model.pose(actor, fit);
                model.draw(actor, feet, 1.0, fit, &Material::matt(Vec3::ONE), &mut frame);
                let palette = frame.palette_in_world(0);
                let corners: Vec<_> = vertices.iter().map(|vertex| skinned(vertex, &palette)).collect();
                for triangle in indices.as_chunks::<3>().0 {
                    let first = &vertices[triangle[0] as usize];
                    let texture = first.texture.checked_sub(1).and_then(|layer| textures[usize::from(layer)].as_ref());
                    canvas.triangle(triangle.map(|index| corners[index as usize]), texture, first.alpha_cutoff > 0);
                }
            }
        }
        for (triangle, color) in frame.triangles_of_solids() {
            canvas.triangle(
                triangle.map(|[at, normal]| Corner { at, normal, color, ..Corner::default() }),
                None,
                false,
            );
        }
    }
}

fn skinned(vertex: &Vertex, palette: &[Mat4]) -> Corner {
    let turned = |(&joint, weight): (&u16, u8)| {
        palette[usize::from(joint)].transform_vector3(vertex.normal.into()) * f32::from(weight)
    };
    let [red, green, blue, _] = vertex.color.map(f32::from);
    Corner {
        at: vertex.skinned(palette),
        normal: vertex.joints.iter().zip(vertex.weights).map(turned).sum::<Vec3>().normalize_or_zero(),
        color: Vec3::new(red, green, blue) / 255.0,
        uv: vertex.uv.into(),
    }
}
