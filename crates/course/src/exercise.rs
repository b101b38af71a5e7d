//! An exercise, and the search that decides whether a move can still reach its goal.

use coach::board::losing_percent;
use coach::explain::Point;
use engine::{Board, Cells, Direction, Slide, Spawn, Tile, Turn};
use serde::{Deserialize, Serialize};

use crate::rules::scripted_turn;
use crate::{Fault, Goal, Hint, Place, Refutation, Reply, Rules, Shortfall, Task};

/// After a slow move, the shown line heads for a goal that is up to this many moves beyond the par.
const SPARE_MOVES: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Exercise {
    pub board: Board,
    /// The new tile after each move, whichever way that goes.
    pub falls: Vec<Spawn>,
    pub goal: Goal,
    pub rules: Rules,
    /// The fewest moves that reach the goal. The player has exactly that many.
    pub par: usize,
}

impl Exercise {
    /// Returns a move with its scripted tile, or `None` if it is blocked.
    pub fn turn(&self, place: Place, direction: Direction) -> Option<Turn> {
        scripted_turn(&self.falls, place, direction)
    }

    /// Returns a line that keeps the rules and reaches the goal by move number `limit`.
    pub fn solution(&self, place: Place, limit: usize) -> Option<Vec<Turn>> {
        Direction::ALL.into_iter().find_map(|way| self.solution_by(place, self.turn(place, way)?, limit))
    }

    /// Returns whether some line reaches the goal and holds the large tiles, but is refused for risking the game.
    pub fn refuses_a_risk(&self) -> bool {
        self.reaches_goal_by_risk(self.start(), false)
    }

    fn reaches_goal_by_risk(&self, place: Place, has_risked: bool) -> bool {
        let turns = Direction::ALL.into_iter().filter_map(|way| self.turn(place, way));
        turns.filter(|turn| self.rules.shift(turn.slide).is_none()).any(|turn| {
            let (next, has_risked) = (place.after(turn), has_risked || losing_percent(turn.slide.board) > 0);
            let is_last = next.made == self.par;
            if self.goal.is_met(turn, is_last) {
                has_risked
            } else {
                !is_last && self.reaches_goal_by_risk(next, has_risked)
            }
        })
    }

    fn solution_by(&self, place: Place, turn: Turn, limit: usize) -> Option<Vec<Turn>> {
        let next = place.after(turn);
        if next.made > limit || self.rules.refute(turn.slide).is_some() {
            return None;
        }
        let rest =
            if self.goal.is_met(turn, next.made == limit) { Vec::new() } else { self.solution(next, limit)? };
        Some([vec![turn], rest].concat())
    }

    /// Shows the best that can follow a move which keeps the rules, but cannot reach the goal in time.
    fn refute_slow(&self, place: Place, turn: Turn) -> Refutation {
        if self.goal == Goal::Last {
            return Refutation { turns: self.dead_end(place, turn), fault: Fault::DeadEnd };
        }
        let longer = (1..=SPARE_MOVES).find_map(|spare| self.solution_by(place, turn, self.par + spare));
        let mut turns = longer.unwrap_or(vec![turn]);
        turns.truncate(self.par - place.made);
        let seen = self.goal.shortfall(turn, place.made + 1 == self.par);
        let shortfall = seen.or_else(|| self.missed(place, turn.slide).map(Shortfall::Misses));
        Refutation { turns, fault: Fault::TooSlow(shortfall.unwrap_or(Shortfall::Late)) }
    }

    /// Keeps the rules for as long as any line can, and then shows the harm of breaking them.
    fn dead_end(&self, place: Place, turn: Turn) -> Vec<Turn> {
        let longest = (place.made + 1..self.par).rev().find_map(|limit| self.solution_by(place, turn, limit));
        let mut turns = longest.unwrap_or(vec![turn]);
        let end = turns.iter().fold(place, |place, &turn| place.after(turn)).board;
        let harms = Direction::ALL.into_iter().filter_map(|way| self.rules.refute(end.slide(way)?));
        // A player would sooner take a risk than shift a large tile.
        let is_shift = |harm: &Refutation| matches!(harm.fault, Fault::LeavesCorner(_) | Fault::Shifts(_));
        turns.extend(harms.min_by_key(is_shift).into_iter().flat_map(|harm| harm.turns));
        turns
    }

    /// Returns the merge that the right move makes or prepares, if `wrong` does not.
    fn missed(&self, place: Place, wrong: Slide) -> Option<Point> {
        let line = self.solution(place, self.par)?;
        let needed = self.needed(&line);
        let merged = |at: usize| {
            let paths = line.get(at).into_iter().flat_map(|turn| turn.slide.paths());
            paths.filter(|path| path.merged && needed[at].contains(path.from)).map(|path| path.tile).max()
        };
        let merges = |slide: Slide, tile: Tile| slide.paths().any(|path| path.merged && path.tile == tile);
        let lines_up = |tile: Tile| touch(line[0].slide.board, tile) && !touch(wrong.board, tile);
        let now = merged(0).filter(|&tile| !merges(wrong, tile)).map(Point::Merges);
        now.or(merged(1).filter(|&tile| lines_up(tile) && !merges(wrong, tile)).map(Point::LinesUp))
    }

    /// Returns, before each move of a solution, the cells of the tiles that go into the goal.
    fn needed(&self, line: &[Turn]) -> Vec<Cells> {
        let mut cells = Cells::from_iter(line.last().into_iter().flat_map(|&last| self.goal.cells(last)));
        let mut needed = Vec::new();
        for turn in line.iter().rev() {
            cells = turn.slide.paths().filter(|path| cells.contains(path.to)).map(|path| path.from).collect();
            needed.insert(0, cells);
        }
        needed
    }
}

/// Returns whether two of `tile` share an edge.
fn touch(board: Board, tile: Tile) -> bool {
    board.tiles().any(|(cell, own)| own == tile && cell.neighbours().any(|near| board[near] == Some(tile)))
}

impl Task for Exercise {
    fn start(&self) -> Place {
        Place { board: self.board, made: 0 }
    }

    fn length(&self) -> usize {
        self.par
    }

    fn reply(&self, place: Place, direction: Direction) -> Option<Reply> {
        let turn = self.turn(place, direction).filter(|_| place.made < self.par)?;
        Some(match self.rules.refute(turn.slide) {
            Some(refutation) => Reply::Wrong(refutation),
            None if self.solution_by(place, turn, self.par).is_some() => Reply::Right(turn),
            None => Reply::Wrong(self.refute_slow(place, turn)),
        })
    }

    fn hint(&self, place: Place) -> Option<Hint> {
        let line = self.solution(place, self.par)?;
        let slide = line[0].slide;
        let moving = slide.paths().filter(|path| path.merged || path.from != path.to).map(|path| path.from);
        // Where the goal is only to last, no tile goes into it.
        let needed =
            Some(self.needed(&line)[0]).filter(|&cells| self.goal != Goal::Last && cells != Cells::default());
        Some(Hint { cells: needed.unwrap_or_else(|| moving.collect()), direction: slide.direction })
    }
}
