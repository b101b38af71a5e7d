//! A date is a number such as 20261225, which is also the seed of that day's game.

use time::{Date, Month};

/// Any other number is an ordinary seed.
pub fn is_date(number: u32) -> bool {
    (2000..2100).contains(&(number / 10_000)) && calendar(number).is_some()
}

/// Returns the date that many days later, or 0 if `date` is none.
pub fn shifted(date: u32, days: i32) -> u32 {
    let later = calendar(date).and_then(|date| Date::from_julian_day(date.to_julian_day() + days).ok());
    later
        .map(Date::to_calendar_date)
        .map_or(0, |(year, month, day)| year as u32 * 10_000 + month as u32 * 100 + u32::from(day))
}

/// Returns 1 for a Monday, and 7 for a Sunday.
pub fn weekday(date: u32) -> u32 {
    calendar(date).map_or(0, |date| date.weekday().number_from_monday().into())
}

fn calendar(date: u32) -> Option<Date> {
    let month = Month::try_from((date / 100 % 100) as u8).ok()?;
    Date::from_calendar_date((date / 10_000) as i32, month, (date % 100) as u8).ok()
}
