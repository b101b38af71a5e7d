//! The coach's analyses of single boards. The open mode says which it needs.

use std::collections::VecDeque;

use coach::judge::Analysis;
use coach::protocol::{Question, QuestionId};
use engine::{Board, Direction};

use super::effect::Effect;
use crate::model::coach::CoachClient;

/// This many are enough for stepping back and forth around a move.
const REMEMBERED: usize = 64;

/// A board, and the move from it that is to be judged.
pub type AnalysisRequest = (Board, Option<Direction>);

#[derive(Debug, Default)]
pub struct Analyses {
    known: VecDeque<(AnalysisRequest, Analysis)>,
    asked: Vec<(AnalysisRequest, QuestionId)>,
    /// Whether they are for a test, and so have fine grades.
    are_fine: bool,
}

impl Analyses {
    pub fn get(&self, request: AnalysisRequest) -> Option<&Analysis> {
        self.known.iter().find(|(known, _)| *known == request).map(|(_, analysis)| analysis)
    }

    /// Asks for those that are missing, and cancels every other question.
    pub fn want(&mut self, wanted: &[AnalysisRequest], coach: &mut CoachClient, effects: &mut Vec<Effect>) {
        for (_, id) in self.asked.extract_if(.., |(request, _)| !wanted.contains(request)) {
            coach.cancel(id, effects);
        }
        for &(board, played) in wanted {
            let request = (board, played);
            if self.get(request).is_none() && self.asked.iter().all(|&(asked, _)| asked != request) {
                let question = if self.are_fine { Question::Examination } else { Question::Analysis };
                self.asked.push((request, coach.ask(question(board, played), effects)));
            }
        }
    }

    pub fn set_fine(&mut self, are_fine: bool, coach: &mut CoachClient, effects: &mut Vec<Effect>) {
        if std::mem::replace(&mut self.are_fine, are_fine) != are_fine {
            self.want(&[], coach, effects);
            self.forget();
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
