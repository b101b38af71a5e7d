use std::sync::Arc;

use coach::protocol::QuestionId;
use coach::review::{Findings, Focus, Lesson, Summary, Trend};
use engine::{Board, Direction, Seed, Turn};
use saved::{Recording, Run};

use super::analyses::{Analyses, AnalysisRequest};
use super::notices::{Alert, Announcement};
use super::stored::Stored;
use crate::library::{GameId, LONG_GAME, Library, Record};
use crate::model::coach::CoachClient;
use crate::model::{Announced, Blocked, Snapshot};

/// What every mode of the replay page shares: the open game, the coach, and what the player is told.
#[derive(Debug, Default)]
pub struct Session {
    pub recording: Option<Arc<Recording>>,
    /// The file or link that the recording was read from.
    pub source: Vec<u8>,
    /// The player's record of that game, if they have one.
    pub own: Option<GameId>,
    /// The link of the drill's try that was last sent for review.
    pub reviewed_try: Option<Vec<u8>>,
    /// The moves of that try to practise once it has opened. Each is the number of moves before it.
    pub moves_to_practise: Vec<usize>,
    /// How many of its moves have been played. Leaving any other mode returns here.
    pub at: usize,
    /// The move that led to the board on show, if it has just been made. Only that is animated.
    pub turn: Option<Turn>,
    pub blocked: Option<Blocked>,
    pub playback: Playback,

    pub coach: CoachClient,
    /// Nothing more is asked of the coach until Retry.
    pub coach_failed: bool,
    pub review: Option<Review>,
    pub analyses: Analyses,

    pub alert: Option<Alert>,
    /// Whether the link on offer is on the clipboard.
    pub link_copied: bool,
    pub announcement: Announced<Announcement>,
    pub unsaid: Unsaid,

    pub stored: Stored,
    pub library: Library,
    pub(super) last_seed: u64,
}

/// A chart of more moves than this is noise.
const MOST_CHARTED: usize = 1200;

/// The speeds of playback, in moves a second.
pub const SPEEDS: [u32; 5] = [1, 4, 10, 50, 250];
const USUAL_SPEED: u32 = SPEEDS[1];

#[derive(Clone, Copy, Debug)]
pub struct Playback {
    pub playing: bool,
    pub speed: u32,
}

impl Default for Playback {
    fn default() -> Self {
        Self { playing: false, speed: USUAL_SPEED }
    }
}

impl Playback {
    pub const fn is_too_fast_for_comments(&self) -> bool {
        self.playing && self.speed > USUAL_SPEED
    }
}

/// What a screen reader is still to say. The scene is made only once a message has been handled.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Unsaid {
    #[default]
    Nothing,
    Scene,
    /// The scene was announced before its comment was ready.
    Comment,
}

/// The player's place in the open game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Place {
    /// How many of the recording's moves have been played.
    pub at: usize,
    pub moves: usize,
    /// The moves that a run already had on its scoreboard when it took over from a file.
    pub carried: usize,
    pub turn: Option<Turn>,
    pub score: u32,
}

impl Place {
    /// Returns the number that the scoreboard shows after `at` of the recording's moves.
    pub const fn number(&self, at: usize) -> usize {
        self.carried.saturating_add(at)
    }

    /// Returns the number of the move that was made after `at` moves, or of the last move.
    pub fn number_of_next(&self, at: usize) -> usize {
        self.number(self.moves.min(at + 1))
    }
}

impl Session {
    pub fn place(&self) -> Place {
        let Some(recording) = &self.recording else { return Place::default() };
        Place {
            at: self.at,
            moves: recording.moves(),
            carried: recording.at(0).tally.moves as usize,
            turn: recording.turn(self.at),
            score: recording.at(self.at).tally.score,
        }
    }

    /// Returns the open game as it stood at the player's place.
    pub fn snapshot(&self) -> Snapshot {
        let Some(recording) = &self.recording else { return Snapshot::default() };
        let frame = recording.at(self.at);
        Snapshot { board: frame.board, tally: frame.tally, ..Snapshot::default() }
    }

    /// Returns a run that goes on from the player's place. A game from a file draws its tiles from `seed`.
    pub fn branch(&self, seed: Seed) -> Option<Run> {
        self.recording.as_ref()?.branch(self.at, seed)
    }

    pub fn own_game(&self) -> Option<&Record> {
        self.library.games.get(self.own?)
    }

    pub fn reviews_a_try(&self) -> bool {
        self.reviewed_try.as_ref() == Some(&self.source)
    }

    /// Returns the first and the last place on the chart. A long game's chart has the stage that the player is in.
    pub fn charted(&self) -> (usize, usize) {
        let moves = self.place().moves;
        let mut stages =
            self.summary().filter(|_| self.is_long()).into_iter().flat_map(|summary| &summary.stages);
        let last = |end: usize| if end == moves { end } else { end - 1 };
        stages
            .rfind(|stage| stage.start <= self.at)
            .map_or((0, moves), |stage| (stage.start, last(stage.start + stage.moves)))
    }

    pub fn final_score(&self) -> Option<u32> {
        Some(self.recording.as_ref()?.last().tally.score)
    }

