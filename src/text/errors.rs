//! Says why a link was refused. The game and the replay page both open links.

use engine::{Direction, PositionError, SeedError, Tile};
use saved::{LinkError, MAX_MOVES};

use super::t;

pub fn link(error: &LinkError) -> String {
    match *error {
        LinkError::Seed(SeedError::Empty) => t!(seed_empty),
        LinkError::Seed(SeedError::NotADigit(symbol)) => t!(seed_not_a_digit, symbol = visible(symbol)),
        LinkError::Seed(SeedError::TooLarge) => t!(seed_too_large, largest = u64::MAX.to_string()),
        LinkError::Position(PositionError::Length(length)) => t!(position_length, length = length),
        LinkError::Position(PositionError::Symbol(symbol)) => t!(position_symbol, symbol = visible(symbol)),
        LinkError::Position(PositionError::NoTile) => t!(position_empty),
        LinkError::Position(PositionError::TooLarge) => {
            t!(position_too_large, tile = Tile::LARGEST.to_string())
        }
        LinkError::Repeated(name) => t!(link_repeated, name = name),
        LinkError::NotARun => t!(link_not_a_run),
        LinkError::NewerVersion(version) => t!(link_newer, version = version.to_string()),
        LinkError::Cut => t!(link_cut),
        LinkError::Changed => t!(link_changed),
        LinkError::TooManyMoves => too_many_moves(),
        LinkError::IllegalMove(number, direction) => illegal_move(number, direction),
    }
}

pub fn too_many_moves() -> String {
    t!(too_many_moves, limit = MAX_MOVES)
}

pub fn illegal_move(number: usize, direction: Direction) -> String {
    t!(illegal_move, number = number, direction = direction.name())
}

fn visible(symbol: char) -> String {
    engine::visible(symbol).into()
}

#[cfg(test)]
mod tests {
    use saved::Address;

    use super::*;

    /// The crates word their errors in English for other programs, and the two must not drift apart.
    #[test]
    fn each_refusal_names_the_same_cause_as_its_crate() {
        let too_long = format!("#run=1.7.0.0.0.0.0.300000.{}.00000000", "A".repeat(100_000));
        for fragment in [
            "#seed=",
            "#seed=abc",
            "#seed=18446744073709551616",
            "#seed=1&seed=2",
            "#position=123",
            "#position=é000000000000001",
            "#position=0000000000000000",
            "#position=hh00000000000000",
            "#run=bad",
            "#run=2.whatever",
            "#run=1.42.0.0",
            "#run=1.43.0.0.0.0.4.4.yC.82193d75",
            "#run=1.7.1200000000000000.0.0.0.1.1.C.234967a4",
            &too_long,
        ] {
            let error = Address::parse(fragment).unwrap_err();
            assert_eq!(link(&error), error.to_string());
        }
    }
}
