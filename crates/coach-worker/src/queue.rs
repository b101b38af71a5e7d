//! The open questions. They take turns, one search each, so a hint never waits for a review.

use std::collections::VecDeque;

use coach::protocol::{Answer, Findings, Question, QuestionId, Reply, Request};
use coach::{Coach, Review};
use engine::Board;

enum Job {
    Advice(Board),
    Review(Review),
}

#[derive(Default)]
pub struct Queue(VecDeque<(QuestionId, Job)>);

impl Queue {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn receive(&mut self, request: Request) {
        match request {
            Request::Ask(id, Question::Advice(board)) => self.0.push_back((id, Job::Advice(board))),
            Request::Ask(id, Question::Review(moves, last)) => {
                self.0.push_back((id, Job::Review(Review::new(moves, last))));
            }
            Request::Cancel(id) => self.0.retain(|(open, _)| *open != id),
        }
    }

    pub fn step(&mut self, coach: &mut Coach) -> Option<Reply> {
        match self.0.pop_front()? {
            (id, Job::Advice(board)) => {
                Some(Reply::Answer(id, Answer::Advice(coach.advise(board).map(Into::into))))
            }
            (id, Job::Review(mut review)) => {
                let before = review.percent();
                if let Some(report) = review.advance(coach) {
                    return Some(Reply::Answer(
                        id,
                        Answer::Review(Findings { report, summary: review.summary() }),
                    ));
                }
                let percent = review.percent();
                self.0.push_back((id, Job::Review(review)));
                (percent > before).then_some(Reply::Progress(id, percent as u8))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use coach::protocol::{decode, encode};
    use engine::Direction;

    use super::*;

    #[test]
    fn questions_take_turns_and_each_can_be_cancelled() {
        let mut coach = Coach::new(coach::weights::read(include_bytes!("../../coach/weights.bin")).unwrap());
        let [before, last] =
            ["9a8b456756891340", "9a81456b56871349"].map(|code| Board::from_code(code).unwrap());
        let review = Question::Review(vec![(before, Direction::Down)], last);
        let mut queue = Queue::default();
        for (id, question) in
            (1..).zip([review.clone(), review, Question::Advice(last), Question::Advice(before)])
        {
            queue.receive(decode(&encode(&Request::Ask(QuestionId(id), question))).unwrap());
        }
        queue.step(&mut coach);
        queue.receive(Request::Cancel(QuestionId(1)));
        queue.receive(Request::Cancel(QuestionId(3)));

        let mut answers: Vec<(u32, Answer)> = Vec::new();
        while !queue.is_empty() {
            if let Some(Reply::Answer(id, answer)) =
                queue.step(&mut coach).and_then(|reply| decode(&encode(&reply)))
            {
                answers.push((id.0, answer));
            }
        }
        let [(4, Answer::Advice(advice)), (2, Answer::Review(findings))] = &answers[..] else {
            panic!("{answers:?}")
        };
        assert_eq!(*advice, coach.advise(before).map(Into::into));
        assert_eq!(findings.report.moments[0].better, Some(Direction::Right));
    }
}
