//! The open questions. They take turns, one search each, so a hint never waits for a review.

use std::collections::VecDeque;

use coach::Coach;
use coach::judge::{Advice, advise, analyse, examine, judge, own_move};
use coach::protocol::{Answer, Question, QuestionId, Reply, Request, Study, WordedAdvice};
use coach::review::{Findings, Review};
use coach::words::Words;
use solver::endgame::{is_endgame, is_late};
use solver::grid::Grid;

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

    /// Returns whether the opening's weights are enough for every open question.
    pub fn is_opening(&self) -> bool {
        self.0.iter().all(|(_, job)| matches!(job, Job::New(question) if question.is_opening()))
    }

    /// Returns whether the endgame table has a part in a question that is still waiting.
    pub fn needs_table(&self) -> bool {
        let is_in = |board| is_endgame(Grid::fitted(board));
        self.0.iter().any(|(_, job)| match job {
            Job::New(
                Question::Advice(board)
                | Question::Remark(board, _)
                | Question::Analysis(board, _)
                | Question::Examination(board, _),
            ) => is_in(*board),
            Job::New(Question::Move(board)) => is_late(*board),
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
            Job::New(Question::Move(board)) => Answer::Move(own_move(coach, board, Advice::EFFORT)),
            Job::New(Question::Remark(board, played)) => {
                let verdict = judge(coach, board, played)?;
                Answer::Remark(words.remark(&verdict), verdict.is_mistake())
            }
            Job::New(Question::Analysis(board, played)) => {
                Answer::Study(Study::Analysis(Box::new(analyse(coach, board, played))))
            }
            Job::New(Question::Examination(board, played)) => {
                Answer::Study(Study::Analysis(Box::new(examine(coach, board, played))))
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
    use engine::{Action, Board, Direction, Game, Generator, Seed, Start};

    use super::*;

    #[test]
    fn only_an_endgame_or_autoplay_from_4096_needs_the_table() {
        let [early, three, four] = ["ba98100000000000", "dcb8100000000000", "dcba100000000000"]
            .map(|code| Board::from_code(code).unwrap());
        let review =
            |boards: [Board; 2]| Question::Review(boards.map(|board| (board, Direction::Down)).into(), early);
        for (question, is_needed) in [
            (Question::Advice(three), false),
            (Question::Advice(four), true),
            (Question::Move(early), false),
            (Question::Move(three), true),
            (Question::Remark(four, Direction::Down), true),
            (Question::Analysis(four, None), true),
            (Question::Examination(four, None), true),
            (review([early, three]), false),
            (review([three, four]), true),
        ] {
            let mut queue = Queue::default();
            queue.receive(Request::Ask(QuestionId(1), question.clone()));
            assert_eq!(queue.needs_table(), is_needed, "{question:?}");
        }
    }

    #[test]
    fn the_openings_weights_answer_as_the_whole_network_does_until_they_are_not_enough() {
        let network = solver::weights::read(include_bytes!("../../solver/weights.bin")).unwrap();
        let opening = solver::weights::read_opening(&solver::weights::write_opening(&network)).unwrap();
        let mut coaches = [Coach::new(network), Coach::new(opening)];
        let (mut same, mut different) = (0, 0);
        for seed in 0..8 {
            let (mut game, mut keys) = (Game::new(Start::seeded(Seed(seed))), Generator::new(Seed(!seed)));
            for _ in 0..200 {
                let (board, way) = (game.board(), Direction::ALL[keys.below(4) as usize]);
                for question in [Question::Advice(board), Question::Move(board), Question::Remark(board, way)]
                {
                    let mut queues = [(); 2].map(|()| Queue::default());
                    queues
                        .iter_mut()
                        .for_each(|queue| queue.receive(Request::Ask(QuestionId(1), question.clone())));
                    let is_opening = queues[0].is_opening();
                    if is_opening || different == 0 {
                        let [whole, part] =
                            [0, 1].map(|at| queues[at].step(&mut coaches[at], Words::english()));
                        assert!(!is_opening || whole == part, "{question:?}");
                        same += u32::from(is_opening);
                        different += u32::from(whole != part);
                    }
                }
                game.apply(Action::Move(way));
            }
        }
        assert!(same > 1000 && different > 0, "{same}, {different}");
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
        assert!(findings.is_done() && matches!(findings.mistakes[..], [(0, _)]));
    }
}
