//! All that the coach knows. The other modules add what it does.

use engine::Board;

use crate::endgame::Specialists;
use crate::search::Cache;
use crate::steady::RulesOfThumb;
use crate::{Endgame, Forecast, Grid, Network, Slides, Specialist};

/// It is given boards only, so it cannot know which tile comes next.
pub struct Coach {
    pub(crate) network: Network,
    pub(crate) specialists: Specialists,
    pub(crate) slides: Slides,
    pub(crate) rules: RulesOfThumb,
    pub(crate) forecast: Forecast,
    pub(crate) cache: Cache,
}

impl Coach {
    /// A coach with no specialists. The network plays an endgame until it [learns](Self::learn) one.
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

    /// The same coach with other odds, for weights other than those that ship.
    #[must_use]
    pub fn with_forecast(self, forecast: Forecast) -> Self {
        Self { forecast, ..self }
    }

    /// From now on `specialist` plays and judges the boards of its endgame.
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
