//! The command line.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::{Args, Parser, Subcommand};
use engine::{Position, Seed, Tile};
use solver::search::Effort;

use crate::files::{Files, read};
use crate::players::Played;

/// Trains the 2048 coach and measures it.
#[derive(Parser)]
pub struct Arguments {
    #[command(flatten)]
    pub files: Files,
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// Learn the weights by self-play.
    Train {
        #[arg(long, default_value = "1")]
        seed: Seed,
        /// How many million moves to learn from.
        #[arg(long, default_value_t = 1500, value_parser = clap::value_parser!(u64).range(1..=4000))]
        million_moves: u64,
    },
    /// Learn the endgame table by self-play. A run that was stopped goes on from its checkpoint.
    TrainEndgame {
        #[arg(long, default_value = "1")]
        seed: Seed,
        /// How many million moves to learn from. The corrections then get a tenth as many.
        #[arg(long, default_value_t = 16_000, value_parser = clap::value_parser!(u64).range(1..=100_000))]
        million_moves: u64,
    },
    /// Fit the odds to the steady player's games. The odds depend on the weights and the endgame table.
    TrainOdds {
        #[arg(long, default_value = "1")]
        seed: Seed,
        /// How many million moves to learn from.
        #[arg(long, default_value_t = 300, value_parser = clap::value_parser!(u64).range(1..=4000))]
        million_moves: u64,
    },
    /// Play whole games.
    Games(Trials),
    /// Count the losses on the way to each further 512, from the boards on which the coach really gets there.
    Stages {
        #[command(flatten)]
        trials: Trials,
        /// The position code to start from.
        #[arg(long, default_value = "c100000000000001")]
        from: Position,
        /// The tile to stop at.
        #[arg(long, default_value = "32768", value_parser = tile)]
        goal: Tile,
    },
    /// Try to make 16384 from tidy positions that hold 8192 down to 256.
    Tidy {
        #[command(flatten)]
        trials: Trials,
        /// A file of position codes to start from. By default the built-in planner builds the positions.
        #[arg(long)]
        positions: Option<PathBuf>,
        /// The tile to make, for positions that hold 16384 already.
        #[arg(long, default_value = "16384", value_parser = tile)]
        goal: Tile,
    },
    /// Play each endgame of Learn that many times, and check its fine grades against a far deeper search.
    #[command(mut_arg("count", |count| count.default_value("200")))]
    Fine(Sample),
    /// Follow hints to 2048, and see how well they keep the corner.
    #[command(mut_arg("count", |count| count.default_value("40")))]
    Style(Sample),
    /// Count the kinds of reason that hints give, on each player's boards.
    #[command(mut_arg("count", |count| count.default_value("1000")))]
    Reasons(Sample),
    /// Ask for hints on crowded boards, and check them against the exact chance of surviving five moves.
    #[command(mut_arg("count", |count| count.default_value("4000")))]
    Tight(Source),
    /// Check the odds against the steady player's games, on each player's boards.
    #[command(mut_arg("count", |count| count.default_value("400")))]
    Calibration(Source),
    /// Check the mistakes that reviews name against another player's games.
    #[command(mut_arg("count", |count| count.default_value("300")))]
    Mistakes(Source),
    /// Review the games of five players, from random to strong.
    #[command(mut_arg("count", |count| count.default_value("40")))]
    Accuracy(Sample),
    /// Check that reviews name the bad habit that a simulated player was given, for each habit.
    #[command(mut_arg("count", |count| count.default_value("60")))]
    Habits(Sample),
    /// Count how often reviews claim progress for players who have not changed, and for some who have.
    #[command(mut_arg("count", |count| count.default_value("20")))]
    Progress(Sample),
    /// Fit the level to many simulated players, and measure its error. The count is of games for each player.
    #[command(mut_arg("count", |count| count.default_value("14")))]
    Level(Sample),
    /// Print the whole review of each game, as if one player had played them in this order.
    Review(Replays),
    /// Print boards of these games with their hints, with the directions blanked, for a reader to guess.
    Quiz {
        #[command(flatten)]
        replays: Replays,
        /// How many boards to print.
        #[arg(long, default_value_t = 60, value_parser = clap::value_parser!(u16).range(1..))]
        count: u16,
    },
    /// Teach a scripted player the rules of the first lessons one at a time, and play games after each.
    #[command(mut_arg("count", |count| count.default_value("10000")))]
    Advice(Sample),
    /// Make the puzzles of Learn from the errors of simulated players.
    Puzzles {
        #[arg(long, default_value = "1")]
        seed: Seed,
        /// How many puzzles to make.
        #[arg(long, default_value_t = 1200, value_parser = clap::value_parser!(u16).range(10..))]
        count: u16,
        /// The file to write.
        #[arg(long, default_value = "crates/course/puzzles.bin")]
        file: PathBuf,
    },
    /// Give the shipped puzzles the coach's present reasons. Their numbers, boards and answers stay.
    ExplainPuzzles {
        /// The file to write.
        #[arg(long, default_value = "crates/course/puzzles.bin")]
        file: PathBuf,
    },
    /// Test the sentences on every puzzle, and on the boards and endings of that many games, against the rules.
    #[command(mut_arg("count", |count| count.default_value("2000")))]
    Claims(Sample),
    /// Describe the shipped puzzles, and test some of their answers on whole games.
    #[command(mut_arg("count", |count| count.default_value("100")))]
    CheckPuzzles(Sample),
}

