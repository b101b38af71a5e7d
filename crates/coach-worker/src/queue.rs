//! The open questions. They take turns, one search each, so a hint never waits for a review.

use std::collections::VecDeque;

use coach::Coach;
use coach::judge::{Advice, advise, analyse, best_move, judge};
use coach::protocol::{Answer, Question, QuestionId, Reply, Request, Study, WordedAdvice};
use coach::review::{Findings, Review};
use coach::words::Words;
use solver::endgame::Endgame;

/// A review reports in about this many instalments.
const INSTALMENTS: usize = 200;
/// Every instalment but the last covers at least this many moves.
const LEAST_MOVES: usize = 40;

enum Job {
    New(Question),
    /// The game has `moves` moves, and the page has the findings for the first `told` of them.
    Reviewing {
        review: Box<Review>,
        told: usize,
        moves: usize,
    },
}

#[derive(Default)]
pub struct Queue(VecDeque<(QuestionId, Job)>);

impl Queue {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Returns whether a question that is still waiting holds a board of `endgame`.
    pub fn asks_about(&self, endgame: Endgame) -> bool {
        let is_in = |board| Endgame::of(board) == Some(endgame);
        self.0.iter().any(|(_, job)| match job {
            Job::New(
                Question::Advice(board)
                | Question::Move(board)
                | Question::Remark(board, _)
                | Question::Analysis(board, _),
            ) => is_in(*board),
            Job::New(Question::Review(played, _)) => played.iter().any(|&(board, _)| is_in(board)),
            Job::Reviewing { .. } => false,
        })
    }

    pub fn receive(&mut self, request: Request) {
        match request {
            Request::Ask(id, question) => self.0.push_back((id, Job::New(question))),
            Request::Cancel(id) => self.0.retain(|(open, _)| *open != id),
        }
    }

    pub fn step(&mut self, coach: &mut Coach, words: Words) -> Option<Reply> {
        let (id, job) = self.0.pop_front()?;
        let answer = match job {
            Job::New(Question::Advice(board)) => {
                Answer::Advice(advise(coach, board).map(|advice| WordedAdvice::new(&advice, words)))
            }
            Job::New(Question::Move(board)) => Answer::Move(best_move(coach, board, Advice::EFFORT)),
            Job::New(Question::Remark(board, played)) => {
                let verdict = judge(coach, board, played)?;
                Answer::Remark(words.remark(&verdict), verdict.is_mistake())
            }
            Job::New(Question::Analysis(board, played)) => {
                Answer::Study(Study::Analysis(Box::new(analyse(coach, board, played))))
            }
            Job::New(Question::Review(played, last)) => {
                let (moves, review) = (played.len(), Box::new(Review::new(played, last)));
                self.0.push_back((id, Job::Reviewing { review, told: 0, moves }));
                return None;
            }
            Job::Reviewing { mut review, told, moves } => {
                review.step(coach);
                let judged = review.verdicts().len();
                let is_due = review.is_done() || judged - told >= LEAST_MOVES.max(moves / INSTALMENTS);
                let findings = is_due.then(|| Findings::of(&review, told));
                if !review.is_done() {
                    let told = if is_due { judged } else { told };
                    self.0.push_back((id, Job::Reviewing { review, told, moves }));
                }
                Answer::Study(Study::Findings(Box::new(findings?)))
            }
        };
        Some(Reply::Answer(id, answer))
    }
}

#[cfg(test)]
mod tests {
    use coach::protocol::{decode, encode};
    use engine::{Board, Direction};

    use super::*;

    #[test]
    fn only_a_board_of_an_endgame_asks_about_it() {
        let [four, five, six] = ["dcba100000000000", "dcba100900000000", "edcb109a00000000"]
            .map(|code| Board::from_code(code).unwrap());
        for (question, asked) in [
            (Question::Advice(four), [false, false]),
            (Question::Remark(five, Direction::Down), [true, false]),
            (Question::Analysis(six, None), [false, true]),
            (
                Question::Review([four, five, six].map(|board| (board, Direction::Down)).into(), four),
                [true, true],
            ),
        ] {
            let mut queue = Queue::default();
            queue.receive(Request::Ask(QuestionId(1), question));
            assert_eq!([Endgame::Five, Endgame::Six].map(|endgame| queue.asks_about(endgame)), asked);
        }
    }

    #[test]
    fn questions_take_turns_and_each_can_be_cancelled() {
        let mut coach =
            Coach::new(solver::weights::read(include_bytes!("../../solver/weights.bin")).unwrap());
        let [before, last] =
            ["9a8b456756891340", "9a81456b56871349"].map(|code| Board::from_code(code).unwrap());
        let review = Question::Review(vec![(before, Direction::Down)], last);
        let mut queue = Queue::default();
        for (id, question) in
            (1..).zip([review.clone(), review, Question::Advice(last), Question::Advice(before)])
        {
            queue.receive(decode(&encode(&Request::Ask(QuestionId(id), question))).unwrap());
        }
        queue.step(&mut coach, Words::english());
        queue.receive(Request::Cancel(QuestionId(1)));
        queue.receive(Request::Cancel(QuestionId(3)));

        let mut answers: Vec<(u32, Answer)> = Vec::new();
        while !queue.is_empty() {
            if let Some(Reply::Answer(id, answer)) =
                queue.step(&mut coach, Words::english()).and_then(|reply| decode(&encode(&reply)))
            {
                answers.push((id.0, answer));
            }
        }
        let [(4, Answer::Advice(advice)), (2, Answer::Study(Study::Findings(findings)))] = &answers[..]
        else {
            panic!("{answers:?}")
        };
        assert_eq!(
            *advice,
            advise(&mut coach, before).map(|advice| WordedAdvice::new(&advice, Words::english()))
        );
        assert!(findings.done && matches!(findings.mistakes[..], [(0, _)]));
    }
}
