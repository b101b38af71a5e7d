//! Prints the link of a 50,000-move run, which is `tests/data/long-game.link`.
//!
//! No fair player lasts that long. This one knows the coming tiles, and runs a beam search over them.

use std::collections::HashSet;

use engine::{Action, Board, Cell, Direction, Game, Generator, Seed, Start};
use saved::Address;

const MOVES: usize = 50_000;
const SNAKE: [u8; 16] = [0, 1, 2, 3, 7, 6, 5, 4, 8, 9, 10, 11, 15, 14, 13, 12];

/// One candidate in the beam: a board, the index of its parent in the previous step, and the move
/// that led from the parent to the board.
type Line = (Board, usize, Direction);

fn tidiness(board: Board) -> u64 {
    let weighted = |cell: Cell| {
        board[cell].map_or(0, |tile| u64::from(tile.value()) << (2 * (15 - SNAKE[cell.index()])))
    };
    Cell::all().map(weighted).sum()
}

/// Returns the `width` tidiest boards that are one move further on. Every move uses the same two
/// random draws whatever the board, so all candidates can share one generator.
fn widen(lines: &[Line], generator: &mut Generator, width: usize) -> Vec<Line> {
    let mut seen = HashSet::new();
    let mut next = Vec::new();
    for (parent, (board, ..)) in lines.iter().enumerate() {
        for mut slide in Direction::ALL.into_iter().filter_map(|direction| board.slide(direction)) {
            generator.clone().spawn(&mut slide.board);
            if seen.insert(slide.board) {
                next.push((slide.board, parent, slide.direction));
            }
        }
    }
    generator.draw(1);
    next.sort_by_cached_key(|&(board, ..)| std::cmp::Reverse(tidiness(board)));
    next.truncate(width);
    next.shrink_to_fit();
    next
}

fn main() {
    let start = Start::seeded(Seed(42));
    let (board, generator) = start.deal();
    let mut steps = vec![(vec![(board, 0, Direction::Up)], generator)];
    // When every candidate is stuck, the search backs up and repeats that stretch with a beam twice
    // as wide.
    let (mut width, mut dead_end) = (0, 0);
    while steps.len() <= MOVES {
        if steps.len() > dead_end + 20 {
            width = 100;
        }
        let (lines, generator) = &steps[steps.len() - 1];
        let mut generator = generator.clone();
        let next = widen(lines, &mut generator, width.max(100));
        if next.is_empty() {
            (width, dead_end) = (width * 2, steps.len().max(dead_end));
            steps.truncate(dead_end.saturating_sub(width.min(400)).max(1));
        } else {
            steps.push((next, generator));
        }
    }
    let mut line = 0;
    let mut moves = Vec::new();
    for (lines, _) in steps[1..].iter().rev() {
        moves.push(lines[line].2);
        line = lines[line].1;
    }
    let mut game = Game::new(start);
    for direction in moves.into_iter().rev() {
        game.apply(Action::Continue);
        game.apply(Action::Move(direction));
    }
    println!("{}", Address::Run(game.into()));
}
