//! What the models of all pages share. A model knows nothing of Leptos or the browser.

pub mod coach;

use engine::{Board, Direction, Game, Status, Tally};

use crate::input::Input;
use crate::input::keys::KeyPress;
use crate::library::{Library, LibraryMsg};

/// A page's whole state.
pub trait Model: Send + Sync + 'static {
    /// Something that happened.
    type Msg: From<Input> + From<LibraryMsg> + From<ShowMenu>;
    /// Something for the outside world to do.
    type Effect;

    /// The only way that the state changes.
    fn update(&mut self, msg: Self::Msg) -> Vec<Self::Effect>;

    /// Returns whether the page uses a key, so that the browser must not act on it too.
    fn takes(&self, press: KeyPress) -> bool;

    fn library(&self) -> &Library;

    fn menu(&self) -> Option<Menu>;
}

/// A page has one of these open at most.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Menu {
    More,
    Share,
    Today,
    Settings,
    BackUp,
    Install,
}

/// Opens a menu in place of any other, or closes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ShowMenu(pub Option<Menu>);

/// The state of a game, as far as it is needed to draw or describe the game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Snapshot {
    pub board: Board,
    pub tally: Tally,
    pub status: Status,
}

impl From<&Game> for Snapshot {
    fn from(game: &Game) -> Self {
        Self { board: game.board(), tally: game.tally(), status: game.status() }
    }
}

/// The latest move changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blocked {
    pub direction: Direction,
    /// How many moves in a row have been blocked. The board nudges its tiles at each one.
    pub times: u32,
}

impl Blocked {
    pub fn after(previous: Option<Self>, direction: Direction) -> Self {
        Self { direction, times: previous.map_or(1, |blocked| blocked.times.wrapping_add(1)) }
    }
}

/// The latest thing for a screen reader to say.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Announced<T> {
    pub what: T,
    /// This makes the same announcement a change when it is made again.
    count: u32,
}

impl<T> Announced<T> {
    pub fn set(&mut self, what: T) {
        *self = Self { what, count: self.count.wrapping_add(1) };
    }
}
