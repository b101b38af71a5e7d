//! Checks that new tiles follow the intended distribution.

mod common;

use engine::{Generator, Seed, Tile};

const DRAWS: u64 = 200_000;

/// Pearson's statistic for counts that should be equal.
fn unevenness(counts: &[u64]) -> f64 {
    let expected = counts.iter().sum::<u64>() as f64 / counts.len() as f64;
    counts.iter().map(|&count| (count as f64 - expected).powi(2) / expected).sum()
}

#[test]
fn nine_in_ten_are_twos_and_every_empty_cell_is_as_likely() {
    let board = common::board("2 . 4 . / . 8 8 . / 2 2 2 2 / . . 4 .");
    let mut generator = Generator::new(Seed(3));
    let (mut landings, mut twos) = ([0; 16], 0);
    for _ in 0..DRAWS {
        let spawn = generator.spawn(&mut board.clone()).unwrap();
        landings[spawn.cell.index()] += 1;
        twos += u64::from(spawn.tile == Tile::TWO);
    }
    // Four standard deviations are 537 draws.
    assert!(twos.abs_diff(DRAWS * 9 / 10) < 537, "{twos}");
    let on_empty: Vec<u64> = board.empty_cells().map(|cell| landings[cell.index()]).collect();
    assert_eq!(on_empty.iter().sum::<u64>(), DRAWS);
    // With 6 degrees of freedom, a fair generator exceeds this bound once in a thousand tries.
    assert!(unevenness(&on_empty) < 22.5, "{on_empty:?}");
}

#[test]
fn neighbouring_seeds_open_evenly() {
    let mut landings = [0; 16];
    for seed in 0..20_000 {
        common::seeded(seed).board().tiles().for_each(|(cell, _)| landings[cell.index()] += 1);
    }
    // With 15 degrees of freedom, a fair generator exceeds this bound once in a thousand tries.
    assert!(unevenness(&landings) < 37.7, "{landings:?}");
}
