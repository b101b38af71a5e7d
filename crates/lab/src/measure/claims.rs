//! Has the `claims` crate check what the coach says: of every puzzle, and of the boards and endings of simulated games.

use std::collections::BTreeMap;

use claims::{Flaw, Report, check, check_ending};
use coach::Coach;
use coach::judge::{Grade, analyse};
use coach::words::{Form, Words};
use course::{Orientation, Puzzle};
use engine::{Board, Direction, Seed};
use solver::grid::Slides;

use crate::arguments::Sample;
use crate::players::Played;
use crate::players::crowd::{Kind, everyone};
use crate::stats;

/// This many boards of a game are checked, evenly spread, and its last few.
const SPREAD: usize = 4;
const LAST: usize = 2;

#[derive(Default)]
struct Tally {
    texts: usize,
    kinds: BTreeMap<&'static str, usize>,
    flaws: Vec<(String, Flaw)>,
}

impl Tally {
    fn add(&mut self, board: Board, text: &str, report: Report) {
        self.texts += 1;
        report.kinds.into_iter().for_each(|kind| *self.kinds.entry(kind).or_default() += 1);
        self.flaws.extend(report.flaws.into_iter().map(|flaw| (format!("{} {text}", board.code()), flaw)));
    }

    fn check(&mut self, text: &str, board: Board, praised: Direction, refused: &[Direction]) {
        self.add(board, text, check(text, board, praised, refused));
    }

    fn puzzle(&mut self, puzzle: &Puzzle) {
        let words = Words::english();
        for (board, step) in puzzle.line() {
            let refused = Vec::from_iter(step.faults.iter().map(|&(wrong, _)| wrong));
            for form in [Form::Hint, Form::First] {
                let text = words.praise(board, (step.answer, step.merit), &step.objections(), form);
                self.check(&text, board, step.answer, &refused);
            }
            for &(wrong, fault) in &step.faults {
                let text = words.reason(fault, board, Form::Lacking, wrong).unwrap_or_default();
                self.check(&text, board, step.answer, &[]);
            }
        }
    }

    /// Checks the hint, and the comment on each open move.
    fn board(&mut self, coach: &mut Coach, board: Board) {
        let words = Words::english();
        for played in board.open_directions() {
            let analysis = analyse(coach, board, Some(played));
            let Some(advice) = &analysis.advice else { return };
            let is_refused = |way: &Direction| Grade::of(&advice.shown, *way) > Some(Grade::Good);
            let refused = Vec::from_iter(board.open_directions().filter(is_refused));
            if played == advice.direction {
                self.check(&words.hint(advice), board, played, &refused);
            }
            // The comment on a worse move argues against that move alone.
            let (praised, refused) =
                if is_refused(&played) { (advice.direction, vec![played]) } else { (played, refused) };
            self.check(&words.comment(&analysis), board, praised, &refused);
        }
    }

    fn game(&mut self, coach: &mut Coach, game: &Played) {
        let count = game.moves.len();
        for at in
            (1..=SPREAD).map(|part| part * count / (SPREAD + 1)).chain((0..count).rev().step_by(3).take(LAST))
        {
            self.board(coach, game.moves[at].0);
        }
        // An ending looks no further back than this.
        let end = Played { moves: game.moves[count.saturating_sub(100)..].to_vec(), last: game.last };
        if let Some(ending) = end.review(coach).summary().ending {
            let text = Words::english().ending(&ending, ending.at + 1);
            self.add(game.last, &text, check_ending(&text, &end.moves, end.last));
        }
    }

    fn games(coach: &mut Coach, seeds: impl Iterator<Item = Seed>) -> Self {
        // The searching coach's games are long, and it seldom errs.
        let people = Vec::from_iter(
            everyone()
                .into_iter()
                .filter(|person| !matches!(person.kind, Kind::Coach(2..) | Kind::Planner(3..))),
        );
        let (slides, mut tally) = (Slides::default(), Self::default());
        for (seed, person) in seeds.zip(people.iter().cycle().step_by(3)) {
            let game = person.play(coach, &slides, seed);
            tally.game(coach, &game);
        }
        tally
    }

    fn print(&self, name: &str) {
        self.flaws.iter().for_each(|(text, flaw)| println!("{text}\n  {flaw:?}"));
        println!("{name}: {} texts, {} flaws. Sentences: {:?}", self.texts, self.flaws.len(), self.kinds);
    }
}

pub fn print(coach: &mut Coach, puzzles: &[Puzzle], sample: &Sample) {
    let (mut tally, mut sound) = (Tally::default(), 0);
    for (number, puzzle) in (0..).zip(puzzles) {
        let flaws = tally.flaws.len();
        tally.puzzle(&puzzle.turned(Orientation::new(number)));
        sound += usize::from(tally.flaws.len() == flaws);
    }
    tally.print("Puzzles");
    println!("Puzzles without a flaw: {}", stats::share(sound, puzzles.len()));
    let count = sample.count;
    Tally::games(coach, sample.seeds())
        .print(&format!("{count} games, with {} boards and the ending of each", SPREAD + LAST));
}

#[cfg(test)]
mod tests {
    use course::Course;

    use super::*;

    #[test]
    fn every_sentence_on_a_puzzle_is_true_and_tells_the_answer_apart() {
        let mut tally = Tally::default();
        for (number, puzzle) in (0..).zip(&Course::shipped().unwrap().puzzles) {
            tally.puzzle(&puzzle.turned(Orientation::new(number)));
        }
        assert_eq!(tally.flaws, []);
        assert!(tally.texts > 6000 && tally.kinds.len() >= 15, "{:?}", tally.kinds);
    }

    #[test]
    fn every_hint_comment_and_ending_is_true_and_tells_the_moves_apart() {
        let mut coach =
            Coach::new(solver::weights::read(include_bytes!("../../../solver/weights.bin")).unwrap());
        let tally = Tally::games(&mut coach, (0..25).map(Seed));
        assert_eq!(tally.flaws, []);
        assert!(tally.texts > 500 && tally.kinds.len() >= 25, "{:?}", tally.kinds);
    }
}
