//! The budget of a search. It counts nodes rather than time, so that results are reproducible.

/// How much searching to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    /// Search every line this many of the player's moves deep.
    Plies(u8),
    /// Deepen the promising lines until about this many boards have been evaluated.
    Nodes(u32),
}
