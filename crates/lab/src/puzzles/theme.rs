//! Takes a puzzle's explanation from the coach, and its theme from that explanation.

use coach::Coach;
use coach::explain::{Point, Reason, lookalikes};
use coach::judge::{Grade, Grounds, advise, analyse};
use course::{Step, Theme};
use engine::{Board, Cell, Direction, Path, Slide, Tile};
use solver::grid::Slides;

/// Returns the theme that a point belongs to, or `None` if it is too slight to teach anything.
const fn theme_of(point: Point) -> Option<Theme> {
    Some(match point {
        Point::Safer { .. } | Point::Lasts { .. } => Theme::Survive,
        Point::KeepsCorner(_)
        | Point::KeepsRow { .. }
        | Point::LocksRow(_)
        | Point::AvoidsForcedMove { .. } => Theme::KeepCorner,
        Point::RegainsCorner(_) | Point::ClearsWayToCorner(_) => Theme::WinCorner,
        Point::Frees(_) | Point::AvoidsTrap(_) => Theme::FreeTile,
        Point::Merges(_) | Point::MergesPairs(_) | Point::MergesInCorner(_) => Theme::Merge,
        Point::LinesUp(_) | Point::SetsUp { .. } => Theme::Prepare,
        _ => return None,
    })
}

/// Returns whether a fault is large enough to explain why the second best move is clearly worse.
const fn is_weighty(fault: Point) -> bool {
    match fault {
        Point::Merges(tile) | Point::LinesUp(tile) => tile.value() >= 16,
        Point::SetsUp { tile, better, worse, .. } => tile.value() >= 16 && better >= worse + 40,
        Point::Lasts { better, worse } => better >= worse + 10,
        _ => true,
    }
}

/// Returns whether a fault is a risk. Any other is a merit of the answer, which the move lacks.
const fn is_risk(fault: Point) -> bool {
    matches!(
        fault,
        Point::Safer { .. } | Point::Lasts { .. } | Point::AvoidsForcedMove { .. } | Point::AvoidsTrap(_)
    )
}

/// To the coach, a 2 beside an 8 is no longer walled in. A beginner sees a tile as free only if it has a
/// gap beside it, or a tile that is no larger.
fn is_in_sight(reason: Reason, answer: Slide) -> bool {
    let is_free = |cell: Cell| cell.neighbours().any(|near| answer.board[near] <= answer.board[cell]);
    !matches!(reason.point, Point::Frees(_)) || reason.cells.after(&answer).iter().all(is_free)
}

/// Returns the large pair that the answer merges or lines up, and `wrong` does not. A player notices that
/// before a small tile that is freed by the same move.
fn large_pair(board: Board, answer: Direction, wrong: Direction) -> Option<Reason> {
    let (answer, wrong) = (board.slide(answer)?, board.slide(wrong)?);
    let merged =
        |slide: Slide, tile| Vec::from_iter(slide.paths().filter(|path| path.merged && path.tile == tile));
    let lined_up = |slide: Slide, tile| {
        let own = || slide.paths().filter(move |path| !path.merged && path.tile == tile);
        let is_paired = |path: &Path| path.to.neighbours().any(|near| slide.board[near] == Some(tile));
        Vec::from_iter(own().filter(is_paired))
    };
    let gain = |tile: Tile| {
        let (point, paths) = match merged(answer, tile) {
            _ if !merged(wrong, tile).is_empty() => return None,
            paths if !paths.is_empty() => (Point::Merges(tile), paths),
            _ => (
                Point::LinesUp(tile),
                Some(lined_up(answer, tile)).filter(|_| lined_up(wrong, tile).is_empty())?,
            ),
        };
        (!paths.is_empty()).then(|| Reason { point, cells: paths.iter().map(|path| path.from).collect() })
    };
    Tile::all().filter(|tile| tile.value() >= 32).filter_map(gain).last()
}

/// The board must have its large tiles along the bottom, from the left.
pub fn of(board: Board, step: &Step) -> Option<Theme> {
    let row = Vec::from_iter((0..3).map(|column| board[Cell::at(3, column)?]));
    let is_tidy = row[0] == board.largest() && row.is_sorted_by(|left, right| left > right);
    let theme = theme_of(step.faults.first()?.1.point)?;
    Some(if is_tidy && step.answer == Direction::Up { Theme::BreakRule } else { theme })
}

/// Returns the answer's merit and each other move's fault, from the second best move down. Returns
/// `None` unless the coach advises the answer, and has plain words against every other move.
pub fn explain(
    coach: &mut Coach,
    slides: &Slides,
    board: Board,
    answer: Direction,
) -> Option<(Reason, Vec<(Direction, Reason)>)> {
    let advice = advise(coach, board).filter(|advice| advice.direction == answer)?;
    let mut fault = |wrong: Direction| {
        let verdict =
            analyse(coach, board, Some(wrong)).verdict.filter(|verdict| verdict.grade > Grade::Good)?;
        let fault = verdict.fault.filter(|fault| theme_of(fault.point).is_some())?;
        let is_about_a_small_tile = theme_of(fault.point) == Some(Theme::FreeTile);
        Some((wrong, large_pair(board, answer, wrong).filter(|_| is_about_a_small_tile).unwrap_or(fault)))
    };
    let others = advice.odds.ranked().map(|(direction, _)| direction).filter(|&other| other != answer);
    let faults: Vec<(Direction, Reason)> = others.map(&mut fault).collect::<Option<_>>()?;

    // The merit must set the answer apart from the second best move.
    let &(rival, rivals_fault) = faults.first().filter(|(_, fault)| is_weighty(fault.point))?;
    let merit = match advice.grounds {
        _ if !is_risk(rivals_fault.point) => rivals_fault,
        Grounds::Reason(merit, lacking) if lacking.contains(&rival) => merit,
        _ => return None,
    };
    // A merit that several wrong moves share decides nothing, so one that they lack takes its place.
    let shared = |merit: Reason| lookalikes(slides, board, answer, merit).len();
    let others = faults.iter().map(|&(_, fault)| fault).filter(|fault| !is_risk(fault.point));
    let merit = [merit].into_iter().chain(others).find(|&merit| shared(merit) < 2).unwrap_or(merit);
    let is_plain = theme_of(merit.point).is_some() && merit.cells.iter().next().is_some();
    let mut reasons = faults.iter().map(|&(_, fault)| fault).chain([merit]);
    let slide = board.slide(answer)?;
    (is_plain && reasons.all(|reason| is_in_sight(reason, slide))).then_some((merit, faults))
}
