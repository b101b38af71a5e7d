//! Blames the losses of one game on habits.

use engine::{Board, CELLS};

use super::accuracy::accuracy;
use super::focus::{Evidence, Habits};
use super::habit::{Count, Habit};
use crate::board::{Style, chain, trapped};
use crate::explain::Point;
use crate::judge::{Grade, Verdict};

/// A game without a mistake has no habit to blame if its accuracy is at least `SOUND`, unless the habit
/// lost `COSTLY` or more in odds. At `FLAWLESS` it never has, because tiny losses add up in a long game.
const SOUND: u32 = 85;
const COSTLY: f32 = 0.25;
const FLAWLESS: u32 = 98;
/// A player has settled on a corner if the largest tile is in a corner on at least this percentage of
/// moves, and stays there for at least this many moves at a time on average.
const SETTLED: (u32, usize) = (20, 6);
/// A game of fewer moves than this is too short to show that the player has no corner.
const TOO_FEW: usize = 20;
/// A player is wasteful if at least this percentage of moves leave fewer empty cells than the best
/// move would.
const WASTEFUL: usize = 20;
/// The most that one move's loss adds to a habit's cost, because one slip is not a habit. The last
/// move counts in full, as it ended the game.
const ONE_MOVE: f32 = 0.25;
/// After a player breaks up the corner or its row, losses are blamed on that for up to this many moves.
const AFTERMATH: usize = 20;

/// Returns the percentage of moves with the largest tile in a corner, once that tile is at least 32.
pub fn cornered_percent(verdicts: &[Verdict]) -> Option<u32> {
    let at_least = |style| verdicts.iter().filter(|verdict| verdict.style >= Some(style)).count() as u32;
    (100 * at_least(Style::Cornered)).checked_div(at_least(Style::Loose))
}

/// Returns whether the played move ends with less of something than the best move.
fn has_less(verdict: &Verdict, measure: fn(Board) -> usize) -> bool {
    let after = |direction| verdict.board.slide(direction).map(|slide| measure(slide.board));
    after(verdict.played) < after(verdict.best)
}

fn leaves_less_room(verdict: &Verdict) -> bool {
    has_less(verdict, |board| board.empty_cells().count())
}

fn untrapped_cells(board: Board) -> usize {
    CELLS - trapped(board).len()
}

/// How the player played over the whole game. This decides which habit a single poor move is blamed on.
#[derive(Clone, Copy)]
struct Manner {
    strong: bool,
    settled: bool,
    wasteful: bool,
}

impl Manner {
    fn of(verdicts: &[Verdict]) -> Self {
        let cornered = |verdict: &Verdict| verdict.style >= Some(Style::Cornered);
        let exits = verdicts.windows(2).filter(|pair| cornered(&pair[0]) && !cornered(&pair[1])).count();
        let stays = verdicts.iter().filter(|verdict| cornered(verdict)).count() >= SETTLED.1 * exits;
        Self {
            strong: verdicts.last().is_some_and(|last| Habit::is_strong(last.board)),
            settled: verdicts.len() < TOO_FEW
                || stays && cornered_percent(verdicts).is_none_or(|percent| percent >= SETTLED.0),
            wasteful: 100 * verdicts.iter().filter(|verdict| leaves_less_room(verdict)).count()
                >= WASTEFUL * verdicts.len(),
        }
    }

    /// Returns the habit that the comment on a move is about. The minor kinds of [`Point`] could
    /// explain almost any loss, so they are not taken as evidence of a habit.
    fn named(self, verdict: &Verdict) -> Option<Habit> {
        let point = verdict.fault?.point;
        if self.strong {
            return match point {
                Point::Safer { .. } | Point::Lasts { .. } => Some(Habit::TakesRisks),
                Point::AvoidsForcedMove { .. } => Some(Habit::RisksForcedMove),
                Point::KeepsRow { .. } | Point::Beside(_) | Point::LinesUp(_) => {
                    has_less(verdict, |board| chain(board).len()).then_some(Habit::BreaksChain)
                }
                _ => None,
            };
        }
        Some(match point {
            Point::KeepsCorner(_) if self.settled => Habit::LeavesCorner,
            Point::KeepsCorner(_) | Point::RegainsCorner(_) | Point::ClearsWayToCorner(_) => Habit::NoCorner,
            Point::OnEdge(_) => Habit::NoCorner,
            Point::KeepsRow { .. } => Habit::BreaksRow,
            Point::AvoidsForcedMove { .. } | Point::LocksRow(_) => Habit::LeavesRowOpen,
            Point::AvoidsTrap(_) | Point::Frees(_) => Habit::TrapsTiles,
            Point::Merges(_) | Point::MergesPairs(_) if leaves_less_room(verdict) => Habit::SkipsMerges,
            Point::Safer { .. } | Point::Lasts { .. } => Habit::TakesRisks,
            _ => return None,
        })
    }

