//! Measures how well the coach plays. The games run on the engine, not on the coach's own bitboard.

use anyhow::{Result, ensure};
use coach::Coach;
use coach::judge::best_move;
use cpu_time::ThreadTime;
use engine::{Action, Game, Position, Start, Tile};
use indicatif::ProgressIterator;
use solver::grid::Slides;
use solver::search::Effort;

use crate::players::planner;
use crate::{Trials, progress, stats};

/// Plays until the game is over or `enough` returns true.
fn play(coach: &mut Coach, start: Start, effort: Effort, enough: impl Fn(&Game) -> bool) -> Game {
    let mut game = Game::new(start);
    while let Some(direction) = best_move(coach, game.board(), effort).filter(|_| !enough(&game)) {
        game.apply(Action::Continue);
        game.apply(Action::Move(direction));
    }
    game.with_undo_depth(0)
}

fn reached(game: &Game, value: u32) -> bool {
    game.board().largest().is_some_and(|tile| tile.value() >= value)
}

fn play_all(coach: &mut Coach, starts: Vec<Start>, effort: Effort, goal: u32) -> Vec<Game> {
    let (began, bar) = (ThreadTime::now(), progress(starts.len() as u64));
    let played = |start| play(coach, start, effort, |game| reached(game, goal));
    let games: Vec<Game> = starts.into_iter().progress_with(bar).map(played).collect();
    let moves: usize = games.iter().map(|game| game.played().len()).sum();
    println!(
        "{effort:?}: {:.3} ms of CPU a move",
        began.elapsed().as_secs_f64() * 1000.0 / moves.max(1) as f64
    );
    games
}

fn print_reached(games: &[Game], value: u32) {
    let hits = games.iter().filter(|game| reached(game, value)).count();
    println!("Made {value}: {}", stats::share(hits, games.len()));
}

pub fn games(coach: &mut Coach, trials: &Trials) {
    let games = play_all(coach, trials.seeds().map(Start::seeded).collect(), trials.effort(), u32::MAX);
    let (mean, margin) = stats::mean(&games.iter().map(|game| game.tally().score.into()).collect::<Vec<_>>());
    println!("Mean score: {mean:.0} ± {margin:.0}");
    for value in [2048, 8192, 16384, 32768] {
        print_reached(&games, value);
    }
}

pub fn tidy(coach: &mut Coach, trials: &Trials, codes: Option<&str>, goal: Tile) -> Result<()> {
    let positions: Vec<Position> = match codes {
        Some(codes) => codes
            .trim_start_matches('\u{FEFF}')
            .split_whitespace()
            .map(str::parse)
            .collect::<Result<_, _>>()?,
        None => {
            let slides = Slides::default();
            trials.seeds().map(|seed| planner::build(&slides, seed)).collect()
        }
    };
    ensure!(!positions.is_empty(), "the file holds no position");
    let starts =
        positions.into_iter().cycle().zip(trials.seeds()).map(|(position, seed)| Start::at(position, seed));
    print_reached(&play_all(coach, starts.collect(), trials.effort(), goal.value()), goal.value());
    Ok(())
}
