//! Turns each animation stack into a clip. FBX keys every axis apart, and turns by Euler angles about pivots, so its
//! curves are sampled into whole transforms.

use std::collections::{BTreeMap, HashMap};

use character::{Clip, Interpolation, Property, Track, Transform};
use glam::DVec3;

use super::{
    curve::{Curve, Key},
    document::{Document, Object},
    placing::DRIVEN,
    records::Fields,
    scene::Scene,
};
use crate::{
    limits,
    report::{Warnings, shown},
};

/// Between keys that are far apart, samples are added at this rate, but only so many.
const SAMPLES_A_SECOND: f64 = 30.0;
const MAX_SAMPLES_BETWEEN_KEYS: f64 = 120.0;
/// How long a jump from a held value takes.
const JUMP_SECONDS: f64 = 0.001;
const SCALE: usize = Property::Scale as usize;

/// What drives one property of a node.
struct Channel {
    /// For the axes without a curve.
    still: DVec3,
    curves: [Option<Curve>; 3],
}

/// For each of [`DRIVEN`].
type Channels = [Option<Channel>; 3];

struct Reader<'a> {
    document: &'a Document<'a>,
    scene: &'a Scene<'a>,
    bones: &'a [Option<u32>],
    /// The node and property that each curve node drives, by the curve node's index.
    targets: HashMap<usize, (usize, usize)>,
    ticks_a_second: f64,
}

pub fn read<'a>(
    document: &'a Document<'a>,
    scene: &'a Scene<'a>,
    bones: &'a [Option<u32>],
    warnings: &mut Warnings,
) -> Result<Vec<Clip>, String> {
    limits::check_count(document.all("AnimationStack").count(), limits::CLIPS, "clips")?;
    let mut targets = HashMap::new();
    for (node, model) in
        scene.nodes.iter().enumerate().filter_map(|(node, it)| bones[node].and(Some((node, it.object?))))
    {
        for (source, property) in document.sources(model, "AnimationCurveNode")? {
            targets.extend(DRIVEN.iter().position(|&it| it == property).map(|it| (source.index, (node, it))));
        }
    }
    let reader = Reader { document, scene, bones, targets, ticks_a_second: ticks_a_second(document) };
    let mut clips = Vec::new();
    for stack in document.all("AnimationStack") {
        let name = Some(shown(stack.name())).filter(|name| !name.is_empty());
        clips.extend(reader.clip(
            stack,
            name.unwrap_or_else(|| text::model_clip(clips.len() + 1).to_string()),
            warnings,
        )?);
    }
    Ok(clips)
}

/// FBX 2019.5 brought a second unit of time, and a field that says whether a file keeps the first.
fn ticks_a_second(document: &Document) -> f64 {
    let header = document.root.child("FBXHeaderExtension");
    let is_recent = header.is_some_and(|it| it.floats("FBXHeaderVersion").first() >= Some(&1004.0));
    let definition = header.and_then(|it| it.child("OtherFlags")?.floats("TCDefinition").first().copied());
    if is_recent && definition.is_some_and(|it| it != 127.0) { 141_120_000.0 } else { 46_186_158_000.0 }
}

impl<'a> Reader<'a> {
    /// `None` for a stack without keys, such as the `Take 001` that Mixamo leaves in.
    fn clip(&self, stack: &Object<'a>, name: String, warnings: &mut Warnings) -> Result<Option<Clip>, String> {
        let driven = self.channels(stack, &name, warnings)?;
        let keys = driven.values().flatten().flat_map(curves).flat_map(|curve| &curve.keys);
        let (first, last) =
            keys.fold((f64::MAX, f64::MIN), |span, key| (span.0.min(key.seconds), span.1.max(key.seconds)));
        if first > last {
            return Ok(None);
        }
        // Several stacks may each play their own stretch of the same curves.
        let properties = self.document.properties(stack.record);
        let stated = |name| properties.number(name).unwrap_or(0.0) / self.ticks_a_second;
        let stretch = [stated("LocalStart").max(first), stated("LocalStop").min(last)];
        let stretch = if stretch[0] < stretch[1] { stretch } else { [first, last] };

        let mut tracks = Vec::new();
        self.document.spend(8 * self.bones.len() as u64)?;
        for (node, bone) in self.bones.iter().enumerate().filter_map(|(node, bone)| Some((node, (*bone)?))) {
            tracks.extend(self.tracks(node, bone, &driven, stretch)?);
        }
        let seconds = (stretch[1] - stretch[0]) as f32;
        let is_finite = |track: &Track| track.times.iter().chain(track.values.as_flattened()).all(|it| it.is_finite());
        if !seconds.is_finite() || !tracks.iter().all(is_finite) {
            warnings.add(text::model_clip_damaged_left(name).to_string());
            return Ok(None);
        }
        Ok(Some(Clip { name, seconds, tracks }))
    }

