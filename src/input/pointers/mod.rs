//! Follows each finger, pen and mouse, and decides whether it made a swipe or pressed a button.
//!
//! A plain tap on a button is left to the browser's own click. Browsers send no click after a slide,
//! or while a second contact is on the glass, so those presses are recognized here.

mod contact;
#[cfg(test)]
mod properties;
#[cfg(test)]
mod tests;

use engine::Direction;

#[cfg(not(target_arch = "wasm32"))]
pub use self::contact::SWIPE;
pub use self::contact::{Bounds, Contact, Device, Target};

/// A press on a pad button may end this many pixels outside it.
pub const NEAR: i32 = 28;
/// A contact that stays within this many pixels for this long is resting.
const STILL: u32 = 10;
const REST_MS: f64 = 500.0;
/// A finger or a pen that has rested for this long does nothing more.
const PARKED_MS: f64 = 2000.0;
/// A contact that takes this long to slide fewer than this many pixels is a thumb that is settling.
const SETTLE_MS: f64 = 150.0;
const SETTLE: u32 = 40;
/// A click this soon after a release came from that release.
const ECHO_MS: f64 = 350.0;
/// A press this soon after a tap belongs to the same double click, or run of quick taps.
const DOUBLE_MS: f64 = 400.0;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Gesture<B> {
    Swipe(Direction),
    Press(B),
}

/// A contact that is on the glass.
#[derive(Debug)]
struct Held<B> {
    /// The contact as it landed, and as it was when it last moved.
    start: Contact,
    last_moved: Contact,
    target: Target<B>,
    cancelled: bool,
    /// Once a contact has rested, it stays so even if it drifts.
    rested: bool,
    /// Whether it has shared the glass with another contact.
    crowded: bool,
    /// Whether it and another came down before either had moved, as they do for a pinch.
    paired: bool,
    /// Whether another contact or a key has acted since it landed.
    overtaken: bool,
    /// Whether it belongs to a run of quick taps that began on another button.
    stray: bool,
}

impl<B> Held<B> {
    fn is_resting(&self, now: f64) -> bool {
        self.rested || now - self.last_moved.time >= REST_MS
    }

    /// The first few pixels do not count, because Safari decides on a scroll within them.
    fn is_settling(&self, now: f64) -> bool {
        now - self.start.time >= SETTLE_MS && (1..SETTLE).contains(&self.start.distance(self.last_moved))
    }

    const fn is_swipe(&self) -> bool {
        matches!(self.target, Target::Board) && !self.cancelled
    }

    fn pinches_with(&self, other: &Self) -> bool {
        let way = |held: &Self| {
            let (from, to) = (held.start, held.last_moved);
            [to.x, to.y]
                .map(f64::from)
                .into_iter()
                .zip([from.x, from.y])
                .map(|(to, from)| to - f64::from(from))
        };
        [self, other].iter().all(|held| held.paired && held.is_swipe() && !held.rested)
            && way(self).zip(way(other)).map(|(own, other)| own * other).sum::<f64>() < 0.0
    }
}

#[derive(Debug)]
pub struct Pointers<B> {
    /// The earliest comes first.
    held: Vec<Held<B>>,
    /// The time of the latest release, if the click that may follow it must be ignored.
    handled_at: Option<f64>,
    latest: Option<Contact>,
    /// The latest tap on a button, which may since have given its place to another button.
    latest_tap: Option<(Contact, Target<B>)>,
}

impl<B> Default for Pointers<B> {
    fn default() -> Self {
        Self { held: Vec::new(), handled_at: None, latest: None, latest_tap: None }
    }
}

impl<B: Clone + PartialEq> Pointers<B> {
    pub fn down(&mut self, contact: Contact, target: Target<B>) {
        (self.handled_at, self.latest) = (None, Some(contact));
        // A primary contact shows that all others of its device have left, even if no event said so.
        self.held.retain(|Held { start, .. }| {
            start.id != contact.id && !(contact.primary && start.device == contact.device)
        });
        for held in &mut self.held {
            held.crowded = true;
            held.paired |= held.is_swipe() && !held.is_resting(contact.time) && held.start == held.last_moved;
        }
        self.held.push(Held {
            start: contact,
            last_moved: contact,
            cancelled: contact.is_palm(),
            rested: contact.is_palm(),
            crowded: !self.held.is_empty(),
            paired: self.held.iter().any(|held| held.paired),
            overtaken: false,
            stray: self.is_stray(contact, &target),
            target,
        });
    }

    pub fn moved(&mut self, contact: Contact) {
        let Some(held) = self.held.iter_mut().find(|held| held.start.id == contact.id) else { return };
        // A palm often lands small, and then spreads.
        held.cancelled |= contact.is_palm();
        held.cancelled |= contact.device != Device::Mouse && contact.time - held.last_moved.time >= PARKED_MS;
        held.rested = held.is_resting(contact.time) || contact.is_palm();
        if held.last_moved.distance(contact) > STILL {
            held.last_moved = contact;
        }
    }

