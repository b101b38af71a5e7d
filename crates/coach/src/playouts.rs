//! Plays quick games on from a move, as a check on the network by real outcomes.
//!
//! The network undervalues formations that it seldom builds itself, and a deeper search over the
//! same network agrees with it. Games that are really lost do not have that bias.

use engine::{Board, Direction, Generator, Seed};

use crate::{Coach, Grid};

pub const GAMES: u32 = 256;
pub const MOVES: u32 = 120;
const BATCH: u32 = 32;
const DEVIATIONS: f32 = 3.0;

impl Coach {
    /// How many of [`GAMES`] end within [`MOVES`] after `played` and after `better`, if `played`
    /// loses more of them than chance explains.
    pub(crate) fn riskier(&self, board: Board, played: Direction, better: Direction) -> Option<(u32, u32)> {
        let slides = self.slides.all(Grid::scaled(board));
        let mut lost = (0, 0);
        for game in 1..=GAMES {
            lost.0 += u32::from(!self.survives(slides[played as usize].0, game));
            lost.1 += u32::from(!self.survives(slides[better as usize].0, game));
            // The lead in standard deviations must grow with the games, so a hopeless case ends early.
            let share = (lost.0 + lost.1) as f32 / (2 * game) as f32;
            let deviation = (2.0 * game as f32 * share * (1.0 - share)).sqrt();
            let needed = DEVIATIONS * (game as f32 - BATCH as f32) / (GAMES - BATCH) as f32;
            if game.is_multiple_of(BATCH) && lost.0 as f32 - lost.1 as f32 <= needed * deviation {
                return None;
            }
        }
        Some(lost)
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