    /// Returns the habit that lies behind a move's loss, which may go deeper than its comment.
    fn behind(self, verdict: &Verdict) -> Option<Habit> {
        match self.named(verdict) {
            named if self.strong => named,
            _ if !self.settled && verdict.style == Some(Style::Loose) => Some(Habit::NoCorner),
            None | Some(Habit::TakesRisks) if self.wasteful && leaves_less_room(verdict) => {
                Some(Habit::SkipsMerges)
            }
            None | Some(Habit::TakesRisks | Habit::SkipsMerges) if has_less(verdict, untrapped_cells) => {
                Some(Habit::TrapsTiles)
            }
            named => named,
        }
    }

    /// Returns the total odds that a habit lost. When a player breaks up the corner or its row, the
    /// losses of the following moves are blamed on that too, until the row is back in order.
    fn cost(self, habit: Habit, verdicts: &[Verdict]) -> f32 {
        let (mut breach, mut cost) = (None::<(usize, Habit)>, 0.0);
        for (at, verdict) in verdicts.iter().enumerate() {
            let own = self.behind(verdict);
            let fresh = own.filter(|own| matches!(own, Habit::LeavesCorner | Habit::BreaksRow));
            let lasting =
                breach.filter(|&(since, _)| at - since < AFTERMATH && verdict.style < Some(Style::Ordered));
            breach = fresh.map(|own| (at, own)).or(lasting);
            if breach.map(|(_, cause)| cause).or(own) == Some(habit) {
                let is_last = at + 1 == verdicts.len();
                cost += if is_last { verdict.loss() } else { verdict.loss().min(ONE_MOVE) };
            }
        }
        cost
    }
}

/// Returns the habit that each move's comment is about.
pub fn habits_of(verdicts: &[Verdict]) -> Vec<Option<Habit>> {
    let manner = Manner::of(verdicts);
    verdicts.iter().map(|verdict| manner.named(verdict)).collect()
}

/// Returns what a game shows of each habit. `counts` has one count for each of [`Habit::every`].
pub fn habits_in_game(verdicts: &[Verdict], counts: &[Count]) -> Habits {
    let manner = Manner::of(verdicts);
    let accuracy = accuracy(verdicts).filter(|_| !verdicts.iter().any(Verdict::is_mistake));
    let is_sound = |cost: f32| accuracy >= Some(if cost < COSTLY { SOUND } else { FLAWLESS });
    let evidence = |habit: Habit| {
        let faulted = verdicts.iter().enumerate().filter(|(_, verdict)| verdict.grade > Grade::Good);
        let cases = faulted.filter(|(_, verdict)| manner.named(verdict) == Some(habit));
        let example = cases.max_by_key(|(_, verdict)| verdict.shown_loss()).map(|(at, _)| at);
        let cost = manner.cost(habit, verdicts);
        // Two habits can be plain from the whole game, with no single case to prove them.
        let is_proved = example.is_some()
            || (habit == Habit::NoCorner && !manner.settled)
            || (habit == Habit::SkipsMerges && manner.wasteful && cost >= COSTLY);
        let cost = if is_proved && !is_sound(cost) { 100.0 * cost } else { 0.0 };
        Evidence {
            count: counts.get(habit as usize).copied().unwrap_or_default(),
            cost: cost as u32,
            example,
        }
    };
    Habits { is_strong: manner.strong, each: Habit::every().map(evidence).collect() }
}
