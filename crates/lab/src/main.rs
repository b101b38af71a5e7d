//! Trains the coach and measures it. `docs/coach.md` has the commands and their results.

mod arguments;
mod cores;
mod files;
mod measure;
mod players;
mod puzzles;
mod stats;
mod train;

use anyhow::Result;
use clap::Parser;
use course::Course;
use indicatif::{ProgressBar, ProgressStyle};
use solver::endgame::Table;

use crate::arguments::{Arguments, Command, Sample, Trials};
use crate::files::{read, write_made, write_trained};
use crate::measure::{
    advice, calibration, claims, fine, grading, hints, level, mistakes, review, strength, tight,
};

fn progress(length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {percent}%, {eta} left");
    ProgressBar::new(length).with_style(style.expect("the template is valid"))
}

fn main() -> Result<()> {
    let Arguments { files, command } = Arguments::parse();
    let coach = || files.coach();
    match command {
        Command::Train { seed, million_moves } => {
            write_trained(&files.weights, seed, million_moves, |plan| {
                Ok(train::network::train(plan.seed, plan.moves, plan.progress))
            })?;
        }
        Command::TrainEndgame { seed, million_moves } => {
            let path = files.endgames.clone().unwrap_or("crates/solver".into()).join(Table::FILE_NAME);
            write_trained(&path, seed, million_moves, train::endgame::train)?;
        }
        Command::TrainOdds { seed, million_moves } => {
            let coach = files.with_table(files.network_only()?)?;
            let path = files.odds.clone().unwrap_or("crates/coach/odds.bin".into());
            write_trained(&path, seed, million_moves, |plan| train::odds::train(&coach, plan))?;
        }
        Command::Games(trials) => strength::games(&mut files.coaches()?, &trials),
        Command::Stages { trials, from, goal } => {
            strength::stages(&mut files.coaches()?, &trials, from, goal)
        }
        Command::Tidy { trials, positions, goal } => {
            let codes = positions.map(|path| anyhow::Ok(String::from_utf8(read(&path)?)?)).transpose()?;
            strength::tidy(&mut files.coaches()?, &trials, codes.as_deref(), goal)?;
        }
        Command::Fine(sample) => fine::print(&mut files.coaches()?, &sample),
        Command::Style(sample) => hints::style(&mut coach()?, &sample),
        Command::Reasons(sample) => hints::reasons(&mut coach()?, &sample),
        Command::Tight(source) => tight::check(&mut coach()?, &source.sample, source.game()?),
        Command::Calibration(source) => {
            calibration::check(
                &mut files.coaches()?,
                &files.without_table()?,
                &source.sample,
                source.game()?,
            );
        }
        Command::Mistakes(source) => mistakes::check(&mut coach()?, &source.sample, source.game()?),
        Command::Accuracy(sample) => grading::accuracy(&mut coach()?, &sample),
        Command::Habits(sample) => grading::habits(&mut coach()?, &sample),
        Command::Progress(sample) => grading::progress_claims(&mut coach()?, &sample),
        Command::Level(sample) => level::check(&mut coach()?, &sample),
        Command::Review(replays) => review::print(&mut coach()?, &replays.games()?),
        Command::Advice(sample) => advice::print(&sample),
        Command::Puzzles { seed, count, file } => {
            write_made(&file, count.into(), |bar| {
                Ok(course::puzzle_file::write(&puzzles::make(&mut coach()?, seed, count.into(), bar)))
            })?;
        }
        Command::ExplainPuzzles { file } => {
            let mut all = Course::shipped()?.puzzles;
            write_made(&file, all.len() as u64, |bar| {
                puzzles::explain_again(&mut coach()?, &mut all, bar);
                Ok(course::puzzle_file::write(&all))
            })?;
        }
        Command::Claims(sample) => claims::print(&mut coach()?, &Course::shipped()?.puzzles, &sample),
        Command::CheckPuzzles(sample) => {
            puzzles::check::print(&coach()?, &Course::shipped()?.puzzles, &sample)
        }
        Command::Quiz { replays, count } => review::quiz(&mut coach()?, &replays.games()?, count.into()),
    }
    Ok(())
}
