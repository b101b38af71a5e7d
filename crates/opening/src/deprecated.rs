//! What an earlier release exported, and no page uses any more.

/// Starts the run of `seed`, and returns the value of the tile on the cell with that index, or 0.
#[deprecated(note = "use `deal` and `value`")]
#[unsafe(no_mangle)]
pub extern "C" fn tile(seed: u64, index: usize) -> u32 {
    crate::deal(seed);
    crate::value(index)
}