    /// By node.
    fn channels(
        &self,
        stack: &Object<'a>,
        name: &str,
        warnings: &mut Warnings,
    ) -> Result<BTreeMap<usize, Channels>, String> {
        let mut driven = BTreeMap::<_, Channels>::new();
        for (layer, _) in self.document.sources(stack, "AnimationLayer")? {
            for (source, _) in self.document.sources(layer, "AnimationCurveNode")? {
                let Some(&(node, property)) = self.targets.get(&source.index) else { continue };
                let channel = &mut driven.entry(node).or_default()[property];
                if channel.is_some() {
                    warnings.add(text::model_clip_layers_left(name).to_string());
                    continue;
                }
                let (mut still, mut curves) = (self.scene.nodes[node].placing.rest[property], [None, None, None]);
                let (stated, connected) =
                    (self.document.properties(source.record), self.document.sources(source, "AnimationCurve")?);
                for (axis, label) in ["d|X", "d|Y", "d|Z"].into_iter().enumerate() {
                    still[axis] = stated.number(label).unwrap_or(still[axis]);
                    let Some((curve, _)) = connected.iter().find(|it| it.1 == label) else { continue };
                    self.document.spend(size_of::<Key>() as u64 * curve.record.floats("KeyTime").len() as u64)?;
                    curves[axis] = Curve::read(curve.record, self.ticks_a_second);
                    if curves[axis].is_none() && Curve::has_keys(curve.record) {
                        warnings.add(text::model_clip_damaged_keys(name).to_string());
                    }
                }
                *channel = Some(Channel { still, curves });
            }
        }
        Ok(driven)
    }

    /// A track for each property that ever differs from the bone's rest.
    fn tracks(
        &self,
        index: usize,
        bone: u32,
        driven: &BTreeMap<usize, Channels>,
        stretch: [f64; 2],
    ) -> Result<Vec<Track>, String> {
        let node = &self.scene.nodes[index];
        let parent = node.parent.unwrap_or(0);
        let own = driven.get(&index).unwrap_or(&[None, None, None]);
        let parent_scale =
            driven.get(&parent).filter(|_| node.placing.ignores_parent_scale).map_or(&None, |it| &it[SCALE]);
        let all: Vec<_> = own.iter().chain([parent_scale]).flat_map(curves).collect();
        if own.iter().chain([parent_scale]).all(Option::is_none) {
            return Ok(Vec::new());
        }
        let times = self.sample_times(&all, stretch)?;
        let transform = |&time: &f64| {
            let values = [0, 1, 2].map(|property| value(&own[property], node.placing.rest[property], time));
            node.placing.transform(values, value(parent_scale, self.scene.own_scale(parent), time))
        };
        let samples: Vec<Transform> = times.iter().map(transform).collect();
        let track = |property: Property| {
            let values = || samples.iter().map(|sample| sample.0[property as usize]);
            let first = samples[0].0[property as usize];
            let kept = if values().all(|value| value == first) { 1 } else { samples.len() };
            (kept > 1 || first != node.rest.0[property as usize]).then(|| Track {
                bone,
                property,
                interpolation: Interpolation::Linear,
                times: times[..kept].iter().map(|time| (time - stretch[0]) as f32).collect(),
                values: values().take(kept).collect(),
            })
        };
        Ok([Property::Translation, Property::Rotation, Property::Scale].into_iter().filter_map(track).collect())
    }

    /// In order, from `start` to `end`.
    fn sample_times(&self, curves: &[&Curve], [start, end]: [f64; 2]) -> Result<Vec<f64>, String> {
        self.document.spend(curves.iter().map(|curve| 16 * curve.keys.len() as u64).sum())?;
        let mut keyed = vec![start, end];
        for curve in curves {
            keyed.extend(curve.keys.iter().map(|key| key.seconds));
            keyed.extend(curve.keys.windows(2).filter(|it| it[0].holds()).map(|it| it[1].seconds - JUMP_SECONDS));
        }
        keyed.retain(|time| (start..=end).contains(time));
        keyed.sort_by(f64::total_cmp);
        keyed.dedup();
        let mut times = Vec::new();
        for pair in keyed.windows(2) {
            let span = pair[1] - pair[0];
            let steps = (span * SAMPLES_A_SECOND).round().clamp(1.0, MAX_SAMPLES_BETWEEN_KEYS);
            self.document.spend(steps as u64 * size_of::<(f64, Transform)>() as u64)?;
            times.extend((0..steps as u32).map(|step| pair[0] + span * f64::from(step) / steps));
        }
        times.push(end);
        Ok(times)
    }
}

fn curves(channel: &Option<Channel>) -> impl Iterator<Item = &Curve> {
    channel.iter().flat_map(|channel| channel.curves.iter().flatten())
}

fn value(channel: &Option<Channel>, rest: DVec3, time: f64) -> DVec3 {
    let Some(Channel { still, curves }) = channel else { return rest };
    DVec3::from([0, 1, 2].map(|axis| curves[axis].as_ref().map_or(still[axis], |curve| curve.at(time))))
}
