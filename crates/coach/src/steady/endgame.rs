//! The odds in an endgame, which are the coach's own chance of making the goal.

use solver::endgame::{Stage, Table};
use solver::grid::Grid;

use super::goal::Goal;

// The table describes play without a search. These constants are fitted to games with one, and
// `lab calibration` checks the result. A risk is minus the logarithm of a chance, so that risks add up.

/// In a later stage, a search avoids half of a risk of this size, and little of a larger one.
const HALVED_RISK: f32 = 0.01;
/// In this stage, a search leaves this share of the risk, for each large tile short of seven.
const RISK_LEFT: f32 = 0.67;

/// Returns the chance of getting through this stage. A search saves many boards that the table gives up.
fn this_stage(table: &Table, after: Grid) -> f32 {
    let room = 7_u32.saturating_sub(after.large_bits().count_ones());
    table.chance(after).powf(RISK_LEFT.powi(room as i32))
}

/// Returns the risk of losing a later stage.
fn later_risk(table: &Table, stage: Stage) -> f32 {
    let risk = -table.par(stage).ln();
    risk * risk / (risk + HALVED_RISK)
}

/// Returns the coach's chance to make `goal`, after a slide and before its new tile.
pub fn coach_chance(table: &Table, after: Grid, goal: Goal) -> f32 {
    let made = after.only_from(goal.0).sum() + (1 << goal.0);
    let stages = std::iter::successors(Some(Stage::of(after)), |stage| Some(stage.next()));
    let later = stages.take(Stage::until(after, made)).skip(1).map(|stage| later_risk(table, stage));
    this_stage(table, after) * (-later.sum::<f32>()).exp()
}
