//! Checks the moves that a review calls mistakes, by letting the referee play on from them.

use coach::Coach;
use coach::judge::Verdict;
use coach::words::Words;
use engine::{Board, Direction, Generator, Seed};
use solver::grid::{Grid, Slides};

use crate::players::referee::Referee;
use crate::players::{Played, Player};
use crate::{Sample, stats};

const GAMES: u64 = 1000;
/// A game stops after this many moves, because by then it has recovered from the move being checked.
const MOVES: u32 = 150;
/// The most mistakes that are taken from one game, so that no single game dominates the sample.
const FROM_ONE_GAME: usize = 3;

/// Returns how many more moves each of the referee's games lasts after this move.
fn lasts(referee: &Referee, slides: &Slides, board: Board, direction: Direction, seed: Seed) -> Vec<f64> {
    let first = slides.all(Grid::fitted(board))[direction as usize].0;
    // Before 512 the referee does not look ahead, because it would then almost never lose after
    // either move.
    let looks_ahead = board.tiles().any(|(_, tile)| tile.value() >= 512);
    let game = |game: u64| {
        let (mut after, mut tiles) = (first, Generator::new(Seed(seed.0.wrapping_add(game))));
        let stuck = |_: &u32| {
            referee
                .play(slides, after.with_new_tile(&mut tiles), looks_ahead)
                .map(|next| after = next)
                .is_none()
        };
        f64::from((0..MOVES).find(stuck).unwrap_or(MOVES))
    };
    (0..GAMES).map(game).collect()
}

/// Returns each mistake in a game: how many moves came before it, its board, and the verdict.
fn mistakes(coach: &mut Coach, played: &Played) -> Vec<(usize, Board, Verdict)> {
    let review = played.review(coach);
    let named = review.verdicts().iter().enumerate().filter(|(_, verdict)| verdict.is_mistake());
    named.map(|(at, &verdict)| (at, played.moves[at].0, verdict)).collect()
}

/// Checks every mistake in the replay, or else a few from each of many simulated games.
pub fn check(coach: &mut Coach, sample: &Sample, recorded: Option<Played>) {
    let (slides, referee) = (Slides::default(), Referee::default());
    let named = match recorded {
        Some(played) => mistakes(coach, &played),
        None => {
            let players = [Player::Random, Player::Greedy, Player::CornerHabit, Player::Planning];
            let few = |(player, seed): (Player, Seed)| {
                let played = player.play(coach, &slides, seed, u32::MAX);
                let found = mistakes(coach, &played);
                let apart = found.len().div_ceil(FROM_ONE_GAME).max(1);
                found.into_iter().step_by(apart)
            };
            let games = players.into_iter().cycle().zip(sample.seeds_for(u64::MAX));
            games.flat_map(few).take(sample.count as usize).collect()
        }
    };

    let (mut confirmed, mut beyond_doubt) = (0, 0);
    for (at, board, verdict) in &named {
        let (better, reason) = (verdict.best, Words::english().blame(verdict));
        let [own, other] = [verdict.played, better]
            .map(|direction| lasts(&referee, &slides, *board, direction, sample.seed));
        let (lead, margin) =
            stats::mean(&Vec::from_iter(other.iter().zip(own).map(|(other, own)| other - own)));
        println!(
            "Move {}, on {}: {reason} Moving {} lasted {lead:+.1} ± {margin:.1} moves.",
            at + 1,
            board.code(),
            better.name()
        );
        confirmed += usize::from(lead > 0.0);
        beyond_doubt += usize::from(lead > margin);
    }
    println!("The referee lasted longer after the better move: {}", stats::share(confirmed, named.len()));
    println!("By more than its 95% interval: {}", stats::share(beyond_doubt, named.len()));
}
