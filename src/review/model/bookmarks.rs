//! Remembers the place and the mode in each game, for a reload or Back.

use super::effect::{Effect, StorageKey};
use super::reviewing;
use super::session::Session;
use super::state::{Mode, Opening, ReviewState};
use crate::review::modes;

const MOST_BOOKMARKS: usize = 12;
/// It marks a game that is a drill's try.
const TRY: &str = "try";

/// Returns the start of the open game's bookmark, which tells that game from others.
fn prefix(session: &Session) -> String {
    let end = session.recording.as_ref().map(|recording| recording.last());
    end.map_or("none ".into(), |end| format!("{}.{}.{} ", end.board.code(), end.tally.score, end.tally.moves))
}

/// Goes back to where the player was in the open game, and returns whether it has a bookmark.
pub fn resume(state: &mut ReviewState, effects: &mut Vec<Effect>) -> bool {
    let session = &mut state.session;
    let prefix = prefix(session);
    let line = session.stored.lines(StorageKey::Bookmarks).find_map(|line| line.strip_prefix(&prefix));
    let line = line.unwrap_or_default().to_owned();
    let mut parts = line.splitn(3, ' ');
    let (Some(at), Some(reviewed)) = (parts.next(), parts.next()) else { return false };
    session.at = at.parse().unwrap_or(usize::MAX).min(session.place().moves);
    if reviewed != "0" {
        reviewing::restore(session, effects);
    }
    state.return_to_browsing(effects);
    state.session.set_shows_summary(reviewed == "2");
    state.session.announce_scene();
    let mode = parts.next().unwrap_or_default();
    if mode.starts_with(TRY) {
        state.session.reviewed_try = Some(state.session.source.clone());
    }
    modes::open(state, Opening::Bookmark(mode.trim_start_matches(TRY).trim_start()), effects);
    true
}

/// Stores the place and the mode, if they have changed.
pub fn store(state: &mut ReviewState, effects: &mut Vec<Effect>) {
    // Your games has its own history entry, and leaves the open game as it was.
    if matches!(state.mode, Mode::Games(_)) {
        return;
    }
    let words = [state.session.reviews_a_try().then(|| TRY.into()), modes::bookmark(&state.mode)];
    let mode = words.into_iter().flatten().fold(String::new(), |words, word| words + " " + &word);
    let session = &mut state.session;
    let prefix = prefix(session);
    let review = session.review.as_ref().map_or(0, |review| 1 + u8::from(review.shows_summary));
    let line = format!("{prefix}{} {}{mode}", session.at, review);
    let last = session.stored.lines(StorageKey::Bookmarks).next_back();
    let has_nothing_to_keep = session.recording.is_none() && mode.is_empty() && last.is_none();
    if !has_nothing_to_keep && last != Some(&line) {
        session.stored.set_line(StorageKey::Bookmarks, &prefix, &line, MOST_BOOKMARKS, effects);
    }
}
