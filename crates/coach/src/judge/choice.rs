//! Chooses a move in the style that the coach teaches. Moves with poor odds or a poor chance of
//! survival are ruled out first. The search then picks among the rest, with a bonus (the "head
//! start") for moves that keep the largest tile in its corner and its row in order.

use engine::{Board, Direction, Tile};
use solver::endgame::is_late;
use solver::grid::{Grid, Slides};
use solver::search::Effort;

use crate::board::{Home, Style, five_move_survival, losing_percent};
use crate::coach::Coach;
use crate::odds::{CLEARLY_WORSE, RawOdds, raw_odds};
use crate::steady::Skill;

/// A move is not advised if its chance of surviving five more moves is this far below the best,
/// unless the odds of every safer move are more than twice [`CLEARLY_WORSE`] below the highest.
const RECKLESS: f32 = 0.25;
/// Below these odds the endgame table undervalues a board, and would take reckless moves to improve it.
const IN_TROUBLE: f32 = 0.45;
/// A move whose chance of survival is this far below the best gets no head start.
const RISKY: f32 = 0.02;

/// A move's value is multiplied by `CORNERED` if it leaves the largest tile in its corner, or by
/// `ORDERED` if it also leaves that tile's row in order.
const CORNERED: f32 = 1.06;
const ORDERED: f32 = 1.08;
/// Before 2048 the network gives the corner little weight, so the multiplier is adjusted. It rises by
/// up to `HOMEWARD` with the chance of getting back to the corner, and falls by up to `FORCED_OUT`
/// with the chance of being forced out of it.
const HOMEWARD: f32 = 0.06;
const FORCED_OUT: f32 = 0.1;
/// Before 2048 the network rates nearly every move as safe, so a move's odds, times this factor, are
/// added to its multiplier.
const EARLY_ODDS: f32 = 0.3;

/// Before 512 the network's values differ least and the player is forming habits, so the head start
/// is raised to this power.
const OPENING_POWER: i32 = 4;

/// A score for each of [`Direction::ALL`], or `None` for a move that is blocked or ruled out.
type Scores = [Option<f32>; 4];

/// Keeps the scores of the moves that have not been ruled out in `still_in`.
fn only(scores: Scores, still_in: Scores) -> Scores {
    std::array::from_fn(|at| still_in[at].and(scores[at]))
}

/// Rules out each move whose score is more than `margin` below the highest.
fn within(scores: Scores, margin: f32) -> Scores {
    let top = scores.into_iter().flatten().fold(0.0, f32::max);
    scores.map(|score| score.filter(|&score| score >= top - margin))
}

/// Returns the chance that the largest tile can be on `corner` within `moves` more moves, assuming
/// that every new tile is a 2.
fn way_home(slides: &Slides, after: Grid, corner: usize, moves: u32) -> f32 {
    let largest = after.two_largest().0;
    let best = |grid: Grid| {
        let open = slides.all(grid).into_iter().map(|(moved, _)| moved).filter(|&moved| moved != grid);
        match open.clone().any(|moved| moved.exponent(corner) >= largest) {
            true => 1.0,
            false if moves == 1 => 0.0,
            false => open.map(|moved| way_home(slides, moved, corner, moves - 1)).fold(0.0, f32::max),
        }
    };
    after.free_cells().map(|two| best(Grid(after.0 | two))).sum::<f32>()
        / after.empty_bits().count_ones() as f32
}

/// Returns the multiplier that a move's value gets for keeping or regaining the corner.
fn head_start(slides: &Slides, board: Board, home: Home, direction: Direction) -> f32 {
    let Some(after) = board.slide(direction).map(|slide| slide.board) else { return 1.0 };
    let (grid, corner) = (Grid::fitted(after), home.corner().index());
    if home.holds(after) {
        let forced_out = if board.holds_goal() { 0.0 } else { 1.0 - way_home(slides, grid, corner, 1) };
        return (if Style::of(grid) == Style::Ordered { ORDERED } else { CORNERED })
            - FORCED_OUT * forced_out;
    }
    if home.holds(board) || board.holds_goal() {
        return 1.0;
    }
    // Averaging over each number of moves favours an earlier return. A board with many empty cells
    // has too many continuations to search three moves deep.
    let furthest = if board.empty_cells().count() > 7 { 2 } else { 3 };
    let ways = (1..=furthest).map(|moves| way_home(slides, grid, corner, moves));
    1.0 + HOMEWARD * ways.sum::<f32>() / furthest as f32
}

/// Rules out a move that is sure to lose at once, unless all are. Where every move loses soon, the search
/// values them alike.
fn lasting(board: Board) -> Scores {
    within(Direction::ALL.map(|way| Some(f32::from(losing_percent(board.slide(way)?.board) < 100))), 0.0)
}

/// Returns the move to advise, or `None` if the board is stuck. A node budget in `effort` is an
/// average over a game: crowded boards get more, and open boards get less.
pub fn best_move(coach: &mut Coach, board: Board, effort: Effort) -> Option<Direction> {
    let odds = raw_odds(coach, board);
    choose(coach, board, &odds, effort)
}

/// Returns the move that the coach makes when it plays by itself. From 4096 on it has no player's
/// formation to keep, so the table builds the one that it plays best.
pub fn own_move(coach: &mut Coach, board: Board, effort: Effort) -> Option<Direction> {
    let allowed = || lasting(board).map(|lasts| lasts.is_some());
    let by_table = is_late(board).then(|| coach.solver.search_table(board, allowed(), effort));
    by_table.flatten().or_else(|| best_move(coach, board, effort))
}

pub fn choose(coach: &mut Coach, board: Board, odds: &RawOdds, effort: Effort) -> Option<Direction> {
    let survival = only(five_move_survival(&coach.solver.slides, board), lasting(board));
    if coach.solver.table_for(Grid::fitted(board)).is_some() {
        // The table's search weighs risk against the formation, unless little is left of that.
        let allowed = if odds.top() < IN_TROUBLE { within(survival, RECKLESS) } else { survival };
        return coach.solver.search_table(board, allowed.map(|chance| chance.is_some()), effort);
    }
    let survival = only(survival, within(only(odds.by_direction, survival), 2.0 * CLEARLY_WORSE));
    let promising = within(only(odds.by_direction, within(survival, RECKLESS)), CLEARLY_WORSE);
    let (safe, home) = (within(only(survival, promising), RISKY), Home::of(board));
    let early = board.largest() < Some(Tile::GOAL);
    let opening = Skill::at(Grid::fitted(board).two_largest().0) == Skill::Beginner;
    let favour = Direction::ALL.map(|direction| {
        let at = direction as usize;
        let chance = promising[at]?;
        let style =
            if safe[at].is_some() { head_start(&coach.solver.slides, board, home, direction) } else { 1.0 };
        let style = if opening { style.powi(OPENING_POWER) } else { style };
        Some(if early { style + EARLY_ODDS * chance } else { style })
    });
    coach.solver.search_among(board, favour, effort)
}
