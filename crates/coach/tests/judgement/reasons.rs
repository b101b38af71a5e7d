//! Checks each reason's claim against the boards, without the code that made it.

use std::collections::HashSet;
use std::mem::discriminant;

use coach::{Grounds, Point, Reason, Slides, losing_percent, percent};
use engine::{Board, Cell, Direction, Slide, Spawn, Tile};

use crate::support::{after, board, coach, game};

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

/// Whether a path of adjacent tiles descends from `from` to `last`, and includes every larger tile.
fn runs_down(mut board: Board, from: Cell, last: Tile) -> bool {
    if board[from].is_none() || board[from] != board.largest() {
        return false;
    }
    board[from].take() == Some(last)
        || Cell::all().any(|next| touch(from, next) && runs_down(board, next, last))
}

/// Returns the chance, in percent, that `holds` is true of the board after the new tile.
fn chance_that(after: Board, holds: impl Fn(Board) -> bool) -> f32 {
    let share = |cell, tile, weight| weight * f32::from(holds(after.with(Spawn { cell, tile }).unwrap()));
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
            percent(slides.survival(slide.before)[slide.direction as usize].unwrap()) as f32
        }
        Point::KeepsCorner(tile) | Point::RegainsCorner(tile) => {
            yes(landed(advised).any(|cell| cell.is_corner() && board[cell] >= Some(tile)))
        }
        Point::ReachesCorner(tile) => yes(corners().any(|cell| board[cell] >= Some(tile))),
        Point::AvoidsForcedMove { tile, .. } => {
            let corner = corners().find(|&corner| advised.board[corner] >= Some(tile)).unwrap();
            -chance_that(board, |next| !next.is_stuck() && !can_fill(next, corner))
        }
        Point::KeepsRow { corner, .. } => {
            let shared = |home: Cell, (from, to): (Cell, Cell)| {
                if from.row() == home.row() { to.row() == home.row() } else { to.column() == home.column() }
            };
            let homes = cells(slide.before, corner).filter(|cell| cell.is_corner());
            yes(homes.into_iter().any(|home| marked.iter().zip(landed(slide)).all(|path| shared(home, path))))
        }
        Point::LocksRow(tile) => {
            let mut row: Vec<Cell> = landed(advised).collect::<HashSet<_>>().into_iter().collect();
            row.sort();
            let full = row.len() == 4 && row.iter().all(|&cell| board[cell].is_some());
            let cornered = row.iter().any(|&cell| cell.is_corner() && board[cell] == Some(tile));
            yes(full && cornered && row.windows(2).all(|pair| board[pair[0]] != board[pair[1]]))
        }
        Point::Chain { first, last } => yes(cells(board, first).any(|from| runs_down(board, from, last))),
        Point::AvoidsTrap(_) | Point::Frees(_) => yes(!landed(slide).any(|cell| is_walled(board, cell))),
        Point::Merges(tile) => yes(slide.merges().any(|(_, made)| Some(made) == tile.doubled())),
        Point::LinesUp(tile) => {
            yes(cells(board, tile).any(|one| cells(board, tile).any(|other| touch(one, other))))
        }
        Point::Room { .. } => board.empty_cells().count() as f32 - 1.0,
        _ => f32::NAN,
    }
}

#[test]
fn every_reason_is_true_and_sets_the_advised_move_apart() {
    let (mut coach, slides) = (coach(), Slides::default());
    let moves: Vec<(Board, Direction)> =
        (0..12).flat_map(|seed| game(&mut coach, seed, 3 + seed as u32, 900).0).collect();
    let (mut kinds, mut hints, mut unexplained) = (HashSet::new(), 0, 0);
    for (before, _) in moves.into_iter().step_by(3) {
        let advice = coach.advise(before).unwrap();
        hints += 1;
        unexplained += u32::from(matches!(advice.grounds, Grounds::Search(_)));
        let Grounds::Reason(reason, unlike) = &advice.grounds else { continue };
        let advised = before.slide(advice.direction).unwrap();
        let of = |direction| merit(*reason, advised, before.slide(direction).unwrap(), &slides);
        assert!(
            reason.cells.iter().all(|cell| before[cell].is_some()) && !unlike.is_empty(),
            "{before}: {advice}"
        );
        if of(advice.direction).is_nan() {
            continue;
        }
        kinds.insert(discriminant(&reason.point));
        assert!(unlike.iter().all(|&other| of(other) < of(advice.direction)), "{before}: {advice}");
        let stated = match reason.point {
            Point::Safer { better, .. } | Point::AvoidsForcedMove { better, .. } => -(better as f32),
            Point::Lasts { better, .. } => better as f32,
            Point::Room { better, .. } => better as f32,
            _ => 1.0,
        };
        assert!((of(advice.direction) - stated).abs() < 0.51, "{before}: {advice}");
    }
    assert_eq!(kinds.len(), 14);
    assert!(unexplained * 100 <= 3 * hints, "{unexplained} of {hints}");
}

#[test]
fn a_chain_that_runs_through_three_of_a_kind_is_not_called_broken() {
    let advice = coach().advise(board("3156144502140002")).unwrap().to_string();
    assert!(!advice.contains("chain") || !advice.contains("right"), "{advice}");
}
