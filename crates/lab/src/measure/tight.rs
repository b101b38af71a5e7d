//! Measures how often a hint throws a game away, on messy boards where one move is far safer than another.

use coach::Coach;
use coach::board::five_move_survival;
use coach::judge::{Advice, best_move};
use coach::odds::raw_odds;
use engine::{Board, Generator};
use solver::grid::Slides;

use crate::players::{Played, Player, any};
use crate::{Sample, progress, stats};

/// A hint throws the game away if its exact chance of surviving five more moves is this far below the best.
const GIVEN_UP: f32 = 0.30;

/// Makes random moves from `board`, and returns a board on which one move is far safer than another.
/// Returns `None` if the game ends first.
fn tighten(slides: &Slides, mut board: Board, dice: &mut Generator) -> Option<Board> {
    loop {
        let chances = Vec::from_iter(five_move_survival(slides, board).into_iter().flatten());
        if chances.iter().any(|best| chances.iter().any(|worst| best - worst >= GIVEN_UP))
            && dice.below(2) == 0
        {
            return Some(board);
        }
        board = board.slide(any(&Vec::from_iter(board.open_directions()), dice)?)?.board;
        dice.spawn(&mut board);
    }
}

pub fn check(coach: &mut Coach, sample: &Sample, recorded: Option<Played>) {
    let (slides, mut dice, bar) = (Slides::default(), Generator::new(sample.seed), progress(sample.count));
    let games = recorded.map_or_else(
        || sample.seeds_for(4).map(|seed| Player::Coach.play(coach, &slides, seed, 16384)).collect(),
        |played| vec![played],
    );
    let boards = Vec::from_iter(games.iter().flat_map(Played::boards));
    let (mut tried, mut thrown) = (0, 0);
    while let Some(start) = any(&boards, &mut dice).filter(|_| tried < sample.count as usize) {
        let Some(board) = tighten(&slides, start, &mut dice) else { continue };
        let survival = five_move_survival(&slides, board);
        let advised =
            best_move(coach, board, Advice::EFFORT).and_then(|direction| survival[direction as usize]);
        let best = survival.into_iter().flatten().fold(0.0, f32::max);
        if best - advised.unwrap_or(0.0) >= GIVEN_UP {
            bar.suspend(|| {
                println!(
                    "{}: survival {survival:.2?}, odds {:.2?}",
                    board.code(),
                    raw_odds(coach, board).by_direction
                )
            });
            thrown += 1;
        }
        tried += 1;
        bar.inc(1);
    }
    bar.finish_and_clear();
    println!("The hint gave up 30 points on {}", stats::share(thrown, tried));
}
