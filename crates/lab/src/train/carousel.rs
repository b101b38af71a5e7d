//! Boards from every stage of a run. The learner dies early and the searching coach does not, so
//! without these it would hardly practise the stages that decide the coach's games.

use coach::Grid;
use engine::Generator;

use super::learner::Step;
use super::openings;

/// A stage is this much of the tiles' sum.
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

    /// A board from a random stage, or an opening if no game has come so far yet.
    pub fn pick(&self, generator: &mut Generator) -> Grid {
        let mut stage = generator.below(STAGES as u32) as usize;
        // The coach plays boards past 16384 scaled down, so they need less practice.
        if generator.below(2) == 0 {
            stage %= STAGES / 2;
        }
        // The last quarter before 16384 or 32768 is the most crowded, and needs more.
        if generator.below(100) < 30 {
            stage |= 12;
        }
        match &self.boards[stage][..] {
            [] => openings::fresh(generator),
            boards => boards[generator.below(boards.len() as u32) as usize],
        }
    }
}
