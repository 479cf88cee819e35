//! Builds a skinned model from a list of bones, with a box of skin round each.

use character::{Bone, BoneMap, Bounds, Joint, Model, Part, Transform, Vertex};
use glam::{Mat4, Vec3};
use motion::HumanBone;

#[derive(Clone)]
pub struct Piece {
    /// What a test calls it. For a bone of the humanoid skeleton, that is its name in VRM.
    pub id: String,
    /// What the file calls it.
    pub name: String,
    pub parent: String,
    pub ends: [Vec3; 2],
    /// 0 for a bone with no skin.
    pub girth: f32,
}

/// Parents may come after their children.
#[derive(Clone, Default)]
pub struct Rig(pub Vec<Piece>);

impl Rig {
    pub fn with(mut self, id: &str, parent: &str, from: [f32; 3], to: [f32; 3], girth: f32) -> Self {
        self.0.push(Piece {
            id: id.into(),
            name: id.into(),
            parent: parent.into(),
            ends: [from.into(), to.into()],
            girth,
        });
        self
    }

    /// Adds a bone at +x and its mirror image. `*` in an id stands for `left` and `right`.
    pub fn with_pair(self, id: &str, parent: &str, from: [f32; 3], to: [f32; 3], girth: f32) -> Self {
        [("left", 1.0), ("right", -1.0)].into_iter().fold(self, |rig, (side, x)| {
            let [from, to] = [from, to].map(|at| [at[0] * x, at[1], at[2]]);
            rig.with(&id.replace('*', side), &parent.replace('*', side), from, to, girth)
        })
    }

    /// The children go to the bone's parent.
    pub fn without(mut self, ids: &[&str]) -> Self {
        for id in ids.iter().flat_map(|id| both(id)) {
            let Some(index) = self.0.iter().position(|piece| piece.id == id) else { continue };
            let gone = self.0.remove(index);
            self.0
                .iter_mut()
                .filter(|piece| piece.parent == id)
                .for_each(|piece| piece.parent.clone_from(&gone.parent));
        }
        self
    }

    pub fn hanging(mut self, id: &str, parent: &str) -> Self {
        for (id, parent) in both(id).into_iter().zip(both(parent)) {
            self.0.iter_mut().filter(|piece| piece.id == id).for_each(|piece| piece.parent.clone_from(&parent));
        }
        self
    }

    /// Cuts a bone in two, as a twist bone in the chain does.
    pub fn split(mut self, id: &str) -> Self {
        for id in both(id) {
            let twist = format!("{id}Twist");
            self.0.iter_mut().filter(|piece| piece.parent == id).for_each(|piece| piece.parent.clone_from(&twist));
            let first = self.0.iter_mut().find(|piece| piece.id == id).unwrap();
            let ([from, to], girth) = (first.ends, first.girth);
            first.ends[1] = from.midpoint(to);
            self = self.with(&twist, &id, from.midpoint(to).into(), to.into(), girth);
        }
        self
    }

    /// Moves the ends of the bones whose ids hold one of the words.
    pub fn bent(mut self, words: &[&str], moved: impl Fn(Vec3) -> Vec3) -> Self {
        let chosen = self.0.iter_mut().filter(|piece| words.iter().any(|word| piece.id.contains(word)));
        chosen.for_each(|piece| piece.ends = piece.ends.map(&moved));
        self
    }

    pub fn moved(mut self, by: Mat4) -> Self {
        self.0.iter_mut().for_each(|piece| piece.girth *= by.x_axis.length());
        self.bent(&[""], |at| by.transform_point3(at))
    }

    pub fn named(mut self, name: impl Fn(usize, &str) -> String) -> Self {
        self.0.iter_mut().enumerate().for_each(|(index, piece)| piece.name = name(index, &piece.id));
        self
    }

    pub fn numbered(self) -> Self {
        self.named(|index, _| index.to_string())
    }

    pub fn build(&self) -> Built {
        let root =
            Piece { id: String::new(), name: String::new(), parent: "-".into(), ends: [Vec3::ZERO; 2], girth: 0.0 };
        let (mut built, mut waiting) = (Built::default(), vec![(&root, None, Vec3::ZERO)]);
        while let Some((piece, parent, origin)) = waiting.pop() {
            let index = built.add(piece, parent, origin);
            waiting.extend(self.0.iter().filter(|it| it.parent == piece.id).map(|it| (it, Some(index), piece.ends[0])));
        }
        assert_eq!(built.ids.len(), self.0.len() + 1, "a parent is missing");
        let index_count = built.indices.len() as u32;
        built.model.parts.push(Part { name: String::new(), first_index: 0, index_count, bounds: Bounds::EMPTY });
        built
    }

    /// Each bone of the humanoid skeleton must be matched to the piece of that id, or to none if there is none.
    #[track_caller]
    pub fn assert_matches(&self, bones: impl IntoIterator<Item = HumanBone>, case: &str) -> BoneMap {
        let built = self.build();
        let map = built.matched().unwrap_or_else(|| panic!("{case}: it should be humanoid"));
        for bone in bones {
            let expected = self.0.iter().find(|piece| piece.id == bone.name()).map(|piece| &piece.id);
            assert_eq!(map.get(bone).map(|index| &built.ids[index]), expected, "{case}: {bone:?}");
        }
        map
    }
}

fn both(id: &str) -> [String; 2] {
    ["left", "right"].map(|side| id.replace('*', side))
}

#[derive(Default)]
pub struct Built {
    pub model: Model,
    pub vertices: Vec<Vertex>,
    pub indices: Vec<u32>,
    /// For each bone.
    pub ids: Vec<String>,
}

impl Built {
    pub fn matched(&self) -> Option<BoneMap> {
        rigging::match_bones(&self.model, &self.vertices, &self.indices, None)
    }

    fn add(&mut self, piece: &Piece, parent: Option<u32>, origin: Vec3) -> u32 {
        let (bone, [from, to]) = (self.ids.len() as u32, piece.ends);
        let mut rest = Transform::IDENTITY;
        rest.0[0] = (from - origin).extend(0.0).into();
        self.ids.push(piece.id.clone());
        self.model.bones.push(Bone { name: piece.name.clone(), parent, rest });
        self.model.joints.push(Joint { bone, inverse_bind: Mat4::from_translation(-from).to_cols_array_2d() });
        if piece.girth > 0.0 {
            let (u, v) = (to - from).normalize_or(Vec3::Y).any_orthonormal_pair();
            let first = self.vertices.len() as u32;
            for at in [from, to].into_iter().flat_map(|end| [u, v, -u, -v].map(|out| end + out * piece.girth)) {
                let (joints, weights) = ([bone as u16, 0, 0, 0], [255, 0, 0, 0]);
                self.vertices.push(Vertex { position: at.into(), joints, weights, ..Vertex::default() });
            }
            let sides = (0..4).map(|corner| [corner, (corner + 1) % 4, (corner + 1) % 4 + 4, corner + 4]);
            let quads = sides.chain([[3, 2, 1, 0], [4, 5, 6, 7]]);
            self.indices.extend(quads.flat_map(|[a, b, c, d]| [a, b, c, a, c, d]).map(|corner| first + corner));
        }
        bone
    }
}
