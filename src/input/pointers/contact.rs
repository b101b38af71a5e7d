//! One finger, pen or mouse, and what it came down on. Distances are in CSS pixels, and times are in
//! milliseconds.

use engine::Direction;

/// The shortest drag that is a swipe. Browsers take up to 15 for a tap.
pub const SWIPE: u32 = 18;
/// A flat finger is up to 130 wide, and the side of a hand is 230 or more.
const PALM: i32 = 190;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Device {
    Mouse,
    Touch,
    Pen,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Contact {
    pub id: i32,
    pub device: Device,
    /// Whether no other contact of its device was down when it landed.
    pub primary: bool,
    pub x: i32,
    pub y: i32,
    /// Its width or height, whichever is greater.
    pub size: i32,
    /// The width of the window, which changes when the device is turned.
    pub window_width: i32,
    pub time: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

/// What a contact came down on. `B` identifies a button.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Target<B> {
    /// The board, or the empty space around it.
    Board,
    /// A button under the thumbs, whose press counts even if it slides.
    Pad(B, Bounds),
    /// A button or link that only a tap presses.
    Button(B),
    /// The same in a dialog, which opens where the pad was.
    DialogButton(B),
    /// The same so near the board that a drag from it is a swipe.
    ButtonByBoard(B),
    /// The same where a second press would skip what the first has brought.
    SkipButton(B),
    Elsewhere,
}

impl<B> Target<B> {
    pub(super) const fn button(&self) -> Option<&B> {
        match self {
            Self::Pad(button, _)
            | Self::Button(button)
            | Self::DialogButton(button)
            | Self::ButtonByBoard(button)
            | Self::SkipButton(button) => Some(button),
            Self::Board | Self::Elsewhere => None,
        }
    }
}

impl Contact {
    pub(super) const fn is_palm(self) -> bool {
        self.size >= PALM
    }

    /// VoiceOver's contacts have no size, but nor have the fingers on some Android phones.
    pub fn may_be_screen_reader(self) -> bool {
        self.size == 0 && self.device != Device::Pen
    }

    pub(super) fn distance(self, other: Self) -> u32 {
        self.x.abs_diff(other.x).max(self.y.abs_diff(other.y))
    }

    /// Returns the direction of the drag to `end`, along its longer axis. A tiny drag has none.
    pub(super) fn drag(self, end: Self) -> Option<Direction> {
        let is_across = end.x.abs_diff(self.x) > end.y.abs_diff(self.y);
        (self.distance(end) >= SWIPE).then_some(match (is_across, end.x > self.x, end.y > self.y) {
            (true, true, _) => Direction::Right,
            (true, false, _) => Direction::Left,
            (false, _, true) => Direction::Down,
            (false, _, false) => Direction::Up,
        })
    }

    pub fn is_within(self, margin: i32, Bounds { left, top, right, bottom }: Bounds) -> bool {
        (left - margin..=right + margin).contains(&self.x)
            && (top - margin..=bottom + margin).contains(&self.y)
    }
}
