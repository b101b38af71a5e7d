use engine::Direction;

#[derive(Clone, Copy, Debug)]
pub enum GameMsg {
    /// Goes to a move silently, because the slider speaks for itself.
    Seek(usize),
    /// Goes to a move, and says what is there.
    Jump(usize),
    /// Jumps, from a button that may be far below the board.
    JumpAndScroll(usize),
    /// A press on the chart, at this share of its width.
    PressChart(f64),
    Step(isize),
    /// The game's own move only steps forward. Any other opens a what-if line.
    Move(Direction),

    TogglePlayback,
    /// The speed is in moves a second.
    SetSpeed(u32),
    Tick,

    Review,
    CancelReview,
    ReviewFinished,
    ShowSummary,
    ShowAllMoves,
    NextMistake,
    PreviousMistake,
}
