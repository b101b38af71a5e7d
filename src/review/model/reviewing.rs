//! Starts and stops the review of the open game, and takes in the coach's replies.

use std::sync::Arc;

use coach::protocol::{Answer, Question, Reply, Study, decode, encode};
use coach::review::{Findings, Focus, Habits, Trend};
use engine::Seed;

use super::effect::{Effect, StorageKey};
use super::session::{Review, Session};
use crate::library::records::{List, PastReview, focus_line, key, with_line};
use crate::model::coach::CoachMsg;

pub fn begin(session: &mut Session, effects: &mut Vec<Effect>) {
    let Some(recording) = session.require_game() else { return };
    discard(session, effects);
    let moves = recording.frames().windows(2).filter_map(|pair| Some((pair[0].board, pair[1].step?.0)));
    let question = session.coach.ask(Question::Review(moves.collect(), recording.last().board), effects);
    // A player who has stepped into the game wants the comment on that move.
    let shows_summary = session.at == recording.moves();
    session.review = Some(Review { question: Some(question), shows_summary, ..Review::default() });
    session.coach_failed = false;
    store(session, effects);
}

pub fn discard(session: &mut Session, effects: &mut Vec<Effect>) {
    if let Some(id) = session.review.take().and_then(|review| review.question) {
        session.coach.cancel(id, effects);
    }
}

/// Takes the review from storage if it is of the open game, and otherwise begins it again.
pub fn restore(session: &mut Session, effects: &mut Vec<Effect>) {
    let is_of_this_game = |findings: &Findings| {
        session.stored.get(StorageKey::Game) == session.source
            && findings.best_odds.len() == session.place().moves + 1
    };
    match decode(session.stored.get(StorageKey::Findings)).filter(is_of_this_game) {
        Some(findings) => {
            session.review = Some(Review { findings: Arc::new(findings), ..Review::default() });
            learn_from_review(session, &mut Vec::new());
        }
        None => begin(session, effects),
    }
}

/// Makes this review the one that the game's page leads back to.
pub fn store(session: &mut Session, effects: &mut Vec<Effect>) {
    if let Some(findings) = session.findings().filter(|_| session.place().moves > 0) {
        let findings =
            if findings.done && !session.review_lacks_table() { encode(&**findings) } else { Vec::new() };
        session.stored.set(StorageKey::Game, session.source.clone(), effects);
        session.stored.set(StorageKey::Findings, findings, effects);
    }
}

pub fn retry(session: &mut Session, effects: &mut Vec<Effect>) {
    session.coach_failed = false;
    session.analyses.forget();
    if session.findings().is_some_and(|findings| !findings.done) || session.review_lacks_table() {
        begin(session, effects);
    }
}

/// Takes in a message from the coach, and returns whether it finished the review.
pub fn on_coach_message(session: &mut Session, msg: CoachMsg<Study>, effects: &mut Vec<Effect>) -> bool {
    let is_late_table = session.coach.is_late_table(&msg);
    let lacked_table = is_late_table && session.review_lacks_table();
    session.coach.follow_download(&msg, effects);
    match msg {
        _ if is_late_table => {
            session.analyses.forget();
            if lacked_table {
                let shows_summary = session.review.as_ref().is_some_and(|review| review.shows_summary);
                begin(session, effects);
                session.review.iter_mut().for_each(|review| review.shows_summary = shows_summary);
            }
        }
        CoachMsg::Failed => session.coach_failed = true,
        CoachMsg::Reply(Reply::Answer(id, Answer::Study(Study::Analysis(analysis)))) => {
            session.analyses.receive(id, *analysis);
        }
        CoachMsg::Reply(Reply::Answer(id, Answer::Study(Study::Findings(next)))) => {
            let Some(review) = session.review.as_mut().filter(|review| review.question == Some(id)) else {
                return false;
            };
            Arc::make_mut(&mut review.findings).extend(*next);
            if review.findings.done {
                review.question = None;
                store(session, effects);
                learn_from_review(session, effects);
                return true;
            }
        }
        CoachMsg::Reply(_) => {}
    }
    false
}

/// Records the open game's review, and finds the focus and the trend as of that game.
fn learn_from_review(session: &mut Session, effects: &mut Vec<Effect>) {
    let Some(summary) = session.summary().cloned() else { return };
    let run = session.recording.as_ref().and_then(|recording| recording.branch(recording.moves(), Seed(0)));
    let mut games: Vec<Habits> = Vec::new();
    let mut is_latest = false;
    if let Some(run) = run.filter(|run| !run.assisted && !session.is_too_short()) {
        let own = PastReview { key: key(&run.game), level: summary.level, habits: summary.habits.clone() };
        session.history.reviews = with_line(&session.history.reviews, &own.line());
        effects.push(Effect::Record(List::Reviews, own.line()));
        let reviews = session.history.reviews();
        is_latest = reviews.last().is_some_and(|last| last.key == own.key);
        games.extend(reviews.into_iter().take_while(|past| past.key != own.key).map(|past| past.habits));
    }
    games.push(summary.habits);
    let (focus, trend) = (Focus::of(&games), Trend::of(&games));
    effects
        .extend(is_latest.then(|| Effect::Record(List::Focus, focus_line(focus.map(|focus| focus.habit)))));
    if let Some(review) = &mut session.review {
        (review.focus, review.trend) = (focus, trend);
    }
}
