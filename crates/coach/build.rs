//! Writes a struct for each of the coach's messages, so that a missing key or argument is a compile error.

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    let mut source = String::new();
    for path in ["../../locales/en/common.ftl", "../../locales/en/coach.ftl"] {
        println!("cargo::rerun-if-changed={path}");
        source += &fs::read_to_string(path)?;
    }
    let folder = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(folder.join("messages.rs"), catalogue::key_structs(&source)?)?;
    Ok(fs::write(folder.join("english.ftl"), source)?)
}
