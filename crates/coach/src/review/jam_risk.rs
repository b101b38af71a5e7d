//! How near a board is to jamming, measured by playing on from it without care.

use engine::{Board, Generator, Seed};
use solver::grid::{Grid, Slides};

const GAMES: u32 = 50;
const MOVES: u32 = 10;

/// Returns the percentage of games that jam within ten random moves of the slide that left `after`.
pub fn jam_risk_of_random_play(slides: &Slides, after: Board) -> u8 {
    let (start, mut dice) = (Grid::fitted(after), Generator::new(Seed(1)));
    let jams = |_: &u32| {
        let mut after = start;
        for left in (1..=MOVES).rev() {
            // A move fills at most one cell.
            if after.empty_bits().count_ones() > left {
                return false;
            }
            let grid = after.with_new_tile(&mut dice);
            let mut open = slides.all(grid).into_iter().map(|(next, _)| next).filter(|&next| next != grid);
            let choice = dice.below(open.clone().count().max(1) as u32);
            let Some(next) = open.nth(choice as usize) else { return true };
            after = next;
        }
        false
    };
    (100 * (0..GAMES).filter(jams).count() as u32 / GAMES) as u8
}
