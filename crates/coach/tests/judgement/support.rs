//! The coach with the weights that ship, and games to try it on.

use std::sync::{LazyLock, Mutex, MutexGuard};

use coach::Coach;
use coach::judge::best_move;
use coach::odds::{raw_odds, standings};
use coach::review::Review;
use coach::steady::Standing;
use engine::{Board, Direction, Generator, Seed, Start};
use solver::endgame::Table;
use solver::search::Effort;

/// Returns a coach that has no endgame table.
pub fn unaided_coach() -> Coach {
    Coach::new(solver::weights::read(include_bytes!("../../../solver/weights.bin")).unwrap())
}

pub fn coach() -> MutexGuard<'static, Coach> {
    static COACH: LazyLock<Mutex<Coach>> = LazyLock::new(|| {
        let mut coach = unaided_coach();
        coach.solver.table = Some(Table::read(include_bytes!("../../../solver/endgame.bin")).unwrap());
        Mutex::new(coach)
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

/// Plays a game in which one move in `careless` is random, and returns its moves and its last board.
pub fn game(coach: &mut Coach, seed: u64, careless: u32, limit: usize) -> (Moves, Board) {
    game_from(coach, Start::seeded(Seed(seed)), careless, limit)
}

pub fn game_from(coach: &mut Coach, start: Start, careless: u32, limit: usize) -> (Moves, Board) {
    let ((mut board, mut tiles), mut dice) = (start.deal(), Generator::new(Seed(!start.seed.0)));
    let mut moves = Vec::new();
    while let Some(best) = best_move(coach, board, Effort::Plies(2)).filter(|_| moves.len() < limit) {
        let open: Vec<Direction> = board.open_directions().collect();
        let direction =
            if dice.below(careless) == 0 { open[dice.below(open.len() as u32) as usize] } else { best };
        moves.push((board, direction));
        board = after(board, direction);
        tiles.spawn(&mut board);
    }
    (moves, board)
}

/// Returns the mean gap between each move's odds and the results of a hundred games by the steady
/// player after that move. Sampling noise alone makes a gap of about 0.03.
pub fn odds_error(coach: &Coach, moves: &[(Board, Direction)]) -> f32 {
    let mut tiles = Generator::new(Seed(1));
    let mut misses = 0.0;
    for &(before, played) in moves {
        let (goal, standings) = standings(coach, before);
        let makes_it = |_: &u32| {
            let mut standing = standings[played as usize].unwrap();
            while let Standing::Open(after) = standing {
                standing = coach.steady_move(after.with_new_tile(&mut tiles), goal);
            }
            standing == Standing::Made
        };
        misses += ((0..100).filter(makes_it).count() as f32 / 100.0
            - raw_odds(coach, before).of(played).unwrap())
        .abs();
    }
    misses / moves.len() as f32
}

pub fn finished(coach: &mut Coach, moves: Moves, last: Board) -> Review {
    let mut review = Review::new(moves, last);
    while !review.is_done() {
        review.step(coach);
    }
    review
}
