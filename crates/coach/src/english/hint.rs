//! The words of a hint.

use std::fmt::{Display, Formatter, Result};

use engine::Direction;

use super::{capitalised, chance, free_cells, listed};
use crate::{Advice, Departure, Grounds, Odds, Point, Reason, percent};

/// Returns what the better move does, as a phrase that follows "It".
fn merit(point: Point) -> String {
    match point {
        Point::Safer { better: 0, .. } => "cannot lose on the next tile".into(),
        Point::Safer { better, .. } => format!("has just {} of losing on the next tile", chance(better)),
        Point::Lasts { better: 100, .. } => "is sure to last five more moves".into(),
        Point::Lasts { better, .. } => format!("has {} of lasting five more moves", chance(better)),
        Point::KeepsCorner(tile) => format!("keeps {tile} in its corner"),
        Point::RegainsCorner(tile) => format!("brings {tile} to its corner"),
        Point::ReachesCorner(tile) => format!("brings {tile} to a corner"),
        Point::NearsCorner { tile, better: 100, .. } => {
            format!("lets the next move bring {tile} to its corner")
        }
        Point::NearsCorner { tile, better, .. } => {
            format!("gives {} of cornering {tile} next move", chance(better))
        }
        Point::TowardCorner(tile) => format!("leaves {tile} nearer its corner"),
        Point::AvoidsForcedMove { tile, better: 0, .. } => {
            format!("leaves no risk that {tile} is forced out of its corner")
        }
        Point::AvoidsForcedMove { tile, better, .. } => {
            format!("leaves just {} that {tile} is forced out of its corner", chance(better))
        }
        Point::KeepsRow { tile, corner } => format!("keeps {tile} in line with {corner}"),
        Point::LocksRow(tile) => format!("leaves a full line to lock {tile} in its corner"),
        Point::Chain { first, last } => format!("leaves the chain in order from {first} to {last}"),
        Point::AvoidsTrap(tile) => format!("keeps the {tile} from being trapped among large tiles"),
        Point::Frees(tile) => format!("frees the trapped {tile}"),
        Point::Merges(tile) => format!("merges two {tile}s"),
        Point::LinesUp(tile) => format!("leaves two {tile}s side by side"),
        Point::Room { better, .. } => format!("leaves room, with {}", free_cells(better)),
        Point::OrderedLines { better, .. } => format!("leaves {better} of the 8 lines in order of size"),
        Point::LikeWithLike => "leaves neighbours closer in size".into(),
        Point::RoomAhead => "sets up more room for the next move".into(),
    }
}

/// Whether the phrase from [`merit`] is a comparative, and so must be followed by "than".
const fn is_comparison(point: Point) -> bool {
    matches!(point, Point::RoomAhead | Point::LikeWithLike | Point::TowardCorner(_))
}

/// Returns a sentence such as `It keeps 512 in its corner, unlike up.`
fn contrast(point: Point, unlike: &[Direction]) -> String {
    let (merit, others) = (merit(point), listed(unlike));
    if is_comparison(point) {
        format!("It {merit} than {others} would.")
    } else {
        format!("It {merit}, unlike {others}.")
    }
}

impl Advice {
    /// Returns the middle of a hint: the sentences after the move's name and before the dangers.
    pub(crate) fn why(&self) -> String {
        let fatal = self.dangers.iter().filter(|&&(_, percent)| percent == 100).count();
        let makes = self.makes.map(|tile| format!("It makes {tile}."));
        if fatal == self.odds.ranked().count() {
            return makes.unwrap_or("No move can save this game.".into());
        }
        let verb = if self.equals.len() > 1 { "are" } else { "is" };
        let equals = format!("{} {verb} about as good.", listed(&self.equals));
        let and_equals = |words: String| {
            if self.equals.is_empty() { words } else { format!("{words} {}", capitalised(&equals)) }
        };
        let grounds = match &self.grounds {
            Grounds::OnlyMove => "It is the only move.".into(),
            Grounds::CloseCall => format!("It is a close call: {equals}"),
            Grounds::Reason(Reason { point, .. }, unlike) => {
                let close: Vec<Direction> =
                    unlike.iter().copied().filter(|other| self.equals.contains(other)).collect();
                let alone = unlike.len() + 1 == self.odds.ranked().count() && !is_comparison(*point);
                match (close.is_empty(), alone) {
                    (false, _) => format!("It is a close call. {}", contrast(*point, &close)),
                    (true, true) => format!("It is the only move that {}.", merit(*point)),
                    (true, false) => and_equals(contrast(*point, unlike)),
                }
            }
            Grounds::Search(rival) => {
                and_equals(format!("It does better than {} over the next moves.", rival.name()))
            }
        };
        let mut sentences: Vec<String> = makes.into_iter().chain([grounds]).collect();
        sentences.extend(self.departure.map(|Departure { tile, forced }| match forced {
            true => format!("No open move keeps {tile} in its corner."),
            false => format!("That is worth taking {tile} out of its corner."),
        }));
        sentences.join(" ")
    }
}

/// Writes a whole hint: the move, the reason, and a sentence for each danger.
pub fn write_hint(f: &mut Formatter<'_>, best: Direction, why: &str, dangers: &[(Direction, u32)]) -> Result {
    write!(f, "Move {}. {why}", best.name())?;
    dangers.iter().try_for_each(|&(direction, percent)| {
        write!(f, " Moving {} has {} of ending the game.", direction.name(), chance(percent))
    })
}

impl Display for Advice {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        write_hint(f, self.direction, &self.why(), &self.dangers)
    }
}

impl Display for Odds {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        f.write_str(&self.sentence(None))
    }
}

impl Odds {
    /// Returns a sentence such as `Chance to make 2048: left 71%, down 69%, up 40%.` The advised move
    /// comes first.
    pub fn sentence(&self, advised: Option<Direction>) -> String {
        let mut ranked: Vec<(Direction, f32)> = self.ranked().collect();
        ranked.sort_by_key(|&(direction, _)| Some(direction) != advised);
        let each =
            ranked.iter().map(|&(direction, chance)| format!("{} {}%", direction.name(), percent(chance)));
        format!("Chance to make {}: {}.", self.goal, each.collect::<Vec<_>>().join(", "))
    }
}
