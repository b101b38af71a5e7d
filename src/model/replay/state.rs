//! The replay page's state: a session, and the mode that is using the board.

use std::any::Any;
use std::fmt::Debug;

use engine::{Board, Direction, Position, Seed};
use saved::Run;

use super::analyses::Subject;
use super::effects::Effect;
use super::notices::Announcement;
use super::scene::Scene;
use super::session::Session;
use crate::model::keys::KeyPress;

/// One use of the review board, such as a drill. Each folder of `src/modes` implements it.
pub trait Mode: Any + Debug + Send + Sync {
    /// Returns the mode's identifier, which the page sets as `data-mode`.
    fn name(&self) -> &'static str;

    fn scene(&self, session: &Session) -> Scene;

    /// Returns the mode's own message for an input, if it has a use for that input.
    fn meaning(&self, input: ModeInput) -> Option<Box<dyn ModeMsg>>;

    /// Returns what a screen reader says before the comment.
    fn whereabouts(&self, _session: &Session) -> String {
        String::new()
    }

    /// Returns the boards for the coach to analyse, the most urgent first.
    fn questions(&self, _session: &Session) -> Vec<Subject> {
        Vec::new()
    }

    /// Takes in the coach's analyses. It is called before each new scene.
    fn catch_up(&mut self, _session: &Session) {}

    /// Finishes what is under way. It is called when any mode is about to take this one's place.
    fn stop(&mut self, _session: &mut Session, _effects: &mut Vec<Effect>) {}

    /// Returns the run that "Play from here" goes on with.
    fn run_to_play(&self, session: &Session, seed: Seed) -> Option<Run> {
        session.recording.as_ref()?.branch(session.at, seed)
    }

    /// Returns the board that Set up starts from, if that is not the one on show.
    fn board_to_set_up(&self) -> Option<Board> {
        None
    }

    /// Returns the text that reopens this mode after a reload. It comes back as an `Opening`.
    fn bookmark(&self) -> Option<String> {
        None
    }

    /// Returns whether the game's buttons, chart and keys stay in use under this mode.
    fn extends_game(&self) -> bool {
        false
    }
}

/// A mode's own message. It turns into the page's `Msg`, so a view dispatches it like any other.
pub trait ModeMsg: Debug + Send + Sync + 'static {
    fn update(&self, state: &mut ReplayState, effects: &mut Vec<Effect>);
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
    /// A board without moves has been pasted or dropped.
    Board(Board),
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

type OpenMode = fn(&mut ReplayState, Opening, &mut Vec<Effect>);

#[derive(Debug)]
pub struct ReplayState {
    pub session: Session,
    /// What the open mode shows. It is made again after every message.
    pub scene: Scene,
    /// The mode that shows the open game. Leaving any other mode returns to it.
    game: Box<dyn Mode>,
    other: Option<Box<dyn Mode>>,
    /// Each other mode as it was last left.
    closed: Vec<Box<dyn Mode>>,
    open_mode: OpenMode,
}

impl ReplayState {
    /// `open_mode` enters the mode that an address or a bookmark asks for, if it asks for one.
    pub fn new(game: impl Mode, open_mode: OpenMode) -> Self {
        let session = Session::default();
        let scene = game.scene(&session);
        Self { session, scene, game: Box::new(game), other: None, closed: Vec::new(), open_mode }
    }

    pub fn open_mode(&self) -> &dyn Mode {
        self.other.as_deref().unwrap_or(&*self.game)
    }

    pub const fn is_in_game(&self) -> bool {
        self.other.is_none()
    }

    pub fn shows_game(&self) -> bool {
        self.other.as_ref().is_none_or(|mode| mode.extends_game())
    }

    /// Returns whether the views of the mode with this name are on the page.
    pub fn shows(&self, name: &str) -> bool {
        name == self.open_mode().name() || (name == self.game.name() && self.shows_game())
    }

