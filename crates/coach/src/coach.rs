//! The data that the coach works with.

use solver::grid::Grid;
use solver::network::Network;
use solver::search::Solver;

use crate::steady::{Forecast, Goal, Standing, SteadyPlayer, coach_chance, forecast_terms};

/// What the coach needs to advise, judge and review moves. The functions of [`judge`](crate::judge)
/// and [`review`](crate::review) take it as an argument.
pub struct Coach {
    pub solver: Solver,
    steady_player: SteadyPlayer,
    forecast: Forecast,
}

impl Coach {
    /// Creates a coach whose solver has no endgame table yet.
    pub fn new(network: Network) -> Self {
        Self {
            solver: Solver::new(network),
            steady_player: SteadyPlayer::default(),
            forecast: Forecast::shipped(),
        }
    }

    /// Replaces the model of the odds. Weights other than the shipped ones need a model fitted to them.
    #[must_use]
    pub fn with_forecast(self, forecast: Forecast) -> Self {
        Self { forecast, ..self }
    }

    /// Makes the steady player's move.
    pub fn steady_move(&self, grid: Grid, goal: Goal) -> Standing {
        self.steady_player.make_move(&self.solver, grid, goal)
    }

    /// Returns the forecast of the chance to make `goal`, after a slide and before its new tile.
    pub fn forecast(&self, after: Grid, goal: Goal) -> f32 {
        match self.solver.table_for(after) {
            Some(table) => coach_chance(table, after, goal),
            None => self.forecast.chance(&forecast_terms(&self.solver, after, goal)),
        }
    }
}
