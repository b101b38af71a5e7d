//! The stored formats, and a fake browser for the tests of every page.

mod backup;
mod fake;
mod older;
mod record;

use proptest::test_runner::{Config, RngSeed};

pub use self::fake::{FakeTab, SharedDevice};

pub const FOUR_MOVES: &str = "1.42.0.0.0.0.4.4.yC.82193d75";
pub const TAKEN_OVER: &str = "1.7.aa00000000000000.9000.480.2.1.1.C.2a0439fc";

pub fn seeded(cases: u32) -> Config {
    Config { rng_seed: RngSeed::Fixed(2048), failure_persistence: None, ..Config::with_cases(cases) }
}
