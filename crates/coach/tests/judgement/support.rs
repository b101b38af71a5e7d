//! The coach with the weights that ship, and games to try it on.

use std::sync::{LazyLock, Mutex, MutexGuard};

use coach::{Coach, Effort};
use engine::{Board, Direction, Generator, Seed, Start};

pub fn coach() -> MutexGuard<'static, Coach> {
    static COACH: LazyLock<Mutex<Coach>> = LazyLock::new(|| {
        Mutex::new(Coach::new(coach::weights::read(include_bytes!("../../weights.bin")).unwrap()))
    });
    COACH.lock().unwrap_or_else(|poisoned| poisoned.into_inner())
}

pub fn board(code: &str) -> Board {
    Board::from_code(code).unwrap()
}

pub fn after(board: Board, direction: Direction) -> Board {
    board.slide(direction).unwrap().board
}

pub type Moves = Vec<(Board, Direction)>;

/// The moves of a game in which one move in `careless` is random, and its last board.
pub fn game(coach: &mut Coach, seed: u64, careless: u32, limit: usize) -> (Moves, Board) {
    let ((mut board, mut tiles), mut dice) = (Start::seeded(Seed(seed)).deal(), Generator::new(Seed(!seed)));
    let mut moves = Vec::new();
    while let Some(best) = coach.best_move(board, Effort::Plies(2)).filter(|_| moves.len() < limit) {
        let open: Vec<Direction> = board.open_directions().collect();
        let direction =
            if dice.below(careless) == 0 { open[dice.below(open.len() as u32) as usize] } else { best };
        moves.push((board, direction));
        board = after(board, direction);
        tiles.spawn(&mut board);
    }
    (moves, board)
}
