//! Plays games on from two moves, so that a mistake rests on outcomes and not on the forecast alone.

use engine::{Board, Direction, Generator, Seed};

use crate::Coach;
use crate::goal::Goal;
use crate::steady::Standing;

const BATCH: u32 = 24;
const BATCHES: u32 = 6;
/// A game that lasts this long has got over the move, and the forecast scores what is left.
const MOVES: u32 = 30;
/// The standard errors by which one move must lead.
const SURE: f32 = 3.0;

impl Coach {
    /// Whether the steady player does worse after `played` than after `better`, by `margin` or more
    /// and beyond what luck explains. Games are added until that is clear either way.
    pub(crate) fn plays_out_worse(
        &self,
        board: Board,
        played: Direction,
        better: Direction,
        margin: f32,
    ) -> bool {
        let (goal, standings) = self.standings(board);
        let (Some(played), Some(better)) = (standings[played as usize], standings[better as usize]) else {
            return false;
        };
        let (mut sum, mut squares) = (0.0, 0.0);
        for game in 1..=BATCH * BATCHES {
            let lead = self.play_out(better, goal, game) - self.play_out(played, goal, game);
            (sum, squares) = (sum + lead, squares + lead * lead);
            if game.is_multiple_of(BATCH) {
                let games = game as f32;
                let mean = sum / games;
                let error = ((squares / games - mean * mean).max(0.0) / (games - 1.0)).sqrt();
                if mean >= margin.max(SURE * error) {
                    return true;
                }
                if mean + error < margin {
                    return false;
                }
            }
        }
        false
    }

    /// The tiles come from a seed of the game's own, never from the player's run.
    fn play_out(&self, mut standing: Standing, goal: Goal, game: u32) -> f32 {
        let mut generator = Generator::new(Seed(game.into()));
        for _ in 0..MOVES {
            let Standing::Open(after) = standing else { break };
            standing = self.steady_move(after.with_new_tile(&mut generator), goal);
        }
        self.chance(standing, goal, 0.0)
    }
}
