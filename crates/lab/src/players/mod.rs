//! Simulated players, from hopeless to strong, whose games the coach is measured on.

pub mod crowd;
pub mod habits;
pub mod planner;
pub mod referee;

use coach::Coach;
use coach::judge::best_move;
use coach::review::Review;
use engine::Direction::{Down, Left, Right, Up};
use engine::{Board, Direction, Generator, Seed, Start};
use solver::grid::{Grid, Slides};
use solver::search::Effort;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    Random,
    /// Takes the most points, and breaks ties at random.
    Greedy,
    /// Moves down if it can, and otherwise left, right or up, in that order.
    CornerHabit,
    /// The [`planner`], two moves deep.
    Planning,
    /// The coach, with a quarter of a hint's node budget.
    Coach,
}

/// A finished game: each board with the move made on it, and the final board.
pub struct Played {
    pub moves: Vec<(Board, Direction)>,
    pub last: Board,
}

/// Returns one of `items` at random.
pub fn any<T: Copy>(items: &[T], dice: &mut Generator) -> Option<T> {
    items.get(dice.below(items.len() as u32) as usize).copied()
}

impl Player {
    pub const ALL: [Self; 5] = [Self::Random, Self::Greedy, Self::CornerHabit, Self::Planning, Self::Coach];

    pub fn choose(
        self,
        coach: &mut Coach,
        slides: &Slides,
        board: Board,
        dice: &mut Generator,
    ) -> Option<Direction> {
        let mut open: Vec<Direction> = board.open_directions().collect();
        match self {
            Self::Random => any(&open, dice),
            Self::Greedy => {
                let points = |&direction: &Direction| board.slide(direction).map(|slide| slide.points);
                let most = open.iter().map(points).max()?;
                open.retain(|direction| points(direction) == most);
                any(&open, dice)
            }
            Self::CornerHabit => {
                [Down, Left, Right, Up].into_iter().find(|direction| open.contains(direction))
            }
            Self::Planning => Some(planner::best(slides, Grid::fitted(board), 2)?.0),
            Self::Coach => best_move(coach, board, Effort::Nodes(12_500)),
        }
    }

    /// Plays a game until it is lost or holds a tile of `stop`.
    pub fn play(self, coach: &mut Coach, slides: &Slides, seed: Seed, stop: u32) -> Played {
        Played::by(Start::seeded(seed), stop, |board, dice| self.choose(coach, slides, board, dice))
    }
}

impl Played {
    /// Plays a game in which `choose` picks each move. `choose` gets its own random generator,
    /// separate from the one that draws the tiles.
    pub fn by(
        start: Start,
        stop: u32,
        mut choose: impl FnMut(Board, &mut Generator) -> Option<Direction>,
    ) -> Self {
        let ((mut board, mut tiles), mut dice) = (start.deal(), Generator::new(Seed(!start.seed.0)));
        let mut moves = Vec::new();
        while board.largest().is_some_and(|tile| tile.value() < stop) {
            let Some(slide) = choose(board, &mut dice).and_then(|direction| board.slide(direction)) else {
                break;
            };
            moves.push((board, slide.direction));
            board = slide.board;
            tiles.spawn(&mut board);
        }
        Self { moves, last: board }
    }

    pub fn recorded(recording: &saved::Recording) -> Self {
        let moves = recording.frames().windows(2).filter_map(|pair| Some((pair[0].board, pair[1].step?.0)));
        Self { moves: moves.collect(), last: recording.last().board }
    }

    pub fn boards(&self) -> impl Iterator<Item = Board> {
        self.moves.iter().map(|&(board, _)| board)
    }

    /// Reviews the whole game.
    pub fn review(&self, coach: &mut Coach) -> Review {
        let mut review = Review::new(self.moves.clone(), self.last);
        while !review.is_done() {
            review.step(coach);
        }
        review
    }
}
