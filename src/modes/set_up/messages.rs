use engine::{Board, Cell, Direction, Tile};

#[derive(Clone, Copy, Debug)]
pub enum SetUpMsg {
    /// Starts from the board on show.
    Start,
    Edit(Edit),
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
