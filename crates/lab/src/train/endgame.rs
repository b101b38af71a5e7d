//! Trains the endgame table. A first pass learns the weights, and a second pass learns the corrections
//! for the hard stages.

use std::fs;

use anyhow::{Context, Result};
use solver::endgame::{CORRECTIONS, Stage, Table, WEIGHTS, is_late};
use solver::grid::{Grid, Slides};

use super::rounds::Plan;
use super::tries::play_round;

/// The first pass has this many moves for each move of the second.
const FIRST_PASS_SHARE: u64 = 10;

/// Returns the stages of the late game, each as many times as it deserves practice. Games are lost
/// where merged tiles crowd the board, and fewer games come to the stages after 32768.
fn timetable() -> Vec<Stage> {
    let times = |stage: Stage| {
        let lesser = stage.merged().count_ones() - stage.large_tiles();
        let crowding = [10, 10, 10, 12, 22, 80, 400, 240][stage.large_tiles() as usize];
        crowding * [2, 3, 4, 6][lesser as usize] / if stage.merged() < 32768 { 4 } else { 48 }
    };
    let late = Stage::all().filter(|stage| is_late(Grid(stage.merged().max(1).ilog2().into()).board()));
    late.flat_map(|stage| vec![stage; times(stage).max(1)]).collect()
}

/// Returns the hard stages, and the stages that lead to them and so supply their entries.
fn hard_timetable() -> Vec<Stage> {
    let wanted = timetable().into_iter().filter(|stage| stage.is_hard() || stage.next().is_hard());
    // Every game that makes 32768 must pass the hard stages before it.
    wanted.flat_map(|stage| vec![stage; if stage.merged() < 32768 { 6 } else { 1 }]).collect()
}

/// Returns the weights of one pass, and the block's pars, which are near enough to the snake's for a search.
fn pass<const COUNT: usize>(plan: &Plan, first: Option<&Table>) -> Result<(Vec<f32>, Vec<f32>)> {
    let (slides, timetable) =
        (Slides::default(), if first.is_some() { hard_timetable() } else { timetable() });
    let mut learned = plan.run(COUNT + 2 * Stage::COUNT, |learned, entries, round| {
        play_round::<COUNT>(&slides, first, &timetable, learned, entries, round);
    })?;
    let pars = learned.drain(COUNT..).take(Stage::COUNT).collect();
    Ok((learned, pars))
}

/// Returns the table's file.
pub fn train(plan: &Plan) -> Result<Vec<u8>> {
    // The first pass is kept until the end, so that a run can go on in the middle of the second.
    let kept = plan.checkpoint.with_extension(format!("{}-{}.checkpoint", plan.seed.0, plan.moves));
    if !kept.exists() {
        let (weights, pars) = pass::<WEIGHTS>(plan, None)?;
        fs::write(&kept, Table::write(&weights, &vec![0.0; CORRECTIONS], &pars))?;
    }
    let first = Table::read(&fs::read(&kept)?).with_context(|| format!("cannot use {}", kept.display()))?;
    let second = Plan { moves: plan.moves / FIRST_PASS_SHARE, ..*plan };
    let (corrections, pars) = pass::<CORRECTIONS>(&second, Some(&first))?;
    fs::remove_file(kept)?;
    Ok(first.corrected(&corrections, &pars))
}
