//! Starts and stops the review of the open game, and takes in the coach's replies.

use std::sync::Arc;

use coach::protocol::{Answer, Question, Reply, Study, decode, encode};
use coach::review::{Findings, Focus, Habits, Trend};

use super::effect::{Effect, StorageKey};
use super::session::{Review, Session};
use crate::library::{PastReview, Record};
use crate::model::coach::CoachMsg;

/// The focus rests on this many earlier reviews at most.
const EARLIER_REVIEWS: usize = 500;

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
            learn_from_review(session, effects);
        }
        None => begin(session, effects),
    }
}

/// Makes this review the one that the game's page leads back to.
pub fn store(session: &mut Session, effects: &mut Vec<Effect>) {
    if let Some(findings) = session.findings().filter(|_| session.place().moves > 0) {
        let findings = if findings.is_done() && !session.review_lacks_table() {
            encode(&**findings)
        } else {
            Vec::new()
        };
        session.stored.set(StorageKey::Game, session.source.clone(), effects);
        session.stored.set(StorageKey::Findings, findings, effects);
    }
}

pub fn retry(session: &mut Session, effects: &mut Vec<Effect>) {
    session.coach_failed = false;
    session.analyses.forget();
    if session.findings().is_some_and(|findings| !findings.is_done()) || session.review_lacks_table() {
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
            if review.findings.is_done() {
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

/// Finds the focus and the trend as of the open game, and adds the review to the player's record of it.
fn learn_from_review(session: &mut Session, effects: &mut Vec<Effect>) {
    let (Some(summary), Some(end)) = (session.summary(), session.recording.as_ref().map(|game| game.last()))
    else {
        return;
    };
    let own = session.own_game().filter(|own| own.stands_at(end.board, end.tally));
    let mut games: Vec<Habits> = Vec::new();
    if let Some(own) = own.filter(|own| own.is_own() && own.is_kept() && own.is_long()) {
        let earlier = session.library.games.all().iter().take_while(|game| game.id != own.id);
        let habits = earlier.filter_map(Record::own_review).map(|review| &review.habits);
        games.extend(habits.filter(|habits| !habits.each.is_empty()).cloned());
        games.drain(..games.len().saturating_sub(EARLIER_REVIEWS));
    }
    games.push(summary.habits.clone());
    let (focus, trend) = (Focus::of(&games), Trend::of(&games));

    let mut habits = summary.habits.clone();
    habits.each.iter_mut().for_each(|evidence| evidence.example = None);
    // The same review again must not bring back a focus that the player has dismissed.
    if let Some(own) = own.filter(|own| own.review.as_ref().is_none_or(|past| past.habits != habits)) {
        let review =
            PastReview { revision: 0, level: summary.level, focus: focus.map(|focus| focus.habit), habits };
        session.library.set_review(own.id, review, effects);
    }
    if let Some(review) = &mut session.review {
        (review.focus, review.trend) = (focus, trend);
    }
}
