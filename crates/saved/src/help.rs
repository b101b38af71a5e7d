/// The help that a player had in a run, apart from Autoplay, which the [`Run`](crate::Run) records.
/// The default is a run of which nothing is known.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Help {
    /// Whether all help was recorded, from the first move on. Files and older links record none.
    pub complete: bool,
    /// Whether the player had a hint, the coach's remarks, or a review before the end.
    pub coach: bool,
    pub undo: bool,
}

impl Help {
    /// A run that is known to have had no help.
    pub const NONE: Self = Self { complete: true, coach: false, undo: false };
}
