//! A bitboard for fast search. It packs sixteen 4-bit exponents into a `u64`, and slides rows by
//! table lookup.

use engine::{Board, CELLS, Cell, Direction, Generator, TWO_PERCENT, Tile};

/// The largest exponent that four bits hold: 32768.
const TOP: u8 = 15;
/// The exponent of 8192. Boards with larger tiles are scaled down to it, because the network plays
/// best there.
const FAMILIAR: u8 = 13;
/// The lowest bit of every cell.
const LOW_BITS: u64 = 0x1111_1111_1111_1111;
pub(crate) const TWO_CHANCE: f32 = TWO_PERCENT as f32 / 100.0;

/// The sum of the two tiles in each possible byte of a grid.
const PAIR_SUMS: [u32; 256] = {
    let (mut sums, mut pair) = ([0; 256], 0);
    while pair < 256 {
        sums[pair] = (1 << (pair & 15) & !1) + (1 << (pair >> 4) & !1);
        pair += 1;
    }
    sums
};

#[inline]
fn each_bit(mut left: u64) -> impl Iterator<Item = u64> {
    std::iter::from_fn(move || {
        let bit = left & left.wrapping_neg();
        left ^= bit;
        (bit != 0).then_some(bit)
    })
}

/// A board with cell `i` in bits `4i..4i + 4`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Grid(pub u64);

impl Grid {
    /// Converts a board, and replaces any tile above 32768 with 32768.
    pub fn capped(board: Board) -> Self {
        Self::pack(Cell::all().map(|cell| board.exponent(cell)))
    }

    /// Converts any board to one that the network knows well. While the largest tile is 16384 or
    /// more, the tiles above the highest missing value are halved. Equal tiles stay equal and
    /// different tiles stay different, so the same moves are open.
    pub fn scaled(board: Board) -> Self {
        Self::fitted(board).familiar()
    }

    /// Converts a board exactly, unless it has a tile above 32768. In that case its large tiles are
    /// halved as in [`scaled`](Self::scaled), but only until they fit in four bits.
    pub fn fitted(board: Board) -> Self {
        let mut exponents = [0; CELLS];
        for cell in Cell::all() {
            exponents[cell.index()] = board.exponent(cell);
        }
        Self::shrunk(exponents, TOP)
    }

    /// Returns the grid scaled down to the tiles that the network knows best.
    #[inline]
    pub fn familiar(self) -> Self {
        // Only 16384 and 32768 have all three of their high bits set.
        let huge = self.0 >> 1 & self.0 >> 2 & self.0 >> 3 & LOW_BITS;
        if huge == 0 { self } else { Self::shrunk(std::array::from_fn(|cell| self.exponent(cell)), FAMILIAR) }
    }

    fn shrunk(mut exponents: [u8; CELLS], limit: u8) -> Self {
        while let Some(largest) = exponents.into_iter().max().filter(|&largest| largest > limit) {
            let Some(gap) = (1..largest).rev().find(|value| !exponents.contains(value)) else { break };
            exponents = exponents.map(|exponent| exponent - u8::from(exponent > gap));
        }
        Self::pack(exponents.into_iter())
    }

    pub(crate) fn pack(exponents: impl DoubleEndedIterator<Item = u8>) -> Self {
        Self(exponents.rev().fold(0, |bits, exponent| bits << 4 | u64::from(exponent.min(TOP))))
    }

    pub fn board(self) -> Board {
        let mut board = Board::default();
        for cell in Cell::all() {
            board[cell] = Tile::from_exponent(self.exponent(cell.index()));
        }
        board
    }

    /// Returns the exponent in the cell with this index, or 0 if the cell is empty.
    #[inline]
    pub const fn exponent(self, cell: usize) -> u8 {
        (self.0 >> (4 * cell) & 15) as u8
    }

    /// Returns the exponents of the two largest tiles, which may be equal.
    #[inline]
    pub fn two_largest(self) -> (u8, u8) {
        let exponents = (0..CELLS).map(|cell| self.exponent(cell));
        exponents.fold((0, 0), |(first, second), next| (first.max(next), second.max(first.min(next))))
    }

    /// Returns a mask with the lowest bit of every empty cell set.
    #[inline]
    pub const fn empty_bits(self) -> u64 {
        let pairs = self.0 | self.0 >> 2;
        !(pairs | pairs >> 1) & LOW_BITS
    }

