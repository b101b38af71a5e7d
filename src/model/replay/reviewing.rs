//! Starts and stops the review of the open game, and takes in the coach's replies.

use std::sync::Arc;

use coach::protocol::{Answer, Question, Reply, Study, decode, encode};
use coach::review::Findings;

use super::effects::Effect;
use super::review::Review;
use super::session::Session;
use super::storage_key::StorageKey;
use crate::model::coach::CoachMsg;

impl Session {
    pub fn begin_review(&mut self, effects: &mut Vec<Effect>) {
        let Some(recording) = self.require_game() else { return };
        self.discard_review(effects);
        let moves = recording.frames().windows(2).filter_map(|pair| Some((pair[0].board, pair[1].step?.0)));
        let question = self.coach.ask(Question::Review(moves.collect(), recording.last().board), effects);
        // A player who has stepped into the game wants the comment on that move.
        let shows_summary = self.at == recording.moves();
        self.review = Some(Review { question: Some(question), shows_summary, ..Review::default() });
        self.coach_failed = false;
        self.store_review(effects);
    }

    pub fn discard_review(&mut self, effects: &mut Vec<Effect>) {
        if let Some(id) = self.review.take().and_then(|review| review.question) {
            self.coach.cancel(id, effects);
        }
    }

    /// Takes the review from storage if it is of the open game, and otherwise begins it again.
    pub(super) fn restore_review(&mut self, effects: &mut Vec<Effect>) {
        let is_of_this_game = |findings: &Findings| {
            self.stored.get(StorageKey::Game) == self.source
                && findings.best_odds.len() == self.place().moves + 1
        };
        match decode(self.stored.get(StorageKey::Findings)).filter(is_of_this_game) {
            Some(findings) => {
                self.review = Some(Review { findings: Arc::new(findings), ..Review::default() });
                self.learn_from_review(&mut Vec::new());
            }
            None => self.begin_review(effects),
        }
    }

    /// Makes this review the one that the game's page leads back to.
    pub(super) fn store_review(&mut self, effects: &mut Vec<Effect>) {
        if let Some(findings) = self.findings().filter(|_| self.place().moves > 0) {
            let findings =
                if findings.done && !self.is_review_rough() { encode(&**findings) } else { Vec::new() };
            self.stored.set(StorageKey::Game, self.source.clone(), effects);
            self.stored.set(StorageKey::Findings, findings, effects);
        }
    }

    /// Returns whether the review lacks the table of an endgame that the game reaches.
    pub fn is_review_rough(&self) -> bool {
        let frames = self.recording.as_ref().filter(|_| self.review.is_some()).map(|game| game.frames());
        frames.unwrap_or_default().iter().any(|frame| self.coach.is_rough_on(frame.board))
    }

    pub(super) fn retry(&mut self, effects: &mut Vec<Effect>) {
        self.coach_failed = false;
        self.analyses.forget();
        if self.findings().is_some_and(|findings| !findings.done) || self.is_review_rough() {
            self.begin_review(effects);
        }
    }

    /// Takes in a message from the coach, and returns whether it finished the review.
    pub(super) fn hear(&mut self, msg: CoachMsg<Study>, effects: &mut Vec<Effect>) -> bool {
        let is_late_table = self.coach.is_late_table(&msg);
        let was_rough = is_late_table && self.is_review_rough();
        self.coach.follow_download(&msg, effects);
        match msg {
            _ if is_late_table => {
                self.analyses.forget();
                if was_rough {
                    let shows_summary = self.review.as_ref().is_some_and(|review| review.shows_summary);
                    self.begin_review(effects);
                    self.review.iter_mut().for_each(|review| review.shows_summary = shows_summary);
                }
            }
            CoachMsg::Failed => self.coach_failed = true,
            CoachMsg::Reply(Reply::Answer(id, Answer::Study(Study::Analysis(analysis)))) => {
                self.analyses.receive(id, *analysis);
            }
            CoachMsg::Reply(Reply::Answer(id, Answer::Study(Study::Findings(next)))) => {
                let Some(review) = self.review.as_mut().filter(|review| review.question == Some(id)) else {
                    return false;
                };
                Arc::make_mut(&mut review.findings).extend(*next);
                if review.findings.done {
                    review.question = None;
                    self.store_review(effects);
                    self.learn_from_review(effects);
                    return true;
                }
            }
            CoachMsg::Reply(_) => {}
        }
        false
    }
}
