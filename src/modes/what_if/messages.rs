use engine::Direction;

#[derive(Clone, Copy, Debug)]
pub enum WhatIfMsg {
    Move(Direction),
    /// Makes the coach's move.
    PlayBest,
    /// Taking back the line's first move returns to the game.
    TakeBack,
}
