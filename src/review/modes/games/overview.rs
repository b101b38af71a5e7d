//! The figures at the head of Your games. They count only the player's own play.

use coach::review::{Count, Habit};
use engine::Tile;

use crate::library::{Games, Record};

/// The chart shows this many of the latest games.
const CHARTED: usize = 20;
/// The latest review is compared with this many before it, taken together.
const COMPARED: usize = 5;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Overview {
    pub best: u32,
    pub largest: Option<Tile>,
    pub wins: usize,
    pub games: usize,
    /// The score and the largest tile of each charted game, oldest first.
    pub recent: Vec<(u32, Option<Tile>)>,
}

impl Overview {
    pub fn of(games: &Games) -> Self {
        let own = games.listed().filter(|game| game.is_own() || game.highest > 0);
        let mut recent =
            Vec::from_iter(own.clone().rev().take(CHARTED).map(|game| (game.highest, game.largest)));
        recent.reverse();
        Self {
            best: games.best(),
            largest: own.clone().filter_map(|game| game.largest).max(),
            wins: own.clone().filter(|game| game.largest >= Some(Tile::GOAL)).count(),
            games: own.count(),
            recent,
        }
    }
}

/// How often the player did the right thing about their focus, in percent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FocusShare {
    pub habit: Habit,
    pub earlier: Option<u32>,
    pub latest: Option<u32>,
}

impl FocusShare {
    pub fn of(games: &Games) -> Option<Self> {
        let habit = games.focus()?;
        let reviews = games.all().iter().rev().filter_map(Record::own_review);
        let mut counts =
            reviews.map(|review| review.habits.of(habit).count).filter(|count| count.occasions > 0);
        let latest = percent(counts.next());
        Some(Self { habit, earlier: percent(counts.take(COMPARED)), latest })
    }
}

fn percent(counts: impl IntoIterator<Item = Count>) -> Option<u32> {
    let add = |(good, all): (u64, u64), Count { lapses, occasions }| {
        (good + u64::from(occasions - lapses), all + u64::from(occasions))
    };
    let (good, all) = counts.into_iter().fold((0, 0), add);
    (100 * good + all / 2).checked_div(all).map(|percent| percent as u32)
}
