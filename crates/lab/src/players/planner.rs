//! A hand-written player that keeps a snake of tiles in one corner, as people do. It shares nothing
//! with the network or the steady player, so it can check them.

use engine::{Direction, Generator, Position, Seed};
use solver::grid::{Grid, Slides};

const SNAKE: [u8; 16] = [0, 1, 2, 3, 7, 6, 5, 4, 8, 9, 10, 11, 15, 14, 13, 12];
/// The starting board: a snake from 8192 down to 512, and two 2s.
const CHAIN: u64 = 0x1100_0000_9000_ABCD;
const DEPTH: u8 = 3;
const LOST: f64 = -1e9;

/// Rewards large tiles early in the snake, and penalises each tile that is larger than the one before it.
fn tidiness(grid: Grid) -> f64 {
    let (mut total, mut weight, mut previous) = (0.0, 1.0, f64::MAX);
    for cell in SNAKE {
        let value = f64::from((1_u32 << (grid.0 >> (4 * cell) & 15)) & !1);
        total += weight * value - (value - previous.max(2.0)).max(0.0);
        (weight, previous) = (weight * 0.75, if value > 0.0 { value } else { previous.min(2.0) });
    }
    total + 4.0 * f64::from(grid.empty_bits().count_ones())
}

/// Returns each open move with its rating, searched `depth` moves deep.
pub fn ratings(slides: &Slides, grid: Grid, depth: u8) -> impl Iterator<Item = (Direction, f64)> {
    let open = Direction::ALL.into_iter().zip(slides.all(grid)).filter(move |(_, (after, _))| *after != grid);
    open.map(move |(direction, (after, _))| (direction, expected(slides, after, depth - 1)))
}

pub fn best(slides: &Slides, grid: Grid, depth: u8) -> Option<(Direction, f64)> {
    ratings(slides, grid, depth).max_by(|a, b| a.1.total_cmp(&b.1))
}

fn expected(slides: &Slides, after: Grid, depth: u8) -> f64 {
    if depth == 0 {
        return tidiness(after);
    }
    let empty = after.empty_bits().count_ones();
    let value = |place, tile| best(slides, after.with(place, tile), depth).map_or(LOST, |(_, value)| value);
    let each = |place| 0.9 * value(place, engine::Tile::TWO) + 0.1 * value(place, engine::Tile::FOUR);
    (0..empty).map(each).sum::<f64>() / f64::from(empty)
}

/// Builds a tidy position. The planner plays from a snake of 8192 down to 512 until it has added a
/// 256 to the snake, and starts again if it breaks the top row or loses.
pub fn build(slides: &Slides, seed: Seed) -> Position {
    // The seed is inverted, so that these tiles differ from those that the trial will draw.
    let mut generator = Generator::new(Seed(!seed.0));
    loop {
        let mut board = Grid(CHAIN).board();
        while let Some((direction, _)) = best(slides, Grid::capped(board), DEPTH) {
            board = board.slide(direction).map_or(board, |slide| slide.board);
            generator.spawn(&mut board);
            let code = board.code();
            if !code.starts_with("dcba") {
                break;
            }
            if let Some(position) = Position::try_from(board).ok().filter(|_| &code[6..8] == "89") {
                return position;
            }
        }
    }
}
