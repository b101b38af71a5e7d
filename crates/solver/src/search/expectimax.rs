//! Expectimax that deepens the promising lines until its budget is spent.

use super::effort::Effort;
use super::evaluator::Evaluator;
use super::values::Values;
use crate::grid::{Grid, Slides, TWO_CHANCE};

const MAX_DEPTH: u8 = 12;
const CACHE_BITS: u32 = 15;
/// Inside a selective search, a move is skipped if its static value is this fraction below the best.
const PRUNE: f32 = 0.02;
/// Such a move is searched after all if its static value is this fraction above the searched values
/// of the moves before it.
const LETDOWN: f32 = 0.05;
/// A first move is dropped once it trails the best by this fraction divided by the number of further
/// moves searched.
const BEHIND: f32 = 0.15;

#[derive(Clone, Copy, Default)]
struct Cached {
    after: Grid,
    value: f32,
    /// Identifies the search that wrote this entry. The low four bits hold the entry's depth.
    stamp: u32,
}

pub struct Cache {
    /// The first half holds static values, which are so many that they would crowd out the searched ones.
    slots: Vec<Cached>,
    search: u32,
}

impl Default for Cache {
    fn default() -> Self {
        Self { slots: vec![Cached::default(); 2 << CACHE_BITS], search: 0 }
    }
}

impl Cache {
    /// Invalidates every entry by changing the stamp, so that no result depends on an earlier search.
    fn forget(&mut self) {
        self.search = self.search.wrapping_add(16);
        if self.search == 0 {
            self.slots.fill(Cached::default());
        }
    }
}

/// One search.
pub struct Expectimax<'a, E> {
    evaluator: &'a E,
    slides: &'a Slides,
    cache: &'a mut Cache,
    effort: Effort,
    nodes: u32,
}

impl<'a, E: Evaluator> Expectimax<'a, E> {
    pub fn new(evaluator: &'a E, slides: &'a Slides, cache: &'a mut Cache, effort: Effort) -> Self {
        cache.forget();
        Self { evaluator, slides, cache, effort, nodes: 0 }
    }

    /// Searches by iterative deepening, and returns each open move's value multiplied by its
    /// `favour`. A move whose `favour` is `None` is skipped. With `drop_losers`, so is a move that
    /// falls far behind.
    pub fn deepen(mut self, grid: Grid, favour: [Option<f32>; 4], drop_losers: bool) -> Values {
        let slides = self.slides.all(grid);
        let (depths, budget) = match self.effort {
            Effort::Plies(plies) => (plies.clamp(1, MAX_DEPTH)..=plies.clamp(1, MAX_DEPTH), 0),
            Effort::Nodes(budget) => (2..=MAX_DEPTH, budget),
        };
        let mut values = Values(slides.map(|(after, _)| (after != grid).then_some(0.0)));
        for depth in depths {
            for ((value, favour), slide) in values.0.iter_mut().zip(favour).zip(slides) {
                *value = value.and(favour).map(|favour| favour * self.slid(slide, depth - 1));
            }
            if drop_losers && let Some((_, best)) = values.best() {
                let floor = self.plus(best, -BEHIND / f32::from(depth.max(2) - 1));
                values = Values(values.0.map(|value| value.filter(|&value| value >= floor)));
                if values.open().count() == 1 {
                    break;
                }
            }
            // The next depth costs several times as much as all earlier depths, so the search stops
            // well short of its budget.
            if self.nodes >= budget / 3 {
                break;
            }
        }
        values
    }

    const fn is_selective(&self) -> bool {
        matches!(self.effort, Effort::Nodes(_))
    }

    fn plus(&self, value: f32, margin: f32) -> f32 {
        value + margin * self.evaluator.scale(value)
    }

    /// Returns the value of a move, searching `depth` more moves after it.
    #[inline]
    fn slid(&mut self, (after, points): (Grid, u32), depth: u8) -> f32 {
        self.nodes += u32::from(depth == 0);
        let hash = (after.0 ^ u64::from(depth)).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (64 - CACHE_BITS);
        let slot = usize::from(depth > 0) << CACHE_BITS | hash as usize;
        let (stamp, cached) = (self.cache.search | u32::from(depth), self.cache.slots[slot]);
        if cached.after != after || cached.stamp != stamp {
            let value = if depth == 0 { self.evaluator.value(after) } else { self.before_tile(after, depth) };
            self.cache.slots[slot] = Cached { after, value, stamp };
        }
        self.evaluator.reward(points) + self.cache.slots[slot].value
    }

    /// Returns the expected value over every new tile, with `depth` moves left to search.
    fn before_tile(&mut self, after: Grid, depth: u8) -> f32 {
        // A 4 is rare, so a selective search looks one move less deep after it.
        let after_four = if self.is_selective() { (depth - 1).max(1) } else { depth };
        let mut total = 0.0;
        for two in after.free_cells() {
            total += TWO_CHANCE * self.before_move(Grid(after.0 | two), depth);
            total += (1.0 - TWO_CHANCE) * self.before_move(Grid(after.0 | two << 1), after_four);
        }
        total / after.empty_bits().count_ones() as f32
    }

    /// Returns the value of the best move, or 0 for a stuck board.
    fn before_move(&mut self, grid: Grid, depth: u8) -> f32 {
        let slides = self.slides.all(grid);
        // A glance is a move's static value, with no further search. Glances are computed only at the
        // last ply or for pruning. A blocked move gets -1.
        let glancing = depth == 1 || self.is_selective();
        let (mut glances, mut best) = ([-1.0; 4], 0.0_f32);
        for (glance, slide) in glances.iter_mut().zip(slides) {
            if slide.0 != grid {
                *glance = if glancing { self.slid(slide, 0) } else { 0.0 };
                best = if *glance > best { *glance } else { best };
            }
        }
        if depth == 1 {
            return best;
        }
        let mut order = [0, 1, 2, 3];
        order.sort_unstable_by(|&a, &b| glances[b].total_cmp(&glances[a]));
        let mut found = 0.0_f32;
        for at in order {
            // If the most promising moves turn out badly when searched, the others are searched too.
            if glances[at] < self.plus(best, -PRUNE).min(self.plus(found, LETDOWN)) {
                break;
            }
            found = found.max(self.slid(slides[at], depth - 1));
        }
        found
    }
}
