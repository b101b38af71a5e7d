//! Whether the odds agree with what the steady player really does.

use coach::{Coach, Goal, Slides, Standing};
use engine::{Board, Direction, Generator};
use indicatif::ProgressIterator;

use crate::players::{Played, Player, any};
use crate::{Sample, progress, stats};

const PLAYOUTS: u32 = 32;
const BINS: usize = 10;
/// The strong player's games go on to this tile, so that every stage up to it is met.
const STOP: u32 = 32768;

/// Plays to the goal or to the end, with no forecast in it.
fn makes_goal(coach: &Coach, mut standing: Standing, goal: Goal, tiles: &mut Generator) -> bool {
    while let Standing::Open(after) = standing {
        standing = coach.steady_move(after.with_new_tile(tiles), goal);
    }
    standing == Standing::Made
}

/// The odds of a random open move, and the share of games from it that made the goal.
fn forecast_and_outcome(coach: &Coach, board: Board, dice: &mut Generator) -> Option<(f64, f64)> {
    let direction: Direction = any(&Vec::from_iter(board.open_directions()), dice)?;
    let (goal, standings) = coach.standings(board);
    let standing = standings[direction as usize]?;
    let made = (0..PLAYOUTS).filter(|_| makes_goal(coach, standing, goal, dice)).count();
    Some((coach.odds(board).of(direction)?.into(), made as f64 / f64::from(PLAYOUTS)))
}

/// The mean gap in points between forecast and outcome, within tenths of the forecast.
fn calibration_error(pairs: &[(f64, f64)]) -> f64 {
    let mut gaps = [0.0; BINS];
    for (forecast, outcome) in pairs {
        gaps[((forecast * BINS as f64) as usize).min(BINS - 1)] += forecast - outcome;
    }
    100.0 * gaps.into_iter().map(f64::abs).sum::<f64>() / pairs.len() as f64
}

fn report(coach: &Coach, name: &str, boards: &[Board], sample: &Sample) {
    let mut dice = Generator::new(sample.seed);
    let pairs: Vec<(f64, f64)> = (0..sample.count)
        .progress_with(progress(sample.count))
        .filter_map(|_| forecast_and_outcome(coach, any(boards, &mut dice)?, &mut dice))
        .collect();
    if pairs.is_empty() {
        return println!("{name}: no move to measure");
    }
    let (low, high) = stats::bootstrap(&pairs, calibration_error);
    let mean = |of: &dyn Fn(&(f64, f64)) -> f64| pairs.iter().map(of).sum::<f64>() / pairs.len() as f64;
    // What the playouts' own luck adds to a squared error is known, and is taken off.
    let squared =
        mean(&|&(forecast, made)| (forecast - made).powi(2) - made * (1.0 - made) / f64::from(PLAYOUTS - 1));
    println!(
        "{name}: calibration error {:.1} points ({low:.1} to {high:.1}), RMS error {:.1}, mean odds {:.0}%",
        calibration_error(&pairs),
        100.0 * squared.max(0.0).sqrt(),
        100.0 * mean(&|pair| pair.0)
    );
}

pub fn check(coach: &mut Coach, sample: &Sample, recorded: Option<Played>) {
    if let Some(played) = recorded {
        return report(coach, "The replay", &Vec::from_iter(played.boards()), sample);
    }
    let slides = Slides::default();
    for (player, games) in
        [(Player::Random, 100), (Player::CornerHabit, 100), (Player::Planning, 50), (Player::Coach, 4)]
    {
        let played: Vec<Played> =
            sample.seeds_for(games).map(|seed| player.play(coach, &slides, seed, STOP)).collect();
        report(
            coach,
            &format!("{player:?}"),
            &Vec::from_iter(played.iter().flat_map(Played::boards)),
            sample,
        );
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
