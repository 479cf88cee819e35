//! Reorders a module's functions so that those with similar code are neighbours, which compresses better.

use std::collections::{BTreeMap, BTreeSet};
use std::convert::Infallible;

use anyhow::Result;
use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{CodeSection, FunctionSection, Module};
use wasmparser::{CodeSectionReader, FunctionSectionReader, Parser, Validator};

/// Functions are alike by the runs of this many bytes that they share.
const RUN: usize = 4;
/// How much each function that is placed counts, beside the one after it.
const FADING: f32 = 0.85;

pub fn put_alike_together(module: &[u8]) -> Result<Vec<u8>> {
    let mut bodies = Vec::new();
    for payload in Parser::new(0).parse_all(module) {
        if let wasmparser::Payload::CodeSectionEntry(body) = payload? {
            bodies.push(body.as_bytes());
        }
    }
    let imported = Validator::new().validate_all(module)?.as_ref().function_count() - bodies.len() as u32;
    let mut reordering =
        Reordering { order: order_of(&bodies), indices: (0..imported + bodies.len() as u32).collect() };
    for (index, &old) in (imported..).zip(&reordering.order) {
        reordering.indices[imported as usize + old] = index;
    }
    let mut reordered = Module::new();
    reordering.parse_core_module(&mut reordered, Parser::new(0), module)?;
    Ok(reordered.finish())
}

/// Each next function is the one that shares most with the last few, for its size. A rare run counts for more.
fn order_of(bodies: &[&[u8]]) -> Vec<usize> {
    let runs: Vec<BTreeSet<_>> = bodies.iter().map(|body| body.windows(RUN).collect()).collect();
    let mut holders = BTreeMap::<&[u8], Vec<usize>>::new();
    for (function, runs) in runs.iter().enumerate() {
        runs.iter().for_each(|run| holders.entry(run).or_default().push(function));
    }
    let weight = |count: usize| (count as f32).sqrt().recip();
    let weights: Vec<_> = runs.iter().map(|runs| weight(runs.len() + RUN)).collect();
    let (mut left, mut shared, mut order) = (Vec::from_iter(0..bodies.len()), vec![0.0; bodies.len()], Vec::new());
    while let Some(best) = (0..left.len()).max_by_key(|&at| f32::to_bits(shared[left[at]] * weights[left[at]])) {
        let function = left.remove(best);
        order.push(function);
        shared.iter_mut().for_each(|amount| *amount *= FADING);
        for holders in runs[function].iter().map(|run| &holders[run]) {
            let amount = weight(holders.len());
            holders.iter().for_each(|&holder| shared[holder] += amount);
        }
    }
    order
}

struct Reordering {
    /// The old place of each body.
    order: Vec<usize>,
    /// The new index of each function.
    indices: Vec<u32>,
}

impl Reencode for Reordering {
    type Error = Infallible;

    fn function_index(&mut self, index: u32) -> Result<u32, Error> {
        Ok(self.indices[index as usize])
    }

    fn parse_function_section(&mut self, out: &mut FunctionSection, given: FunctionSectionReader) -> Result<(), Error> {
        let types = given.into_iter().collect::<Result<Vec<_>, _>>()?;
        self.order.iter().for_each(|&old| _ = out.function(types[old]));
        Ok(())
    }

    fn parse_code_section(&mut self, out: &mut CodeSection, given: CodeSectionReader) -> Result<(), Error> {
        let bodies = given.into_iter().collect::<Result<Vec<_>, _>>()?;
        self.order.clone().into_iter().try_for_each(|old| self.parse_function_body(out, bodies[old].clone()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn functions_that_share_code_become_neighbours() {
        let order = order_of(&[b"the first kind: a", b"another sort, one", b"the first kind: b", b"another sort, two"]);
        assert_eq!(order, [3, 1, 2, 0]);
    }
}
