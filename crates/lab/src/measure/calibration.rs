//! Measures whether the odds agree with real results: the steady player's, and in an endgame the coach's.

use coach::Coach;
use coach::judge::{Advice, advise, own_move};
use coach::odds::{Aim, raw_odds, standings};
use coach::steady::{Goal, Standing};
use engine::{Board, Direction, Generator, Seed, Start};
use solver::endgame::is_endgame;
use solver::grid::{Grid, Slides};

use crate::cores::on_each_core;
use crate::players::{Played, Player, any};
use crate::{Sample, stats};

const PLAYOUTS: u32 = 32;
/// The coach's games are far slower than the steady player's, so an endgame gets fewer.
const ENDGAME_PLAYOUTS: u32 = 2;
const BINS: usize = 10;
/// Games continue up to this tile, so that the coach's games cover every stage below it.
const STOP: u32 = 32768;
/// Starting positions with five large tiles, and with six.
const ENDGAME_STARTS: [&str; 2] =
    [include_str!("../../starts/blocks.txt"), include_str!("../../starts/to-32k.txt")];
/// The first cells of boards that hold 32768 or more.
const LATE_STARTS: [&str; 8] = ["f1", "fc1", "fd1", "fdc1", "fe1", "fed1", "g1", "gf1"];
const ENDGAME_GAMES: u64 = 16;

/// Plays one game to its end, and returns 1 if it makes the goal. If the steady player comes to an endgame,
/// the odds there stand for the rest, since the endgames have their own check.
fn steady_result(coach: &Coach, mut standing: Standing, goal: Goal, tiles: &mut Generator) -> f32 {
    while let Standing::Open(after) = standing {
        if coach.solver.table_for(after).is_some() {
            return coach.forecast(after, goal);
        }
        standing = coach.steady_move(after.with_new_tile(tiles), goal);
    }
    f32::from(standing == Standing::Made)
}

/// Lets the coach play one game to its end, and returns 1 if it makes the goal.
fn coach_result(coach: &mut Coach, mut standing: Standing, goal: Goal, tiles: &mut Generator) -> f32 {
    while let Standing::Open(after) = standing {
        let grid = after.with_new_tile(tiles);
        standing = own_move(coach, grid.board(), Advice::EFFORT).map_or(Standing::Lost, |direction| {
            Standing::after(grid, coach.solver.slides.all(grid)[direction as usize], goal)
        });
    }
    f32::from(standing == Standing::Made)
}

/// The odds of one move, the number that a player is shown for it, and the fraction of games after it
/// that made the goal.
struct Trial {
    board: Board,
    direction: Direction,
    odds: f64,
    /// It is `None` where the number is not the chance of the goal.
    shown: Option<f64>,
    made: f64,
}

/// Tries a random open move.
fn trial(coach: &mut Coach, board: Board, dice: &mut Generator) -> Option<Trial> {
    let direction: Direction = any(&Vec::from_iter(board.open_directions()), dice)?;
    let (goal, standings) = standings(coach, board);
    let standing = standings[direction as usize]?;
    let made = match coach.solver.table_for(Grid::fitted(board)) {
        Some(_) => mean_of(ENDGAME_PLAYOUTS, || coach_result(coach, standing, goal, dice)),
        None => mean_of(PLAYOUTS, || steady_result(coach, standing, goal, dice)),
    };
    let Advice { odds, shown: shown_odds, .. } = advise(coach, board)?;
    let shown = shown_odds
        .of(direction)
        .filter(|_| shown_odds.aim != Aim::Last)
        .map(|percent| f64::from(percent) / 100.0);
    Some(Trial { board, direction, odds: odds.of(direction)?.into(), shown, made })
}

fn mean_of(games: u32, mut play: impl FnMut() -> f32) -> f64 {
    (0..games).map(|_| f64::from(play())).sum::<f64>() / f64::from(games)
}

/// Returns the mean gap between forecast and outcome, in percentage points. The pairs are grouped
/// into ten bins by forecast, and errors cancel within a bin.
fn calibration_error(pairs: &[(f64, f64)]) -> f64 {
    let mut gaps = [0.0; BINS];
    for (forecast, outcome) in pairs {
        gaps[((forecast * BINS as f64) as usize).min(BINS - 1)] += forecast - outcome;
    }
    100.0 * gaps.into_iter().map(f64::abs).sum::<f64>() / pairs.len() as f64
}

