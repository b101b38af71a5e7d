#![allow(dead_code, reason = "each test file uses its own share")]

use engine::{Action, Direction, Game, Seed, Start, Tally};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use saved::{Address, Run};

pub const GOLDEN_LINK: &str = include_str!("../data/golden-game.link").trim_ascii();
pub const GOLDEN_VERSE: &[u8] = include_bytes!("../data/golden-game.vrs");
pub const GOLDEN_OLDER: &str = include_str!("../data/golden-game-older.txt");

pub fn golden_run() -> Run {
    Address::parse(GOLDEN_LINK).unwrap().unwrap().open(Seed(0))
}

pub fn seeded_config() -> ProptestConfig {
    ProptestConfig {
        rng_seed: RngSeed::Fixed(2048),
        failure_persistence: None,
        ..ProptestConfig::with_cases(500)
    }
}

pub fn played_from(start: impl Strategy<Value = Start>) -> impl Strategy<Value = Run> {
    let direction = proptest::sample::select(&Direction::ALL);
    let action = prop_oneof![10 => direction.prop_map(Action::Move), 1 => Just(Action::Continue), 2 => Just(Action::Undo)];
    (start, proptest::collection::vec(action, 0..120), any::<bool>()).prop_map(
        |(start, actions, assisted)| {
            let mut game = Game::new(start);
            actions.into_iter().for_each(|action| _ = game.apply(action));
            Run { game, assisted }
        },
    )
}

pub fn dealt_run() -> impl Strategy<Value = Run> {
    played_from(any::<u64>().prop_map(|seed| Start::seeded(Seed(seed))))
}

pub fn any_run() -> impl Strategy<Value = Run> {
    let start = (any::<u64>(), "[0001239aa]{16}|[0-9a-e]{16}|", any::<(u32, u32)>()).prop_map(
        |(seed, code, (score, moves))| Start {
            seed: Seed(seed),
            position: code.parse().ok(),
            carried: Tally { score, moves },
        },
    );
    played_from(start)
}
