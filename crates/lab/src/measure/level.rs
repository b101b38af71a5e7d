//! Fits the level's weights, and measures its error on players that the fit has not seen.

use coach::Coach;
use coach::review::{LevelMeasures, level_measures, predict_score, tile_of_score, typical_score};
use engine::{Generator, Tile};
use indicatif::ProgressIterator;
use solver::grid::Slides;

use crate::players::crowd::{self, Person};
use crate::{Sample, progress, stats};

/// One game of one player.
struct Case {
    person: Person,
    lost: LevelMeasures,
    /// The signs at a random move of the game, if it is long enough.
    under_way: Option<LevelMeasures>,
    /// The mean doublings of the score in the player's other games, and their median largest tile.
    typical: f64,
    usual_tile: Tile,
}

fn cases(coach: &mut Coach, sample: &Sample) -> Vec<Case> {
    let (slides, people, mut cases) = (Slides::default(), crowd::everyone(), Vec::new());
    let (mut seeds, mut dice) = (sample.seeds_for(u64::MAX), Generator::new(sample.seed));
    for person in people.iter().progress_with(progress(people.len() as u64)) {
        let games = Vec::from_iter(
            seeds.by_ref().take(sample.count as usize).map(|seed| person.play(coach, &slides, seed)),
        );
        let signs = Vec::from_iter(games.iter().map(|game| level_measures(coach, &game.moves)));
        let mut tiles = Vec::from_iter(games.iter().filter_map(|game| game.last.largest()));
        tiles.sort();
        let total: f64 = signs.iter().map(|signs| signs[1]).sum();
        for (game, &lost) in games.iter().zip(&signs) {
            let cut = dice.below(game.moves.len() as u32) as usize;
            let so_far = &game.moves[..cut];
            let under_way =
                typical_score(coach, so_far, game.moves[cut].0).map(|_| level_measures(coach, so_far));
            let typical = (total - lost[1]) / (games.len() - 1) as f64;
            cases.push(Case {
                person: *person,
                lost,
                under_way,
                typical,
                usual_tile: tiles[tiles.len() / 2],
            });
        }
    }
    cases
}

/// Returns the least-squares weights of the first `used` signs, by Gauss-Jordan elimination.
fn fit(rows: &[(LevelMeasures, f64)], used: usize) -> LevelMeasures {
    let column =
        |(signs, target): &(LevelMeasures, f64), at: usize| if at < used { signs[at] } else { *target };
    let product = |a, b| rows.iter().map(|row| column(row, a) * column(row, b)).sum::<f64>();
    let mut system = Vec::from_iter((0..used).map(|a| Vec::from_iter((0..=used).map(|b| product(a, b)))));
    for pivot in 0..used {
        let scaled = Vec::from_iter(system[pivot].iter().map(|value| value / system[pivot][pivot]));
        for row in &mut system {
            let factor = row[pivot];
            row.iter_mut().zip(&scaled).for_each(|(value, scaled)| *value -= factor * scaled);
        }
        system[pivot] = scaled;
    }
    std::array::from_fn(|at| system.get(at).map_or(0.0, |row| row[used]))
}

type Likeness = fn(Person, Person) -> bool;

/// Predicts each case from a fit that leaves out every player who is like its own.
fn held_out<'a>(cases: &[(&'a Case, LevelMeasures)], used: usize, is_like: Likeness) -> Vec<(&'a Case, f64)> {
    let guess = |own: &[(&'a Case, LevelMeasures)]| {
        let others = cases.iter().filter(|(case, _)| !is_like(case.person, own[0].0.person));
        let weights = fit(&Vec::from_iter(others.map(|(case, signs)| (*signs, case.typical))), used);
        Vec::from_iter(own.iter().map(|(case, signs)| (*case, predict_score(*signs, weights))))
    };
    cases.chunk_by(|a, b| is_like(a.0.person, b.0.person)).flat_map(guess).collect()
}

fn report(name: &str, cases: &[(&Case, LevelMeasures)]) {
    let all = LevelMeasures::default().len();
    let error = |guesses: &[(&Case, f64)]| {
        (guesses.iter().map(|(case, guess)| (guess - case.typical).powi(2)).sum::<f64>()
            / guesses.len() as f64)
            .sqrt()
    };
    println!(
        "{name}: weights {:.3?}",
        fit(&Vec::from_iter(cases.iter().map(|(case, signs)| (*signs, case.typical))), all)
    );
    let left_out: [(&str, Likeness); 2] =
        [("player", |a, b| a == b), ("kind of player", |a, b| a.kind == b.kind)];
    for (who, is_like) in left_out {
        let [by_score, by_level] = [2, all].map(|used| held_out(cases, used, is_like));
        let (plain, ours) = (error(&by_score), error(&by_level));
        println!(
            "  Each {who} held out: error {ours:.2} doublings, against {plain:.2} by the score alone, {:.1}% less",
            100.0 * (1.0 - ours / plain)
        );
        for margin in [0, 1] {
            let is_near = |(case, guess): &&(&Case, f64)| {
                tile_of_score(*guess).exponent().abs_diff(case.usual_tile.exponent()) <= margin
            };
            println!(
                "    Within {margin} doublings of the median tile: {}",
                stats::share(by_level.iter().filter(is_near).count(), by_level.len())
            );
        }
    }
}

pub fn check(coach: &mut Coach, sample: &Sample) {
    let cases = cases(coach, sample);
    report("Lost games", &Vec::from_iter(cases.iter().map(|case| (case, case.lost))));
    report("Games under way", &Vec::from_iter(cases.iter().filter_map(|case| Some((case, case.under_way?)))));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_fit_recovers_a_line() {
        let rows = [1.0, 2.0, 5.0].map(|x| ([1.0, x, 0.0, 0.0, 0.0, 0.0, 0.0], 3.0 + 2.0 * x));
        assert_eq!(format!("{:.3?}", &fit(&rows, 2)[..3]), "[3.000, 2.000, 0.000]");
    }
}