fn tile(text: &str) -> Result<Tile> {
    Tile::from_value(text.parse()?).context("a tile is 2, 4, 8 and so on, up to 131072")
}

#[derive(Args)]
pub struct Trials {
    /// How many games to play.
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u64).range(2..=1_000_000))]
    games: u64,
    /// The first game's seed. The others count up from it.
    #[arg(long, default_value = "1000000")]
    pub seed: Seed,
    /// The node budget for a move.
    #[arg(long, default_value_t = 20_000)]
    nodes: u32,
    /// Search every line this many moves deep instead.
    #[arg(long, conflicts_with = "nodes", value_parser = clap::value_parser!(u8).range(1..=8))]
    plies: Option<u8>,
}

impl Trials {
    pub fn effort(&self) -> Effort {
        self.plies.map_or(Effort::Nodes(self.nodes), Effort::Plies)
    }

    pub fn seeds(&self) -> impl Iterator<Item = Seed> {
        (0..self.games).map(|game| Seed(self.seed.0.wrapping_add(game)))
    }
}

#[derive(Args)]
pub struct Sample {
    /// How many games, boards or mistakes to measure.
    #[arg(long, required = false, value_parser = clap::value_parser!(u64).range(2..=1_000_000))]
    pub count: u64,
    /// The first game's seed. The others count up from it.
    #[arg(long, default_value = "1000000")]
    pub seed: Seed,
}

impl Sample {
    pub fn seeds(&self) -> impl Iterator<Item = Seed> + use<> {
        self.seeds_for(self.count)
    }

    pub fn seeds_for(&self, games: u64) -> impl Iterator<Item = Seed> + use<> {
        let first = self.seed.0;
        (0..games).map(move |game| Seed(first.wrapping_add(game)))
    }
}

#[derive(Args)]
pub struct Replays {
    /// Replays, or files that hold a run link.
    #[arg(required = true)]
    replays: Vec<PathBuf>,
}

impl Replays {
    /// Returns each game with its file's name.
    pub fn games(&self) -> Result<Vec<(String, Played)>> {
        self.replays.iter().map(|path| Ok((path.display().to_string(), game(path)?))).collect()
    }
}

fn game(path: &Path) -> Result<Played> {
    Ok(Played::recorded(&saved::read(&read(path)?)?))
}

#[derive(Args)]
pub struct Source {
    /// A Verse replay or a file that holds a run link, to use in place of simulated games.
    replay: Option<PathBuf>,
    #[command(flatten)]
    pub sample: Sample,
}

impl Source {
    pub fn game(&self) -> Result<Option<Played>> {
        self.replay.as_deref().map(game).transpose()
    }
}
