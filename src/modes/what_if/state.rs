use saved::Run;

#[derive(Debug)]
pub struct WhatIf {
    /// The game as it stood, with the player's own moves after it.
    pub run: Run,
    /// The scoreboard's count of moves where the line left the game.
    pub left_at: u32,
}
