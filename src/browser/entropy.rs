//! Where seeds come from.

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

/// Returns the date, as in 20261225. It is in UTC, so that it changes for everyone at once.
pub fn today() -> u32 {
    let now = Date::new_0();
    now.get_utc_full_year() * 10_000 + (now.get_utc_month() + 1) * 100 + now.get_utc_date()
}

/// Returns the same where the player is.
pub fn local_date() -> u32 {
    let now = Date::new_0();
    now.get_full_year() * 10_000 + (now.get_month() + 1) * 100 + now.get_date()
}
