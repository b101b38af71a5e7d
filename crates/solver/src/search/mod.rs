//! The search for the best move. [`Solver`] is the way in.

mod effort;
mod evaluator;
mod expectimax;
mod solver;
mod values;

pub use self::effort::Effort;
pub use self::solver::Solver;
pub use self::values::Values;
