//! Sets a finished review among the player's earlier ones, to choose the one thing to change.

use coach::review::{Focus, Habits, Trend};
use engine::Seed;

use super::effects::Effect;
use super::session::Session;
use crate::model::records::{List, PastReview, focus_line, key, with_line};

/// A shorter game says too little about its player.
const FEWEST_MOVES: usize = 20;

impl Session {
    pub fn is_too_short(&self) -> bool {
        self.place().moves < FEWEST_MOVES
    }

    /// Records the open game's review, and finds the focus and the trend as of that game.
    pub(super) fn learn_from_review(&mut self, effects: &mut Vec<Effect>) {
        let Some(summary) = self.summary().cloned() else { return };
        let run = self.recording.as_ref().and_then(|recording| recording.branch(recording.moves(), Seed(0)));
        let mut games: Vec<Habits> = Vec::new();
        let mut is_latest = false;
        if let Some(run) = run.filter(|run| !run.assisted && !self.is_too_short()) {
            let own =
                PastReview { key: key(&run.game), level: summary.level, habits: summary.habits.clone() };
            self.history.reviews = with_line(&self.history.reviews, &own.line());
            effects.push(Effect::Record(List::Reviews, own.line()));
            let reviews = self.history.reviews();
            is_latest = reviews.last().is_some_and(|last| last.key == own.key);
            games.extend(reviews.into_iter().take_while(|past| past.key != own.key).map(|past| past.habits));
        }
        games.push(summary.habits);
        let (focus, trend) = (Focus::of(&games), Trend::of(&games));
        effects.extend(
            is_latest.then(|| Effect::Record(List::Focus, focus_line(focus.map(|focus| focus.habit)))),
        );
        if let Some(review) = &mut self.review {
            (review.focus, review.trend) = (focus, trend);
        }
    }
}
