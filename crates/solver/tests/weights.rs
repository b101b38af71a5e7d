use solver::grid::Grid;
use solver::network::features;
use solver::weights::{self, Damaged, GRADES};

const SHIPPED: &[u8] = include_bytes!("../weights.bin");

#[test]
fn weights_survive_their_file_to_the_precision_of_their_grade() {
    let weight = |index: usize| (index % 9973) as f32 * 3.0 - 4000.0;
    let grids = [Grid(0x0123_4567_89AB_CDEF), Grid(0x1100_0200_0031_9ABD), Grid(0x21)];
    let mut used: Vec<usize> = grids.into_iter().flat_map(features).collect();
    used.sort_unstable();
    let grade = |index| if used.binary_search(&index).is_ok() { GRADES - 1 } else { 0 };
    let network = weights::read(&weights::write(|index| (grade(index), weight(index)))).unwrap();
    for grid in grids {
        let exact: f32 = features(grid).into_iter().map(weight).sum();
        assert!((network.value(grid) - exact).abs() < exact / 500.0, "{exact}");
    }
}

/// `data/version-1.bin` holds a weight for each pattern of one board, and for nothing else.
#[test]
fn a_version_1_file_still_reads() {
    let network = weights::read(include_bytes!("data/version-1.bin")).unwrap();
    assert_eq!(network.value(Grid(0x0123_4567_89AB_CDEF)), 262784.0);
}

#[test]
fn a_damaged_file_is_refused() {
    let mut changed = SHIPPED.to_vec();
    changed[500_000] ^= 1;
    for file in [&[], &SHIPPED[..6], &SHIPPED[..SHIPPED.len() - 1], &changed, b"<!doctype html>"] {
        assert_eq!(weights::read(file).err(), Some(Damaged));
    }
}
