//! What no move of an exercise may do, and the line that shows the harm if it does.

use coach::board::losing_percent;
use engine::{Cell, Direction, Slide, Spawn, Tile, Turn};
use serde::{Deserialize, Serialize};

use crate::goal::is_cornered;
use crate::task::board_after;
use crate::{Fault, Place, Refutation};

/// Besides these, no move may ever risk the end of the game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rules {
    /// Tiles of this size and larger may merge, but must not slide. The largest must stay in its corner.
    pub hold: Option<Tile>,
    /// Whether a move is also wrong if some new tile would leave no way to hold those tiles.
    pub never_forced: bool,
}

/// Returns the slide with each tile that can follow it, the 2s first.
fn turns(slide: Slide) -> impl Iterator<Item = Turn> {
    let on_each_cell = move |tile| slide.board.empty_cells().map(move |cell| Spawn { cell, tile });
    [Tile::TWO, Tile::FOUR].into_iter().flat_map(on_each_cell).map(move |spawn| Turn { slide, spawn })
}

/// Returns the slide with the new tile that harms it most: one that ends the game, or else a 2 on the
/// cell that the largest tile has left.
pub(crate) fn punished(slide: Slide) -> Option<Turn> {
    let harm = |turn: &Turn| (board_after(*turn).is_stuck(), slide.before[turn.spawn.cell]);
    turns(slide).reduce(|worst, turn| if harm(&turn) > harm(&worst) { turn } else { worst })
}

impl Rules {
    /// Returns what is wrong with a slide, or `None` if it keeps the rules.
    pub fn refute(self, slide: Slide) -> Option<Refutation> {
        let risk = losing_percent(slide.board);
        match self.shift(slide).or((risk > 0).then_some(Fault::Jams(risk))) {
            Some(fault) => Some(Refutation { turns: vec![punished(slide)?], fault }),
            None if self.never_forced => turns(slide).find_map(|turn| self.forced_after(turn)),
            None => None,
        }
    }

    pub(crate) fn shift(self, slide: Slide) -> Option<Fault> {
        let least = self.hold?;
        if is_cornered(slide.before) && !is_cornered(slide.board) {
            return slide.before.largest().map(Fault::LeavesCorner);
        }
        let sliding = slide.paths().filter(|path| path.from != path.to && !path.merged);
        sliding.map(|path| path.tile).filter(|&tile| tile >= least).max().map(Fault::Shifts)
    }

    fn forced_after(self, turn: Turn) -> Option<Refutation> {
        let board = board_after(turn);
        let open = board.open_directions().filter_map(|direction| board.slide(direction));
        let shifts = open.map(|slide| match self.shift(slide) {
            Some(Fault::LeavesCorner(tile) | Fault::Shifts(tile)) => Some((tile, slide)),
            _ => None,
        });
        // The move that is shown is the one that does least harm.
        let (_, forced) = shifts.collect::<Option<Vec<_>>>()?.into_iter().min_by_key(|&(tile, _)| tile)?;
        Some(Refutation { turns: vec![turn, punished(forced)?], fault: Fault::Forces })
    }
}

/// Returns a move with the next of the scripted tiles, or `None` if it is blocked. If that tile's cell is
/// taken, it lands on the next empty one.
pub(crate) fn scripted_turn(falls: &[Spawn], place: Place, direction: Direction) -> Option<Turn> {
    let (slide, fall) = (place.board.slide(direction)?, *falls.iter().cycle().nth(place.made)?);
    let mut from_there = Cell::all().skip(fall.cell.index()).chain(Cell::all());
    let cell = from_there.find(|&cell| slide.board[cell].is_none())?;
    Some(Turn { slide, spawn: Spawn { cell, ..fall } })
}
