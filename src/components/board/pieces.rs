//! Which node of the page draws which tile.
//!
//! The nodes are a fixed pool, and a tile keeps its node as it slides along the path that the engine
//! reports. So a slide changes only a transform. A keyed `<For>` would move nodes about instead,
//! and the browser would lay out and paint them again.

use engine::{Board, CELLS, Path, Turn};

use crate::components::tile::{Motion, Piece};

/// There is a node for every tile before a move, for each merge, and for the new tile.
pub const PIECES: usize = CELLS + CELLS / 2 + 1;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pieces {
    board: Board,
    pub slots: [Option<Piece>; PIECES],
}

impl Pieces {
    /// Returns the pieces for `board`. They move there if `turn` leads from here, or back from
    /// here, and otherwise just appear.
    #[must_use]
    pub fn follow(self, board: Board, turn: Option<Turn>) -> Self {
        if board == self.board {
            return self;
        }
        let mut next = Self { board, ..Self::default() };
        if let Some(Turn { slide, .. }) = turn.filter(|turn| turn.slide.before == board) {
            let back = |path: Path| Path { from: path.to, to: path.from, merged: false, ..path };
            slide.paths().for_each(|path| next.add(Piece::along(back(path))));
            return next;
        }
        let Some(Turn { slide, spawn }) = turn.filter(|turn| turn.slide.before == self.board) else {
            board.tiles().for_each(|tile| next.add(Piece::placed(tile, None)));
            return next;
        };
        for (slot, piece) in next.slots.iter_mut().zip(self.slots) {
            let path = piece.filter(|piece| !piece.ghost).and_then(|piece| slide.path_from(piece.cell));
            *slot = path.map(Piece::along);
        }
        slide.merges().for_each(|merge| next.add(Piece::placed(merge, Some(Motion::Pop))));
        // A try in practice may have no new tile.
        if let Some(tile) = board[spawn.cell] {
            next.add(Piece::placed((spawn.cell, tile), Some(Motion::Grow)));
        }
        next
    }

    fn add(&mut self, piece: Piece) {
        if let Some(free) = self.slots.iter_mut().find(|slot| slot.is_none()) {
            *free = Some(piece);
        }
    }
}

#[cfg(test)]
mod tests {
    use engine::{Action, Cell, Direction, Game, Generator, Outcome, Seed, Start, Tile};

    use super::*;

    fn shown(pieces: Pieces) -> Vec<(Cell, Tile)> {
        let live = pieces.slots.into_iter().flatten().filter(|piece| !piece.ghost);
        let mut tiles: Vec<_> = live.map(|piece| (piece.cell, piece.tile)).collect();
        tiles.sort();
        tiles
    }

    #[test]
    fn a_slide_without_a_new_tile_goes_there_and_back() {
        let before = Board::from_code("0110200000000003").unwrap();
        let slide = before.slide(Direction::Left).unwrap();
        let turn =
            Some(Turn { slide, spawn: engine::Spawn { cell: Cell::at(0, 3).unwrap(), tile: Tile::TWO } });
        let mut pieces = Pieces::default().follow(before, None);
        for board in [slide.board, before] {
            pieces = pieces.follow(board, turn);
            assert_eq!(shown(pieces), board.tiles().collect::<Vec<_>>());
            let slides = |piece: &&Piece| matches!(piece.motion, Some(Motion::Slide { .. }));
            assert_eq!(pieces.slots.iter().flatten().filter(slides).count(), 3);
        }
    }

    #[test]
    fn the_pieces_are_always_the_board_even_when_moves_are_skipped() {
        let mut dice = Generator::new(Seed(1));
        for seed in 0..50 {
            let mut game = Game::new(Start::at("1111111111111111".parse().unwrap(), Seed(seed)));
            let mut pieces = Pieces::default().follow(game.board(), None);
            for _ in 0..200 {
                let action = Direction::ALL
                    .get(dice.below(5) as usize)
                    .map_or(Action::Undo, |&direction| Action::Move(direction));
                let turn = if let Outcome::Moved(turn) = game.apply(action) { Some(turn) } else { None };
                if dice.below(10) > 0 {
                    pieces = pieces.follow(game.board(), turn);
                    assert_eq!(shown(pieces), game.board().tiles().collect::<Vec<_>>());
                }
            }
        }
    }
}
