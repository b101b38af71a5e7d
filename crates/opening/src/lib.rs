//! The engine's rules for `src/scripts/early-play.js`, which plays until the app has arrived.
//!
//! This wasm is inlined in the page, so it must stay small. It keeps no `Game`, because an undo
//! history would need an allocator.

use std::cell::Cell;

use engine::{Board, Direction, Generator, Seed, Start};

struct Run {
    board: Board,
    generator: Generator,
    /// The points that have been scored here.
    score: u32,
    /// Whether the first 2048 has yet to be passed.
    pauses: bool,
}

thread_local! {
    static RUN: Cell<Option<Run>> = const { Cell::new(None) };
}

fn with_run<T>(act: impl FnOnce(&mut Run) -> Option<T>) -> Option<T> {
    let mut run = RUN.take()?;
    let result = act(&mut run);
    RUN.set(Some(run));
    result
}

/// Starts the run of that seed.
#[unsafe(no_mangle)]
pub extern "C" fn deal(seed: u64) {
    let (board, generator) = Start::seeded(Seed(seed)).deal();
    RUN.set(Some(Run { board, generator, score: 0, pauses: true }));
}

/// Takes up a run whose seed has given that many tiles. `place` then fills its board.
#[unsafe(no_mangle)]
pub extern "C" fn resume(seed: u64, drawn: u32, pauses: bool) {
    let mut generator = Generator::new(Seed(seed));
    (0..drawn).for_each(|_| _ = generator.spawn(&mut Board::default()));
    RUN.set(Some(Run { board: Board::default(), generator, score: 0, pauses }));
}

#[unsafe(no_mangle)]
pub extern "C" fn place(index: usize, exponent: u8) {
    with_run(|run| {
        run.board[engine::Cell::all().nth(index)?] = engine::Tile::from_exponent(exponent);
        Some(())
    });
}

/// Makes the move with that index in `Direction::ALL`, and returns whether the board changed. After
/// the first 2048 it refuses every move, because the run is paused.
#[unsafe(no_mangle)]
pub extern "C" fn push(direction: usize) -> bool {
    let spawn = with_run(|run| {
        let slide = run
            .board
            .slide(*Direction::ALL.get(direction)?)
            .filter(|_| !(run.pauses && run.board.holds_goal()))?;
        run.board = slide.board;
        run.score += slide.points;
        run.generator.spawn(&mut run.board)
    });
    spawn.is_some()
}

/// Returns the value of the tile on the cell with that index, or 0.
#[unsafe(no_mangle)]
pub extern "C" fn value(index: usize) -> u32 {
    with_run(|run| run.board[engine::Cell::all().nth(index)?]).map_or(0, engine::Tile::value)
}

#[unsafe(no_mangle)]
pub extern "C" fn score() -> u32 {
    with_run(|run| Some(run.score)).unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use engine::{Action, Game, Outcome};

    use super::*;

    fn values(board: Board) -> Vec<u32> {
        engine::Cell::all().map(|cell| board[cell].map_or(0, engine::Tile::value)).collect()
    }

    #[test]
    fn random_pushes_give_the_same_run_as_the_game() {
        for seed in 0..20 {
            let (mut game, mut dice) = (Game::new(Start::seeded(Seed(seed))), Generator::new(Seed(!seed)));
            deal(seed);
            for _ in 0..400 {
                let direction = dice.below(4) as usize;
                let outcome = game.apply(Action::Move(Direction::ALL[direction]));
                assert_eq!(push(direction), matches!(outcome, Outcome::Moved(_)));
                assert_eq!((0..16).map(|cell| value(cell)).collect::<Vec<_>>(), values(game.board()));
                assert_eq!(score(), game.tally().score);
            }
        }
    }

    #[test]
    fn a_resumed_run_goes_on_as_the_game_does() {
        let mut game = Game::new(Start::at("ba10000000000000".parse().unwrap(), Seed(5)));
        for direction in (0..60).map(|turn| turn % 4) {
            resume(5, game.played().len() as u32, false);
            engine::Cell::all().for_each(|cell| place(cell.index(), game.board().exponent(cell)));
            game.apply(Action::Move(Direction::ALL[direction]));
            push(direction);
            assert_eq!((0..16).map(|cell| value(cell)).collect::<Vec<_>>(), values(game.board()));
        }
    }

    #[test]
    fn no_move_is_made_after_2048() {
        let board = Board::from_code("aa00000000000000").unwrap();
        RUN.set(Some(Run { board, generator: Generator::new(Seed(1)), score: 0, pauses: true }));
        assert_eq!(
            [Direction::Left, Direction::Down].map(|direction| push(direction as usize)),
            [true, false]
        );
    }
}
