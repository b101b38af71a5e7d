//! What a player can ask of the game's page.

use engine::Direction;

/// What a player can ask for, by a button, a key or a swipe.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Move(Direction),
    Continue,
    Undo,
    Redo,
    Restart,
    NewGame,
    /// Shows the day that many days ago in Today.
    ChooseDay(i32),
    /// These two are about the day that Today shows.
    DailyGame,
    ShareDay,
    BringBack,
    Hint,
    ToggleAutoplay,
    ToggleCoach,
    SetPace(Pace),
    /// Asks the coach again for what it failed to do.
    Retry,
    RetryTable,
    DismissAlert,
    DismissFocus,
    Copy(LinkKind),
    ShareResult,
    SaveFile,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkKind {
    Game,
    Challenge,
    Position,
}

/// How fast Autoplay moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pace {
    Slow,
    #[default]
    Normal,
    Fast,
}

/// What a player can ask the coach to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    Hint,
    Autoplay,
}
