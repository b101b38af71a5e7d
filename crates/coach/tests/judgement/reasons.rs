//! Checks each reason's claim against the boards, without the code that made it.

use std::collections::HashSet;
use std::mem::discriminant;

use coach::board::{five_move_survival, losing_percent};
use coach::explain::{Point, Reason};
use coach::judge::{Grade, Grounds, advise, judge};
use coach::odds::percent;
use engine::{Board, Cell, Direction, Slide, Spawn, Tile};
use solver::grid::Slides;

use crate::support::{after, game, unaided_coach};

fn touch(one: Cell, other: Cell) -> bool {
    one.row().abs_diff(other.row()) + one.column().abs_diff(other.column()) == 1
}

fn cells(board: Board, wanted: Tile) -> impl Iterator<Item = Cell> {
    board.tiles().filter(move |&(_, tile)| tile == wanted).map(|(cell, _)| cell)
}

fn is_walled(board: Board, cell: Cell) -> bool {
    let mut walls = Cell::all().filter(|&other| touch(cell, other));
    walls.all(|wall| board.exponent(wall) >= (board.exponent(cell) + 2).max(4))
}

/// Returns the chance, in percent, that two of `tile` can be merged within that many moves.
fn chance_to_merge(after: Board, tile: Tile, moves: u32) -> f32 {
    let best = |next: Board| {
        let worth = |slide: Slide| match slide.merges().any(|(_, made)| Some(made) == tile.doubled()) {
            true => 1.0,
            false if moves > 1 => chance_to_merge(slide.board, tile, moves - 1) / 100.0,
            false => 0.0,
        };
        next.open_directions().map(|open| worth(next.slide(open).unwrap())).fold(0.0, f32::max)
    };
    mean_over_tiles(after, best)
}

/// Returns the chance, in percent, that `holds` is true of the board after the new tile.
fn chance_that(after: Board, holds: impl Fn(Board) -> bool) -> f32 {
    mean_over_tiles(after, |next| f32::from(holds(next)))
}

fn mean_over_tiles(after: Board, of: impl Fn(Board) -> f32) -> f32 {
    let share = |cell, tile, weight| weight * of(after.with(Spawn { cell, tile }).unwrap());
    let each = after.empty_cells().map(|cell| share(cell, Tile::TWO, 90.0) + share(cell, Tile::FOUR, 10.0));
    each.sum::<f32>() / after.empty_cells().count() as f32
}

