//! The coach behind a text interface, for `src/scripts/coach-worker.js`.

use coach::{Coach, Review};
use engine::{Board, Direction};
use wasm_bindgen::prelude::*;

/// The coach, and the review that it is working on.
#[wasm_bindgen]
pub struct Desk {
    coach: Coach,
    review: Review,
}

#[wasm_bindgen]
impl Desk {
    #[wasm_bindgen(constructor)]
    pub fn new(weights: &[u8]) -> Result<Self, JsError> {
        let coach = Coach::new(coach::weights::read(weights)?);
        Ok(Self { coach, review: Review::new(Vec::new(), Board::default()) })
    }

    /// The best move's name, a space and the hint. A stuck board gives nothing.
    pub fn advise(&mut self, board: &str) -> Result<String, JsError> {
        let hint = self.coach.hint(Board::from_code(board)?);
        Ok(hint.map(|hint| format!("{} {hint}", hint.direction.name())).unwrap_or_default())
    }

    /// `game` is position codes with a direction between each two, all parted by spaces.
    pub fn begin_review(&mut self, game: &str) -> Result<(), JsError> {
        let mut words = game.split(' ');
        let mut board = Board::from_code(words.next().unwrap_or_default())?;
        let mut moves = Vec::new();
        while let Some((direction, next)) = words.next().and_then(Direction::named).zip(words.next()) {
            moves.push((board, direction));
            board = Board::from_code(next)?;
        }
        self.review = Review::new(moves, board);
        Ok(())
    }

    /// Does a little more of the review, and gives the report once there is one.
    pub fn review_on(&mut self) -> Option<String> {
        self.review.advance(&mut self.coach).map(|report| report.to_string())
    }

    pub fn review_percent(&self) -> usize {
        self.review.percent()
    }
}
