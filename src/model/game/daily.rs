//! The daily game, whose seed spells its date.

use super::state::GameState;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Day {
    pub year: u32,
    pub month: u32,
    pub day: u32,
    pub is_today: bool,
}

impl GameState {
    /// Returns the date of the current run, if it is a daily game.
    pub fn day(&self) -> Option<Day> {
        let start = self.visit.run().game.start();
        let date = u32::try_from(start.seed.0).ok().filter(|_| start.position.is_none())?;
        let (year, month, day) = (date / 10_000, date / 100 % 100, date % 100);
        let days_in_month = match month {
            2 => 28 + u32::from(year % 4 == 0),
            4 | 6 | 9 | 11 => 30,
            1..=12 => 31,
            _ => 0,
        };
        let is_date = (2000..2100).contains(&year) && (1..=days_in_month).contains(&day);
        is_date.then_some(Day { year, month, day, is_today: date == self.today })
    }
}
