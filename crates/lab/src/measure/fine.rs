//! Measures the endgames of Learn: how fair their starts are, and how far their fine grades can be trusted.

use coach::Coach;
use coach::judge::{Advice, best_move};
use coach::odds::{Cost, FINE_EFFORT, fine_costs, raw_odds};
use course::Endgame;
use engine::{Board, Direction, Generator, Seed};
use solver::search::Effort;

use crate::cores::on_each_core;
use crate::{Sample, stats};

/// This is 50 times the budget of a grade.
const FAR_DEEPER: Effort = Effort::Nodes(10_000_000);
/// The coach plays the tries with this budget.
const QUICK: Effort = Effort::Nodes(3000);
/// The losses are reported in these ranges, in tenths of a percentage point.
const RANGES: [(u32, u32); 3] = [(1, 9), (10, 94), (95, 1000)];

/// Returns the boards of one try, and whether it made the goal.
fn play(coach: &mut Coach, endgame: Endgame, seed: Seed) -> (Vec<Board>, bool) {
    let mut generator = Generator::new(seed);
    let (mut board, mut boards) = (endgame.deal(Endgame::USUAL_CORNER, &mut generator), Vec::new());
    while board.largest() < Some(endgame.goal)
        && let Some(slide) = best_move(coach, board, QUICK).and_then(|way| board.slide(way))
    {
        boards.push(board);
        board = slide.board;
        generator.spawn(&mut board);
    }
    (boards, board.largest() >= Some(endgame.goal))
}

/// Returns the cost of each move but the advised one, as graded and by the far deeper search.
fn compare(coach: &mut Coach, board: Board) -> Option<Vec<[Cost; 2]>> {
    let (odds, best) = (raw_odds(coach, board), best_move(coach, board, Advice::EFFORT)?);
    let graded = fine_costs(coach, board, &odds, best, FINE_EFFORT)?;
    let deep = fine_costs(coach, board, &odds, best, FAR_DEEPER)?;
    let others = Direction::ALL.into_iter().filter(|&way| way != best);
    Some(others.filter_map(|way| Some([graded[way as usize]?, deep[way as usize]?])).collect())
}

pub fn print(coaches: &mut [Coach], sample: &Sample) {
    let (seeds, mut boards) = (Vec::from_iter(sample.seeds()), Vec::new());
    for endgame in Endgame::all() {
        let tries = on_each_core(coaches, &seeds, |coach, &seed| play(coach, endgame, seed));
        println!(
            "{endgame}: made {}",
            stats::share(tries.iter().filter(|(_, made)| *made).count(), tries.len())
        );
        for ((own, _), &seed) in tries.iter().zip(&seeds) {
            boards.push(own[Generator::new(seed).below(own.len() as u32) as usize]);
        }
    }
    let costs = on_each_core(coaches, &boards, |coach, &board| compare(coach, board));
    let costs = Vec::from_iter(costs.into_iter().flatten().flatten());
    for (least, most) in RANGES {
        let own = costs.iter().filter(|[graded, _]| (least..=most).contains(&graded.tenths));
        let mut errors = Vec::from_iter(own.map(|[graded, deep]| graded.tenths.abs_diff(deep.tenths)));
        errors.sort_unstable();
        let points = |tenths: u32| f64::from(tenths) / 10.0;
        let at = |percent: usize| errors.get(errors.len() * percent / 100).copied().unwrap_or_default();
        println!(
            "{} moves that cost {} to {} points: median error {}, and 90% within {}",
            errors.len(),
            points(least),
            points(most),
            points(at(50)),
            points(at(90))
        );
    }
}
