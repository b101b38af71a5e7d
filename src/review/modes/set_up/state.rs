use engine::{Board, Cell, Direction, OPENING_TILES, Position, PositionError, SIDE, Tile, UNDO_LIMIT};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Editor {
    pub board: Board,
    pub cursor: Cell,
    /// It is true after a slide, until the player says where the new tile landed.
    pub awaits_tile: bool,
    /// The digits typed on this cell so far.
    typed: String,
    /// Whether the latest edit was a tap on this cell, so that another doubles its tile.
    tapped: bool,
    past: Vec<(Board, bool)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    /// Chooses a cell. It puts a 2 on an empty one, and a further tap doubles the tile.
    Tap(Cell),
    MoveCursor(Direction),
    Put(Option<Tile>),
    /// Types one digit of the tile's number.
    Type(char),
    Double,
    Halve,
    /// Pushes the tiles, and adds none.
    Slide(Direction),
    Replace(Board),
    Undo,
}

/// Why no real game could show a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// It cannot be played from. A board with another flaw can.
    Unplayable(PositionError),
    LoneTile,
    NoNewTile,
}

impl Editor {
    pub fn new(board: Board) -> Self {
        let cursor = Cell::all().next().expect("a board has cells");
        Self { board, cursor, awaits_tile: false, typed: String::new(), tapped: false, past: Vec::new() }
    }

    pub fn flaw(&self) -> Option<Flaw> {
        let mut tiles = self.board.tiles();
        match Position::try_from(self.board) {
            Err(error) => Some(Flaw::Unplayable(error)),
            Ok(_) if self.board.tiles().count() < OPENING_TILES => Some(Flaw::LoneTile),
            Ok(_) => tiles.all(|(_, tile)| tile > Tile::FOUR).then_some(Flaw::NoNewTile),
        }
    }

    pub fn apply(&mut self, edit: Edit) {
        let before = (self.board, self.awaits_tile);
        let (typed, tapped) = (std::mem::take(&mut self.typed), std::mem::take(&mut self.tapped));
        let tile = self.board[self.cursor];
        let doubled = tile.map_or(Some(Tile::TWO), Tile::doubled);
        // A whole number is undone at once.
        let mut is_continued = false;
        match edit {
            Edit::Tap(cell) => {
                let again = std::mem::replace(&mut self.cursor, cell) == cell && tapped;
                self.put(if again { doubled } else { self.board[cell].or(Some(Tile::TWO)) });
                self.tapped = true;
            }
            Edit::MoveCursor(direction) => self.cursor = beside(self.cursor, direction),
            Edit::Put(tile) => self.put(tile),
            Edit::Type(digit) => {
                // A digit that continues no tile's number begins another.
                let readings = [format!("{typed}{digit}"), digit.into()];
                let read = readings.into_iter().find_map(|typed| Some((starting_with(&typed)?, typed)));
                match read {
                    Some((tile, typed)) => {
                        self.put(Some(tile));
                        is_continued = typed.len() > 1;
                        self.typed = typed;
                    }
                    None if digit == '0' => self.put(None),
                    None => {}
                }
            }
            Edit::Double => self.put(doubled.or(tile)),
            Edit::Halve => self.put(tile.and_then(|tile| Tile::from_exponent(tile.exponent() - 1))),
            Edit::Slide(direction) => {
                if let Some(slide) = self.board.slide(direction) {
                    (self.board, self.awaits_tile) = (slide.board, true);
                }
            }
            Edit::Replace(board) => (self.board, self.awaits_tile) = (board, false),
            Edit::Undo => {
                (self.board, self.awaits_tile) = self.past.pop().unwrap_or(before);
                return;
            }
        }
        if (self.board != before.0 || !self.typed.is_empty()) && !is_continued {
            self.past.drain(..self.past.len().saturating_sub(UNDO_LIMIT - 1));
            self.past.push(before);
        }
    }

    fn put(&mut self, tile: Option<Tile>) {
        self.awaits_tile &= self.board[self.cursor] == tile;
        self.board[self.cursor] = tile;
    }
}

/// Returns the smallest tile whose number starts with these digits.
fn starting_with(digits: &str) -> Option<Tile> {
    Tile::all().find(|tile| tile.to_string().starts_with(digits))
}

/// Returns the next cell in a direction. Past an edge it wraps around.
fn beside(cell: Cell, direction: Direction) -> Cell {
    let (down, across) = match direction {
        Direction::Up => (SIDE - 1, 0),
        Direction::Down => (1, 0),
        Direction::Left => (0, SIDE - 1),
        Direction::Right => (0, 1),
    };
    Cell::at((cell.row() + down) % SIDE, (cell.column() + across) % SIDE).unwrap_or(cell)
}
