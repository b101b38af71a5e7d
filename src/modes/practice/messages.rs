use engine::Direction;

#[derive(Clone, Copy, Debug)]
pub enum PracticeMsg {
    /// Starts a round of the key moments.
    Start,
    /// Starts a round of every mistake.
    StartAll,
    Try(Direction),
    /// A try has been on show for long enough.
    SlideBack,
    TakeBack,
    ShowAnswer,
    Next,
    Finish,
}
