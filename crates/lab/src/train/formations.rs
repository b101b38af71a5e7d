//! The boards that an endgame is practised from.

use engine::{Generator, Tile};
use solver::endgame::Endgame;
use solver::grid::{Grid, Slides};

use super::openings;

/// The cells of a chain, in order from its largest tile down to 32.
type Chain = [u8; 10];

const SNAKE: Chain = [0, 1, 2, 3, 7, 6, 5, 4, 8, 9];
/// A 2×3 corner block. Its 256 and 128 belong in the pocket beside the block, which training does not
/// discover by itself.
const BLOCK: Chain = [0, 4, 5, 1, 2, 6, 3, 7, 11, 10];
/// The rarer chains: a snake that turns down the side, a block filled by rows, and two rows that
/// descend in the same direction.
const RARER: [Chain; 3] =
    [[0, 1, 2, 3, 7, 11, 10, 6, 5, 9], [0, 1, 2, 6, 5, 4, 8, 9, 10, 11], [0, 1, 2, 3, 4, 5, 6, 7, 11, 10]];

#[derive(Clone, Copy)]
pub enum Formation {
    Snake,
    Block,
    /// One of the rarer chains, or any chain after a few careless moves.
    Odd,
}

impl Formation {
    /// The relative share of the training moves that each formation gets.
    pub const SHARES: [(Self, u64); 3] = [(Self::Snake, 4), (Self::Block, 4), (Self::Odd, 2)];

    /// Returns a random [`ranked`](Endgame::ranked) grid of `endgame` in this formation.
    pub fn start(self, endgame: Endgame, slides: &Slides, generator: &mut Generator) -> Grid {
        let chain = match self {
            Self::Snake => SNAKE,
            Self::Block => BLOCK,
            Self::Odd => {
                [SNAKE, SNAKE, SNAKE, BLOCK, RARER[0], RARER[1], RARER[2]][generator.below(7) as usize]
            }
        };
        let tidy = laid_out(endgame, chain, generator);
        if !matches!(self, Self::Odd) || RARER.contains(&chain) && generator.below(2) == 0 {
            return tidy;
        }
        let disordered =
            if generator.below(2) == 0 { swapped(tidy, endgame, chain, generator) } else { tidy };
        // The careless moves may have won the endgame, in which case the tidy board is used instead.
        Some(openings::jostled(disordered, slides, generator))
            .filter(|&grid| Endgame::ranked(grid) == Some((endgame, grid)))
            .unwrap_or(tidy)
    }
}

/// Returns a starting grid for a random endgame, in a random formation.
pub fn any_start(slides: &Slides, generator: &mut Generator) -> Grid {
    let endgame = Endgame::ALL[generator.below(Endgame::ALL.len() as u32) as usize];
    let (formation, _) = Formation::SHARES[generator.below(Formation::SHARES.len() as u32) as usize];
    formation.start(endgame, slides, generator)
}

/// Lays the large tiles along `chain`, usually followed by some of the tiles from 256 down to 32, and
/// then adds a few small tiles at random.
fn laid_out(endgame: Endgame, chain: Chain, generator: &mut Generator) -> Grid {
    let gathered = if generator.below(5) == 0 { 0 } else { generator.below(16) << 5 };
    let exponents = (5..Endgame::LARGE + endgame.large_tiles()).rev();
    let laid = exponents.filter(|&exponent| exponent >= Endgame::LARGE || gathered >> exponent & 1 == 1);
    let mut grid = Grid(laid.zip(chain).map(|(exponent, cell)| u64::from(exponent) << (4 * cell)).sum());
    for _ in 0..2 + generator.below(3) {
        let tile = Tile::from_exponent(1 + generator.below(3) as u8).expect("2, 4 and 8 are tiles");
        grid = grid.with(generator.below(grid.empty_bits().count_ones()), tile);
    }
    grid
}

/// Returns `grid` with one large tile swapped with another, or with one of the next two cells of the chain.
fn swapped(Grid(bits): Grid, endgame: Endgame, chain: Chain, generator: &mut Generator) -> Grid {
    let large = u32::from(endgame.large_tiles());
    let [from, to] = [large, large + 2].map(|places| 4 * chain[generator.below(places) as usize]);
    let change = (bits >> from ^ bits >> to) & 15;
    Grid(bits ^ change << from ^ change << to)
}
