//! The result of a search.

use engine::Direction;

/// The value of each of [`Direction::ALL`]. A blocked move has none.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Values(pub [Option<f32>; 4]);

impl Values {
    pub fn of(self, direction: Direction) -> Option<f32> {
        self.0[direction as usize]
    }

    /// Returns the open moves with their values.
    pub fn open(self) -> impl Iterator<Item = (Direction, f32)> {
        Direction::ALL.into_iter().filter_map(move |direction| Some((direction, self.of(direction)?)))
    }

    pub fn best(self) -> Option<(Direction, f32)> {
        self.open().max_by(|a, b| a.1.total_cmp(&b.1))
    }
}
