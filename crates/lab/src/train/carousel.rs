//! A store of starting boards from every stage of a game. The learner does not search, so it loses
//! much earlier than the coach does. Without these boards it would rarely practise the late stages
//! that decide the coach's games.

use engine::Generator;
use solver::grid::Grid;

use super::learner::Step;
use super::openings;

/// A new stage begins each time the sum of the tiles grows by this much.
const STAGE_SUM: u32 = 1024;
/// The stages end where the sum reaches 32768.
const STAGES: usize = 32;
const KEPT: usize = 2000;

pub struct Carousel {
    boards: Vec<Vec<Grid>>,
}

impl Carousel {
    pub fn new() -> Self {
        Self { boards: vec![Vec::new(); STAGES] }
    }

    /// Keeps the boards on which a game entered a new stage.
    pub fn collect(&mut self, steps: &[Step], generator: &mut Generator) {
        let mut stages = steps
            .iter()
            .step_by(16)
            .map(|step| (step.before, (step.before.board().sum() / STAGE_SUM) as usize));
        let mut last = stages.next().map_or(0, |(_, stage)| stage);
        for (grid, stage) in stages {
            if let Some(boards) = self.boards.get_mut(stage).filter(|_| stage > last) {
                if boards.len() == KEPT {
                    boards.swap_remove(generator.below(KEPT as u32) as usize);
                }
                boards.push(grid);
            }
            last = stage;
        }
    }

    /// Returns a board from a random stage, or an opening board if no game has reached that stage yet.
    pub fn pick(&self, generator: &mut Generator) -> Grid {
        let mut stage = generator.below(STAGES as u32) as usize;
        // The coach scales down boards that hold 16384 or more, so those stages need less practice.
        if generator.below(2) == 0 {
            stage %= STAGES / 2;
        }
        // The last quarter of the way to 16384 or 32768 is the most crowded, so it needs more practice.
        if generator.below(100) < 30 {
            stage |= 12;
        }
        match &self.boards[stage][..] {
            [] => openings::fresh(generator),
            boards => boards[generator.below(boards.len() as u32) as usize],
        }
    }
}
