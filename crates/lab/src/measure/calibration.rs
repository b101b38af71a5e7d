//! Measures whether the odds agree with the steady player's real results.

use coach::Coach;
use coach::judge::{Advice, advise};
use coach::odds::{Aim, standings};
use coach::steady::{Goal, Standing};
use engine::{Board, Direction, Generator, Start};
use indicatif::ProgressIterator;
use solver::endgame::Endgame;
use solver::grid::Slides;

use crate::players::{Played, Player, any};
use crate::{Sample, progress, stats};

const PLAYOUTS: u32 = 32;
const BINS: usize = 10;
/// Games continue up to this tile, so that the coach's games cover every stage below it.
const STOP: u32 = 32768;
/// Starting positions with five large tiles, and with six.
const ENDGAME_STARTS: [&str; 2] =
    [include_str!("../../starts/blocks.txt"), include_str!("../../starts/to-32k.txt")];
/// The first cells of boards that hold 32768 or more.
const LATE_STARTS: [&str; 8] = ["f1", "fc1", "fd1", "fdc1", "fe1", "fed1", "g1", "gf1"];
const ENDGAME_GAMES: u64 = 30;

/// Whether the steady player makes the goal in one game. The game is played to its end, without the
/// forecast.
fn makes_goal(coach: &Coach, mut standing: Standing, goal: Goal, tiles: &mut Generator) -> bool {
    while let Standing::Open(after) = standing {
        standing = coach.steady_move(after.with_new_tile(tiles), goal);
    }
    standing == Standing::Made
}

/// The odds of one move, the number that a player is shown for it, and the fraction of games after it
/// that made the goal.
struct Trial {
    odds: f64,
    /// It is `None` where the number is not the chance of the goal.
    shown: Option<f64>,
    made: f64,
}

/// Tries a random open move.
fn trial(teller: &mut Coach, coach: &Coach, board: Board, dice: &mut Generator) -> Option<Trial> {
    let direction: Direction = any(&Vec::from_iter(board.open_directions()), dice)?;
    let (goal, standings) = standings(coach, board);
    let standing = standings[direction as usize]?;
    let made = (0..PLAYOUTS).filter(|_| makes_goal(coach, standing, goal, dice)).count();
    let Advice { odds, shown: shown_odds, .. } = advise(teller, board)?;
    let shown = shown_odds
        .of(direction)
        .filter(|_| shown_odds.aim != Aim::Last)
        .map(|percent| f64::from(percent) / 100.0);
    Some(Trial { odds: odds.of(direction)?.into(), shown, made: made as f64 / f64::from(PLAYOUTS) })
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

fn report(teller: &mut Coach, coach: &Coach, name: &str, boards: &[Board], sample: &Sample) {
    let mut dice = Generator::new(sample.seed);
    let trials: Vec<Trial> = (0..sample.count)
        .progress_with(progress(sample.count))
        .filter_map(|_| trial(teller, coach, any(boards, &mut dice)?, &mut dice))
        .collect();
    print(name, &Vec::from_iter(trials.iter().map(|trial| (trial.odds, trial.made))));
    print("  As shown", &Vec::from_iter(trials.iter().filter_map(|trial| Some((trial.shown?, trial.made)))));
}

fn print(name: &str, pairs: &[(f64, f64)]) {
    if pairs.is_empty() {
        return println!("{name}: no move to measure");
    }
    let (low, high) = stats::bootstrap(pairs, calibration_error);
    let mean = |of: &dyn Fn(&(f64, f64)) -> f64| pairs.iter().map(of).sum::<f64>() / pairs.len() as f64;
    // The sampling variance of the playouts is subtracted, so that only the forecast's own error remains.
    let squared =
        mean(&|&(forecast, made)| (forecast - made).powi(2) - made * (1.0 - made) / f64::from(PLAYOUTS - 1));
    println!(
        "{name}: calibration error {:.1} points ({low:.1} to {high:.1}), RMS error {:.1}, mean odds {:.0}%",
        calibration_error(pairs),
        100.0 * squared.max(0.0).sqrt(),
        100.0 * mean(&|pair| pair.0)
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

/// Prints the calibration error for each player's boards. `teller` is a second copy of the coach, and
/// `unaided` is one without the endgame tables.
pub fn check(
    coach: &mut Coach,
    teller: &mut Coach,
    unaided: &mut Coach,
    sample: &Sample,
    recorded: Option<Played>,
) {
    if let Some(played) = recorded {
        return report(teller, coach, "The replay", &Vec::from_iter(played.boards()), sample);
    }
    let (slides, mut met) = (Slides::default(), Vec::new());
    for (player, games) in
        [(Player::Random, 100), (Player::CornerHabit, 100), (Player::Planning, 50), (Player::Coach, 4)]
    {
        let played: Vec<Played> =
            sample.seeds_for(games).map(|seed| player.play(coach, &slides, seed, STOP)).collect();
        let boards = Vec::from_iter(played.iter().flat_map(Played::boards));
        report(teller, coach, &format!("{player:?}"), &boards, sample);
        met.extend(boards);
    }
    let late = late_boards(coach, &slides, sample);
    report(teller, coach, "From 32768", &late, sample);
    met.extend(endgame_boards(coach, &slides, sample));
    for &endgame in Endgame::ALL {
        let boards = Vec::from_iter(met.iter().copied().filter(|&board| Endgame::of(board) == Some(endgame)));
        let name = format!("{} large tiles", endgame.large_tiles());
        report(teller, coach, &name, &boards, sample);
        report(unaided, coach, &format!("{name}, without the table"), &boards, sample);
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
