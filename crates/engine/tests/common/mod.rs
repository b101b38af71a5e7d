#![allow(dead_code, reason = "each test file uses its own share")]

use engine::{Action, Board, Cell, Direction, Game, Outcome, Seed, Start, Status, Tile};

/// Parses a board written as `2 2 . . / 4 …`, top row first. Missing rows are empty.
pub fn board(text: &str) -> Board {
    let mut board = Board::default();
    for (cell, word) in Cell::all().zip(text.split_whitespace().filter(|&word| word != "/")) {
        board[cell] = word.parse().ok().map(|value: u32| Tile::from_exponent(value.ilog2() as u8).unwrap());
    }
    board
}

pub fn game_at(text: &str) -> Game {
    Game::new(Start::at(board(text).try_into().unwrap(), Seed(1)))
}

pub fn seeded(seed: u64) -> Game {
    Game::new(Start::seeded(Seed(seed)))
}

pub fn push(game: &mut Game, direction: Direction) -> Outcome {
    game.apply(Action::Move(direction))
}

/// The action of a player who can see the coming tiles, and so survives for thousands of moves.
pub fn foresighted(game: &Game) -> Action {
    fn tidiness(board: Board) -> u64 {
        let snake = [0, 1, 2, 3, 7, 6, 5, 4, 8, 9, 10, 11, 15, 14, 13, 12];
        Cell::all().map(|cell| 1 << (board.exponent(cell) + 15 - snake[cell.index()])).sum()
    }
    fn outlook(game: &Game, depth: u32) -> Option<(u64, Direction)> {
        let lines = Direction::ALL.into_iter().filter_map(|direction| {
            let mut next = game.clone();
            next.apply(Action::Continue);
            let Outcome::Moved(_) = push(&mut next, direction) else { return None };
            let ahead = || outlook(&next, depth - 1).map_or(0, |(value, _)| value);
            Some((if depth == 0 { tidiness(next.board()) } else { ahead() }, direction))
        });
        lines.max_by_key(|&(value, _)| value)
    }
    match game.status() {
        Status::Paused => Action::Continue,
        _ => Action::Move(outlook(&game.clone().with_undo_depth(0), 3).unwrap().1),
    }
}
