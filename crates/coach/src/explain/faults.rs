//! What makes one move worse than another: a risk that it takes, or a merit that it lacks.

use engine::{Board, Cell, Direction, Tile};
use solver::grid::{Grid, Slides};

use super::merits::{self, MAJOR, MINOR, NOTABLE, TOWARD_CORNER};
use super::reason::{Point, Reason};
use crate::board::{Facts, merge_chances, room_after, trapped};
use crate::odds::percent;

/// A lead in the chance of lasting five moves. The first comes before all else, the second before
/// the lesser merits, and the third only when little else is left.
const FAR_SAFER: f32 = 0.15;
const SAFER: f32 = 0.05;
const BARELY_SAFER: f32 = 0.01;
/// A lead in the chance of a merge within the next few moves.
const SOONER: f32 = 0.10;
/// A lead in the mean number of free cells.
const ROOMIER: f32 = 0.3;
const CROWDED: usize = 4;

/// Returns the most important reason to prefer `better` to `worse`.
pub fn first(better: &Facts, worse: &Facts) -> Option<Reason> {
    let lacking = lacking(better, worse);
    let from = |least| {
        lacking.first().copied().filter(|merit| merits::weight(merit.point, better.slide.before) >= least)
    };
    let walled = |facts: &Facts| trapped(facts.slide.board).len();
    let frees_a_tile =
        |merit: &Reason| matches!(merit.point, Point::Frees(_)) && walled(better) < walled(worse);
    let makes_room = |merit: &Reason| match merit.point {
        Point::Merges(_) | Point::MergesPairs(_) => better.room() > worse.room(),
        _ => false,
    };
    risk(better, worse, FAR_SAFER)
        .or_else(|| from(MAJOR))
        .or_else(|| forced_move(better, worse))
        .or_else(|| from(TOWARD_CORNER))
        .or_else(|| trap(better, worse))
        .or_else(|| lacking.iter().copied().find(frees_a_tile))
        .or_else(|| from(NOTABLE))
        .or_else(|| lacking.iter().copied().find(makes_room))
        .or_else(|| risk(better, worse, SAFER))
        .or_else(|| from(MINOR))
}

/// Explains a loss for which [`first`] finds nothing. Looking further ahead takes longer.
pub fn last_resort(slides: &Slides, better: &Facts, worse: &Facts) -> Option<Reason> {
    later_merge(slides, better, worse)
        .or_else(|| (1..=furthest(better, worse)).find_map(|moves| later_room(slides, better, worse, moves)))
        .or_else(|| risk(better, worse, BARELY_SAFER))
        .or_else(|| lacking(better, worse).first().copied())
}

/// Returns the largest merge that is clearly likelier within a few moves of the better move.
pub fn later_merge(slides: &Slides, better: &Facts, worse: &Facts) -> Option<Reason> {
    let merges =
        (1..=furthest(better, worse)).rev().filter_map(|moves| merge_within(slides, better, worse, moves));
    merges.max_by_key(|&(tile, _)| tile).map(|(_, reason)| reason)
}

/// An open board has too many continuations to follow for long.
fn furthest(better: &Facts, worse: &Facts) -> u32 {
    if better.room().max(worse.room()) <= CROWDED { 4 } else { 3 }
}

/// Returns the merge or the pair that keeps the board open after the better move alone.
pub fn safeguard(better: &Facts, worse: &Facts) -> Option<Reason> {
    let keeps_open =
        |merit: &Reason| matches!(merit.point, Point::Merges(_) | Point::MergesPairs(_) | Point::LinesUp(_));
    merits::of(better).into_iter().filter(keeps_open).find(|&merit| !merits::holds(merit, worse))
}

/// Returns whether what `merit` says of the better move is false of another.
pub fn is_false_of(slides: &Slides, merit: Reason, other: &Facts) -> bool {
    match merit.point {
        Point::SetsUp { tile, moves, better, .. } => {
            merge_chances(slides, other.slide.board, moves)(tile) + SOONER / 2.0 <= better as f32 / 100.0
        }
        _ => !merits::holds(merit, other),
    }
}

/// Returns the moves besides `better` of which its merit is true too.
pub fn lookalikes(slides: &Slides, board: Board, better: Direction, merit: Reason) -> Vec<Direction> {
    let alike = Facts::all(slides, board).into_iter().filter(|other| !is_false_of(slides, merit, other));
    alike.map(|other| other.direction()).filter(|&other| other != better).collect()
}

