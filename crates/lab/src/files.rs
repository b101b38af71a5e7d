//! Reads the coach's files from the paths on the command line, and writes them after training.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::Args;
use coach::Coach;
use coach::steady::Forecast;
use engine::Seed;
use indicatif::ProgressBar;
use solver::endgame::Table;

use crate::progress;
use crate::train::rounds::Plan;

const BUILT_IN_TABLE: &[u8] = include_bytes!("../../solver/endgame.bin");

#[derive(Args)]
pub struct Files {
    /// The weights file that `train` writes and the other commands read.
    #[arg(long, global = true, default_value = "crates/solver/weights.bin")]
    pub weights: PathBuf,
    /// The odds file that `train-odds` writes and the other commands read, in place of the built-in one.
    #[arg(long, global = true)]
    pub odds: Option<PathBuf>,
    /// The folder of the table that `train-endgame` writes and the other commands read, in place of the built-in one.
    #[arg(long, global = true)]
    pub endgames: Option<PathBuf>,
    /// Use the coach as it is before it has fetched the endgame table.
    #[arg(long, global = true, conflicts_with = "endgames")]
    no_endgames: bool,
}

impl Files {
    pub fn network_only(&self) -> Result<Coach> {
        Ok(Coach::new(solver::weights::read(&read(&self.weights)?)?))
    }

    pub fn with_table(&self, mut coach: Coach) -> Result<Coach> {
        if !self.no_endgames {
            let file =
                self.endgames.as_ref().map(|folder| read(&folder.join(Table::FILE_NAME))).transpose()?;
            let table = Table::read(file.as_deref().unwrap_or(BUILT_IN_TABLE));
            coach.solver.table = Some(table.with_context(|| format!("cannot use {}", Table::FILE_NAME))?);
        }
        Ok(coach)
    }

    pub fn without_table(&self) -> Result<Coach> {
        let coach = self.network_only()?;
        let Some(path) = &self.odds else { return Ok(coach) };
        Ok(coach.with_forecast(Forecast::read(read(path)?)?))
    }

    pub fn coach(&self) -> Result<Coach> {
        self.with_table(self.without_table()?)
    }

    /// Returns a coach for each core.
    pub fn coaches(&self) -> Result<Vec<Coach>> {
        (0..std::thread::available_parallelism()?.get()).map(|_| self.coach()).collect()
    }
}

pub fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}

/// Runs `train` for `million_moves` million moves, and writes the bytes that it returns to `path`.
pub fn write_trained(
    path: &Path,
    seed: Seed,
    million_moves: u64,
    train: impl FnOnce(&Plan) -> Result<Vec<u8>>,
) -> Result<()> {
    let (moves, checkpoint) = (million_moves * 1_000_000, &path.with_extension("checkpoint"));
    write_made(path, moves, |progress| train(&Plan { seed, moves, checkpoint, progress }))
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
