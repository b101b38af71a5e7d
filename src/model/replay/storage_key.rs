/// An entry that the replay page keeps in the tab's session storage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum StorageKey {
    /// The file or link of the game that was last reviewed.
    Game,
    /// That game's findings, so that a reload need not review it again.
    Findings,
    /// The place and the mode in each game that was looked at.
    Bookmarks,
    /// The tally of each drill.
    Drills,
}

impl StorageKey {
    pub const ALL: [Self; 4] = [Self::Game, Self::Findings, Self::Bookmarks, Self::Drills];
}
