//! Measures what the first lessons are worth, by teaching their rules one at a time to a scripted player.

use engine::{Board, Direction, Generator, Start, Tile};
use solver::grid::{Grid, Slides};

use crate::arguments::Sample;
use crate::players::{Played, any};
use crate::stats;

/// A move, as the player sees it before the new tile. Each cell holds its tile's exponent, or 0.
struct Move<'a> {
    direction: Direction,
    rows: [[i32; 4]; 4],
    grid: Grid,
    slides: &'a Slides,
}

/// A lesson's id, and how many points its rule gives a move. The player makes the move with the most.
type Rule = (&'static str, fn(&Move) -> i32);

const RULES: [Rule; 9] = [
    ("make-room", |the| 10 * the.cells().filter(|&(_, _, size)| size == 0).count() as i32),
    ("pick-a-corner", |the| 20 * i32::from(the.is_cornered())),
    ("three-directions", |the| -200 * i32::from(the.direction == Direction::Up)),
    ("line-up-a-pair", |the| 2 * the.pairs()),
    ("lock-your-row", |the| 8 * i32::from(the.is_locked())),
    ("feed-the-row", |the| 4 * (3 * the.rows[3][0] + 2 * the.rows[3][1] + the.rows[3][2])),
    ("build-a-chain", |the| -4 * the.overhang()),
    ("free-a-small-tile", |the| -10 * the.walled_in()),
    ("crowded-board", |the| -(2000.0 * the.risk(the.grid, 2)) as i32),
];

impl Move<'_> {
    fn cells(&self) -> impl Iterator<Item = (usize, usize, i32)> {
        (0..16).map(|cell| (cell / 4, cell % 4, self.rows[cell / 4][cell % 4]))
    }

    fn beside(&self, row: usize, column: usize) -> impl Iterator<Item = i32> {
        let touches = move |&(r, c, _): &(usize, usize, i32)| r.abs_diff(row) + c.abs_diff(column) == 1;
        self.cells().filter(touches).map(|(_, _, size)| size)
    }

    fn is_cornered(&self) -> bool {
        self.cells().all(|(_, _, size)| size <= self.rows[3][0])
    }

    fn is_locked(&self) -> bool {
        self.is_cornered() && self.rows[3].windows(2).all(|two| two[1] > 0 && two[0] != two[1])
    }

    /// Sums how many doublings each tile is larger than the tile below it.
    fn overhang(&self) -> i32 {
        let below =
            |row: usize, column: usize| Some(self.rows.get(row + 1)?[column]).filter(|&size| size > 0);
        self.cells().filter_map(|(row, column, size)| Some((size - below(row, column)?).max(0))).sum()
    }

    /// Sums the sizes of the tiles that touch an equal tile.
    fn pairs(&self) -> i32 {
        let is_paired =
            |&(row, column, size): &(usize, usize, i32)| self.beside(row, column).any(|near| near == size);
        self.cells().filter(is_paired).map(|(_, _, size)| size).sum()
    }

    fn walled_in(&self) -> i32 {
        let is_walled = |&(row, column, size): &(usize, usize, i32)| {
            size > 0 && self.beside(row, column).all(|near| near > size)
        };
        self.cells().filter(is_walled).count() as i32
    }

    /// Returns the chance that the game ends within that many new tiles, with the safest moves.
    fn risk(&self, after: Grid, tiles: u32) -> f32 {
        if tiles == 0 || after.empty_bits().count_ones() > tiles {
            return 0.0;
        }
        let safest = |grid: Grid| {
            let open = self.slides.all(grid).into_iter().filter(|&(next, _)| next != grid);
            open.map(|(next, _)| self.risk(next, tiles - 1)).fold(1.0, f32::min)
        };
        after.arrivals().map(|(grid, chance)| chance * safest(grid)).sum()
    }
}

fn choose(rules: &[Rule], slides: &Slides, board: Board, dice: &mut Generator) -> Option<Direction> {
    let before = Grid::fitted(board);
    let open = Direction::ALL.into_iter().zip(slides.all(before)).filter(|&(_, (grid, _))| grid != before);
    let rated = Vec::from_iter(open.map(|(direction, (grid, _))| {
        let rows = [0, 1, 2, 3].map(|row| [0, 1, 2, 3].map(|column| grid.exponent(4 * row + column).into()));
        let the = Move { direction, rows, grid, slides };
        (direction, rules.iter().map(|(_, points)| points(&the)).sum::<i32>())
    }));
    let most = rated.iter().map(|&(_, points)| points).max()?;
    any(&Vec::from_iter(rated.into_iter().filter(|&(_, points)| points == most)), dice).map(|(way, _)| way)
}

pub fn print(sample: &Sample) {
    let slides = Slides::default();
    for known in 0..=RULES.len() {
        let rules = &RULES[..known];
        let (mut scores, mut largest) = (Vec::new(), Vec::new());
        for seed in sample.seeds() {
            let game =
                Played::by(Start::seeded(seed), u32::MAX, |board, dice| choose(rules, &slides, board, dice));
            let slid = game.moves.iter().filter_map(|&(board, direction)| board.slide(direction));
            scores.push(slid.map(|slide| f64::from(slide.points)).sum());
            largest.push(game.last.largest().map_or(0, Tile::value));
        }
        let (score, margin) = stats::mean(&scores);
        let made = |tile| stats::share(largest.iter().filter(|&&own| own >= tile).count(), largest.len());
        let name = rules.last().map_or("no rule", |&(id, _)| id);
        println!("{name}: score {score:.0} ± {margin:.0}; 512 in {}; 2048 in {}", made(512), made(2048));
    }
}

#[cfg(test)]
mod tests {
    use course::{Course, Group};

    use super::*;

    #[test]
    fn there_is_a_rule_for_each_lesson_of_the_first_two_groups_after_the_one_on_the_rules() {
        let lessons = Course::shipped().unwrap().lessons;
        let early = lessons.iter().filter(|lesson| matches!(lesson.group, Group::To512 | Group::To2048));
        assert!(early.skip(1).map(|lesson| lesson.id.as_str()).eq(RULES.map(|(id, _)| id)));
    }
}
