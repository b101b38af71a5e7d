//! Writes a struct for each message of the English catalogue, with a field for each argument. The
//! `t!` macro fills in those structs, so a missing key or argument is a compile error.

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=locales/en");
    let mut source = String::new();
    for file in fs::read_dir("locales/en")? {
        let path = file?.path();
        if path.extension().is_some_and(|extension| extension == "ftl") {
            source += &(fs::read_to_string(path)? + "\n");
        }
    }
    let code = catalogue::key_structs(&source).map_err(|fault| format!("locales/en: {fault}"))?;
    let folder = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(folder.join("english.ftl"), source)?;
    Ok(fs::write(folder.join("messages.rs"), code)?)
}
