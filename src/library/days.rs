//! What the player's games and progress say about each day's game and puzzle.

use super::client::Library;
use super::date;
use super::progress::Daily;
use super::record::Record;

/// Today shows this many days, and their puzzles are known by their links too.
pub const WEEK: i32 = 7;

/// Returns the try that counts at a day's game. One that was left after a few moves gives way to the next.
pub fn first_try(library: &Library, date: u32) -> Option<&Record> {
    let mut tries = library.games.listed().filter(|game| game.day() == Some(date));
    let real = tries.clone().filter(|game| game.is_real_try());
    real.min_by_key(|game| game.began).or_else(|| tries.next_back())
}

/// Returns the first try that was won or lost. It is a later one if the first try was left unfinished.
pub fn finished_try(library: &Library, date: u32) -> Option<&Record> {
    library
        .games
        .listed()
        .filter(|game| game.decided > 0 && game.day() == Some(date))
        .min_by_key(|game| game.began)
}

/// Returns whether the day's game was won or lost, or its puzzle solved, on that day.
pub fn is_played(library: &Library, date: u32) -> bool {
    library.games.listed().any(|game| game.decided == date && game.day() == Some(date))
        || library.progress.daily(date).is_some_and(Daily::is_on_time)
}

/// Returns the days in a row. Today adds to them once it is played, and breaks nothing before it is over.
pub fn in_a_row(library: &Library) -> u32 {
    let earlier = (1..).take_while(|&back| is_played(library, date::shifted(library.today, -back)));
    earlier.count() as u32 + u32::from(is_played(library, library.today))
}

/// Returns the days in a row that go with a result of that date. Only today's has any, once it is played.
pub fn in_a_row_to(library: &Library, date: u32) -> u32 {
    if date == library.today && is_played(library, date) { in_a_row(library) } else { 0 }
}