/// Scores how well `slide` does what the reason claims. `advised` is the slide that the reason praises.
fn merit(Reason { point, cells: marked }: Reason, advised: Slide, slide: Slide, slides: &Slides) -> f32 {
    let (board, yes) = (slide.board, f32::from);
    let landed = |slide: Slide| marked.iter().map(move |cell| slide.path_from(cell).unwrap().to);
    let corners = || Cell::all().filter(|cell| cell.is_corner());
    let can_fill =
        |next: Board, corner| next.open_directions().any(|open| after(next, open)[corner] >= board.largest());
    match point {
        Point::Safer { .. } => -(losing_percent(board) as f32),
        Point::Lasts { .. } => {
            percent(five_move_survival(slides, slide.before)[slide.direction as usize].unwrap()) as f32
        }
        Point::KeepsCorner(tile) => {
            yes(marked.iter().any(|cell| cell.is_corner() && board[cell] >= Some(tile)))
        }
        Point::RegainsCorner(tile) => yes(corners().any(|cell| board[cell] >= Some(tile))),
        Point::MergesInCorner(tile) => yes(corners().any(|cell| board[cell] == tile.doubled())),
        Point::OnEdge(_) => yes(landed(slide).any(|cell| cell.row() % 3 == 0 || cell.column() % 3 == 0)),
        Point::AvoidsForcedMove { tile, .. } => {
            let corner = corners().find(|&corner| advised.board[corner] >= Some(tile)).unwrap();
            -chance_that(board, |next| !next.is_stuck() && !can_fill(next, corner))
        }
        Point::KeepsRow { corner, .. } => {
            let home =
                marked.iter().find(|&cell| cell.is_corner() && slide.before[cell] == Some(corner)).unwrap();
            let stays = |(from, to): (Cell, Cell)| match from {
                _ if from == home => to == home,
                _ if from.row() == home.row() => to.row() == home.row(),
                _ => to.column() == home.column(),
            };
            yes(marked.iter().zip(landed(slide)).all(stays))
        }
        Point::LocksRow(tile) => {
            let mut row: Vec<Cell> = landed(advised).collect::<HashSet<_>>().into_iter().collect();
            row.sort();
            let full = row.len() == 4 && row.iter().all(|&cell| board[cell].is_some());
            let cornered = row.iter().any(|&cell| cell.is_corner() && board[cell] == Some(tile));
            yes(full && cornered && row.windows(2).all(|pair| board[pair[0]] != board[pair[1]]))
        }
        Point::AvoidsTrap(_) | Point::Frees(_) => yes(!landed(slide).any(|cell| is_walled(board, cell))),
        Point::Merges(tile) => yes(slide.merges().any(|(_, made)| Some(made) == tile.doubled())),
        Point::LinesUp(tile) => {
            yes(cells(board, tile).any(|one| cells(board, tile).any(|other| touch(one, other))))
        }
        Point::Beside(tile) => yes(cells(board, tile)
            .any(|one| cells(board, tile.doubled().unwrap()).any(|other| touch(one, other)))),
        Point::Joins { tile, other } => yes(cells(slide.before, tile).any(|one| {
            let to = slide.path_from(one).unwrap();
            cells(slide.before, other).any(|two| {
                let near = slide.path_from(two).unwrap();
                !touch(one, two) && touch(to.to, near.to) && !to.merged && !near.merged
            })
        })),
        Point::MergesBeside { tile, other } => yes(slide.merges().any(|(cell, made)| {
            Some(made) == tile.doubled() && cells(board, other).any(|near| touch(cell, near))
        })),
        Point::MovesOnly(tile) => yes(slide.paths().all(|path| path.tile <= tile || path.from == path.to)),
        Point::MergesPairs(_) => slide.merges().count() as f32,
        // Checking four moves ahead would take too long here.
        Point::SetsUp { tile, moves: moves @ ..=3, .. } => chance_to_merge(board, tile, moves),
        _ => f32::NAN,
    }
}

/// Checks that a reason's figure is true of the better move, and that the worse moves fall short of it.
fn check(reason: Reason, before: Board, better: Direction, worse: &[Direction], slides: &Slides) -> bool {
    let of =
        |direction| merit(reason, before.slide(better).unwrap(), before.slide(direction).unwrap(), slides);
    let (own, about) = (of(better), format!("{before}: {better:?}, {reason:?}"));
    assert!(reason.cells.iter().all(|cell| before[cell].is_some()), "{about}");
    let stated = match reason.point {
        Point::Safer { better, .. } | Point::AvoidsForcedMove { better, .. } => -(better as f32),
        Point::Lasts { better, .. } | Point::SetsUp { better, .. } => better as f32,
        Point::MergesPairs(pairs) => pairs as f32,
        _ => 1.0,
    };
    assert!(
        own.is_nan() || ((own - stated).abs() < 1.0 && worse.iter().all(|&other| of(other) < own)),
        "{about}"
    );
    !own.is_nan()
}

#[test]
fn every_reason_is_true_and_sets_the_better_move_apart() {
    let (mut coach, slides) = (unaided_coach(), Slides::default());
    let moves: Vec<(Board, Direction)> =
        (0..8).flat_map(|seed| game(&mut coach, seed, 3 + seed as u32, 900).0).collect();
    let (mut kinds, mut faulted, mut unexplained) = (HashSet::new(), 0, 0);
    for (place, (before, played)) in moves.into_iter().enumerate() {
        let verdict = judge(&mut coach, before, played).unwrap();
        let mut claims = Vec::new();
        if verdict.grade > Grade::Good {
            (faulted, unexplained) = (faulted + 1, unexplained + u32::from(verdict.fault.is_none()));
            claims.extend(verdict.fault.map(|fault| (fault, verdict.best, vec![played])));
        }
        if let Some(advice) = (place % 6 == 0).then(|| advise(&mut coach, before).unwrap())
            && let Grounds::Reason(reason, unlike) = advice.grounds
        {
            claims.push((reason, advice.direction, unlike));
        }
        claims.retain(|(reason, better, worse)| check(*reason, before, *better, worse, &slides));
        kinds.extend(claims.iter().map(|(reason, ..)| discriminant(&reason.point)));
    }
    assert_eq!(kinds.len(), 18);
    assert!(10 * unexplained < faulted, "{unexplained} of {faulted}");
}
