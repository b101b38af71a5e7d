//! Expectimax that deepens the promising lines until its budget is spent.

use super::yardstick::Yardstick;
use super::{Effort, Values};
use crate::grid::TWO_CHANCE;
use crate::{Grid, Slides};

const MAX_DEPTH: u8 = 12;
const CACHE_BITS: u32 = 15;
/// Inside a selective search, a move that looks this much worse than the best is not followed.
const PRUNE: f32 = 0.02;
/// It is followed after all if it looks this much better than the moves before it proved to be.
const LETDOWN: f32 = 0.05;
/// A first move that is this far behind, divided by the moves searched beyond it, is dropped.
const BEHIND: f32 = 0.15;

#[derive(Clone, Copy, Default)]
struct Cached {
    after: Grid,
    value: f32,
    /// The search that wrote it, and in the low four bits its depth.
    stamp: u32,
}

pub struct Cache {
    slots: Vec<Cached>,
    search: u32,
}

impl Default for Cache {
    fn default() -> Self {
        Self { slots: vec![Cached::default(); 1 << CACHE_BITS], search: 0 }
    }
}

impl Cache {
    /// A new stamp hides what earlier searches cached, so that no result depends on them.
    fn forget(&mut self) {
        self.search = self.search.wrapping_add(16);
        if self.search == 0 {
            self.slots.fill(Cached::default());
        }
    }
}

/// One search.
pub struct Expectimax<'a, Y> {
    yardstick: &'a Y,
    slides: &'a Slides,
    cache: &'a mut Cache,
    effort: Effort,
    nodes: u32,
}

impl<'a, Y: Yardstick> Expectimax<'a, Y> {
    pub fn new(yardstick: &'a Y, slides: &'a Slides, cache: &'a mut Cache, effort: Effort) -> Self {
        cache.forget();
        Self { yardstick, slides, cache, effort, nodes: 0 }
    }

    /// The value of each open move that has a `favour`, multiplied by it.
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
            // The next round costs several times all those before it.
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
        value + margin * self.yardstick.scale(value)
    }

    /// The value of a move, with `depth` more to search.
    #[inline]
    fn slid(&mut self, (after, points): (Grid, u32), depth: u8) -> f32 {
        let rest = if depth == 0 || self.yardstick.is_final(after) {
            self.nodes += 1;
            self.yardstick.value(after)
        } else {
            self.before_tile(after, depth)
        };
        self.yardstick.reward(points) + rest
    }

    /// The mean over every new tile, with `depth` moves left to search.
    fn before_tile(&mut self, after: Grid, depth: u8) -> f32 {
        let slot =
            ((after.0 ^ u64::from(depth)).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (64 - CACHE_BITS)) as usize;
        let stamp = self.cache.search | u32::from(depth);
        let cached = self.cache.slots[slot];
        if cached.after == after && cached.stamp == stamp {
            return cached.value;
        }
        // A 4 is rare, so its lines get one move less.
        let after_four = if self.is_selective() { (depth - 1).max(1) } else { depth };
        let mut total = 0.0;
        for two in after.free_cells() {
            total += TWO_CHANCE * self.before_move(Grid(after.0 | two), depth);
            total += (1.0 - TWO_CHANCE) * self.before_move(Grid(after.0 | two << 1), after_four);
        }
        let value = total / after.empty_bits().count_ones() as f32;
        self.cache.slots[slot] = Cached { after, value, stamp };
        value
    }

    /// The value of the best move, or 0 for a stuck board.
    fn before_move(&mut self, grid: Grid, depth: u8) -> f32 {
        let slides = self.slides.all(grid);
        // What each open move is worth at a glance, where that is needed. A blocked one gets -1.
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
            // If the likeliest moves turn out to be traps, the others get their look too.
            if glances[at] < self.plus(best, -PRUNE).min(self.plus(found, LETDOWN)) {
                break;
            }
            found = found.max(self.slid(slides[at], depth - 1));
        }
        found
    }
}
