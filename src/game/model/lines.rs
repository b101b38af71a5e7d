//! Decides what the game's page says below the board. There is room for one thing at a time.
//!
//! 1. An alert and Autoplay's controls are always shown.
//! 2. One line goes with them: a confirmation, or else the coach's note. Each has its own field in the
//!    state, so neither can overwrite the other. Beside a dialog, only a confirmation is shown.
//! 3. The standing lines are shown only while there is none of the above, and no dialog. A challenge
//!    also stays beside the coach's remarks.

use coach::protocol::WordedAdvice;
use coach::review::Habit;
use engine::{Direction, Status, Tile};

use super::milestone::Milestone;
use super::notices::{CoachNote, Confirmation};
use super::result::{Challenge, Day};
use super::state::GameState;
use crate::model::Snapshot;

/// The variants are in order of priority.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Line {
    Confirmation(Confirmation),
    Coach(CoachNote),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    pub day: Option<Day>,
    pub prompt: Option<Prompt>,
}

/// The variants are in order of priority.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prompt {
    /// The player has just made this tile for the first time.
    Made(Tile),
    /// An installed app starts without the games that were played in the browser.
    Restore,
    ResumeReview,
    /// The habit that the latest review named, or that a lesson has just taught.
    Focus(Habit),
    NextGoal(Tile),
    /// How to play, for as long as the tiles are small.
    Rules,
}

pub fn line(state: &GameState) -> Option<Line> {
    let coach = state.coach_note.clone().map(Line::Coach).filter(|_| state.is_playing());
    state.confirmation.clone().map(Line::Confirmation).or(coach)
}

/// Returns the coach's remark on the move that ended the game. The dialog shows it.
pub fn last_remark(state: &GameState) -> Option<String> {
    match &state.coach_note {
        Some(CoachNote::Remark { words, .. }) if state.snapshot().status == Status::Over => {
            Some(words.clone())
        }
        _ => None,
    }
}

pub fn standing(state: &GameState) -> Option<Standing> {
    let is_quiet = is_plain_play(state) && line(state).is_none();
    is_quiet
        .then(|| Standing { day: state.day(), prompt: prompt(state).filter(|_| !suggests_remember(state)) })
}

pub fn shown_challenge(state: &GameState) -> Option<Challenge> {
    let has_room = is_plain_play(state) && state.confirmation.is_none() && hint(state).is_none();
    state.challenge().filter(|_| has_room)
}

/// The question is put off only while something else has its place.
pub fn suggests_remember(state: &GameState) -> bool {
    is_plain_play(state) && line(state).is_none() && state.asks_to_remember()
}

fn is_plain_play(state: &GameState) -> bool {
    state.is_playing() && !state.autoplay && state.alert.is_none() && state.library.fault.is_none()
}

fn prompt(state: &GameState) -> Option<Prompt> {
    let Snapshot { board, tally, .. } = state.snapshot();
    let made = state.milestone.filter(|milestone| milestone.is_recent(tally.moves));
    let goal = board.largest()?.doubled();
    let goal = goal.map(|goal| if Milestone::is_one(goal) { Prompt::NextGoal(goal) } else { Prompt::Rules });
    let of_review =
        state.has_review.then_some(Prompt::ResumeReview).or(state.library.games.focus().map(Prompt::Focus));
    let of_lesson = state.lesson_focus.map(Prompt::Focus);
    let restore =
        (state.is_installed && state.library.games.listed().next().is_none()).then_some(Prompt::Restore);
    made.map(|made| Prompt::Made(made.tile)).or(of_lesson).or(restore).or(of_review).or(goal)
}

/// Returns the hint, if it is the line that is shown.
pub fn hint(state: &GameState) -> Option<WordedAdvice> {
    if let Some(Line::Coach(CoachNote::Hint(advice))) = line(state) { Some(advice) } else { None }
}

/// Returns whether the hint or the remark that is shown was made without its endgame's table.
pub fn advice_lacks_table(state: &GameState) -> bool {
    match line(state) {
        Some(Line::Coach(CoachNote::Hint(_))) => state.coach.lacks_endgame_table(state.snapshot().board),
        Some(Line::Coach(CoachNote::Remark { .. })) => {
            state.turn.is_some_and(|turn| state.coach.lacks_endgame_table(turn.slide.before))
        }
        _ => false,
    }
}

pub fn advised(state: &GameState) -> Option<Direction> {
    hint(state).map(|hint| hint.direction)
}

/// Returns whether the line that is shown suggests an Undo.
pub fn suggests_undo(state: &GameState) -> bool {
    matches!(line(state), Some(Line::Coach(CoachNote::Remark { is_mistake: true, .. })))
}
