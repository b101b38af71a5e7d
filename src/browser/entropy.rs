//! Where seeds and dates come from.

use engine::Seed;
use web_sys::js_sys::Date;

use super::page;

pub fn fresh_seed() -> Seed {
    // Should a browser withhold its entropy, the clock still gives a different run each time.
    Seed(getrandom::u64().unwrap_or_else(|_| Date::now() as u64))
}

/// Returns the seed that `src/scripts/early-play.js` has dealt the page's first game from, or else a fresh one.
pub fn first_seed() -> Seed {
    page::setting("seed").parse().unwrap_or_else(|_| fresh_seed())
}

/// Returns the date where the player is, as in 20261225.
pub fn local_date() -> u32 {
    let now = Date::new_0();
    now.get_full_year() * 10_000 + (now.get_month() + 1) * 100 + now.get_date()
}

/// Returns the milliseconds until the next whole minute. Midnight is one in every time zone.
pub fn rest_of_minute() -> u32 {
    60_000 - (Date::now() as u64 % 60_000) as u32
}
