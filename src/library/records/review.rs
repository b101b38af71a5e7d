//! What the review of a game found, for the reviews that follow it.

use coach::review::{Count, Evidence, Habit, Habits};
use engine::Tile;

use super::list::lines;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PastReview {
    pub key: String,
    pub level: Option<Tile>,
    pub habits: Habits,
}

impl PastReview {
    pub fn line(&self) -> String {
        let head = format!(
            "{} {} {}",
            self.key,
            self.level.map_or(0, Tile::value),
            u32::from(self.habits.is_strong)
        );
        let each = self.habits.each.iter();
        each.fold(head, |line, Evidence { count, cost, .. }| {
            format!("{line} {} {} {cost}", count.lapses, count.occasions)
        })
    }

    /// Skips any line that cannot be read.
    pub fn all(text: &str) -> Vec<Self> {
        lines(text).filter_map(Self::read).collect()
    }

    fn read(line: &str) -> Option<Self> {
        let (key, numbers) = line.split_once(' ')?;
        let numbers: Vec<u32> = numbers.split(' ').map(|field| field.parse().ok()).collect::<Option<_>>()?;
        let (&[level, is_strong], each) = numbers.split_first_chunk()?;
        let evidence = |&[lapses, occasions, cost]: &[u32; 3]| Evidence {
            count: Count { lapses: lapses.min(occasions), occasions },
            cost,
            example: None,
        };
        let habits =
            Habits { is_strong: is_strong == 1, each: each.as_chunks().0.iter().map(evidence).collect() };
        Some(Self { key: key.into(), level: Tile::from_value(level), habits })
    }
}

pub fn focus_line(habit: Option<Habit>) -> String {
    format!("focus {}", habit.map_or("none", Habit::id))
}

pub fn read_focus(text: &str) -> Option<Habit> {
    let id = lines(text).next()?.strip_prefix("focus ")?;
    Habit::every().find(|habit| habit.id() == id)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Golden data: add to it, and never change it.
    #[test]
    fn version_1_opens_and_is_written_the_same() {
        let line = "42..398 512 0 90 100 55 1 9 0 2 8 0 3 7 0 4 6 0 5 50 0 3 12 40 0 4 0 0 0 0";
        let [review] = &PastReview::all(&format!("1\n{line}\nbroken <b>"))[..] else { panic!() };
        let figures = |habit| (review.habits.of(habit).count.lapses, review.habits.of(habit).cost);
        assert_eq!((figures(Habit::NoCorner), figures(Habit::TakesRisks)), ((90, 55), (3, 40)));
        assert_eq!((review.level, &*review.line()), (Tile::from_value(512), line));
        assert_eq!(
            ["1\nfocus takes-risks", "1\nfocus none"].map(read_focus),
            [Some(Habit::TakesRisks), None]
        );
    }
}
