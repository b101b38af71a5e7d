//! Follows each finger, pen and mouse, and decides whether it made a swipe or pressed a button.
//!
//! A plain tap on a button is left to the browser's own click. Browsers send no click after a slide,
//! or while a second contact is on the glass, so those presses are recognized here. Distances are in
//! CSS pixels, and times are in milliseconds.

use engine::Direction;

/// The shortest drag that is a swipe. Browsers take up to 15 for a tap.
const SWIPE: u32 = 18;
/// A press on a pad button may end this far outside it.
const NEAR: i32 = 28;
/// A contact this wide is a palm.
const PALM: i32 = 90;
/// A click this soon after a release came from that release.
const ECHO_MS: f64 = 350.0;
/// A press this soon after a tap, in the same place, is the second half of a double click.
const DOUBLE_MS: f64 = 400.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    #[default]
    Mouse,
    Touch,
    Pen,
    /// VoiceOver's contact, which has no size. Only its click counts.
    ScreenReader,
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
    Board,
    /// A button under the thumbs, whose press counts even if it slides.
    Pad(B, Bounds),
    /// A button or link that only a tap presses.
    Button(B),
    Elsewhere,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Gesture<B> {
    Swipe(Direction),
    Press(B),
}

/// A contact that is on the glass.
#[derive(Debug)]
struct Held<B> {
    /// The contact as it landed.
    start: Contact,
    /// This is `None` once the contact has been cancelled.
    target: Option<Target<B>>,
    /// Whether it has shared the glass with another contact.
    crowded: bool,
}

#[derive(Debug)]
pub struct Pointers<B> {
    held: Vec<Held<B>>,
    /// The time of the latest release, if the click that may follow it must be ignored.
    handled_at: Option<f64>,
    latest_device: Device,
    /// The latest tap on a button, which may since have given its place to another button.
    latest_tap: Option<(Contact, Target<B>)>,
}

impl<B> Default for Pointers<B> {
    fn default() -> Self {
        Self { held: Vec::new(), handled_at: None, latest_device: Device::default(), latest_tap: None }
    }
}

impl Contact {
    const fn is_palm(self) -> bool {
        self.size >= PALM
    }

    /// Returns the direction of the drag to `end`, along its longer axis. A tiny drag has none.
    fn drag(self, end: Self) -> Option<Direction> {
        let (across, down) = (end.x.abs_diff(self.x), end.y.abs_diff(self.y));
        (across.max(down) >= SWIPE).then_some(match (across > down, end.x > self.x, end.y > self.y) {
            (true, true, _) => Direction::Right,
            (true, false, _) => Direction::Left,
            (false, _, true) => Direction::Down,
            (false, _, false) => Direction::Up,
        })
    }

    fn is_near(self, Bounds { left, top, right, bottom }: Bounds) -> bool {
        (left - NEAR..=right + NEAR).contains(&self.x) && (top - NEAR..=bottom + NEAR).contains(&self.y)
    }
}

impl<B: Clone + PartialEq> Pointers<B> {
    pub fn down(&mut self, contact: Contact, target: Target<B>) {
        (self.handled_at, self.latest_device) = (None, contact.device);
        // A primary contact shows that all others of its device have left, even if no event said so.
        self.held.retain(|Held { start, .. }| {
            start.id != contact.id && !(contact.primary && start.device == contact.device)
        });
        if contact.device == Device::ScreenReader {
            return;
        }
        let is_stray = self.latest_tap.as_ref().is_some_and(|(tap, button)| {
            *button != target && contact.time - tap.time < DOUBLE_MS && tap.drag(contact).is_none()
        });
        let is_second_swipe = target == Target::Board && self.is_swiping();
        let target = (!is_stray && !is_second_swipe && !contact.is_palm()).then_some(target);
        self.held.iter_mut().for_each(|held| held.crowded = true);
        self.held.push(Held { start: contact, target, crowded: !self.held.is_empty() });
    }

    /// A palm often lands small, and then spreads.
    pub fn moved(&mut self, contact: Contact) {
        let spread = self.held.iter_mut().filter(|held| held.start.id == contact.id && contact.is_palm());
        spread.for_each(|held| held.target = None);
    }

    pub fn up(&mut self, end: Contact) -> Option<Gesture<B>> {
        let place = self.held.iter().position(|held| held.start.id == end.id)?;
        let Held { start, target, crowded } = self.held.remove(place);
        let target = target.filter(|_| !end.is_palm() && end.window_width == start.window_width);
        let drag = start.drag(end);
        self.latest_tap =
            target.clone().filter(|target| matches!(target, Target::Button(_))).map(|on| (end, on));

        let leaves_click = match (&target, drag) {
            (Some(Target::Elsewhere), _) | (Some(Target::Board), None) => true,
            (Some(Target::Button(_)), None) => !crowded,
            _ => false,
        };
        self.handled_at = (!leaves_click).then_some(end.time);
        match (target?, drag) {
            (Target::Board, Some(direction)) => Some(Gesture::Swipe(direction)),
            (Target::Pad(button, bounds), _) if drag.is_none() || end.is_near(bounds) => {
                Some(Gesture::Press(button))
            }
            (Target::Button(button), None) if crowded => Some(Gesture::Press(button)),
            _ => None,
        }
    }

    /// Forgets a contact that the browser has taken over.
    pub fn cancel(&mut self, id: i32) {
        self.held.retain(|held| held.start.id != id);
    }

    pub fn cancel_all(&mut self) {
        self.held.iter_mut().for_each(|held| held.target = None);
    }

    /// Cancels the swipe in progress, and returns whether there was one.
    pub fn cancel_swipe(&mut self) -> bool {
        self.held.iter_mut().any(|held| held.target.take_if(|target| *target == Target::Board).is_some())
    }

    /// A key that plays cancels the swipe in progress. The taps before and after it are no double click.
    pub fn key_played(&mut self) {
        self.cancel_swipe();
        self.latest_tap = None;
    }

    /// Returns whether a click at `time` only repeats a release that has been handled here.
    pub fn is_echo(&self, time: f64) -> bool {
        self.handled_at.is_some_and(|handled_at| time - handled_at < ECHO_MS)
    }

    pub fn latest_is_screen_reader(&self) -> bool {
        self.latest_device == Device::ScreenReader
    }

    fn is_swiping(&self) -> bool {
        self.held.iter().any(|held| held.target == Some(Target::Board))
    }
}

#[cfg(test)]
mod tests;
