//! Makes a page's wasm small. Trunk could run wasm-opt too, but would lose the list of shortened names.

use std::collections::HashMap;
use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use regex::{Captures, Regex};
use wasm_encoder::{ExportSection, Module, RawSection};
use wasmparser::{Parser, Payload};

use crate::reorder::reordered;

const PASSES: &[&str] = &[
    // Rebuilding the control flow lets the later passes remove more.
    "-Oz",
    "--flatten",
    "--rereloop",
    "-Oz",
    "-Oz",
    "--low-memory-unused",
    "--zero-filled-memory",
    "--strip-producers",
    // These leave copies of a generic function alike, so that gzip finds them.
    "--one-caller-inline-max-function-size=30",
    "--skip-pass=merge-similar-functions",
    // `reordered` ends a little smaller when it starts from this order.
    "--reorder-functions-by-name",
    // Each name ends in a hash, which gzip cannot shorten. The imports' module becomes "a".
    "--minify-imports-and-exports-and-modules",
];

/// The script's side of the exports that [`without_streams`] removes.
const STREAM_CLASSES: &str = r"(?ms)^export class IntoUnderlying.*?\.free;$|^const IntoUnderlying.*?;$";

/// Rewrites the wasm at `path`, and returns its script with the new names.
pub fn shrink(path: &Path, app: &str, script: &str) -> Result<String> {
    fs::write(path, without_streams(&fs::read(path)?)?)?;
    let output = Command::new("wasm-opt").args(PASSES).arg(path).arg("--output").arg(path).output();
    let output = output.context("cannot run wasm-opt: use scripts/build")?;
    ensure!(output.status.success(), "wasm-opt failed: {}", String::from_utf8_lossy(&output.stderr));
    fs::write(path, reordered(&fs::read(path)?)?)?;
    let script = script.replace(&format!("\"./{app}_bg.js\":"), "a:");
    renamed(&Regex::new(STREAM_CLASSES)?.replace_all(&script, ""), &String::from_utf8(output.stdout)?)
}

/// Leptos links a crate for streams, whose exports would keep its code although nothing calls them.
fn without_streams(wasm: &[u8]) -> Result<Vec<u8>> {
    let mut module = Module::new();
    for payload in Parser::new(0).parse_all(wasm) {
        let payload = payload?;
        if let Payload::ExportSection(exports) = payload {
            let mut kept = ExportSection::new();
            for export in exports {
                let export = export?;
                if !export.name.contains("intounderlying") {
                    kept.export(export.name, export.kind.into(), export.index);
                }
            }
            module.section(&kept);
        } else if let Some((id, range)) = payload.as_section() {
            module.section(&RawSection { id, data: &wasm[range.start as usize..range.end as usize] });
        }
    }
    Ok(module.finish())
}

/// The script reads each export as `wasm.name`, and gives each import as `name:`.
fn renamed(script: &str, list: &str) -> Result<String> {
    let names: HashMap<&str, &str> = list.lines().filter_map(|line| line.split_once(" => ")).collect();
    ensure!(!names.is_empty(), "wasm-opt listed no names");
    let rename = |found: &Captures| {
        let (whole, [before, name, after]) = found.extract();
        names.get(name).map_or(whole.into(), |short| format!("{before}{short}{after}"))
    };
    Ok(Regex::new(r"\b(wasm\.)(\w+)()|\b()(__wb\w+)(:)")?.replace_all(script, rename).into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_imports_and_exports_are_renamed() {
        let script = "{__wbg_new_1:function(memory){return wasm.memory+wasm.memory2},__wbg_new_12:memory}";
        let short = renamed(script, "memory => a\n__wbg_new_1 => $b\n").unwrap();
        assert_eq!(short, "{$b:function(memory){return wasm.a+wasm.memory2},__wbg_new_12:memory}");
    }
}
