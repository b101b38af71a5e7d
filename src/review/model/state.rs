//! The review board's state: a session, and the mode that is using the board.

use std::collections::VecDeque;

use engine::{Board, Direction, Position, Tally, Turn};
use saved::Run;

use super::effect::Effect;
use super::notices::Announcement;
use super::scene::Scene;
use super::session::Session;
use crate::input::keys::KeyPress;
use crate::library::{GameId, Record};
use crate::model::Menu;
use crate::review::modes::drill::state::Drill;
use crate::review::modes::practice::state::Practice;
use crate::review::modes::set_up::state::Editor;
use crate::store::Store;

pub type ReviewStore = Store<ReviewState>;

#[derive(Debug, Default)]
pub struct ReviewState {
    pub session: Session,
    pub mode: Mode,
    pub menu: Option<Menu>,
    /// What the mode shows. It is made again after every message.
    pub scene: Scene,
    pub sequels: Option<Sequels>,
    /// These two modes can go on from where they were last left.
    pub left_editor: Option<Editor>,
    pub left_drill: Option<Drill>,
}

/// What the board is being used for. Each has a file or a folder in `modes/`.
#[derive(Debug, Default)]
pub enum Mode {
    /// Leaving any other mode returns to this one.
    #[default]
    Browse,
    WhatIf(WhatIf),
    Practice(Practice),
    SetUp(Editor),
    Drill(Drill),
    Games(GameList),
}

#[derive(Debug, Default)]
pub struct GameList {
    /// How often the player has asked for more rows.
    pub more_pages: usize,
    /// Each of these keeps its row while the list is open, so that its deletion can be taken back.
    pub deleted: Vec<Record>,
    /// The game whose link was last copied.
    pub shared: Option<GameId>,
}

#[derive(Debug)]
pub struct WhatIf {
    /// The game as it stood, with the player's own moves after it.
    pub run: Run,
    /// The scoreboard's count of moves where the line left the game.
    pub left_at: u32,
}

/// The boards that have yet to play by themselves. The first is on show.
#[derive(Debug)]
pub struct Sequels(pub VecDeque<SequelFrame>);

#[derive(Clone, Copy, Debug)]
pub struct SequelFrame {
    pub board: Board,
    pub turn: Option<Turn>,
    /// The points and the moves of the sequel so far.
    pub gained: Tally,
    /// The move that this sequel follows, and whether that is the better move.
    pub first: Direction,
    pub is_better: bool,
}

/// Something that happened, whose meaning depends on the open mode.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ModeInput {
    /// A key, while the board has the focus.
    Key(KeyPress),
    /// A move that the board on show allows.
    Move(Direction),
    /// A step through the game by this many moves.
    Step(isize),
    /// The time of `Effect::StartTimer` has passed.
    Tick,
    ReviewFinished,
}

/// Text that may ask for a mode, once the game itself is open.
#[derive(Clone, Copy, Debug)]
pub enum Opening<'a> {
    Fragment(&'a str),
    Bookmark(&'a str),
}

impl Mode {
    /// Returns the identifier that the page sets as `data-mode`.
    pub const fn name(&self) -> &'static str {
        match self {
            Self::Browse => "browse",
            Self::WhatIf(_) => "what-if",
            Self::Practice(_) => "practice",
            Self::SetUp(_) => "set-up",
            Self::Drill(_) => "drill",
            Self::Games(_) => "games",
        }
    }

    pub const fn practice(&self) -> Option<&Practice> {
        if let Self::Practice(practice) = self { Some(practice) } else { None }
    }

    pub const fn editor(&self) -> Option<&Editor> {
        if let Self::SetUp(editor) = self { Some(editor) } else { None }
    }

    pub const fn list(&self) -> Option<&GameList> {
        if let Self::Games(list) = self { Some(list) } else { None }
    }

    pub const fn drill(&self) -> Option<&Drill> {
        if let Self::Drill(drill) = self { Some(drill) } else { None }
    }
}

impl ReviewState {
    pub const fn is_browsing(&self) -> bool {
        matches!(self.mode, Mode::Browse)
    }

    /// Returns whether the page has nothing to show but the ways to open something.
    pub const fn is_empty(&self) -> bool {
        self.is_browsing() && self.session.recording.is_none()
    }

    /// Returns whether the open game's buttons, chart and keys are in use.
    pub const fn shows_game(&self) -> bool {
        matches!(self.mode, Mode::Browse | Mode::WhatIf(_))
    }

    /// Returns whether the board on show comes from the open game.
    pub const fn is_on_game(&self) -> bool {
        matches!(self.mode, Mode::Browse | Mode::WhatIf(_) | Mode::Practice(_))
    }

    /// Returns whether the coach has said anything about the board on show, or about its game.
    pub fn has_advice(&self) -> bool {
        self.scene.best.is_some() || (self.is_on_game() && self.session.summary().is_some())
    }

    pub fn enter(&mut self, mode: Mode, effects: &mut Vec<Effect>) {
        self.switch_to(mode, effects);
        self.session.announce_scene();
    }

    /// The caller decides what is announced.
    pub fn return_to_browsing(&mut self, effects: &mut Vec<Effect>) {
        self.switch_to(Mode::Browse, effects);
    }

    fn switch_to(&mut self, next: Mode, effects: &mut Vec<Effect>) {
        let (name, showed_game) = (self.mode.name(), self.shows_game());
        match std::mem::replace(&mut self.mode, next) {
            Mode::Browse if std::mem::take(&mut self.session.playback.playing) => {
                effects.push(Effect::StopTimer)
            }
            Mode::Practice(_) => effects.push(Effect::StopTimer),
            Mode::SetUp(editor) => self.left_editor = Some(editor),
            Mode::Drill(drill) => self.left_drill = Some(drill),
            Mode::Browse | Mode::WhatIf(_) | Mode::Games(_) => {}
        }
        self.session.set_shows_summary(false);
        (self.session.turn, self.session.blocked) = (None, None);
        // The button that was pressed may go with its mode, and may lie far below the board.
        if name != self.mode.name() && !(showed_game && self.shows_game()) {
            effects.extend([Effect::ScrollToTop, Effect::FocusBoard]);
        }
    }

    /// Returns whether any figure on the page was made without its endgame's table.
    pub fn lacks_endgame_table(&self) -> bool {
        let odds_lack_table =
            self.scene.odds.is_some() && self.session.coach.lacks_endgame_table(self.scene.board_in_play());
        let grades_lack_table = self.mode.drill().is_some_and(|drill| drill.is_rough(&self.session.coach));
        !self.session.coach_failed
            && (odds_lack_table
                || grades_lack_table
                || (self.shows_game() && self.session.review_lacks_table()))
    }

    pub(super) fn announce_comment(&mut self) {
        self.session.announce(Announcement::Scene(String::new(), Box::new(self.scene.clone())));
    }

    /// Returns the position on show. If it cannot be played from, it tells the player why.
    pub fn require_position(&mut self) -> Option<Position> {
        let position = Position::try_from(self.scene.snapshot.board).ok();
        match position {
            Some(_) => {}
            None if self.is_browsing() => _ = self.session.require_game(),
            None => self.announce_comment(),
        }
        position
    }
}
