//! What the Today sheet shows of each day of the week.

use course::Route;
use engine::{Seed, Status};
use saved::Address;

use super::messages::Effect;
use super::result::{GameResult, Shared};
use super::state::GameState;
use crate::library::{date, days};

pub fn chosen_date(state: &GameState) -> u32 {
    date::shifted(state.library.today, -state.days_back)
}

/// Returns what is finished of a day, if anything is.
pub fn finished(state: &GameState, date: u32) -> Option<Shared> {
    let game = days::finished_try(&state.library, date).map(|game| {
        GameResult::of(game, if game.is_over() { Status::Over } else { Status::Playing }, &state.library)
    });
    let puzzle = state.library.progress.daily(date).filter(|daily| daily.is_solved());
    (game.is_some() || puzzle.is_some()).then(|| Shared {
        game,
        puzzle: puzzle.map(|daily| (date, daily)),
        in_a_row: days::in_a_row_to(&state.library, date),
    })
}

/// The link is to the day's game, with the score to beat. If only the puzzle is solved, it is to that.
pub fn share(state: &GameState) -> Option<Effect> {
    let date = chosen_date(state);
    let shared = finished(state, date)?;
    let address = Address::Seed(Seed(date.into()));
    let link = match shared.game {
        Some(game) if game.autoplay => address.to_string(),
        Some(game) => address.with_score_to_beat(game.snapshot.tally.score),
        None => puzzle_link(date),
    };
    Some(Effect::Share(shared, link))
}

pub fn puzzle_link(date: u32) -> String {
    format!("learn/{}", Route::Day(date))
}

/// Returns whether Today's button has its dot.
pub fn is_due(state: &GameState) -> bool {
    state.library.today > 0 && !days::is_played(&state.library, state.library.today)
}
