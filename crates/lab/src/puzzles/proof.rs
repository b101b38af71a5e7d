//! Decides whether one move is clearly the best, by playing on after every open move.

use coach::Coach;
use coach::odds::{raw_odds, standings};
use coach::steady::{Forecast, Goal, Standing, forecast_terms};
use engine::{Board, Direction, Generator, Seed};

use crate::stats;

const LEAST_OPEN: usize = 3;
/// The answer's chance of making the goal must lead every other move's by this much.
const LEAD: f64 = 0.10;
/// The lead must also be this many times the half-width of its 95% interval, which is six standard errors.
const MARGINS: f64 = 3.0;
const GAMES: u64 = 400;
/// A playout stops after this many moves, and the forecast estimates the rest.
const MOVES: usize = 50;

/// Returns the move that the odds put far ahead. They are quick, and spare most boards the playouts.
pub fn likely_answer(coach: &Coach, board: Board) -> Option<Direction> {
    if board.open_directions().count() < LEAST_OPEN {
        return None;
    }
    let ranked = Vec::from_iter(raw_odds(coach, board).ranked());
    (f64::from(ranked[0].1 - ranked[1].1) >= LEAD).then_some(ranked[0].0)
}

pub fn is_clear(coach: &Coach, board: Board, answer: Direction) -> bool {
    let (goal, standings) = standings(coach, board);
    let forecast = Forecast::shipped();
    let results = |direction: Direction| {
        let start = standings[direction as usize].unwrap_or(Standing::Lost);
        Vec::from_iter((0..GAMES).map(|game| match play_out(coach, start, goal, Seed(game), MOVES) {
            Standing::Lost => 0.0,
            Standing::Made => 1.0,
            Standing::Open(after) => f64::from(forecast.chance(&forecast_terms(&coach.solver, after, goal))),
        }))
    };
    let best = results(answer);
    board.open_directions().filter(|&other| other != answer).all(|other| {
        let leads = Vec::from_iter(best.iter().zip(results(other)).map(|(best, own)| best - own));
        let (lead, margin) = stats::mean(&leads);
        lead >= LEAD.max(MARGINS * margin)
    })
}

/// Has the steady player go on until it makes the goal, loses, or has made that many moves.
pub fn play_out(coach: &Coach, mut standing: Standing, goal: Goal, seed: Seed, moves: usize) -> Standing {
    let mut tiles = Generator::new(seed);
    for _ in 0..moves {
        let Standing::Open(after) = standing else { break };
        standing = coach.steady_move(after.with_new_tile(&mut tiles), goal);
    }
    standing
}
