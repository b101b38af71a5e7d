//! Where seeds come from.

use engine::Seed;
use web_sys::js_sys::Date;

use super::page;

pub fn fresh_seed() -> Seed {
    // Should a browser withhold its entropy, the clock still gives a different run each time.
    Seed(getrandom::u64().unwrap_or_else(|_| Date::now() as u64))
}

/// The seed whose tiles `src/scripts/opening.js` has painted already, if it has.
pub fn opening_seed() -> Seed {
    page::setting("seed").parse().unwrap_or_else(|_| fresh_seed())
}

/// As in 20261225. It is the date in UTC, so that it changes for everyone at once.
pub fn today() -> u32 {
    let now = Date::new_0();
    now.get_utc_full_year() * 10_000 + (now.get_utc_month() + 1) * 100 + now.get_utc_date()
}
