//! Temporal-coherence learning of afterstate values, backward through each game.

use coach::board::Style;
use engine::Generator;
use solver::grid::{Grid, Slides};
use solver::network::{FEATURES, WEIGHTS, features};

/// The λ of TD(λ): how much of a move's target comes from what really followed, rather than from the
/// estimate.
const LAMBDA: f32 = 0.5;
/// The bonus score that each [`Style`] earns on every move. Good style is rewarded rather than bad
/// style penalised, because a penalty larger than a move's score would teach the network to lose.
const STYLE_POINTS: [f32; 3] = [0.0, 20.0, 28.0];
/// The multiplier that each style gives a move's value when the learner chooses a move. Without it,
/// the learner keeps its largest tile beside the corner and never discovers the bonus.
const STYLE_FAVOUR: [f32; 3] = [1.0, 1.03, 1.04];

/// The sums of a weight's past errors. If the errors cancel out, the weight has converged and its
/// updates shrink.
#[derive(Clone, Copy, Default)]
pub struct History {
    signed: f32,
    absolute: f32,
    pub visits: u32,
}

/// One move of a training game.
#[derive(Clone, Copy)]
pub struct Step {
    pub before: Grid,
    after: Grid,
    points: u32,
    style: Style,
}

pub struct Learner {
    pub weights: Vec<f32>,
    pub histories: Vec<History>,
    pub slides: Slides,
    /// The learning rate, which scales every update.
    pub rate: f32,
}

impl Learner {
    pub fn new() -> Self {
        let histories = vec![History::default(); WEIGHTS];
        Self { weights: vec![0.0; WEIGHTS], histories, slides: Slides::default(), rate: 1.0 }
    }

    fn value(&self, indices: &[usize; FEATURES]) -> f32 {
        let weights = &self.weights[..WEIGHTS];
        // Four independent sums are faster than one, because no addition waits for the one before.
        let mut sums = [0.0; 4];
        for group in indices.chunks_exact(4) {
            for (sum, &index) in sums.iter_mut().zip(group) {
                *sum += weights[index];
            }
        }
        sums.into_iter().sum()
    }

    fn greedy(&self, before: Grid) -> Option<(Step, f32)> {
        let open = self.slides.all(before).into_iter().filter(|&(after, _)| after != before);
        let valued = open.map(|(after, points)| {
            let step = Step { before, after, points, style: Style::of(after) };
            (step, points as f32 + self.value(&features(after)))
        });
        let favoured = |&(step, value): &(Step, f32)| value * STYLE_FAVOUR[step.style as usize];
        valued.max_by(|a, b| favoured(a).total_cmp(&favoured(b)))
    }

    /// Plays from `grid` for at most `limit` moves, learns from them, and leaves them in `steps`.
    pub fn practise(
        &mut self,
        mut grid: Grid,
        limit: usize,
        generator: &mut Generator,
        steps: &mut Vec<Step>,
    ) {
        steps.clear();
        let mut target = 0.0;
        while let Some((step, value)) = self.greedy(grid) {
            if steps.len() == limit {
                target = value;
                break;
            }
            steps.push(step);
            grid = step.after.with_new_tile(generator);
        }
        for step in steps.iter().rev() {
            target += STYLE_POINTS[step.style as usize];
            let value = self.nudge(step.after, target);
            target = step.points as f32 + LAMBDA * target + (1.0 - LAMBDA) * value;
        }
    }

    /// Moves the value of `after` toward `target`, and returns its new value.
    fn nudge(&mut self, after: Grid, target: f32) -> f32 {
        let indices = features(after);
        let error = target - self.value(&indices);
        let share = self.rate * error / FEATURES as f32;
        for index in indices {
            let history = &mut self.histories[index];
            let coherence =
                if history.absolute > 0.0 { history.signed.abs() / history.absolute } else { 1.0 };
            self.weights[index] += share * coherence;
            history.signed += error;
            history.absolute += error.abs();
            history.visits = history.visits.saturating_add(1);
        }
        self.value(&indices)
    }
}
