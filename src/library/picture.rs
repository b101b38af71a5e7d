//! What the first paint shows of a stored game, before the app has arrived. See `docs/formats.md`.
//!
//! A picture exists only while no page of the tab is in view, so a crash cannot leave an old one behind.

use engine::Status;

use super::client::Library;
use super::playing::Playing;
use super::record::{Record, dotted};

pub const PICTURE: &str = "picture";
const FORMAT: u64 = 1;

/// Returns the pictures for the tab and for the device, as a line each.
pub fn pictures(library: &Library) -> String {
    let remembered = library.games.last_played().filter(|_| library.preferences.remember);
    [library.current(), remembered]
        .map(|game| game.and_then(|game| picture(game, library.games.best())).unwrap_or_default())
        .join("\n")
}

fn picture(record: &Record, best: u32) -> Option<String> {
    let playing = Playing::resume(record, 0)?;
    let game = &playing.run().game;
    let (start, tally) = (game.start(), game.tally());
    let dealt = if start.position.is_some() { 0 } else { start.deal().0.tiles().count() };
    let has_passed_2048 = game.board().holds_goal() && game.status() != Status::Paused;
    let numbers = [
        FORMAT,
        record.id.0,
        start.seed.0,
        (dealt + game.played().len()) as u64,
        has_passed_2048.into(),
        tally.score.into(),
        tally.moves.into(),
        best.into(),
        if record.is_over() { record.played.date.into() } else { 0 },
    ];
    Some(format!("{} {}", game.board().code(), dotted(&numbers)))
}
