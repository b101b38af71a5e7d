//! Items that earlier releases offered and that nothing in this project needs any more. They keep
//! their public paths and their results, so that code written for those releases still works.

use crate::Direction;

impl Direction {
    /// Returns the direction that has this [`name`](Self::name), if any does.
    #[deprecated(note = "use serde, or search `Direction::ALL` by `Direction::name`")]
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|direction| direction.name() == name)
    }
}
