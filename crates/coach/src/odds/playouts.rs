//! Simulates games after each of two moves, so that a shown loss rests on real outcomes and not only
//! on the forecast.

use engine::{Generator, Seed};

use super::raw::chance_of_goal;
use crate::coach::Coach;
use crate::steady::{Goal, Standing};

const BATCH: usize = 24;
const BATCHES: usize = 6;
/// A simulated game stops after this many moves, and the forecast estimates the rest. By then the
/// game has recovered from the move being judged.
pub const PLAYOUT_MOVES: u32 = 30;
/// A lead is sure if it is this large, and three standard errors too.
const SURE_LEAD: f32 = 0.05;

/// How much better the steady player did after one move than after another.
#[derive(Clone, Copy)]
pub struct Lead {
    pub mean: f32,
    /// The standard error of the mean.
    pub error: f32,
}

impl Lead {
    pub fn is_sure(self) -> bool {
        self.mean >= SURE_LEAD.max(3.0 * self.error)
    }

    pub fn is_likely(self) -> bool {
        self.mean > 2.0 * self.error
    }
}

/// The games after the best move. They are played once, and each other move is compared with them.
pub struct Playouts {
    best: Standing,
    goal: Goal,
    results: Vec<f32>,
}

impl Playouts {
    pub const fn after(best: Standing, goal: Goal) -> Self {
        Self { best, goal, results: Vec::new() }
    }

    /// Plays batches of games until the lead is sure or clearly small, or the limit is reached.
    pub fn lead_over(&mut self, other: Standing, coach: &Coach) -> Lead {
        let (mut sum, mut squares, mut games) = (0.0, 0.0, 0);
        loop {
            for game in games..games + BATCH {
                if game == self.results.len() {
                    self.results.push(play_out(coach, self.best, self.goal, game));
                }
                let lead = self.results[game] - play_out(coach, other, self.goal, game);
                (sum, squares) = (sum + lead, squares + lead * lead);
            }
            games += BATCH;
            let mean = sum / games as f32;
            let error = ((squares / games as f32 - mean * mean).max(0.0) / (games - 1) as f32).sqrt();
            let lead = Lead { mean, error };
            if lead.is_sure() || mean + error < SURE_LEAD || games == BATCH * BATCHES {
                return lead;
            }
        }
    }
}

/// Plays one simulated game and returns its chance of making the goal. The game's number is its
/// seed, so the player's own future tiles are never used.
fn play_out(coach: &Coach, mut standing: Standing, goal: Goal, game: usize) -> f32 {
    let mut generator = Generator::new(Seed(game as u64 + 1));
    for _ in 0..PLAYOUT_MOVES {
        let Standing::Open(after) = standing else { break };
        standing = coach.steady_move(after.with_new_tile(&mut generator), goal);
    }
    chance_of_goal(coach, standing, goal, 0.0)
}