fn report(coaches: &mut [Coach], name: &str, boards: &[Board], sample: &Sample) -> Vec<Trial> {
    let trials = on_each_core(coaches, &Vec::from_iter(sample.seeds()), |coach, &Seed(seed)| {
        let mut dice = Generator::new(Seed(!seed));
        trial(coach, any(boards, &mut dice)?, &mut dice)
    });
    let trials = Vec::from_iter(trials.into_iter().flatten());
    print(name, &Vec::from_iter(trials.iter().map(|trial| (trial.odds, trial.made))));
    print("  As shown", &Vec::from_iter(trials.iter().filter_map(|trial| Some((trial.shown?, trial.made)))));
    trials
}

fn print(name: &str, pairs: &[(f64, f64)]) {
    if pairs.is_empty() {
        return println!("{name}: no move to measure");
    }
    let (low, high) = stats::bootstrap(pairs, calibration_error);
    let mean = |of: &dyn Fn(&(f64, f64)) -> f64| pairs.iter().map(of).sum::<f64>() / pairs.len() as f64;
    println!(
        "{name}: calibration error {:.1} points ({low:.1} to {high:.1}), mean odds {:.1}%, made {:.1}%",
        calibration_error(pairs),
        100.0 * mean(&|pair| pair.0),
        100.0 * mean(&|pair| pair.1)
    );
}

/// Returns the boards of games that the coach plays from each set of endgame starts.
fn endgame_boards(coach: &mut Coach, slides: &Slides, sample: &Sample) -> Vec<Board> {
    let mut boards = Vec::new();
    for (codes, stop) in ENDGAME_STARTS.into_iter().zip([STOP / 2, STOP]) {
        for (code, seed) in codes.lines().zip(sample.seeds_for(ENDGAME_GAMES)) {
            let start = Start::at(code.parse().expect("the starts are positions"), seed);
            let played =
                Played::by(start, stop, |board, dice| Player::Coach.choose(coach, slides, board, dice));
            boards.extend(played.boards());
        }
    }
    boards
}

/// Returns the boards of games that the coach plays on from 32768 and beyond, for 2,000 moves each.
fn late_boards(coach: &mut Coach, slides: &Slides, sample: &Sample) -> Vec<Board> {
    let mut boards = Vec::new();
    for (code, seed) in LATE_STARTS.into_iter().zip(sample.seeds_for(u64::MAX)) {
        let (start, mut left) =
            (Start::at(format!("{code:0<15}1").parse().expect("the starts are positions"), seed), 0..2000);
        let choose =
            |board, dice: &mut Generator| left.next().and(Player::Coach.choose(coach, slides, board, dice));
        boards.extend(Played::by(start, u32::MAX, choose).boards());
    }
    boards
}

/// Prints the calibration error for each player's boards. `unaided` is a coach without the endgame table.
pub fn check(coaches: &mut [Coach], unaided: &Coach, sample: &Sample, recorded: Option<Played>) {
    if let Some(played) = recorded {
        report(coaches, "The replay", &Vec::from_iter(played.boards()), sample);
        return;
    }
    let before_endgames = |boards: &[Board]| {
        Vec::from_iter(boards.iter().copied().filter(|&board| !is_endgame(Grid::fitted(board))))
    };
    let (slides, mut met) = (Slides::default(), Vec::new());
    for (player, games) in
        [(Player::Random, 100), (Player::CornerHabit, 100), (Player::Planning, 50), (Player::Coach, 4)]
    {
        let played: Vec<Played> =
            sample.seeds_for(games).map(|seed| player.play(&mut coaches[0], &slides, seed, STOP)).collect();
        let boards = Vec::from_iter(played.iter().flat_map(Played::boards));
        report(coaches, &format!("{player:?}"), &before_endgames(&boards), sample);
        met.extend(boards);
    }
    let late = late_boards(&mut coaches[0], &slides, sample);
    report(coaches, "From 32768", &before_endgames(&late), sample);
    met.extend(endgame_boards(&mut coaches[0], &slides, sample));
    for large in 4..=6 {
        let has_them = |grid: Grid| is_endgame(grid) && grid.large_bits().count_ones() == large;
        let boards = Vec::from_iter(met.iter().copied().filter(|&board| has_them(Grid::fitted(board))));
        let trials = report(coaches, &format!("{large} large tiles"), &boards, sample);
        let rough =
            |trial: &Trial| Some((raw_odds(unaided, trial.board).of(trial.direction)?.into(), trial.made));
        // With six, a coach without the table shows no odds.
        if large < 6 {
            print("  Without the table", &Vec::from_iter(trials.iter().filter_map(rough)));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn errors_cancel_within_a_tenth_but_not_across() {
        assert!(calibration_error(&[(0.55, 0.75), (0.55, 0.35)]) < 1e-9);
        assert!((calibration_error(&[(0.25, 0.45), (0.75, 0.55)]) - 20.0).abs() < 1e-9);
    }
}
