//! Reads the coach's files from the paths on the command line, and writes them after training.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::Args;
use coach::Coach;
use coach::steady::Forecast;
use indicatif::ProgressBar;
use solver::endgame::{Endgame, Specialist};

use crate::progress;

const BUILT_IN_TABLES: [&[u8]; 2] =
    [include_bytes!("../../solver/endgame-5.bin"), include_bytes!("../../solver/endgame-6.bin")];

#[derive(Args)]
pub struct Files {
    /// The weights file that `train` writes and the other commands read.
    #[arg(long, global = true, default_value = "crates/solver/weights.bin")]
    pub weights: PathBuf,
    /// The odds file that `train-odds` writes and the other commands read, in place of the built-in one.
    #[arg(long, global = true)]
    pub odds: Option<PathBuf>,
    /// The folder of tables that `train-endgame` writes and the other commands read, in place of the built-in ones.
    #[arg(long, global = true)]
    pub endgames: Option<PathBuf>,
    /// Use the coach as it is before it has fetched the endgame tables.
    #[arg(long, global = true, conflicts_with = "endgames")]
    no_endgames: bool,
}

impl Files {
    pub fn network_only(&self) -> Result<Coach> {
        Ok(Coach::new(solver::weights::read(&read(&self.weights)?)?))
    }

    pub fn with_tables(&self, mut coach: Coach) -> Result<Coach> {
        for (endgame, built_in) in Endgame::ALL.iter().zip(BUILT_IN_TABLES).filter(|_| !self.no_endgames) {
            let path = self.endgames.as_ref().map(|folder| folder.join(endgame.file_name()));
            let file = path.as_deref().map(read).transpose()?;
            coach.solver.learn(
                Specialist::read(file.as_deref().unwrap_or(built_in))
                    .with_context(|| format!("cannot use {}", endgame.file_name()))?,
            );
        }
        Ok(coach)
    }

    pub fn without_tables(&self) -> Result<Coach> {
        let coach = self.network_only()?;
        let Some(path) = &self.odds else { return Ok(coach) };
        Ok(coach.with_forecast(Forecast::read(read(path)?)?))
    }

    pub fn coach(&self) -> Result<Coach> {
        self.with_tables(self.without_tables()?)
    }
}

pub fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}

/// Runs `train` for `million_moves` million moves, and writes the bytes that it returns to `path`.
pub fn write_trained(
    path: &Path,
    million_moves: u64,
    train: impl FnOnce(u64, &ProgressBar) -> Vec<u8>,
) -> Result<()> {
    let moves = million_moves * 1_000_000;
    write_made(path, moves, |bar| Ok(train(moves, bar)))
}

/// Runs `make` with a progress bar of that length, and writes the bytes that it returns to `path`.
pub fn write_made(
    path: &Path,
    length: u64,
    make: impl FnOnce(&ProgressBar) -> Result<Vec<u8>>,
) -> Result<()> {
    // The file is opened first, so that an unwritable path fails before the long work and not after it.
    let unwritable = || format!("cannot write {}", path.display());
    fs::File::options().append(true).create(true).open(path).with_context(unwritable)?;
    let file = make(&progress(length))?;
    fs::write(path, &file).with_context(unwritable)?;
    println!("Wrote {} bytes to {}", file.len(), path.display());
    Ok(())
}
