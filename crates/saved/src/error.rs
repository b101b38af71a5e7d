//! Why input was refused, in words for the player.

use std::fmt;

use engine::{Direction, PositionError, SeedError};

/// What is wrong with an address. The game's page needs only these, and so carries no others.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LinkError {
    Seed(SeedError),
    Position(PositionError),
    Repeated(&'static str),
    NotARun,
    NewerVersion(u32),
    Cut,
    Changed,
    TooManyMoves,
    /// The move, counted from 1, changes nothing on its board.
    IllegalMove(usize, Direction),
}

/// What is wrong with a file or pasted text. Records and moves count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FileError {
    Empty,
    TooLarge,
    TooManyMoves,
    WrongKind,
    BoardSize(String),
    Mode(String),
    Cut,
    Symbol { record: usize, symbol: char },
    BadTile { record: usize },
    TakenCell { record: usize },
    IllegalMove(usize, Direction),
    NotFromTwoTiles,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Error {
    Link(LinkError),
    File(FileError),
}

const TOO_MANY_MOVES: &str = "It holds more than 200,000 moves, which no game can.";

fn illegal_move(f: &mut fmt::Formatter<'_>, number: usize, direction: Direction) -> fmt::Result {
    write!(f, "Move {number} is illegal: no tile can move {} there.", direction.name())
}

impl fmt::Display for LinkError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Seed(error) => error.fmt(f),
            Self::Position(error) => error.fmt(f),
            Self::Repeated(name) => write!(f, "It gives more than one {name}."),
            Self::NotARun => f.write_str("What follows “run=” is not a saved run."),
            Self::NewerVersion(version) => write!(
                f,
                "The link is in version {version} of the format, from a newer release. Reload while online to update the game."
            ),
            Self::Cut => f.write_str("The link is cut short. Copy the whole of it and try again."),
            Self::Changed => f.write_str("The link is damaged: its checksum does not match."),
            Self::TooManyMoves => f.write_str(TOO_MANY_MOVES),
            Self::IllegalMove(number, direction) => illegal_move(f, *number, *direction),
        }
    }
}

/// A replay's record, as a player counts it.
struct Record(usize);

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0.checked_sub(engine::OPENING_TILES) {
            Some(number @ 1..) => write!(f, "Move {number}"),
            _ => write!(f, "Opening tile {}", self.0),
        }
    }
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty => f.write_str("It is empty."),
            Self::TooLarge => f.write_str("It is too large: the limit is 4 MB."),
            Self::TooManyMoves => f.write_str(TOO_MANY_MOVES),
            Self::WrongKind => f.write_str(
                "It is not a replay. A Verse replay starts with “4x4-1_” or “replay_”, and a link holds “#run=”.",
            ),
            Self::BoardSize(size) => write!(f, "Its board size is {size}, and only 4x4 games can be shown."),
            Self::Mode(mode) => write!(f, "It is a game of mode {mode}, and only mode 1 is known."),
            Self::Cut => f.write_str("The replay is cut short: its last record is incomplete."),
            Self::Symbol { record, symbol: char::REPLACEMENT_CHARACTER } => write!(
                f,
                "{} has lost a character to a change of text encoding. Open the original file instead.",
                Record(*record)
            ),
            Self::Symbol { record, symbol } => write!(
                f,
                "{} holds the character “{}”, which no replay uses.",
                Record(*record),
                symbol.escape_debug()
            ),
            Self::BadTile { record } => {
                write!(f, "{} is illegal: its new tile is not a 2 or a 4 on the board.", Record(*record))
            }
            Self::TakenCell { record } => {
                write!(f, "{} is illegal: its new tile lands on a cell that is taken.", Record(*record))
            }
            Self::IllegalMove(number, direction) => illegal_move(f, *number, *direction),
            Self::NotFromTwoTiles => f.write_str(
                "A Verse replay must open with two small tiles, and this run starts from a set position. Its link keeps it whole.",
            ),
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Link(error) => error.fmt(f),
            Self::File(error) => error.fmt(f),
        }
    }
}

impl From<LinkError> for Error {
    fn from(error: LinkError) -> Self {
        Self::Link(error)
    }
}

impl From<FileError> for Error {
    fn from(error: FileError) -> Self {
        Self::File(error)
    }
}

impl std::error::Error for LinkError {}
impl std::error::Error for FileError {}
impl std::error::Error for Error {}
