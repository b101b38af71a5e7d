use engine::Direction;

/// The latest push changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blocked {
    pub direction: Direction,
    /// How many pushes in a row have been blocked. The board nudges its tiles at each one.
    pub times: u32,
}

impl Blocked {
    pub fn after(previous: Option<Self>, direction: Direction) -> Self {
        Self { direction, times: previous.map_or(1, |blocked| blocked.times.wrapping_add(1)) }
    }
}