    /// Returns the game's board after `at` moves, and the move that was made from it.
    pub fn game_move(&self, at: usize) -> Option<AnalysisRequest> {
        let frames = self.recording.as_ref()?.frames();
        let played = frames.get(at + 1).and_then(|next| next.step).map(|(direction, _)| direction);
        Some((frames.get(at)?.board, played))
    }

    /// Returns the open game. If there is none, it tells the player to open one.
    pub fn require_game(&mut self) -> Option<Arc<Recording>> {
        if self.recording.is_none() {
            self.alert = Some(Alert::NoGame);
        }
        self.recording.clone()
    }

    pub fn findings(&self) -> Option<&Arc<Findings>> {
        self.review.as_ref().map(|review| &review.findings)
    }

    /// Returns `None` unless a review is under way.
    pub fn progress(&self) -> Option<Progress> {
        let judged =
            self.findings().filter(|findings| !findings.is_done() && !self.coach_failed)?.best_odds.len();
        let percent = (100 * judged / (self.place().moves + 1)) as u8;
        Some(self.coach.loading().map_or(Progress::Reviewing(percent), Progress::Loading))
    }

    /// Returns, for each mistake found so far, how many moves came before it.
    pub fn mistakes(&self) -> impl DoubleEndedIterator<Item = usize> + Clone {
        self.findings().into_iter().flat_map(|findings| &findings.mistakes).map(|&(at, _)| at)
    }

    /// Returns whether there is a review with moves to sum up, be it done or under way.
    pub fn has_summary(&self) -> bool {
        let is_wanted = self.findings().is_some_and(|findings| findings.is_done() || !self.coach_failed);
        is_wanted && self.place().moves > 0
    }

    pub fn shows_summary(&self) -> bool {
        self.has_summary()
            && !self.coach_failed
            && self.review.as_ref().is_some_and(|review| review.shows_summary)
    }

    /// Returns `None` until every move has been judged.
    pub fn summary(&self) -> Option<&Summary> {
        self.findings().filter(|_| self.place().moves > 0)?.summary.as_ref()
    }

    pub fn is_long(&self) -> bool {
        self.place().moves > MOST_CHARTED
    }

    pub fn is_too_short(&self) -> bool {
        self.place().moves < LONG_GAME as usize
    }

    /// Returns whether the review lacks the table of an endgame that the game reaches.
    pub fn review_lacks_table(&self) -> bool {
        let frames = self.recording.as_ref().filter(|_| self.review.is_some()).map(|game| game.frames());
        frames.unwrap_or_default().iter().any(|frame| self.coach.lacks_endgame_table(frame.board))
    }

    pub fn focus(&self) -> Option<Focus> {
        self.review.as_ref()?.focus
    }

    /// Returns how many moves came before the clearest case of the one thing to change.
    pub fn example(&self) -> Option<usize> {
        match (self.focus(), self.summary()?.lesson) {
            (Some(focus), _) => focus.example,
            (None, Lesson::Scattered { worst }) => Some(worst),
            (None, _) => None,
        }
    }

    pub fn key_moments(&self) -> Vec<usize> {
        let habit = self.focus().map(|focus| focus.habit);
        self.summary().map(|summary| summary.key_moments(habit)).unwrap_or_default()
    }

    /// Shows the summary, with the board at the moment that it speaks of first.
    pub fn show_summary(&mut self) {
        self.set_shows_summary(true);
        let ending = self.summary().and_then(|summary| summary.ending).map(|ending| ending.at);
        self.at = ending.or(self.example()).unwrap_or(self.place().moves);
        self.turn = None;
    }

    pub fn set_shows_summary(&mut self, shows_summary: bool) {
        self.review.iter_mut().for_each(|review| review.shows_summary = shows_summary);
    }

    pub fn announce(&mut self, announcement: Announcement) {
        self.unsaid = Unsaid::Nothing;
        self.announcement.set(announcement);
    }

    /// Has a screen reader say where the player is, and then the comment as soon as there is one.
    pub const fn announce_scene(&mut self) {
        self.unsaid = Unsaid::Scene;
    }

    /// Has a screen reader say a mode's own words.
    pub fn say(&mut self, words: String) {
        self.announce(Announcement::Words(words));
    }

    pub(super) fn block(&mut self, direction: Direction, board: Board) {
        self.blocked = Some(Blocked::after(self.blocked, direction));
        self.announce(Announcement::Blocked(direction, board));
    }

    /// The page's first seed comes from the browser, and neighbouring seeds deal unrelated tiles.
    pub const fn fresh_seed(&mut self) -> Seed {
        self.last_seed = self.last_seed.wrapping_add(1);
        Seed(self.last_seed)
    }
}

/// The coach's review of the open game.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Review {
    /// What the coach has found so far.
    pub findings: Arc<Findings>,
    pub(super) question: Option<QuestionId>,
    /// These two also rest on the player's earlier games. They are set when the review is done.
    pub focus: Option<Focus>,
    pub trend: Option<Trend>,
    /// Whether the summary is shown rather than the moves, where there is room for only one. The board
    /// then goes to the ending when the review is done.
    pub shows_summary: bool,
}

/// How far a review has come, in percent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    Loading(u8),
    Reviewing(u8),
}
