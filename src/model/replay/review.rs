//! The review of the open game, and the way from one of its mistakes to the next.

use std::sync::Arc;

use coach::protocol::{Answer, Question, QuestionId, Reply, Study};
use coach::{Findings, Lesson};

use super::messages::{Announcement, Effect};
use super::state::{Mode, ReplayState};
use super::{playback, stored};
use crate::model::coach::CoachMsg;

/// A press on the chart goes to a mistake that lies within this share of its width.
const NEAR_MARK: f64 = 0.025;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Review {
    /// So far.
    pub findings: Arc<Findings>,
    question: Option<QuestionId>,
    /// Whether it will go to the move that its lesson names. It leaves a player who has moved on alone.
    pub(super) leads: bool,
}

/// In percent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    Loading(u8),
    Reviewing(u8),
}

impl Review {
    pub fn of(findings: Findings) -> Self {
        Self { findings: Arc::new(findings), ..Self::default() }
    }
}

impl ReplayState {
    pub fn findings(&self) -> Option<&Arc<Findings>> {
        self.review.as_ref().map(|review| &review.findings)
    }

    /// `None` unless a review is under way.
    pub fn progress(&self) -> Option<Progress> {
        let judged = self.findings().filter(|findings| !findings.done)?.chances.len();
        let percent = (100 * judged / (self.place().moves + 1)) as u8;
        Some(self.coach.loading().map_or(Progress::Reviewing(percent), Progress::Loading))
    }

    /// For each mistake found so far, how many moves came before it.
    pub fn mistakes(&self) -> impl DoubleEndedIterator<Item = usize> + Clone {
        self.findings().into_iter().flat_map(|findings| &findings.mistakes).map(|&(at, _)| at)
    }

    /// The mistake after the board on show, or else the first.
    pub(super) fn next_mistake(&self) -> Option<usize> {
        self.mistakes().find(|&at| at > self.at).or(self.mistakes().next())
    }

    pub(super) fn previous_mistake(&self) -> Option<usize> {
        self.mistakes().rfind(|&at| at < self.at).or(self.mistakes().next_back())
    }

    /// The move that the lesson speaks of.
    pub fn lesson_move(&self) -> Option<usize> {
        match self.findings()?.summary.as_ref()?.lesson {
            Lesson::Change { first: at, .. } | Lesson::Scattered { worst: at } => Some(at),
            _ => None,
        }
    }
}

pub fn begin(state: &mut ReplayState, effects: &mut Vec<Effect>) {
    let Some(recording) = state.require() else { return };
    discard(state, effects);
    let moves = recording.frames().windows(2).filter_map(|pair| Some((pair[0].board, pair[1].step?.0)));
    let question = Question::Review(moves.collect(), recording.last().board);
    // There is nothing to learn from a board that has no move.
    let leads = recording.at(state.at).board.is_stuck();
    state.review =
        Some(Review { question: Some(state.coach.ask(question, effects)), leads, ..Review::default() });
    state.coach_failed = false;
    stored::keep(state, effects);
}

pub fn discard(state: &mut ReplayState, effects: &mut Vec<Effect>) {
    if let Some(id) = state.review.take().and_then(|review| review.question) {
        state.coach.cancel(id, effects);
    }
}

pub fn retry(state: &mut ReplayState, effects: &mut Vec<Effect>) {
    state.coach_failed = false;
    if state.findings().is_some_and(|findings| !findings.done) {
        begin(state, effects);
    }
}

pub fn hear(state: &mut ReplayState, msg: CoachMsg<Study>, effects: &mut Vec<Effect>) {
    state.coach.follow_download(&msg, effects);
    match msg {
        CoachMsg::Failed => state.coach_failed = true,
        CoachMsg::Reply(Reply::Answer(id, Answer::Study(Study::Analysis(analysis)))) => {
            state.analyses.receive(id, *analysis);
        }
        CoachMsg::Reply(Reply::Answer(id, Answer::Study(Study::Findings(next)))) => {
            let Some(review) = state.review.as_mut().filter(|review| review.question == Some(id)) else {
                return;
            };
            Arc::make_mut(&mut review.findings).extend(next);
            if review.findings.done {
                review.question = None;
                let leads = review.leads;
                finish(state, leads, effects);
            }
        }
        CoachMsg::Reply(_) => {}
    }
}

fn finish(state: &mut ReplayState, leads: bool, effects: &mut Vec<Effect>) {
    stored::keep(state, effects);
    if state.mode == Mode::Game {
        if let Some(at) = state.lesson_move().filter(|_| leads) {
            playback::seek(state, at, effects);
        }
        state.announce(Announcement::Reviewed);
    }
}

pub fn go_to_mistake(state: &mut ReplayState, mistake: Option<usize>, effects: &mut Vec<Effect>) {
    match mistake {
        Some(at) => playback::jump(state, at, effects),
        None => state.announce(Announcement::NoMistake),
    }
}

/// The move that a press at this share of the chart's width means.
pub fn pointed_at(state: &ReplayState, share: f64) -> usize {
    let moves = state.place().moves as f64;
    let at = (share * moves).round() as usize;
    let nearest = state.mistakes().min_by_key(|mistake| mistake.abs_diff(at));
    nearest.filter(|mistake| mistake.abs_diff(at) as f64 <= NEAR_MARK * moves).unwrap_or(at)
}
