//! The [`Coach`] type and its data. The other modules add its methods.

use engine::Board;

use crate::endgame::Specialists;
use crate::search::Cache;
use crate::steady::RulesOfThumb;
use crate::{Endgame, Forecast, Grid, Network, Slides, Specialist};

/// Advises, judges and reviews moves. It is given only boards, so it cannot know which tile comes next.
pub struct Coach {
    pub(crate) network: Network,
    pub(crate) specialists: Specialists,
    pub(crate) slides: Slides,
    pub(crate) rules: RulesOfThumb,
    pub(crate) forecast: Forecast,
    pub(crate) cache: Cache,
}

impl Coach {
    /// Creates a coach with no endgame specialists. The network plays each endgame until the coach
    /// [learns](Self::learn) that endgame's specialist.
    pub fn new(network: Network) -> Self {
        Self {
            network,
            specialists: Specialists::default(),
            slides: Slides::default(),
            rules: RulesOfThumb::default(),
            forecast: Forecast::shipped(),
            cache: Cache::default(),
        }
    }

    /// Replaces the model of the odds. Weights other than the shipped ones need a model fitted to them.
    #[must_use]
    pub fn with_forecast(self, forecast: Forecast) -> Self {
        Self { forecast, ..self }
    }

    /// Adds a specialist, which from now on plays and judges the boards of its endgame.
    pub fn learn(&mut self, specialist: Specialist) {
        self.specialists.add(specialist);
    }

    pub const fn knows(&self, endgame: Endgame) -> bool {
        self.specialists.get(endgame).is_some()
    }

    pub(crate) fn is_specialist_in(&self, board: Board) -> bool {
        self.specialists.of(Grid::fitted(board)).is_some()
    }
}
