//! The endgames that Learn lists. Each is the last stage before a tile, which adds one more 512.

use std::fmt;

use engine::{Board, Cell, Direction, Generator, Spawn, Tile};
use serde::{Deserialize, Serialize};
use solver::endgame::LARGE;

use crate::orientation::Orientation;

/// The cells of a chain in the top left corner, in order from its largest tile down to 32.
pub type Chain = [u8; 11];

/// A start has had between this many moves and three times as many since its last large merge.
const LEAST_MOVES: u32 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Shape {
    Snake,
    Block,
}

impl Shape {
    /// Returns its identifier, for addresses, stored progress and the catalogue.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Snake => "snake",
            Self::Block => "block",
        }
    }

    /// The block's 256 and 128 belong in the pocket beside it.
    pub const fn chain(self) -> Chain {
        match self {
            Self::Snake => [0, 1, 2, 3, 7, 6, 5, 4, 8, 9, 10],
            Self::Block => [0, 4, 5, 1, 2, 6, 3, 7, 11, 10, 9],
        }
    }

    fn cells(self) -> impl Iterator<Item = Cell> {
        self.chain().into_iter().filter_map(|index| Cell::all().nth(index.into()))
    }

    /// Returns a number that grows as the larger tiles lie earlier along the chain.
    fn order(self, board: Board) -> f32 {
        let values = self.cells().map(|cell| board[cell].map_or(0, Tile::value) as f32);
        values.zip(0..).map(|(value, place)| value * 0.8_f32.powi(place)).sum()
    }
}

/// It displays as its name in an address, such as `snake-4096`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Endgame {
    pub shape: Shape,
    pub goal: Tile,
}

impl Endgame {
    /// The chain runs along the bottom from the left, as in the lessons.
    pub const USUAL_CORNER: Orientation = Orientation::new(2);

    /// A block needs four large tiles, so the first is on the way to 8192.
    pub fn all() -> impl Iterator<Item = Self> {
        let both = |goal| [Shape::Snake, Shape::Block].map(|shape| Self { shape, goal });
        let goals = Tile::all().filter(|goal| (2048..=32768).contains(&goal.value()));
        goals.flat_map(both).filter(|own| own.shape == Shape::Snake || own.goal.value() >= 8192)
    }

    pub fn read(name: &str) -> Option<Self> {
        Self::all().find(|endgame| endgame.to_string() == name)
    }

    /// Returns its name in stored progress.
    pub fn stored_name(self) -> String {
        format!("{}.{}", self.shape.id(), self.goal)
    }

    /// Returns its address on the review board.
    pub fn fragment(self) -> String {
        format!("#endgame={self}")
    }

    /// Returns the endgame before `goal` whose shape is most like that of `board`.
    pub fn like(board: Board, goal: Tile) -> Option<Self> {
        let kept = |endgame: &Self| {
            let chain = endgame.large_tiles();
            let same = |way: Orientation| {
                chain.tiles().filter(|&(cell, tile)| board[way.cell(cell)] == Some(tile)).count()
            };
            // Of two that are as alike, the snake is the usual one.
            (Orientation::all().map(same).max(), endgame.shape == Shape::Snake)
        };
        Self::all().filter(|endgame| endgame.goal == goal).max_by_key(kept)
    }

    /// Returns the corner and the edge along which the chains of these boards lie, if there are any boards.
    pub fn corner_of(boards: &[Board]) -> Option<Orientation> {
        let fit = |way: Orientation| {
            let share = |board: &Board| {
                let mut upright = Board::default();
                Cell::all().for_each(|cell| upright[cell] = board[way.cell(cell)]);
                Shape::Snake.order(upright) / board.largest().map_or(1, Tile::value) as f32
            };
            boards.iter().map(share).sum::<f32>()
        };
        Orientation::all().filter(|_| !boards.is_empty()).max_by(|&a, &b| fit(a).total_cmp(&fit(b)))
    }

    /// Returns a board with only the large tiles, in the top left corner.
    pub fn large_tiles(self) -> Board {
        let mut board = Board::default();
        for (exponent, cell) in (LARGE..self.goal.exponent()).rev().zip(self.shape.cells()) {
            board[cell] = Tile::from_exponent(exponent);
        }
        board
    }

    /// Returns a start. Its small tiles come from real moves, made by a tidy player.
    pub fn deal(self, corner: Orientation, generator: &mut Generator) -> Board {
        loop {
            let mut board = self.large_tiles();
            generator.spawn(&mut board);
            let moves = LEAST_MOVES + generator.below(2 * LEAST_MOVES);
            let play = |board, _| {
                let mut after = self.tidiest_move(board)?;
                generator.spawn(&mut after);
                Some(after)
            };
            // A start that forces a large tile out of its place would not be a fair one.
            if let Some(board) =
                (0..moves).try_fold(board, play).filter(|&board| self.tidiest_move(board).is_some())
            {
                return corner.board(board);
            }
        }
    }

    /// Returns the board after the best move that leaves the large tiles where they are.
    fn tidiest_move(self, board: Board) -> Option<Board> {
        let large = self.large_tiles();
        let keeping = |board: Board| {
            let after = Direction::ALL.into_iter().filter_map(move |way| Some(board.slide(way)?.board));
            after.filter(|after| large.tiles().all(|(cell, tile)| after[cell] == Some(tile)))
        };
        let worth = |after: Board| {
            let next = after.empty_cells().filter_map(|cell| after.with(Spawn { cell, tile: Tile::TWO }));
            let forced = next.filter(|&next| keeping(next).next().is_none()).count();
            self.shape.order(after) + after.empty_cells().count() as f32 - 8.0 * forced as f32
        };
        keeping(board).max_by(|&a, &b| worth(a).total_cmp(&worth(b)))
    }
}

impl fmt::Display for Endgame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.shape.id(), self.goal)
    }
}
