//! Simulates games after each of two moves, so that calling a move a mistake depends on real outcomes
//! and not only on the forecast.

use engine::{Board, Direction, Generator, Seed};

use crate::Coach;
use crate::goal::Goal;
use crate::steady::Standing;

const BATCH: u32 = 24;
const BATCHES: u32 = 6;
/// A simulated game stops after this many moves, and the forecast estimates the rest. By then the
/// game has recovered from the move being judged.
const MOVES: u32 = 30;
/// The better move must lead by this many standard errors.
const SURE: f32 = 3.0;

impl Coach {
    /// Whether the steady player does worse after `played` than after `better`, by at least `margin`
    /// and by more than chance explains. Batches of games are played until the answer is clear or the
    /// limit is reached.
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

    /// Plays one simulated game and returns its chance of making the goal. The game's number is its
    /// seed, so the player's own future tiles are never used.
    fn play_out(&self, mut standing: Standing, goal: Goal, game: u32) -> f32 {
        let mut generator = Generator::new(Seed(game.into()));
        for _ in 0..MOVES {
            let Standing::Open(after) = standing else { break };
            standing = self.steady_move(after.with_new_tile(&mut generator), goal);
        }
        self.chance(standing, goal, 0.0)
    }
}
