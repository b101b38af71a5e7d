//! A drag, and the move that it makes.

use engine::Direction;

/// The shortest drag that is a swipe, in CSS pixels. Browsers take up to 15 for a tap.
const MIN_DISTANCE: u32 = 18;

/// A pointer that is down, and where it went down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Swipe {
    pub pointer: i32,
    pub from: (i32, i32),
}

impl Swipe {
    /// The move made by letting go at `to`. A tap or a tiny drag makes none.
    pub fn direction(self, to: (i32, i32)) -> Option<Direction> {
        let (across, down) = (to.0.abs_diff(self.from.0), to.1.abs_diff(self.from.1));
        (across.max(down) >= MIN_DISTANCE).then_some(
            match (across > down, to.0 > self.from.0, to.1 > self.from.1) {
                (true, true, _) => Direction::Right,
                (true, false, _) => Direction::Left,
                (false, _, true) => Direction::Down,
                (false, _, false) => Direction::Up,
            },
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SWIPE: Swipe = Swipe { pointer: 1, from: (100, 100) };

    #[test]
    fn a_drag_moves_along_its_longer_axis() {
        let moves = [(130, 40), (70, 160), (40, 130), (160, 70)].map(|to| SWIPE.direction(to));
        assert_eq!(moves, Direction::ALL.map(Some));
    }

    #[test]
    fn a_tiny_drag_is_no_move() {
        assert_eq!(SWIPE.direction((100, 100)), None);
        assert_eq!(SWIPE.direction((117, 83)), None);
        assert_eq!(SWIPE.direction((118, 100)), Some(Direction::Right));
    }
}
