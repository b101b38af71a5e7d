//! The likely next moves after a move, for a loss that no short sentence explains.

use engine::{Board, Direction, Generator, Seed, Spawn, Turn};
use serde::{Deserialize, Serialize};

use crate::coach::Coach;
use crate::odds::raw_odds;
use crate::steady;

/// A sequel has this many moves, and is the middle one of this many tries.
const MOVES: usize = 6;
const TRIES: u64 = 9;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sequel {
    pub board: Board,
    /// The move in question comes first. Each has the new tile that followed it.
    pub moves: Vec<(Direction, Spawn)>,
}

impl Sequel {
    /// Plays on by the best odds, and returns the try whose outcome is the median. It is `None` for a blocked move.
    pub(crate) fn typical(coach: &Coach, board: Board, first: Direction) -> Option<Self> {
        let goal = steady::goal(board);
        let play = |seed| {
            let (mut tiles, mut now, mut moves) = (Generator::new(Seed(seed)), board, Vec::new());
            let (mut next, mut outcome) = (Some(first), 0.0);
            while let Some(direction) = next.filter(|_| moves.len() < MOVES) {
                now = now.slide(direction)?.board;
                moves.push((direction, tiles.spawn(&mut now)?));
                let odds = raw_odds(coach, now);
                (next, outcome) = (
                    odds.ranked().next().map(|(way, _)| way),
                    if odds.goal == goal { odds.top() } else { 1.0 },
                );
            }
            Some((outcome, moves))
        };
        let mut tries: Vec<(f32, _)> = (0..TRIES).map(play).collect::<Option<_>>()?;
        tries.sort_by(|a, b| a.0.total_cmp(&b.0));
        Some(Self { board, moves: tries.swap_remove(tries.len() / 2).1 })
    }

    pub fn turns(&self) -> impl Iterator<Item = Turn> {
        self.moves.iter().scan(self.board, |board, &(direction, spawn)| {
            let slide = board.slide(direction)?;
            *board = slide.board.with(spawn)?;
            Some(Turn { slide, spawn })
        })
    }
}