fn lacking(better: &Facts, worse: &Facts) -> Vec<Reason> {
    let mut merits = merits::of(better);
    merits.retain(|&merit| !merits::holds(merit, worse) && !is_made_up_for(merit.point, better, worse));
    merits
}

fn later_room(slides: &Slides, better: &Facts, worse: &Facts, moves: u32) -> Option<Reason> {
    let [more, less] =
        [better, worse].map(|facts| room_after(slides, Grid::fitted(facts.slide.board), moves));
    let [better, worse] = [more, less].map(|room| room.round() as u32);
    (more - less >= ROOMIER && better > worse)
        .then(|| Reason::new(Point::RoomLater { moves, better, worse }, []))
}

fn merge_within(slides: &Slides, better: &Facts, worse: &Facts, moves: u32) -> Option<(Tile, Reason)> {
    let [good, poor] = [better, worse].map(|facts| merge_chances(slides, facts.slide.board, moves));
    let before = better.slide.before;
    let merged =
        |facts: &Facts, tile| facts.slide.paths().filter(|path| path.merged && path.tile == tile).count();
    let is_set_up =
        |&tile: &Tile| good(tile) - poor(tile) >= SOONER && merged(worse, tile) <= merged(better, tile);
    let tile = before.tiles().map(|(_, tile)| tile).filter(is_set_up).max()?;
    let point = Point::SetsUp { tile, moves, better: percent(good(tile)), worse: percent(poor(tile)) };
    Some((tile, Reason::new(point, before.tiles().filter(|&(_, own)| own == tile).map(|(cell, _)| cell))))
}

/// Returns whether the worse move does something as good in another way.
fn is_made_up_for(point: Point, better: &Facts, worse: &Facts) -> bool {
    let grows = worse.slide.board.largest() > worse.slide.before.largest();
    match point {
        // These tell moves apart, but are too slight to explain a loss.
        Point::MergesBeside { .. } | Point::MovesOnly(_) => true,
        Point::Joins { tile, other } => tile != other,
        Point::Merges(tile) | Point::LinesUp(tile) | Point::Beside(tile) => {
            worse.merges() >= Some(tile) && worse.slide.points > better.slide.points
        }
        Point::KeepsCorner(_) | Point::RegainsCorner(_) | Point::LocksRow(_) | Point::KeepsRow { .. } => {
            grows
        }
        _ => false,
    }
}

/// Names the risk of losing at once, unless the next five moves hold a much greater one.
fn risk(better: &Facts, worse: &Facts, lead: f32) -> Option<Reason> {
    let at_once = worse.losing_percent().saturating_sub(better.losing_percent()) as f32 / 100.0;
    let soon = better.survival - worse.survival;
    if at_once > 0.0 && soon < at_once + FAR_SAFER {
        return Some(Reason::new(
            Point::Safer { better: better.losing_percent(), worse: worse.losing_percent() },
            [],
        ));
    }
    (soon >= lead).then(|| {
        Reason::new(Point::Lasts { better: percent(better.survival), worse: percent(worse.survival) }, [])
    })
}

fn forced_move(better: &Facts, worse: &Facts) -> Option<Reason> {
    let (tile, corner) = (better.cornered().filter(|_| better.ends_home())?, better.home.corner());
    let [better, worse] = [better, worse].map(|facts| percent(facts.next.forced_out));
    (worse >= better + 5).then(|| Reason::new(Point::AvoidsForcedMove { tile, better, worse }, [corner]))
}

fn trap(better: &Facts, worse: &Facts) -> Option<Reason> {
    let (slide, walled) = (worse.slide, trapped(worse.slide.board));
    let is_free = |&from: &Cell| {
        let after_better = better.slide.path_from(from).map(|path| path.to);
        !trapped(slide.before).contains(&from)
            && after_better.is_some_and(|to| !trapped(better.slide.board).contains(&to))
    };
    let cell = slide
        .paths()
        .filter(|path| !path.merged && walled.contains(&path.to))
        .map(|path| path.from)
        .find(is_free)?;
    (trapped(better.slide.board).len() < walled.len())
        .then_some(Reason::new(Point::AvoidsTrap(slide.before[cell]?), [cell]))
}