    /// Returns a mode's state if that mode is open. The game's is always there.
    pub fn mode<M: Mode>(&self) -> Option<&M> {
        self.other.iter().chain([&self.game]).find_map(|mode| (&**mode as &dyn Any).downcast_ref())
    }

    /// Returns the same to change, with the session.
    pub fn mode_mut<M: Mode>(&mut self) -> Option<(&mut M, &mut Session)> {
        let mut modes = self.other.iter_mut().chain([&mut self.game]);
        Some((modes.find_map(|mode| (&mut **mode as &mut dyn Any).downcast_mut())?, &mut self.session))
    }

    /// Returns a mode's state as it was last left.
    pub fn closed<M: Mode>(&self) -> Option<&M> {
        self.closed.iter().find_map(|mode| (&**mode as &dyn Any).downcast_ref())
    }

    pub fn enter(&mut self, mode: impl Mode, effects: &mut Vec<Effect>) {
        self.switch_to(Some(Box::new(mode)), effects);
        self.announce_scene();
    }

    /// Returns to the game. The caller decides what is announced.
    pub fn return_to_game(&mut self, effects: &mut Vec<Effect>) {
        self.switch_to(None, effects);
        self.refresh_scene();
    }

    fn switch_to(&mut self, next: Option<Box<dyn Mode>>, effects: &mut Vec<Effect>) {
        let (name, showed_game) = (self.open_mode().name(), self.shows_game());
        self.other.as_mut().unwrap_or(&mut self.game).stop(&mut self.session, effects);
        if let Some(left) = std::mem::replace(&mut self.other, next) {
            self.closed.retain(|mode| mode.name() != left.name());
            self.closed.push(left);
        }
        self.session.set_shows_summary(false);
        (self.session.turn, self.session.blocked) = (None, None);
        // The button that was pressed may go with its mode, and may lie far below the board.
        if name != self.open_mode().name() && !(showed_game && self.shows_game()) {
            effects.extend([Effect::ScrollToTop, Effect::FocusBoard]);
        }
    }

    pub(super) fn follow(&mut self, opening: Opening, effects: &mut Vec<Effect>) {
        (self.open_mode)(self, opening, effects);
    }

    pub(super) fn meaning(&self, input: ModeInput) -> Option<Box<dyn ModeMsg>> {
        let own = self.other.as_ref().and_then(|mode| mode.meaning(input));
        own.or_else(|| self.game.meaning(input).filter(|_| self.shows_game()))
    }

    /// Returns whether any figure on the page was made without its endgame's table.
    pub fn is_rough(&self) -> bool {
        let are_odds_rough =
            self.scene.odds.is_some() && self.session.coach.is_rough_on(self.scene.board_in_play());
        !self.session.coach_failed
            && (are_odds_rough || (self.shows_game() && self.session.is_review_rough()))
    }

    pub(super) fn refresh_scene(&mut self) {
        let mode = self.other.as_mut().unwrap_or(&mut self.game);
        mode.catch_up(&self.session);
        self.scene = mode.scene(&self.session);
    }

    /// Has a screen reader say where the player is, and then the comment as soon as there is one.
    pub fn announce_scene(&mut self) {
        self.refresh_scene();
        let whereabouts = self.open_mode().whereabouts(&self.session);
        self.session.announce(Announcement::Scene(whereabouts, Box::new(self.scene.clone())));
        self.session.owes_comment = self.scene.is_waiting();
    }

    pub(super) fn announce_comment(&mut self) {
        self.session.announce(Announcement::Scene(String::new(), Box::new(self.scene.clone())));
    }

    /// Returns the position on show. If it cannot be played from, it tells the player why.
    pub fn require_position(&mut self) -> Option<Position> {
        let position = Position::try_from(self.scene.snapshot.board).ok();
        match position {
            Some(_) => {}
            None if self.is_in_game() => _ = self.session.require_game(),
            None => self.announce_comment(),
        }
        position
    }
}
