//! Trains the coach and measures it. `docs/coach.md` has the commands and their results.

mod arguments;
mod measure;
mod players;
mod stats;
mod train;

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use clap::Parser;
use coach::{Coach, Forecast};
use indicatif::{ProgressBar, ProgressStyle};

use crate::arguments::{Arguments, Command, Sample, Trials};
use crate::measure::{calibration, grading, hints, mistakes, strength, tight};

fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}

fn progress(length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {percent}%, {eta} left");
    ProgressBar::new(length).with_style(style.expect("the template is valid"))
}

/// Runs `train` for that many million moves, and writes the file that it gives.
fn write_trained(
    path: &Path,
    million_moves: u64,
    train: impl FnOnce(u64, &ProgressBar) -> Vec<u8>,
) -> Result<()> {
    // Found out now, not after the training.
    let unwritable = || format!("cannot write {}", path.display());
    fs::File::options().append(true).create(true).open(path).with_context(unwritable)?;
    let moves = million_moves * 1_000_000;
    let file = train(moves, &progress(moves));
    fs::write(path, &file).with_context(unwritable)?;
    println!("Wrote {} bytes to {}", file.len(), path.display());
    Ok(())
}

fn main() -> Result<()> {
    let Arguments { weights, odds, command } = Arguments::parse();
    let plain_coach = || anyhow::Ok(Coach::new(coach::weights::read(&read(&weights)?)?));
    let coach = || match &odds {
        Some(path) => anyhow::Ok(plain_coach()?.with_forecast(Forecast::read(read(path)?)?)),
        None => plain_coach(),
    };
    match command {
        Command::Train { seed, million_moves } => {
            write_trained(&weights, million_moves, |moves, bar| train::network::train(seed, moves, bar))?;
        }
        Command::TrainOdds { seed, million_moves } => {
            let (coach, path) = (plain_coach()?, odds.unwrap_or("crates/coach/odds.bin".into()));
            write_trained(&path, million_moves, |moves, bar| train::odds::train(&coach, seed, moves, bar))?;
        }
        Command::Games(trials) => strength::games(&mut coach()?, &trials),
        Command::Tidy { trials, positions, goal } => {
            let codes = positions.map(|path| anyhow::Ok(String::from_utf8(read(&path)?)?)).transpose()?;
            strength::tidy(&mut coach()?, &trials, codes.as_deref(), goal)?;
        }
        Command::Style(sample) => hints::style(&mut coach()?, &sample),
        Command::Reasons(sample) => hints::reasons(&mut coach()?, &sample),
        Command::Tight(source) => tight::check(&mut coach()?, &source.sample, source.game()?),
        Command::Calibration(source) => calibration::check(&mut coach()?, &source.sample, source.game()?),
        Command::Mistakes(source) => mistakes::check(&mut coach()?, &source.sample, source.game()?),
        Command::Accuracy(sample) => grading::accuracy(&mut coach()?, &sample),
        Command::Habits(sample) => grading::habits(&mut coach()?, &sample),
    }
    Ok(())
}
