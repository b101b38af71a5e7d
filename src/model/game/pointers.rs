//! Follows each finger, pen and mouse, from the press to the swipe or the button press that it makes.
//!
//! A button cannot wait for `click`: browsers send none after a slide, nor while a second contact
//! is on the glass. Distances are in CSS pixels, and times in milliseconds.

use engine::Direction;

/// The shortest drag that is a swipe. Browsers take up to 15 for a tap.
const SWIPE: u32 = 18;
/// A press on a key may end this far outside it.
const NEAR: i32 = 28;
/// A contact this wide is a palm.
const PALM: i32 = 90;
/// A click this soon after a release came from it.
const ECHO_MS: f64 = 350.0;
/// A press this soon after another, in the same place, is the second half of a double click.
const DOUBLE_MS: f64 = 400.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Device {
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
    /// Whether it is the first of its device on the glass.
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

/// What a contact came down on. `C` is what a button does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target<C> {
    Board,
    /// A button under the thumbs, whose press counts even if it slides.
    Key(C, Bounds),
    /// A button that only a tap presses.
    Button(C),
    /// Anything that the browser's own click serves.
    Elsewhere,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PointerMsg<C> {
    Down(Contact, Target<C>),
    Moved(Contact),
    Up(Contact),
    Cancelled(Contact),
    Rotated,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Release<C> {
    Swipe(Direction),
    Press(C),
}

#[derive(Debug)]
pub struct Pointers<C> {
    /// Each contact that we follow, as it came down. One without a target will do nothing.
    down: Vec<(Contact, Option<Target<C>>)>,
    released_at: Option<f64>,
    latest: Device,
    /// The latest tap on a button, which may since have given its place to another.
    tapped: Option<(Contact, Target<C>)>,
}

impl<C> Default for Pointers<C> {
    fn default() -> Self {
        Self { down: Vec::new(), released_at: None, latest: Device::Mouse, tapped: None }
    }
}

impl Contact {
    pub const fn is_palm(self) -> bool {
        self.size >= PALM
    }

    /// The way that it was dragged, along the longer axis. A tap or a tiny drag has none.
    fn drag(self, to: Self) -> Option<Direction> {
        let (across, down) = (to.x.abs_diff(self.x), to.y.abs_diff(self.y));
        (across.max(down) >= SWIPE).then_some(match (across > down, to.x > self.x, to.y > self.y) {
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

impl<C: Copy + PartialEq> Pointers<C> {
    pub fn update(&mut self, msg: PointerMsg<C>) -> Option<Release<C>> {
        match msg {
            PointerMsg::Down(contact, target) => self.press(contact, target),
            // A palm often lands small, and spreads.
            PointerMsg::Moved(contact) => {
                let spread =
                    self.down.iter_mut().filter(|(from, _)| from.id == contact.id && contact.is_palm());
                spread.for_each(|(_, target)| *target = None);
            }
            PointerMsg::Up(contact) => return self.release(contact),
            PointerMsg::Cancelled(contact) => self.down.retain(|(from, _)| from.id != contact.id),
            PointerMsg::Rotated => self.down.iter_mut().for_each(|(_, target)| *target = None),
        }
        None
    }

    /// Gives whether there was a swipe in progress.
    pub fn cancel_swipe(&mut self) -> bool {
        self.down.iter_mut().any(|(_, target)| target.take_if(|target| *target == Target::Board).is_some())
    }

    /// Whether a click at `time` only repeats a release that has been dealt with.
    pub fn is_echo(&self, time: f64) -> bool {
        self.released_at.is_some_and(|released_at| time - released_at < ECHO_MS)
    }

    pub fn latest_is_screen_reader(&self) -> bool {
        self.latest == Device::ScreenReader
    }

    fn press(&mut self, contact: Contact, target: Target<C>) {
        (self.released_at, self.latest) = (None, contact.device);
        // A first contact shows that any other of its device has left, even if we never heard.
        let gone =
            |from: &Contact| from.id == contact.id || (contact.primary && from.device == contact.device);
        self.down.retain(|(from, _)| !gone(from));
        let is_stray = self.tapped.is_some_and(|(tap, button)| {
            button != target && contact.time - tap.time < DOUBLE_MS && tap.drag(contact).is_none()
        });
        if is_stray || (target != Target::Elsewhere && contact.device != Device::ScreenReader) {
            let taken = target == Target::Board && self.down.iter().any(|&(_, other)| other == Some(target));
            self.down.push((contact, (!is_stray && !taken && !contact.is_palm()).then_some(target)));
        }
    }

    fn release(&mut self, to: Contact) -> Option<Release<C>> {
        let (from, target) = self.down.remove(self.down.iter().position(|(from, _)| from.id == to.id)?);
        self.released_at = Some(to.time);
        self.tapped = target.filter(|target| matches!(target, Target::Button(_))).map(|button| (to, button));
        if to.is_palm() || to.window_width != from.window_width {
            return None;
        }
        match (target?, from.drag(to)) {
            (Target::Board, Some(direction)) => Some(Release::Swipe(direction)),
            (Target::Key(command, _) | Target::Button(command), None) => Some(Release::Press(command)),
            (Target::Key(command, bounds), Some(_)) if to.is_near(bounds) => Some(Release::Press(command)),
            _ => None,
        }
    }
}
