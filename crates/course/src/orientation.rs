use engine::{Board, Cell, Direction, SIDE};

/// One of the eight ways to turn and flip a board. Its three bits say whether to swap rows with
/// columns, whether to flip upside down, and whether to flip sideways, in that order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Orientation(u8);

impl Orientation {
    pub const COUNT: u32 = 8;

    /// Any number gives an orientation, and 0 gives the one that changes nothing.
    pub const fn new(number: u32) -> Self {
        Self((number % Self::COUNT) as u8)
    }

    pub const fn number(self) -> u32 {
        self.0 as u32
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT).map(Self::new)
    }

    fn steps(self) -> [bool; 3] {
        [4, 2, 1].map(|bit| self.0 & bit != 0)
    }

    pub fn cell(self, cell: Cell) -> Cell {
        let [swaps, upside_down, sideways] = self.steps();
        let (row, column) = if swaps { (cell.column(), cell.row()) } else { (cell.row(), cell.column()) };
        let flip = |line: usize, flips: bool| if flips { SIDE - 1 - line } else { line };
        Cell::at(flip(row, upside_down), flip(column, sideways)).unwrap_or(cell)
    }

    pub fn direction(self, direction: Direction) -> Direction {
        let [swaps, upside_down, sideways] = self.steps();
        let is_vertical = matches!(direction, Direction::Up | Direction::Down) != swaps;
        let is_toward_first = matches!(direction, Direction::Up | Direction::Left);
        match (is_vertical, is_toward_first != if is_vertical { upside_down } else { sideways }) {
            (true, true) => Direction::Up,
            (true, false) => Direction::Down,
            (false, true) => Direction::Left,
            (false, false) => Direction::Right,
        }
    }

    pub fn board(self, board: Board) -> Board {
        let mut turned = Board::default();
        Cell::all().for_each(|cell| turned[self.cell(cell)] = board[cell]);
        turned
    }
}
