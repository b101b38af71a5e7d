//! Plays quick games on from a move, as a check on the network by real outcomes.
//!
//! The network undervalues formations that it seldom builds itself, and a deeper search over the
//! same network agrees with it. Games that are really lost do not have that bias.

use engine::{Board, Direction, Generator, Seed};

use crate::{Coach, Grid};

pub const GAMES: u32 = 256;
pub const MOVES: u32 = 120;
/// A move that loses at most one of this many games is safe enough to stop at.
const FIRST_GAMES: u32 = 32;

impl Coach {
    /// How many of [`GAMES`] end within [`MOVES`] after `played` and after `better`, if `played`
    /// loses more of them than chance explains.
    pub(crate) fn riskier(&self, board: Board, played: Direction, better: Direction) -> Option<(u32, u32)> {
        let slides = self.slides.all(Grid::scaled(board));
        let lost = |direction: Direction, games: std::ops::Range<u32>| {
            games.filter(|&game| !self.survives(slides[direction as usize].0, game)).count() as u32
        };
        let early = Some(lost(played, 0..FIRST_GAMES)).filter(|&early| early > 1)?;
        let (after_played, after_better) = (early + lost(played, FIRST_GAMES..GAMES), lost(better, 0..GAMES));
        let share = (after_played + after_better) as f32 / (2 * GAMES) as f32;
        let deviation = (2.0 * GAMES as f32 * share * (1.0 - share)).sqrt();
        (after_played as f32 - after_better as f32 > 3.0 * deviation).then_some((after_played, after_better))
    }

    /// Plays one move deep, with tiles from a seed of its own.
    fn survives(&self, mut after: Grid, game: u32) -> bool {
        let mut generator = Generator::new(Seed(game.into()));
        for _ in 0..MOVES {
            let grid = after.with_new_tile(&mut generator);
            let open = self.slides.all(grid).into_iter().filter(|&(next, _)| next != grid);
            let valued = open.map(|(next, points)| (next, points as f32 + self.network.value(next)));
            let Some((next, _)) = valued.max_by(|a, b| a.1.total_cmp(&b.1)) else { return false };
            after = next;
        }
        true
    }
}