    /// Returns how many pairs the next move can merge at least, wherever the new tile lands. No new tile
    /// can part two equal tiles that touch.
    #[inline]
    pub fn sure_merges(self) -> u32 {
        let runs = |step: u32, has_next: u64| {
            let pairs = Self(self.0 ^ self.0 >> step).empty_bits() & !self.empty_bits() & has_next;
            (pairs & !(pairs << step)).count_ones()
        };
        runs(4, 0x0111_0111_0111_0111).max(runs(16, 0x0000_1111_1111_1111))
    }

    /// Returns a mask with the lowest bit set in every cell that holds 512 or more.
    #[inline]
    pub const fn large_bits(self) -> u64 {
        self.bits_from(9)
    }

    /// Returns a mask with the lowest bit set in every cell whose exponent is `least` or more.
    #[inline]
    pub const fn bits_from(self, least: u8) -> u64 {
        // The addition carries into a cell's fourth bit if its three low bits are large enough.
        let low = self.0 & (LOW_BITS * 7);
        let high = match least {
            0..=8 => self.0 | (low + LOW_BITS * (8 - least as u64)),
            9..=TOP => self.0 & (low + LOW_BITS * (16 - least as u64)),
            _ => 0,
        };
        high >> 3 & LOW_BITS
    }

    /// Returns the grid without the tiles whose exponent is less than `least`.
    #[inline]
    pub const fn only_from(self, least: u8) -> Self {
        Self(self.0 & (self.bits_from(least) * 15))
    }

    /// Returns a bit for each exponent among the tiles of 512 or more, and one for each that occurs twice.
    #[inline]
    pub fn large_exponents(self) -> (u32, u32) {
        let tiles = each_bit(self.large_bits()).map(|cell| 1 << (self.0 >> cell.trailing_zeros() & 15));
        tiles.fold((0, 0), |(once, twice), tile| (once | tile, twice | once & tile))
    }

    /// Returns the sum of the tiles.
    #[inline]
    pub fn sum(self) -> u32 {
        self.0.to_le_bytes().into_iter().map(|pair| PAIR_SUMS[usize::from(pair)]).sum()
    }

    /// Yields each bit of [`empty_bits`](Self::empty_bits) separately. Setting such a bit in the grid
    /// puts a 2 on that cell.
    #[inline]
    pub fn free_cells(self) -> impl Iterator<Item = u64> {
        each_bit(self.empty_bits())
    }

    /// Yields every grid that can result from the new tile, with its probability.
    #[inline]
    pub fn arrivals(self) -> impl Iterator<Item = (Self, f32)> {
        let share = 1.0 / self.empty_bits().count_ones() as f32;
        self.free_cells().flat_map(move |two| {
            [(Self(self.0 | two), TWO_CHANCE * share), (Self(self.0 | two << 1), (1.0 - TWO_CHANCE) * share)]
        })
    }

    /// Returns the grid with `tile` added. `place` is an index among the empty cells, counted row by row.
    #[inline]
    pub fn with(self, place: u32, tile: Tile) -> Self {
        let rest = (0..place).fold(self.empty_bits(), |bits, _| bits & bits.wrapping_sub(1));
        Self(self.0 | ((rest & rest.wrapping_neg()) * u64::from(tile.exponent())))
    }

    /// Returns the grid with the generator's next tile added.
    #[inline]
    pub fn with_new_tile(self, generator: &mut Generator) -> Self {
        let (place, tile) = generator.draw(self.empty_bits().count_ones());
        self.with(place, tile)
    }

    #[inline]
    pub const fn transposed(self) -> Self {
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

    /// Returns the grid's eight rotations and reflections.
    #[inline]
    pub const fn symmetries(self) -> [Self; 8] {
        let flipped = self.upside_down();
        let (turned, turned_flipped) = (self.transposed(), flipped.transposed());
        let (third, fourth) = (turned.upside_down(), turned_flipped.upside_down());
        [self, flipped, turned, turned_flipped, third, fourth, third.transposed(), fourth.transposed()]
    }
}

/// One row after a slide to the left and after a slide to the right. Both slides score the same points.
#[derive(Clone, Copy, Default)]
struct RowSlides {
    left: u16,
    right: u16,
    points: u32,
}

/// A lookup table of the slides of every possible row. The engine computes it, so that the rules are
/// written only once.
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
    /// Returns the grid after each of [`Direction::ALL`], with the points scored. A blocked move
    /// leaves the grid unchanged.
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
