//! Chooses a move in the taught style. The odds and the exact survival rule moves out, and the
//! search picks among the rest, with a head start for the corner and its row.

use engine::{Board, Direction, Tile};

use crate::goal::Level;
use crate::structure::Home;
use crate::{Coach, Effort, Grid, Odds, Slides, Style};

/// A move whose odds are this far below the highest is not advised.
pub const CLEARLY_WORSE: f32 = 0.04;
/// Nor is one that gives up this much of the chance to last, unless every safer move is twice that
/// far below it.
const RECKLESS: f32 = 0.25;
/// A move that gives up this much of it gets no head start for its style.
const RISKY: f32 = 0.02;

/// What the corner, and an ordered row beside it, multiply a move's value by.
const CORNERED: f32 = 1.06;
const ORDERED: f32 = 1.08;
/// Before 2048 the network cares little for the corner. So a sure way back to it adds this, and a
/// sure forced move out of it takes that away.
const HOMEWARD: f32 = 0.06;
const FORCED_OUT: f32 = 0.1;
/// Before 2048 the network finds nearly every move safe, so the odds help to choose.
const EARLY_ODDS: f32 = 0.3;

/// Before 512 its values say least, and a habit is being formed, so the head start counts this many times.
const OPENING_POWER: i32 = 4;

/// One for each direction, and `None` for a move that is out.
type Scores = [Option<f32>; 4];

fn only(scores: Scores, still_in: Scores) -> Scores {
    std::array::from_fn(|at| still_in[at].and(scores[at]))
}

fn within(scores: Scores, margin: f32) -> Scores {
    let top = scores.into_iter().flatten().fold(0.0, f32::max);
    scores.map(|score| score.filter(|&score| score >= top - margin))
}

/// The chance that so many more moves can have the largest tile on `corner`, if every new tile is a 2.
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
    // Sooner is better, so each number of moves counts. An open board has too many lines for three.
    let furthest = if board.empty_cells().count() > 7 { 2 } else { 3 };
    let ways = (1..=furthest).map(|moves| way_home(slides, grid, corner, moves));
    1.0 + HOMEWARD * ways.sum::<f32>() / furthest as f32
}

impl Coach {
    /// The move to advise, unless the board is stuck. A node budget is its mean over a game.
    pub fn best_move(&mut self, board: Board, effort: Effort) -> Option<Direction> {
        self.choose(board, &self.odds(board), effort)
    }

    pub(crate) fn choose(&mut self, board: Board, odds: &Odds, effort: Effort) -> Option<Direction> {
        let survival = only(self.slides.survival(board), within(odds.chances, 2.0 * CLEARLY_WORSE));
        let promising = within(only(odds.chances, within(survival, RECKLESS)), CLEARLY_WORSE);
        if self.is_specialist_in(board) {
            // It knows what a formation is worth, so none needs a head start.
            return self.search_among(board, promising.map(|chance| chance.and(Some(1.0))), effort);
        }
        let (safe, home) = (within(only(survival, promising), RISKY), Home::of(board));
        let early = board.largest() < Some(Tile::GOAL);
        let opening = Level::at(Grid::fitted(board).two_largest().0) == Level::Beginner;
        let favour = Direction::ALL.map(|direction| {
            let at = direction as usize;
            let chance = promising[at]?;
            let style =
                if safe[at].is_some() { head_start(&self.slides, board, home, direction) } else { 1.0 };
            let style = if opening { style.powi(OPENING_POWER) } else { style };
            Some(if early { style + EARLY_ODDS * chance } else { style })
        });
        self.search_among(board, favour, effort)
    }
}
