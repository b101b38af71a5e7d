//! What a player can ask of the game's page.

use engine::Direction;

use crate::library::preferences::Choice;

/// What a player can ask for, by a button, a key or a swipe.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Move(Direction),
    Continue,
    Undo,
    Redo,
    Restart,
    NewGame,
    TodaysGame,
    BringBack,
    /// Restores the kept run at this place in the list.
    Restore(usize),
    Hint,
    ToggleAutoplay,
    ToggleCoach,
    ToggleSound,
    /// Turns Remember on this device on, or asks whether to turn it off.
    ToggleRemember,
    /// Turns it off, and deletes what the device holds.
    Forget,
    DeclineRemember,
    SetPace(Pace),
    /// Asks the coach again for what it failed to do.
    Retry,
    RetryTables,
    DismissAlert,
    DismissFocus,
    TogglePanel(Panel),
    ToggleEarlierRuns,
    Prefer(Choice),
    Copy(LinkKind),
    ShareResult,
    SaveFile,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Panel {
    Share,
    /// The same panel, opened by the button in a dialog.
    DialogShare,
    More,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkKind {
    Run,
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
