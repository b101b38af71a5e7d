use engine::Direction;

#[derive(Clone, Copy, Debug)]
pub enum PracticeMsg {
    /// Starts from the first mistake.
    Start,
    Try(Direction),
    TakeBack,
    ShowAnswer,
    Next,
    Finish,
}
