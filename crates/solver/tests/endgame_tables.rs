//! Checks which boards each endgame table applies to, and the format of its file.

use engine::Board;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use solver::endgame::{Endgame, Specialist, patterns};
use solver::grid::Grid;
use solver::weights::Damaged;

const SHIPPED: &[u8] = include_bytes!("../endgame-5.bin");

fn grid(code: &str) -> Grid {
    Grid::fitted(Board::from_code(code).unwrap())
}

#[test]
fn an_endgame_has_five_or_six_large_tiles_that_all_differ() {
    for (code, endgame) in [
        ("dcba000800000000", None),
        ("dcba000900000000", Some(Endgame::Five)),
        ("dcba009900000000", None),
        ("ddba000900000000", None),
        ("edcb009a00000000", Some(Endgame::Six)),
        ("e0d00c0ba0000009", Some(Endgame::Six)),
        ("hgfe00ac00000000", Some(Endgame::Six)),
        ("fedc09ab00000000", None),
    ] {
        assert_eq!(Endgame::of(Board::from_code(code).unwrap()), endgame, "{code}");
    }
}

#[test]
fn every_chain_ranks_as_the_smallest() {
    for code in ["dcba123981000000", "edcb123a81000000", "fdba123981000000", "hfdc123a81000000"] {
        assert_eq!(Endgame::ranked(grid(code)), Some((Endgame::Five, grid("dcba123981000000"))), "{code}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(2048), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_board_reads_the_same_weights_in_every_corner(
        cells in "[0-8]{10}9abcde".prop_map(String::into_bytes).prop_shuffle()
    ) {
        let grid = grid(str::from_utf8(&cells).unwrap());
        for turned in grid.symmetries() {
            prop_assert_eq!(patterns(Endgame::Six, turned), patterns(Endgame::Six, grid));
        }
    }
}

/// The weights come from a formula, because a whole table is too large to keep as test data.
#[test]
fn a_version_1_file_still_reads() {
    for (endgame, head, count, code, sum) in [
        (Endgame::Five, b"N2E1\x60\xb3\x95\xc5\x05", 550_000, "dcba123981000020", 244.0),
        (Endgame::Six, b"N2E1\xa9\x7d\x5a\xcc\x06", 1_000_000, "021005347cb98dae", -523.0),
    ] {
        let steps = (0..count).map(|index| index % 251 - 125);
        let file = Vec::from_iter(head.iter().copied().chain(steps.clone().map(|step| step as u8)));
        assert_eq!(Specialist::read(&file).unwrap().log_odds(grid(code)), sum / 64.0);
        assert!(Specialist::write(endgame, &Vec::from_iter(steps.map(|step| step as f32 / 64.0))) == file);
    }
}

#[test]
fn a_damaged_file_is_refused() {
    let mut changed = SHIPPED.to_vec();
    changed[300_000] ^= 1;
    let too_short = Specialist::write(Endgame::Six, &[0.0; 1000]);
    let weights = include_bytes!("../weights.bin");
    for file in [&[], &SHIPPED[..8], &SHIPPED[..9000], &changed, &too_short, weights, b"<!doctype html>"] {
        assert_eq!(Specialist::read(file).err(), Some(Damaged));
    }
}
