//! Expectimax over the network. It counts nodes and never time, so that results repeat.

use engine::{Board, Direction};

use crate::grid::TWO_CHANCE;
use crate::steady::RulesOfThumb;
use crate::{Forecast, Grid, Network, Slides};

const MAX_DEPTH: u8 = 12;
const CACHE_BITS: u32 = 15;
/// Inside a selective search, a move that looks this much worse than the best is not followed.
const PRUNE: f32 = 0.02;
/// It is followed after all if it looks this much better than the moves before it proved to be.
const LETDOWN: f32 = 0.05;
/// A first move that is this far behind, divided by the moves searched beyond it, is dropped.
const BEHIND: f32 = 0.15;

/// How hard to look.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    /// Every line, this many of the player's moves deep.
    Plies(u8),
    /// Deepen the promising lines until about this many boards have been valued.
    Nodes(u32),
}

/// The value of each of [`Direction::ALL`]. A blocked move has none.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Values(pub [Option<f32>; 4]);

impl Values {
    pub fn of(self, direction: Direction) -> Option<f32> {
        self.0[direction as usize]
    }

    /// The open moves with their values.
    pub fn open(self) -> impl Iterator<Item = (Direction, f32)> {
        Direction::ALL.into_iter().filter_map(move |direction| Some((direction, self.of(direction)?)))
    }

    pub fn best(self) -> Option<(Direction, f32)> {
        self.open().max_by(|a, b| a.1.total_cmp(&b.1))
    }
}

#[derive(Clone, Copy, Default)]
struct Cached {
    after: Grid,
    value: f32,
    /// The search that wrote it, and in the low four bits its depth.
    stamp: u32,
}

/// The searcher. It is given boards only, so it cannot know which tile comes next.
pub struct Coach {
    pub(crate) network: Network,
    pub(crate) slides: Slides,
    pub(crate) rules: RulesOfThumb,
    pub(crate) forecast: Forecast,
    cache: Vec<Cached>,
    search: u32,
    selective: bool,
    nodes: u32,
}

/// A board's share of the budget. Runs are lost where large tiles crowd the board, so most goes there.
fn twentieths(board: Board) -> u32 {
    match board.tiles().filter(|(_, tile)| tile.value() >= 64).count() {
        0..=2 => 2,
        3 => 4,
        4 => 10,
        5 => 24,
        _ => 56,
    }
}

impl Coach {
    pub fn new(network: Network) -> Self {
        let cache = vec![Cached::default(); 1 << CACHE_BITS];
        let (slides, rules, forecast) = (Slides::default(), RulesOfThumb::default(), Forecast::shipped());
        Self { network, slides, rules, forecast, cache, search: 0, selective: false, nodes: 0 }
    }

    /// The same coach with other odds, for weights other than those that ship.
    #[must_use]
    pub fn with_forecast(self, forecast: Forecast) -> Self {
        Self { forecast, ..self }
    }

    /// The best of the moves that have a `favour`, which multiplies their value. Quicker than
    /// [`Coach::values`], because it stops looking at a move that has fallen far behind.
    pub(crate) fn search_among(
        &mut self,
        board: Board,
        favour: [Option<f32>; 4],
        effort: Effort,
    ) -> Option<Direction> {
        let effort = match effort {
            _ if favour.iter().flatten().count() == 1 => Effort::Plies(1),
            Effort::Nodes(budget) => Effort::Nodes((budget / 20).saturating_mul(twentieths(board))),
            plies => plies,
        };
        self.deepen(board, favour, effort, true).best().map(|(direction, _)| direction)
    }

    /// The value of every open move, all searched equally deep.
    pub fn values(&mut self, board: Board, effort: Effort) -> Values {
        self.deepen(board, [Some(1.0); 4], effort, false)
    }

    fn deepen(
        &mut self,
        board: Board,
        favour: [Option<f32>; 4],
        effort: Effort,
        drop_losers: bool,
    ) -> Values {
        let grid = Grid::scaled(board);
        let slides = self.slides.all(grid);
        // A new stamp hides what earlier searches cached, so that no result depends on them.
        self.search = self.search.wrapping_add(16);
        if self.search == 0 {
            self.cache.fill(Cached::default());
        }
        self.nodes = 0;
        self.selective = matches!(effort, Effort::Nodes(_));
        let (depths, budget) = match effort {
            Effort::Plies(plies) => (plies.clamp(1, MAX_DEPTH)..=plies.clamp(1, MAX_DEPTH), 0),
            Effort::Nodes(budget) => (2..=MAX_DEPTH, budget),
        };
        let mut values = Values(slides.map(|(after, _)| (after != grid).then_some(0.0)));
        for depth in depths {
            for ((value, favour), (after, points)) in values.0.iter_mut().zip(favour).zip(slides) {
                *value = value
                    .and(favour)
                    .map(|favour| favour * (points as f32 + self.before_tile(after, depth - 1)));
            }
            if drop_losers && let Some((_, best)) = values.best() {
                let floor = best * (1.0 - BEHIND / f32::from(depth.max(2) - 1));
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

    /// The mean over every new tile, with `depth` moves left to search.
    fn before_tile(&mut self, after: Grid, depth: u8) -> f32 {
        if depth == 0 {
            return self.value(after);
        }
        let slot =
            ((after.0 ^ u64::from(depth)).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (64 - CACHE_BITS)) as usize;
        let stamp = self.search | u32::from(depth);
        let cached = self.cache[slot];
        if cached.after == after && cached.stamp == stamp {
            return cached.value;
        }
        // A 4 is rare, so its lines get one move less.
        let after_four = if self.selective { (depth - 1).max(1) } else { depth };
        let mut total = 0.0;
        for two in after.free_cells() {
            total += TWO_CHANCE * self.before_move(Grid(after.0 | two), depth);
            total += (1.0 - TWO_CHANCE) * self.before_move(Grid(after.0 | two << 1), after_four);
        }
        let value = total / after.empty_bits().count_ones() as f32;
        self.cache[slot] = Cached { after, value, stamp };
        value
    }

    /// The value of the best move, or 0 for a stuck board.
    fn before_move(&mut self, grid: Grid, depth: u8) -> f32 {
        let slides = self.slides.all(grid);
        // What each open move is worth at a glance, where that is needed. A blocked one gets -1.
        let glancing = depth == 1 || self.selective;
        let (mut glances, mut best) = ([-1.0; 4], 0.0_f32);
        for (glance, (after, points)) in glances.iter_mut().zip(slides) {
            if after != grid {
                *glance = if glancing { points as f32 + self.value(after) } else { 0.0 };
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
            if glances[at] < (best * (1.0 - PRUNE)).min(found * (1.0 + LETDOWN)) {
                break;
            }
            found = found.max(slides[at].1 as f32 + self.before_tile(slides[at].0, depth - 1));
        }
        found
    }

    #[inline]
    fn value(&mut self, after: Grid) -> f32 {
        self.nodes += 1;
        self.network.value(after)
    }
}
