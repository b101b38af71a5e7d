//! Lets `src/scripts/opening.js` paint the engine's own opening before the app has arrived.

use engine::{Cell, Seed, Start};

/// The value of the tile that `seed` deals to the cell with that index, or 0.
#[unsafe(no_mangle)]
pub extern "C" fn tile(seed: u64, index: usize) -> u32 {
    let (board, _) = Start::seeded(Seed(seed)).deal();
    Cell::all().nth(index).and_then(|cell| board[cell]).map_or(0, engine::Tile::value)
}
