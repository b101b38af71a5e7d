//! Asks the coach to review the open game, and holds its findings.

use coach::protocol::{Answer, Findings, Question, Reply};

use super::messages::{Announcement, Effect};
use super::state::{ReplayState, Review};
use crate::model::coach::CoachMsg;

pub fn begin(state: &mut ReplayState, effects: &mut Vec<Effect>) {
    let Some(recording) = state.require() else { return };
    discard(state, effects);
    let moves = recording.frames().windows(2).filter_map(|pair| Some((pair[0].board, pair[1].step?.0)));
    let question = Question::Review(moves.collect(), recording.last().board);
    state.question = Some(state.coach.ask(question, effects));
    state.review = state.coach.loading().map_or(Review::Working(0), Review::Loading);
    state.alert = None;
    state.announce(Announcement::Reviewing);
}

pub fn discard(state: &mut ReplayState, effects: &mut Vec<Effect>) {
    state.review = Review::NotAsked;
    if let Some(id) = state.question.take() {
        state.coach.cancel(id, effects);
    }
}

pub fn hear(state: &mut ReplayState, msg: CoachMsg<Findings>, effects: &mut Vec<Effect>) {
    state.coach.follow_download(&msg, effects);
    let Some(asked) = state.question else { return };
    state.review = match msg {
        CoachMsg::Reply(Reply::Loading(percent)) => Review::Loading(percent),
        CoachMsg::Reply(Reply::Progress(id, percent)) if id == asked => Review::Working(percent),
        CoachMsg::Reply(Reply::Answer(id, Answer::Review(findings))) if id == asked => {
            state.question = None;
            state.announce(Announcement::Reviewed(findings.clone()));
            Review::Done(findings)
        }
        CoachMsg::Failed => {
            state.question = None;
            Review::Failed
        }
        CoachMsg::Reply(_) => return,
    };
}
