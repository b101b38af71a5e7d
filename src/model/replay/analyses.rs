//! The coach's analyses of single boards. The open mode says which it needs.

use std::collections::VecDeque;

use coach::judge::Analysis;
use coach::protocol::{Question, QuestionId};
use engine::{Board, Direction};

use super::effects::Effect;
use crate::model::coach::CoachLine;

/// This many are enough for stepping back and forth around a move.
const REMEMBERED: usize = 64;

/// A board, and the move from it that is to be judged.
pub type Subject = (Board, Option<Direction>);

#[derive(Debug, Default)]
pub struct Analyses {
    known: VecDeque<(Subject, Analysis)>,
    asked: Vec<(Subject, QuestionId)>,
}

impl Analyses {
    pub fn get(&self, subject: Subject) -> Option<&Analysis> {
        self.known.iter().find(|(known, _)| *known == subject).map(|(_, analysis)| analysis)
    }

    /// Asks for those that are missing, and cancels every other question.
    pub fn want(&mut self, wanted: &[Subject], coach: &mut CoachLine, effects: &mut Vec<Effect>) {
        for (_, id) in self.asked.extract_if(.., |(subject, _)| !wanted.contains(subject)) {
            coach.cancel(id, effects);
        }
        for &(board, played) in wanted {
            let subject = (board, played);
            if self.get(subject).is_none() && self.asked.iter().all(|&(asked, _)| asked != subject) {
                self.asked.push((subject, coach.ask(Question::Analysis(board, played), effects)));
            }
        }
    }

    /// Forgets the answers that have come, so that they are asked for again.
    pub fn forget(&mut self) {
        self.known.clear();
    }

    pub fn receive(&mut self, id: QuestionId, analysis: Analysis) {
        if let Some(place) = self.asked.iter().position(|&(_, asked)| asked == id) {
            self.known.truncate(REMEMBERED - 1);
            self.known.push_front((self.asked.remove(place).0, analysis));
        }
    }
}
