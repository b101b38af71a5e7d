//! Whether the mistakes that a review flags are real.

use coach::{Coach, Effort, Review};
use engine::{Board, Direction, Generator, Position, Seed, Start};
use saved::Recording;

use crate::{measure, stats};

/// Thirty times the review's own deep look.
const DEEPER: Effort = Effort::Nodes(3_000_000);
/// The deeper search confirms a mistake if it finds this share lost: half of what gets flagged.
const CONFIRMED: f32 = 0.05;
/// Far from the seeds of the review's own playouts, which are also shallower and shorter.
const FIRST_SEED: u64 = 1_000_000;
const PLAYOUTS: u64 = 400;
const PLAYOUT_MOVES: usize = 200;

/// How many quick games, played on from `direction`, are still alive some hundreds of moves later.
fn survivors(coach: &mut Coach, board: Board, direction: Direction) -> usize {
    let survives = |seed: u64| {
        let mut next = board.slide(direction)?.board;
        Generator::new(Seed(!seed)).spawn(&mut next);
        let start = Start::at(Position::try_from(next).ok()?, Seed(FIRST_SEED + seed));
        let game = measure::play(coach, start, Effort::Plies(2), |game| game.played().len() >= PLAYOUT_MOVES);
        (!game.board().is_stuck()).then_some(())
    };
    (0..PLAYOUTS).filter_map(survives).count()
}

pub fn check(coach: &mut Coach, recording: &Recording) {
    let moves: Vec<(Board, Direction)> =
        recording.frames().windows(2).filter_map(|pair| Some((pair[0].board, pair[1].step?.0))).collect();
    let mut review = Review::new(moves.clone(), recording.last().board);
    while review.advance(coach).is_none() {}

    let (mut flagged, mut confirmed, mut borne_out) = (0, 0, 0);
    for moment in review.found() {
        let Some(better) = moment.better else { continue };
        let (board, played) = moves[moment.at];
        let values = coach.values(board, DEEPER);
        let lost =
            values.of(played).zip(values.of(better)).map_or(0.0, |(played, better)| 1.0 - played / better);
        let alive = [played, better].map(|direction| survivors(coach, board, direction));
        println!(
            "Move {}: {} for {}, {:.0}% lost. Of {PLAYOUTS} playouts, {} lived against {}. {}",
            moment.at + 1,
            played.name(),
            better.name(),
            100.0 * lost,
            alive[0],
            alive[1],
            moment.reason
        );
        flagged += 1;
        confirmed += usize::from(lost >= CONFIRMED);
        borne_out += usize::from(alive[0] < alive[1]);
    }
    println!("Confirmed by the deeper search: {}", stats::share(confirmed, flagged));
    println!("Better move survived more playouts: {}", stats::share(borne_out, flagged));
}
