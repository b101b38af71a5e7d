//! The fast board: sixteen 4-bit exponents in one word, moved by table.

use engine::{Board, Cell, Direction, Generator, Tile};

/// The largest exponent that four bits hold: 32768.
const TOP: u8 = 15;
/// Boards are scaled down to this exponent, 8192, where the network plays best.
const FAMILIAR: u8 = 13;

/// A board with cell `i` in bits `4i..4i + 4`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Grid(pub u64);

impl Grid {
    /// The same tiles, except that any above 32768 become 32768.
    pub fn capped(board: Board) -> Self {
        Self::pack(Cell::all().map(|cell| board.exponent(cell)))
    }

    /// A stand-in for any board. From 16384 up, the tiles above the highest missing value are
    /// halved. Equal tiles stay equal and others stay apart, so the same moves are open.
    pub fn scaled(board: Board) -> Self {
        let mut exponents = [0; engine::CELLS];
        for cell in Cell::all() {
            exponents[cell.index()] = board.exponent(cell);
        }
        while let Some(largest) = exponents.into_iter().max().filter(|&largest| largest > FAMILIAR) {
            let Some(gap) = (1..largest).rev().find(|value| !exponents.contains(value)) else { break };
            exponents = exponents.map(|exponent| exponent - u8::from(exponent > gap));
        }
        Self::pack(exponents.into_iter())
    }

    fn pack(exponents: impl DoubleEndedIterator<Item = u8>) -> Self {
        Self(exponents.rev().fold(0, |bits, exponent| bits << 4 | u64::from(exponent.min(TOP))))
    }

    pub fn board(self) -> Board {
        let mut board = Board::default();
        for cell in Cell::all() {
            board[cell] = Tile::from_exponent((self.0 >> (4 * cell.index()) & 15) as u8);
        }
        board
    }

    /// The lowest bit of every empty cell.
    #[inline]
    pub const fn empty_bits(self) -> u64 {
        let pairs = self.0 | self.0 >> 2;
        !(pairs | pairs >> 1) & 0x1111_1111_1111_1111
    }

    /// The grid with `tile` on the empty cell that comes `place`th, row by row.
    #[inline]
    pub fn with(self, place: u32, tile: Tile) -> Self {
        let rest = (0..place).fold(self.empty_bits(), |bits, _| bits & bits.wrapping_sub(1));
        Self(self.0 | ((rest & rest.wrapping_neg()) * u64::from(tile.exponent())))
    }

    /// The grid with the generator's next tile.
    #[inline]
    pub fn with_new_tile(self, generator: &mut Generator) -> Self {
        let (place, tile) = generator.draw(self.empty_bits().count_ones());
        self.with(place, tile)
    }

    #[inline]
    const fn transposed(self) -> Self {
        let swap = (self.0 ^ self.0 >> 12) & 0x0000_F0F0_0000_F0F0;
        let bits = self.0 ^ swap ^ swap << 12;
        let swap = (bits ^ bits >> 24) & 0x0000_0000_FF00_FF00;
        Self(bits ^ swap ^ swap << 24)
    }

    #[inline]
    const fn upside_down(self) -> Self {
        let bits = self.0.rotate_left(32);
        Self((bits & 0x0000_FFFF_0000_FFFF) << 16 | (bits >> 16 & 0x0000_FFFF_0000_FFFF))
    }

    /// The grid's eight rotations and reflections.
    #[inline]
    pub const fn symmetries(self) -> [Self; 8] {
        let flipped = self.upside_down();
        let (turned, turned_flipped) = (self.transposed(), flipped.transposed());
        let (third, fourth) = (turned.upside_down(), turned_flipped.upside_down());
        [self, flipped, turned, turned_flipped, third, fourth, third.transposed(), fourth.transposed()]
    }
}

/// One row after a slide each way. The points are the same both ways.
#[derive(Clone, Copy, Default)]
struct RowSlides {
    left: u16,
    right: u16,
    points: u32,
}

/// Every row's slides, asked of the engine once so that the rules stay in one place.
pub struct Slides(Box<[RowSlides; 1 << 16]>);

impl Default for Slides {
    fn default() -> Self {
        let rows = (0..=u16::MAX).map(|row| {
            let slide = |direction| {
                let slide = Grid(row.into()).board().slide(direction)?;
                Some((Grid::capped(slide.board).0 as u16, slide.points))
            };
            let (left, points) = slide(Direction::Left).unwrap_or((row, 0));
            let (right, _) = slide(Direction::Right).unwrap_or((row, 0));
            RowSlides { left, right, points }
        });
        Self(rows.collect::<Box<[_]>>().try_into().ok().expect("one entry for each row"))
    }
}

impl Slides {
    /// The grid after each of [`Direction::ALL`], with the points won. A blocked move leaves the
    /// grid as it was.
    #[inline]
    pub fn all(&self, grid: Grid) -> [(Grid, u32); 4] {
        let (up, down, vertical) = self.sideways(grid.transposed());
        let (left, right, horizontal) = self.sideways(grid);
        [(up.transposed(), vertical), (down.transposed(), vertical), (left, horizontal), (right, horizontal)]
    }

    #[inline]
    fn sideways(&self, grid: Grid) -> (Grid, Grid, u32) {
        let (mut left, mut right, mut points) = (0, 0, 0);
        for shift in [0, 16, 32, 48] {
            let row = self.0[usize::from((grid.0 >> shift) as u16)];
            left |= u64::from(row.left) << shift;
            right |= u64::from(row.right) << shift;
            points += row.points;
        }
        (Grid(left), Grid(right), points)
    }
}
