//! The project's files, and the folder that becomes `dist/`.

use std::path::PathBuf;
use std::{env, fs};

use anyhow::{Context, Result};
use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use sha2::{Digest, Sha256};

pub struct Stage(PathBuf);

impl Stage {
    pub fn new(folder: impl Into<PathBuf>) -> Self {
        Self(folder.into())
    }

    /// Returns a folder without what an earlier build left in it.
    pub fn emptied(folder: &str) -> Result<Self> {
        if fs::exists(folder)? {
            fs::remove_dir_all(folder)?;
        }
        Ok(Self::new(folder))
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.join(name)
    }

    pub fn read(&self, name: &str) -> Result<Vec<u8>> {
        fs::read(self.0.join(name)).with_context(|| format!("Trunk did not build {name}"))
    }

    /// Reads a file and removes it.
    pub fn take(&self, name: &str) -> Result<Vec<u8>> {
        let bytes = self.read(name)?;
        fs::remove_file(self.0.join(name))?;
        Ok(bytes)
    }

    pub fn put(&self, name: &str, bytes: impl AsRef<[u8]>) -> Result<()> {
        let path = self.0.join(name);
        fs::create_dir_all(path.parent().unwrap_or(&self.0))?;
        fs::write(path, bytes).with_context(|| format!("writing {name}"))
    }
}

pub fn is_release() -> bool {
    env::var("TRUNK_PROFILE").as_deref() == Ok("release")
}

pub fn source(path: &str) -> Result<String> {
    fs::read_to_string(path).with_context(|| format!("reading {path}"))
}

/// Returns the SHA-256 in base64.
pub fn sha256(bytes: impl AsRef<[u8]>) -> String {
    BASE64_STANDARD.encode(Sha256::digest(bytes))
}

/// Returns twelve hex digits of the hash of `parts`. The service worker knows such names by their length.
pub fn hash(parts: &[impl AsRef<[u8]>]) -> String {
    let digest = parts.iter().fold(Sha256::new(), Sha256::chain_update).finalize();
    digest[..6].iter().map(|byte| format!("{byte:02x}")).collect()
}
