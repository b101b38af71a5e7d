//! Measures how well the coach plays. The games run on the engine, not on the coach's own bitboard.

use anyhow::{Result, ensure};
use coach::Coach;
use coach::judge::own_move;
use coach::odds::raw_odds;
use cpu_time::ProcessTime;
use engine::{Action, Board, Game, Position, Seed, Start, Tile};
use solver::endgame::LARGE;
use solver::grid::Slides;
use solver::search::Effort;

use crate::cores::on_each_core;
use crate::players::planner;
use crate::{Trials, stats};

/// Plays until the game is over or `enough` returns true.
fn play(coach: &mut Coach, start: Start, effort: Effort, enough: impl Fn(Board) -> bool) -> Game {
    let mut game = Game::new(start);
    while !enough(game.board())
        && let Some(direction) = own_move(coach, game.board(), effort)
    {
        game.apply(Action::Continue);
        game.apply(Action::Move(direction));
    }
    game.with_undo_depth(0)
}

fn holds(board: Board, value: u32) -> bool {
    board.largest().is_some_and(|tile| tile.value() >= value)
}

fn play_all(coaches: &mut [Coach], starts: &[Start], effort: Effort, goal: u32) -> Vec<Game> {
    let began = ProcessTime::now();
    let games =
        on_each_core(coaches, starts, |coach, &start| play(coach, start, effort, |board| holds(board, goal)));
    let moves: usize = games.iter().map(|game| game.played().len()).sum();
    println!(
        "{effort:?}: {:.3} ms of CPU a move",
        began.elapsed().as_secs_f64() * 1000.0 / moves.max(1) as f64
    );
    games
}

fn print_reached(games: &[Game], value: u32) {
    let hits = games.iter().filter(|game| holds(game.board(), value)).count();
    println!("Made {value}: {}", stats::share(hits, games.len()));
}

pub fn games(coaches: &mut [Coach], trials: &Trials) {
    let games =
        play_all(coaches, &Vec::from_iter(trials.seeds().map(Start::seeded)), trials.effort(), u32::MAX);
    let (mean, margin) = stats::mean(&games.iter().map(|game| game.tally().score.into()).collect::<Vec<_>>());
    println!("Mean score: {mean:.0} ± {margin:.0}");
    for value in [2048, 8192, 16384, 32768, 65536] {
        print_reached(&games, value);
    }
}

pub fn tidy(coaches: &mut [Coach], trials: &Trials, codes: Option<&str>, goal: Tile) -> Result<()> {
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
    let starts = Vec::from_iter(starts);
    print_reached(&play_all(coaches, &starts, trials.effort(), goal.value()), goal.value());
    let odds = Vec::from_iter(starts.iter().map(|start| raw_odds(&coaches[0], start.deal().0)));
    if odds.iter().all(|odds| odds.goal == goal) {
        let mean = odds.iter().map(|odds| odds.top()).sum::<f32>() / odds.len() as f32;
        println!("The odds at the start: {:.1}%", 100.0 * mean);
    }
    Ok(())
}

/// Returns how many 512s the board has gathered and merged. The small tiles that build up during the
/// merges are allowed for.
fn steps(board: Board) -> u32 {
    board.tiles().map(|(_, tile)| tile.value()).sum::<u32>().saturating_sub(48) >> LARGE
}

/// Prints how often the coach loses on the way to each further 512. The tries of each step start from
/// the boards on which the tries of the step before it ended.
pub fn stages(coaches: &mut [Coach], trials: &Trials, from: Position, goal: Tile) {
    let (mut entries, mut lasting) = (vec![from], 1.0);
    let mut by_crowding = [(0, 0); 10];
    let first =
        Start::at(from, trials.seed).deal().0.tiles().map(|(_, tile)| tile.value() >> LARGE).sum::<u32>();
    for step in first..goal.value() >> LARGE {
        let seeds = trials.seeds().map(|seed| Seed(seed.0 ^ u64::from(step) << 32));
        let starts =
            Vec::from_iter(entries.iter().cycle().zip(seeds).map(|(&entry, seed)| Start::at(entry, seed)));
        let ends = on_each_core(coaches, &starts, |coach, &start| {
            play(coach, start, trials.effort(), |board| steps(board) > step).board()
        });
        entries = ends
            .into_iter()
            .filter(|&board| steps(board) > step)
            .filter_map(|board| Position::try_from(board).ok())
            .collect();
        let (lost, large) = (starts.len() - entries.len(), step.count_ones());
        println!("From {} in {large} large tiles, lost {}", step << LARGE, stats::share(lost, starts.len()));
        let (all_lost, all_tries) = &mut by_crowding[large as usize];
        (*all_lost, *all_tries) = (*all_lost + lost, *all_tries + starts.len());
        lasting *= entries.len() as f64 / starts.len().max(1) as f64;
    }
    for (large, (lost, tries)) in by_crowding.into_iter().enumerate().filter(|(_, (_, tries))| *tries > 0) {
        println!("With {large} large tiles, lost {}", stats::share(lost, tries));
    }
    println!("The chance of {}: {:.1}%", goal.value(), 100.0 * lasting);
}
