//! Describes the shipped puzzles, and tests a sample of their answers on fresh, whole games.

use coach::Coach;
use coach::odds::standings;
use coach::steady::Standing;
use course::{Puzzle, Theme};
use engine::Direction;

use super::proof::play_out;
use super::solvers::Habits;
use crate::arguments::Sample;
use crate::stats;

const GAMES: u64 = 400;

pub fn print(coach: &Coach, puzzles: &[Puzzle], sample: &Sample) {
    let count = |is_one: &dyn Fn(&Puzzle) -> bool| puzzles.iter().filter(|puzzle| is_one(puzzle)).count();
    for theme in Theme::ALL {
        println!("{}: {}", theme.id(), count(&|puzzle| puzzle.theme == theme));
    }
    for steps in 1..=3 {
        println!("{steps} moves: {}", count(&|puzzle| puzzle.steps.len() == steps));
    }
    for difficulty in 0..=10 {
        println!("difficulty {difficulty}: {}", count(&|puzzle| puzzle.difficulty == difficulty));
    }
    let mut habits = Habits::default();
    puzzles.iter().for_each(|puzzle| habits += Habits::solving(puzzle));
    let [corner, greedy, both] = [habits.corner, habits.greedy, habits.greedy_in_corner]
        .map(|solved| 100.0 * solved / puzzles.len() as f64);
    println!(
        "solved by the corner habit {corner:.1}%, by greed {greedy:.1}%, and by both together {both:.1}%"
    );

    let chosen = puzzles.iter().step_by((puzzles.len() / sample.count as usize).max(1));
    let leads = Vec::from_iter(chosen.map(|puzzle| lead(coach, puzzle, sample)));
    let (mean, margin) = stats::mean(&leads);
    println!(
        "the first answer did best in {}",
        stats::share(leads.iter().filter(|&&lead| lead > 0.0).count(), leads.len())
    );
    println!("its lead over the best other move: {:.1} ± {:.1} points", 100.0 * mean, 100.0 * margin);
}

/// Returns how much more often the steady player makes the goal after the answer than after any other move.
fn lead(coach: &Coach, puzzle: &Puzzle, sample: &Sample) -> f64 {
    let (goal, standings) = standings(coach, puzzle.board);
    let share = |direction: Direction| {
        let start = standings[direction as usize].unwrap_or(Standing::Lost);
        let is_made = |&seed: &_| play_out(coach, start, goal, seed, usize::MAX) == Standing::Made;
        sample.seeds_for(GAMES).filter(is_made).count() as f64 / GAMES as f64
    };
    let step = &puzzle.steps[0];
    share(step.answer) - step.faults.iter().map(|&(wrong, _)| share(wrong)).fold(0.0, f64::max)
}
