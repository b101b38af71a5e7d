//! Trains the coach and measures it. `docs/coach.md` has the commands and their results.

mod carousel;
mod learner;
mod measure;
mod mistakes;
mod openings;
mod stats;
mod tidy_player;
mod train;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::{Args, Parser, Subcommand};
use coach::{Coach, Effort};
use engine::Seed;
use indicatif::{ProgressBar, ProgressStyle};

/// Trains the 2048 coach and measures it.
#[derive(Parser)]
struct Arguments {
    /// The weights file that `train` writes and the other commands read.
    #[arg(long, global = true, default_value = "crates/coach/weights.bin")]
    weights: PathBuf,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Learn the weights by self-play.
    Train {
        #[arg(long, default_value = "1")]
        seed: Seed,
        /// How many million moves to learn from.
        #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u64).range(1..=4000))]
        million_moves: u64,
    },
    /// Play whole games.
    Games(Trials),
    /// Try to make 16384 from tidy positions that hold 8192 down to 256.
    Tidy {
        #[command(flatten)]
        trials: Trials,
        /// A file of position codes to start from, in place of the built-in tidy player's.
        #[arg(long)]
        positions: Option<PathBuf>,
    },
    /// Review a replay, and check each flagged mistake by a deeper search and by playing on.
    Mistakes {
        /// A Verse replay, or a file that holds a run link.
        replay: PathBuf,
    },
}

#[derive(Args)]
struct Trials {
    /// How many games to play.
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u64).range(2..=1_000_000))]
    games: u64,
    /// The first game's seed. The others count up from it.
    #[arg(long, default_value = "1000000")]
    seed: Seed,
    /// The node budget for a move.
    #[arg(long, default_value_t = 20_000)]
    nodes: u32,
    /// Search every line this many moves deep instead.
    #[arg(long, conflicts_with = "nodes", value_parser = clap::value_parser!(u8).range(1..=8))]
    plies: Option<u8>,
}

impl Trials {
    fn effort(&self) -> Effort {
        self.plies.map_or(Effort::Nodes(self.nodes), Effort::Plies)
    }

    fn seeds(&self) -> impl Iterator<Item = Seed> {
        (0..self.games).map(|game| Seed(self.seed.0.wrapping_add(game)))
    }
}

fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}

fn progress(length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {percent}%, {eta} left");
    ProgressBar::new(length).with_style(style.expect("the template is valid"))
}

fn main() -> Result<()> {
    let Arguments { weights, command } = Arguments::parse();
    let coach = || anyhow::Ok(Coach::new(coach::weights::read(&read(&weights)?)?));
    match command {
        Command::Train { seed, million_moves } => {
            // Found out now, not after the training.
            let unwritable = || format!("cannot write {}", weights.display());
            fs::File::options().append(true).create(true).open(&weights).with_context(unwritable)?;
            let moves = million_moves * 1_000_000;
            let file = train::train(seed, moves, &progress(moves));
            fs::write(&weights, &file).with_context(unwritable)?;
            println!("Wrote {} bytes to {}", file.len(), weights.display());
        }
        Command::Games(trials) => measure::games(&mut coach()?, &trials),
        Command::Tidy { trials, positions } => {
            let codes = positions.map(|path| anyhow::Ok(String::from_utf8(read(&path)?)?)).transpose()?;
            measure::tidy(&mut coach()?, &trials, codes.as_deref())?;
        }
        Command::Mistakes { replay } => mistakes::check(&mut coach()?, &saved::read_file(&read(&replay)?)?),
    }
    Ok(())
}