    pub fn up(&mut self, end: Contact) -> Option<Gesture<B>> {
        self.moved(end);
        let place = self.held.iter().position(|held| held.start.id == end.id)?;
        let held = self.held.remove(place);
        self.handled_at = Some(end.time);
        if held.cancelled || (held.rested && held.overtaken) || end.window_width != held.start.window_width {
            return None;
        }
        if self.held.iter().any(|other| other.pinches_with(&held)) {
            self.cancel_swipe();
            return None;
        }
        let drag = held.start.drag(end);
        // A run of quick taps goes on wherever they land, since the pad may have gone from under them.
        if let Some((tap, _)) = &mut self.latest_tap
            && drag.is_none()
            && held.start.time - tap.time < DOUBLE_MS
        {
            tap.time = end.time;
        }
        if held.stray && drag.is_none() {
            return None;
        }
        // The browser clicks for a lone tap. After a key has acted, it could click a button that is new.
        let clicks = drag.is_none() && !held.crowded && !held.overtaken;
        let gesture = match (&held.target, drag) {
            (Target::Board | Target::ButtonByBoard(_), Some(direction))
                if !self.has_rival(&held, place, end.time) =>
            {
                Some(Gesture::Swipe(direction))
            }
            // A screen reader's press must come as its own click, so that the button keeps the focus.
            (Target::Pad(..), _) if clicks && end.may_be_screen_reader() && held.start.distance(end) == 0 => {
                None
            }
            (Target::Pad(button, bounds), _)
                if !held.stray && (drag.is_none() || end.is_within(NEAR, *bounds)) =>
            {
                Some(Gesture::Press(button.clone()))
            }
            (Target::Pad(..), _) => None,
            (target, None) if !clicks => target.button().cloned().map(Gesture::Press),
            _ => None,
        };
        if (clicks && gesture.is_none()) || (held.target == Target::Elsewhere && !held.overtaken) {
            self.handled_at = None;
        }
        let pressed =
            held.target.button().is_some() && (clicks || matches!(gesture, Some(Gesture::Press(_))));
        if pressed || gesture.is_some() {
            self.acted();
            self.latest_tap = pressed.then_some((end, held.target));
        }
        gesture
    }

    /// Returns whether the swipe belongs to another contact. The first one owns it, unless it rests.
    fn has_rival(&self, held: &Held<B>, place: usize, now: f64) -> bool {
        let rivals = if held.rested { &self.held } else { &self.held[..place] };
        rivals.iter().any(|rival| rival.is_swipe() && !rival.is_resting(now))
    }

    fn is_stray(&self, contact: Contact, target: &Target<B>) -> bool {
        self.latest_tap.as_ref().is_some_and(|(tap, tapped)| {
            let took_its_place = match (tapped, target) {
                (Target::Pad(..), Target::DialogButton(_)) => true,
                // The pad's buttons never move, and a thumb may land on either side of a gap.
                (Target::Pad(..), Target::Pad(..)) => false,
                (Target::SkipButton(_), Target::SkipButton(_)) => true,
                _ => tapped.button() != target.button() && tap.drag(contact).is_none(),
            };
            took_its_place && contact.time - tap.time < DOUBLE_MS
        })
    }

    /// Notes that a key or a contact has acted. That cancels a swipe, and ends a run of quick taps.
    pub fn acted(&mut self) {
        self.cancel_swipe();
        self.held.iter_mut().for_each(|held| held.overtaken = true);
        self.latest_tap = None;
    }

    /// Forgets a contact that the browser has taken over.
    pub fn cancel(&mut self, id: i32) {
        self.held.retain(|held| held.start.id != id);
    }

    pub fn cancel_all(&mut self) {
        self.held.iter_mut().for_each(|held| held.cancelled = true);
    }

    /// Cancels the swipe in progress, and returns whether there was one.
    pub fn cancel_swipe(&mut self) -> bool {
        let was_swiping = self.held.iter().any(Held::is_swipe);
        self.held.iter_mut().filter(|held| held.is_swipe()).for_each(|held| held.cancelled = true);
        was_swiping
    }

    /// Returns whether a contact is on or by the board, or on the pad or a dialog's button, so that the page must not scroll.
    pub fn is_playing(&self) -> bool {
        self.held.iter().any(|held| {
            matches!(
                held.target,
                Target::Board | Target::Pad(..) | Target::DialogButton(_) | Target::ButtonByBoard(_)
            )
        })
    }

    /// Returns whether a contact is resting or settling. If its drift began a scroll, the browser would
    /// ignore all other contacts.
    pub fn is_drifting(&self, now: f64) -> bool {
        self.held.iter().any(|held| held.is_resting(now) || held.is_settling(now))
    }

    /// Returns whether a click at `time` only repeats a release that has been handled here.
    pub fn is_echo(&self, time: f64) -> bool {
        self.handled_at.is_some_and(|handled_at| time - handled_at < ECHO_MS)
    }

    pub fn latest_may_be_screen_reader(&self) -> bool {
        self.latest.is_some_and(Contact::may_be_screen_reader)
    }
}
