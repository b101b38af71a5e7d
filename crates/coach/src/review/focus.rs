//! Chooses the one thing to change, from all of a player's games.

use serde::{Deserialize, Serialize};

use super::habit::{Count, Habit};

/// The focus gives way to a habit that has cost this many times as much, even if it has not improved.
const OVERRULED: u32 = 3;
/// An improvement is looked for in this many of the latest games.
const RECENT: usize = 2;
const LAPSES_DUE: f32 = 8.0;
/// Progress is judged over up to this many of the latest games.
const TREND_GAMES: usize = 3;

/// What one reviewed game shows of each habit.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Habits {
    /// Whether the game went far enough to be judged as a strong player's.
    pub is_strong: bool,
    /// In the order of [`Habit::every`].
    pub each: Vec<Evidence>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Evidence {
    pub count: Count,
    /// The odds that the habit lost, in percentage points. It is 0 if the game has no clear case of it.
    pub cost: u32,
    /// How many moves came before its clearest case.
    pub example: Option<usize>,
}

/// The habit to work on, as of the latest game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Focus {
    pub habit: Habit,
    /// Its count in the latest game.
    pub count: Count,
    /// How many moves of that game came before its clearest case, if it has one.
    pub example: Option<usize>,
    /// How many games the choice rests on, and the habit's count over all of them.
    pub games: usize,
    pub total: Count,
}

/// How a habit's figure has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trend {
    pub habit: Habit,
    /// Its counts in the game before the latest, and in the latest.
    pub last: Count,
    pub now: Count,
    /// Whether it has become rarer since it was chosen, by more than chance explains.
    pub is_progress: bool,
}

impl Habits {
    pub fn of(&self, habit: Habit) -> Evidence {
        self.each.get(habit as usize).copied().unwrap_or_default()
    }
}

fn count(games: &[&Habits], habit: Habit) -> Count {
    games.iter().map(|game| game.of(habit).count).sum()
}

fn cost(games: &[&Habits], habit: Habit) -> u32 {
    games.iter().fold(0, |sum, game| sum.saturating_add(game.of(habit).cost))
}

/// A habit has improved if it shows half as often in the recent games, or a quarter as often in the
/// latest, over enough moves that some lapses were due.
fn has_improved(habit: Habit, before: &[&Habits], since: &[&Habits]) -> bool {
    [(RECENT, 2.0), (1, 4.0)].into_iter().any(|(games, factor)| {
        let now = count(&since[since.len().saturating_sub(games)..], habit);
        let due = count(before, habit).share() * now.occasions as f32;
        due >= LAPSES_DUE && factor * now.lapses as f32 <= due
    })
}

fn costliest(games: &[&Habits], except: Option<Habit>) -> Option<Habit> {
    let habits = Habit::every().filter(|&habit| Some(habit) != except && cost(games, habit) > 0);
    habits.max_by_key(|&habit| cost(games, habit))
}

/// The habit to work on, as the games go by.
#[derive(Clone, Copy, Default)]
struct Choice {
    habit: Option<Habit>,
    /// The evidence starts after `first` games, and the habit was chosen after `chosen` games.
    first: usize,
    chosen: usize,
}

impl Choice {
    fn after(games: &[&Habits]) -> Self {
        (1..=games.len()).fold(Self::default(), |choice, end| choice.updated(&games[..end]))
    }

    fn updated(self, games: &[&Habits]) -> Self {
        let Self { habit, first, chosen } = self;
        if habit.is_some_and(|habit| has_improved(habit, &games[first..chosen], &games[chosen..])) {
            let first = games.len() - 1;
            return Self { habit: costliest(&games[first..], habit), first, chosen: games.len() };
        }
        let (evidence, rival) = (&games[first..], costliest(&games[first..], None));
        let gives_way =
            |habit| rival.is_some_and(|rival| cost(evidence, rival) / OVERRULED > cost(evidence, habit));
        if habit.is_none_or(gives_way) { Self { habit: rival, first, chosen: games.len() } } else { self }
    }
}

/// Returns the games that are judged by the same habits as the latest.
fn comparable(games: &[Habits]) -> Vec<&Habits> {
    games.iter().filter(|game| Some(game.is_strong) == games.last().map(|latest| latest.is_strong)).collect()
}

impl Focus {
    /// `games` has the oldest first. The habit that has cost most is chosen, and stays until it
    /// improves. Returns `None` if no habit has cost anything.
    pub fn of(games: &[Habits]) -> Option<Self> {
        let games = comparable(games);
        let Choice { habit, first, .. } = Choice::after(&games);
        let (habit, evidence) = (habit?, &games[first..]);
        let Evidence { count: own, example, .. } = games.last()?.of(habit);
        Some(Self { habit, count: own, example, games: evidence.len(), total: count(evidence, habit) })
    }
}

impl Trend {
    /// Says how the focus that the player took into the latest game has fared.
    pub fn of(games: &[Habits]) -> Option<Self> {
        let games = comparable(games);
        let (latest, earlier) = games.split_last()?;
        let Choice { habit, first, chosen } = Choice::after(earlier);
        let (habit, last) = (habit?, earlier.last()?);
        let counts = |games: &[&Habits]| Vec::from_iter(games.iter().map(|game| game.of(habit).count));
        let since = &games[chosen.max(games.len().saturating_sub(TREND_GAMES))..];
        let is_progress = latest.of(habit).count.share() < count(&games[first..chosen], habit).share()
            && habit.is_rarer(&counts(&games[first..chosen]), &counts(since));
        let (last, now) = (last.of(habit).count, latest.of(habit).count);
        (last.occasions > 0 && now.occasions > 0).then_some(Self { habit, last, now, is_progress })
    }
}
