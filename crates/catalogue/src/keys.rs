//! Turns the English messages into Rust types, for a build script.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

use crate::{Catalogue, check, pack};

/// Writes `messages.rs` and `english.txt`, the packed messages, into `OUT_DIR`, from these files of `folder`.
///
/// `messages.rs` has a struct for each message, with a field for each of its arguments. A macro that
/// fills in those structs makes a missing key or argument a compile error. The compiler also warns of
/// a message in the `own` files that is never used.
pub fn write_keys(folder: &str, own: &[&str], borrowed: &[&str]) -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={folder}");
    let read = |names: &[&str]| -> std::io::Result<String> {
        names.iter().map(|name| fs::read_to_string(Path::new(folder).join(format!("{name}.ftl")))).collect()
    };
    let (own, borrowed) = (read(own)?, read(borrowed)?);
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let code = key_structs(&own, &borrowed).map_err(|fault| format!("{folder}: {fault}"))?;
    fs::write(out.join("messages.rs"), code)?;
    Ok(fs::write(out.join("english.txt"), pack(&(own + &borrowed)))?)
}

fn key_structs(own: &str, borrowed: &str) -> Result<String, String> {
    let all = format!("{own}\n{borrowed}");
    let own = Catalogue::parse(own);
    let mut code = String::new();
    for (key, arguments) in check(&all)? {
        let must_be_used = own.keys().any(|own| own == key) && !all.contains(&format!("{{ {key} }}"));
        let allowed = if must_be_used { "non_camel_case_types" } else { "non_camel_case_types, dead_code" };
        let fields: String =
            arguments.iter().map(|name| format!("#[allow(dead_code)] pub {name}: (), ")).collect();
        code += &format!("#[allow({allowed})]\npub struct {key} {{ {fields}}}\n");
    }
    Ok(code)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_borrowed_message_or_one_that_another_refers_to_may_go_unused() {
        let code = key_structs("a = { b }\nb = { $x }", "c = C").unwrap();
        let may_go_unused = |key| code.contains(&format!("dead_code)]\npub struct {key} "));
        assert_eq!(["a", "b", "c"].map(may_go_unused), [false, true, true]);
    }
}
