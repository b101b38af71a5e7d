use engine::{Board, Direction, Game, Outcome, Position, Seed, Spawn, Start, Tally, Tile, Turn};

use crate::{FileError, Run, run};

/// The board and scoreboard at one point of a recording.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Frame {
    pub board: Board,
    pub tally: Tally,
    /// The move and new tile that led here. The opening has none.
    pub step: Option<(Direction, Spawn)>,
}

impl Frame {
    /// Returns the frame after one move and its given new tile. `number` is the move's number, for errors.
    pub(crate) fn after(self, number: usize, direction: Direction, spawn: Spawn) -> Result<Self, FileError> {
        let slide = self.board.slide(direction).ok_or(FileError::IllegalMove(number, direction))?;
        let board =
            slide.board.with(spawn).ok_or(FileError::TakenCell { record: number + engine::OPENING_TILES })?;
        Ok(Self { board, tally: self.tally.after(slide.points), step: Some((direction, spawn)) })
    }
}

/// A legal game with the board after every move stored, so that any move can be shown at once.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recording {
    /// The opening always comes first, so this is never empty.
    frames: Vec<Frame>,
    /// The run that was recorded. An imported game has none, because it has no seed.
    run: Option<Run>,
}

impl From<Run> for Recording {
    fn from(run: Run) -> Self {
        let mut game = Game::new(run.game.start());
        let mut frames = vec![Frame { board: game.board(), tally: game.tally(), step: None }];
        for &direction in run.game.played() {
            if let Outcome::Moved(turn) = run::play_on(&mut game, direction) {
                frames.push(Frame {
                    board: game.board(),
                    tally: game.tally(),
                    step: Some((direction, turn.spawn)),
                });
            }
        }
        Self { frames, run: Some(run) }
    }
}

impl Recording {
    /// Builds and validates a game from records that list every new tile. The first two records are
    /// the opening tiles, and their directions are ignored.
    pub(crate) fn from_records(records: &[(Direction, Spawn)]) -> Result<Self, FileError> {
        let (opening, moves) = records.split_at_checked(engine::OPENING_TILES).ok_or(FileError::Cut)?;
        let mut frame = Frame { board: Board::default(), tally: Tally::default(), step: None };
        for (record, &(_, spawn)) in (1..).zip(opening) {
            frame.board = frame.board.with(spawn).ok_or(FileError::TakenCell { record })?;
        }
        let mut frames = vec![frame];
        for (number, &(direction, spawn)) in (1..).zip(moves) {
            frame = frame.after(number, direction, spawn)?;
            frames.push(frame);
        }
        Ok(Self { frames, run: None })
    }

    pub(crate) fn imported(opening: Frame, mut frames: Vec<Frame>) -> Self {
        frames.insert(0, opening);
        Self { frames, run: None }
    }

    /// Returns the opening, followed by the frame after each move.
    pub fn frames(&self) -> &[Frame] {
        &self.frames
    }

    pub fn moves(&self) -> usize {
        self.frames.len() - 1
    }

    /// Returns the frame after `moves` moves, or the last frame if the game is shorter.
    pub fn at(&self, moves: usize) -> Frame {
        self.frames[moves.min(self.moves())]
    }

    pub fn last(&self) -> Frame {
        self.at(usize::MAX)
    }

    /// Returns the slide and the new tile of move `number`, counted from 1.
    pub fn turn(&self, number: usize) -> Option<Turn> {
        let (direction, spawn) = self.frames.get(number)?.step?;
        Some(Turn { slide: self.frames[number - 1].board.slide(direction)?, spawn })
    }

    /// Returns each new largest tile, with the number of the move that made it.
    pub fn milestones(&self) -> Vec<(usize, Tile)> {
        let mut largest = self.frames[0].board.largest();
        let risen = self.frames.iter().enumerate().filter_map(|(number, frame)| {
            let before = std::mem::replace(&mut largest, frame.board.largest());
            largest.filter(|_| largest > before).map(|tile| (number, tile))
        });
        risen.collect()
    }

    /// Returns a run that continues from the board after `moves` moves. A recorded run keeps its
    /// history and its future tiles. An imported game keeps its board, score and move count, and
    /// draws new tiles from the seed `fresh`.
    pub fn branch(&self, moves: usize, fresh: Seed) -> Option<Run> {
        let Some(run) = &self.run else {
            let frame = self.at(moves);
            let start = Start::at(Position::try_from(frame.board).ok()?, fresh);
            return Some(Game::new(Start { carried: frame.tally, ..start }).into());
        };
        if moves >= self.moves() {
            return Some(run.clone());
        }
        let game = run::replay(run.game.start(), &run.game.played()[..moves]).ok()?;
        Some(Run { game, assisted: run.assisted })
    }
}

/// Returns the first reading that is a legal game, or else the first reading's error. Returns `None`
/// if there are no readings.
pub(crate) fn first_legal<E>(
    mut readings: impl Iterator<Item = Result<Recording, E>>,
) -> Option<Result<Recording, E>> {
    let first = readings.next()?;
    Some(first.or_else(|error| readings.find_map(Result::ok).ok_or(error)))
}
