//! Puts a wasm's similar functions side by side. Gzip finds only repeats that are within 32 kB of each
//! other, and most of a page's functions are near copies of a generic one.

use std::collections::HashMap;
use std::convert::Infallible;

use anyhow::Result;
use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{CodeSection, FunctionSection, Module};
use wasmparser::{CodeSectionReader, FunctionSectionReader, Parser, Payload, TypeRef};

/// Two functions are similar if they share runs of this many bytes.
const RUN: usize = 6;
/// A run that is in more functions than this is always within gzip's reach.
const COMMON: usize = 300;
/// A function counts this much less for each one that has been placed after it.
const FADING: f32 = 0.9;

/// Returns the indices of `bodies`, each followed by the one that shares most with those just before it.
fn by_similarity(bodies: &[&[u8]]) -> Vec<usize> {
    let runs = Vec::from_iter(bodies.iter().map(|body| {
        let mut runs = Vec::from_iter(body.windows(RUN));
        runs.sort_unstable();
        runs.dedup();
        runs
    }));
    let mut holders: HashMap<&[u8], Vec<usize>> = HashMap::new();
    for (function, runs) in runs.iter().enumerate() {
        runs.iter().for_each(|run| holders.entry(run).or_default().push(function));
    }
    // Without this, the largest functions would share most with every other.
    let sizes = Vec::from_iter(runs.iter().map(|runs| (1.0 + runs.len() as f32).sqrt().sqrt().powi(3)));
    let (mut left, mut order) = (Vec::from_iter(0..bodies.len()), Vec::new());
    let mut shared = vec![0.0_f32; bodies.len()];
    while let Some(best) = (0..left.len()).max_by(|&a, &b| shared[left[a]].total_cmp(&shared[left[b]])) {
        let placed = left.remove(best);
        order.push(placed);
        shared.iter_mut().for_each(|share| *share *= FADING);
        for others in runs[placed].iter().map(|run| &holders[run]).filter(|others| others.len() < COMMON) {
            let rarity = (others.len() as f32).sqrt().recip();
            others.iter().for_each(|&other| shared[other] += rarity / sizes[other]);
        }
    }
    order
}

struct Reordering {
    order: Vec<usize>,
    /// The new index of each function. The imported ones come first, and stay.
    indices: Vec<u32>,
}

impl Reencode for Reordering {
    type Error = Infallible;

    fn function_index(&mut self, function: u32) -> Result<u32, Error> {
        Ok(self.indices[function as usize])
    }

    fn parse_function_section(
        &mut self,
        section: &mut FunctionSection,
        old: FunctionSectionReader,
    ) -> Result<(), Error> {
        let types: Vec<u32> = old.into_iter().collect::<Result<_, _>>()?;
        self.order.iter().for_each(|&at| _ = section.function(types[at]));
        Ok(())
    }

    fn parse_code_section(&mut self, section: &mut CodeSection, old: CodeSectionReader) -> Result<(), Error> {
        let bodies: Vec<_> = old.into_iter().collect::<Result<_, _>>()?;
        self.order
            .clone()
            .into_iter()
            .try_for_each(|at| self.parse_function_body(section, bodies[at].clone()))
    }
}

pub fn reordered(wasm: &[u8]) -> Result<Vec<u8>> {
    let (mut imported, mut bodies) = (0, Vec::new());
    for payload in Parser::new(0).parse_all(wasm) {
        match payload? {
            Payload::ImportSection(imports) => {
                for import in imports.into_imports() {
                    imported += usize::from(matches!(import?.ty, TypeRef::Func(_)));
                }
            }
            Payload::CodeSectionEntry(body) => bodies.push(body.as_bytes()),
            _ => {}
        }
    }
    let (order, mut indices) = (by_similarity(&bodies), Vec::from_iter(0..(imported + bodies.len()) as u32));
    for (new, old) in order.iter().enumerate() {
        indices[imported + old] = (imported + new) as u32;
    }
    let mut module = Module::new();
    Reordering { order, indices }.parse_core_module(&mut module, Parser::new(0), wasm)?;
    Ok(module.finish())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_function_is_placed_once_and_beside_its_like() {
        let bodies: [&[u8]; 5] =
            [b"one kind of body, 1", b"another shape, 1", b"one kind of body, 2", b"", b"another shape, 2"];
        assert_eq!(by_similarity(&bodies), [4, 1, 3, 2, 0]);
    }
}
