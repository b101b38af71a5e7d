//! Checks which boards the endgame table applies to, and the format of its file.

use engine::Board;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use solver::endgame::{CORRECTIONS, Stage, Table, WEIGHTS, is_endgame, logistic, patterns};
use solver::grid::Grid;
use solver::weights::Damaged;

const SHIPPED: &[u8] = include_bytes!("../endgame.bin");

fn grid(code: &str) -> Grid {
    Grid::fitted(Board::from_code(code).unwrap())
}

#[test]
fn an_endgame_has_four_or_more_different_large_tiles() {
    for (code, expected) in [
        ("dcb8000800000000", false),
        ("dcbb000000000000", false),
        ("dcba000000000000", true),
        ("dcba009900000000", true),
        ("e0d00c0ba0000009", true),
        ("hgfe00ac00000000", true),
        ("fedc09ab00000000", true),
    ] {
        assert_eq!(is_endgame(grid(code)), expected, "{code}");
    }
}

#[test]
fn a_stage_ends_once_its_merges_have_had_time() {
    assert_eq!(
        ["c543100000000000", "c543200000000000", "c654000000000000"]
            .map(|code| Stage::of(grid(code)).index()),
        [64, 64, 65]
    );
    assert_eq!(Stage::of(grid("c532100000000000")).index(), 63);
    assert_eq!(Stage::until(grid("c543100000000000"), 8192), 64);
}

#[test]
fn the_stages_after_65536_are_those_after_32768() {
    assert_eq!(Stage::all().last().unwrap().next(), Stage::of(grid("f540000000000000")));
    for code in ["gc65400000000000", "ffc6540000000000", "hc65400000000000"] {
        assert_eq!(Stage::of(grid(code)), Stage::of(grid("fc65400000000000")), "{code}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(2048), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_board_reads_the_same_weights_in_every_corner(
        cells in "[0-8]{9}[0-9a-f]{7}".prop_map(String::into_bytes).prop_shuffle()
    ) {
        let grid = grid(str::from_utf8(&cells).unwrap());
        for turned in grid.symmetries() {
            prop_assert_eq!(patterns(turned), patterns(grid));
        }
    }

    #[test]
    fn sums_and_filters_agree_with_the_board(code in "[0-9a-f]{16}", least in 1..18_u8) {
        let (grid, board) = (grid(&code), Board::from_code(&code).unwrap());
        let kept = board.tiles().map(|(_, tile)| tile).filter(|tile| tile.exponent() >= least);
        prop_assert_eq!(grid.only_from(least).sum(), kept.map(|tile| tile.value()).sum::<u32>());
    }
}

/// The weights come from a formula, because a whole table is too large to keep as test data.
#[test]
fn a_version_4_file_still_reads() {
    let steps =
        Vec::from_iter((0..(WEIGHTS + CORRECTIONS + Stage::COUNT) as i32).map(|index| index % 51 - 22));
    let file =
        Vec::from_iter(b"N2E4\x40\xcd\x52\xed".iter().copied().chain(steps.iter().map(|&step| step as u8)));
    let table = Table::read(&file).unwrap();
    // The first board is of an easier stage, so it reads no corrections.
    for (code, sum) in [("dcba123981000020", 111.0), ("021005347cb98dae", 282.0), ("ed00bc009a910021", 387.0)]
    {
        assert_eq!(table.chance(grid(code)), logistic(-6.0 + sum / 64.0), "{code}");
    }
    assert_eq!(table.par(Stage::all().next().unwrap()), logistic(20.0 / 16.0));
    let (weights, rest) = steps.split_at(WEIGHTS);
    let (corrections, pars) = rest.split_at(CORRECTIONS);
    let scaled = |steps: &[i32], unit: f32| Vec::from_iter(steps.iter().map(|&step| step as f32 / unit));
    assert!(Table::write(&scaled(weights, 64.0), &scaled(corrections, 64.0), &scaled(pars, 16.0)) == file);
}

#[test]
fn a_damaged_file_is_refused() {
    let mut changed = SHIPPED.to_vec();
    changed[300_000] ^= 1;
    let too_short = Table::write(&vec![0.0; WEIGHTS], &[0.0; 1000], &[0.0; Stage::COUNT]);
    let weights = include_bytes!("../weights.bin");
    for file in [&[], &SHIPPED[..8], &SHIPPED[..9000], &changed, &too_short, weights, b"<!doctype html>"] {
        assert_eq!(Table::read(file).err(), Some(Damaged));
    }
}
