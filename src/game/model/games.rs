//! Which of the player's games the page shows, and what Bring back offers.

use coach::review::Habit;
use engine::{Action, Game, Outcome, Seed, Start};
use saved::{Address, Help};

use super::messages::{Arrival, Effect, Way};
use super::notices::{Alert, Announcement, Change, Confirmation};
use super::play;
use super::state::GameState;
use crate::library::{
    BACK_TO_GAME, Deletion, GameId, LONG_GAME, LibraryMsg, News, Offer, Place, Playing, Query, Record, days,
    older,
};

/// Returns what must be read from the library before an arrival can be answered.
pub fn query(Arrival { fragment, entry, .. }: &Arrival) -> Query {
    let ids = [entry.as_deref().and_then(entry_id), GameId::in_fragment(fragment)];
    // Only a link with moves can be one of the player's own games.
    let seed = fragment.strip_prefix("#run=").and_then(|link| link.split('.').nth(1)?.parse().ok());
    Query::Sample(ids.into_iter().flatten().collect(), seed.into_iter().collect())
}

/// Returns whether a fragment is meant to open a game. Any other is an anchor.
pub fn names_game(fragment: &str) -> bool {
    Address::is_named_by(fragment) || is_private(fragment) || focus_in(fragment).is_some()
}

/// Reads the address of a new game with a lesson's focus.
fn focus_in(fragment: &str) -> Option<Habit> {
    Habit::every().find(|habit| fragment.strip_prefix("#focus=") == Some(habit.id()))
}

/// Returns whether a fragment means something only to this player, and so must not stay in the address bar.
fn is_private(fragment: &str) -> bool {
    fragment == BACK_TO_GAME || GameId::in_fragment(fragment).is_some()
}

/// Older releases kept the whole game in a history entry.
fn entry_id(entry: &str) -> Option<GameId> {
    GameId::in_fragment(entry).or_else(|| Some(older::game(entry)?.id))
}

/// Opens the game that the page has come to. A page that has just loaded has none yet.
pub fn arrive(state: &mut GameState, arrival: Arrival, effects: &mut Vec<Effect>) {
    let Arrival { way, fragment, entry, seed } = arrival;
    state.lesson_focus = focus_in(&fragment).or(state.lesson_focus);
    let games = &state.library.games;
    let current = state.library.current();
    let in_entry = entry.as_deref().and_then(older::game);
    let of_entry = entry.as_deref().and_then(|entry| games.get(entry_id(entry)?)).or(in_entry.as_ref());
    let known = match way {
        // The browser drops quick writes to a history entry, so the tab knows better.
        Way::Reload => current.or(of_entry),
        Way::Return if entry.is_none() => current,
        Way::Return | Way::Within => {
            of_entry.map(|game| current.filter(|current| current.is_twin_of(game)).unwrap_or(game))
        }
        Way::Fresh => None,
    };
    if let Some(game) = known.cloned().and_then(|game| resume(state, &game)) {
        return open(state, game, effects);
    }

    let named = named_game(state, &fragment, seed);
    if is_private(&fragment) {
        effects.push(Effect::ClearAddress);
    }
    effects.extend((!matches!(named, Ok(None))).then_some(Effect::ScrollToTop));
    match named {
        Ok(Some(game)) => open(state, game, effects),
        other => {
            if way == Way::Within {
                effects.push(Effect::MarkHistory(state.playing.id()));
            } else {
                let latest = state.library.last_remembered();
                let game = latest.cloned().and_then(|latest| resume(state, &latest));
                let game = game.unwrap_or_else(|| deal(state, seed));
                open(state, game, effects);
                if state.is_playing() {
                    state.announce(Announcement::Nothing);
                }
            }
            state.alert = other.err().or(state.alert.take());
        }
    }
}

/// Returns the game that a fragment names, if it names one.
fn named_game(state: &mut GameState, fragment: &str, seed: Seed) -> Result<Option<Playing>, Alert> {
    if focus_in(fragment).is_some() {
        return Ok(Some(deal(state, seed)));
    }
    let library = &state.library;
    if fragment == BACK_TO_GAME {
        let current = library.current().cloned();
        return Ok(current.and_then(|current| resume(state, &current)));
    }
    if let Some(id) = GameId::in_fragment(fragment) {
        let game = library.games.get(id).cloned();
        return game.and_then(|game| resume(state, &game)).map(Some).ok_or(Alert::GameIsGone);
    }
    let Some(address) = Address::parse(fragment).map_err(Alert::BadAddress)? else { return Ok(None) };
    let run = address.open(seed);
    let source = library.games.source_of(&run).cloned();
    Ok(match source {
        Some(own) if own.stands_at(run.game.board(), run.game.tally()) => resume(state, &own),
        _ => {
            let game =
                Playing::begin(state.library.fresh_id(), run, Address::help(fragment), source.as_ref());
            Some(game.with_challenge(Address::score_to_beat(fragment)))
        }
    })
}

fn resume(state: &mut GameState, record: &Record) -> Option<Playing> {
    Playing::resume(record, state.library.fresh_id().0)
}

fn deal(state: &mut GameState, seed: Seed) -> Playing {
    Playing::begin(state.library.fresh_id(), Game::new(Start::seeded(seed)).into(), Help::NONE, None)
}

fn open(state: &mut GameState, game: Playing, effects: &mut Vec<Effect>) {
    let is_shown = game.id() == state.playing.id() && game.run() == state.playing.run();
    switch_to(state, game, effects);
    if !is_shown {
        play::report(state, Change::Opened, effects);
        let record = state.playing.record();
        if let Some(score) = record.challenge.filter(|_| !record.is_kept()) {
            state.announce(Announcement::Challenge(score, state.snapshot()));
        }
    }
}

/// Makes a game the tab's own, and offers the one that it replaces.
fn switch_to(state: &mut GameState, game: Playing, effects: &mut Vec<Effect>) {
    let (library, id) = (&mut state.library, game.id());
    let mut offer = library.place.and_then(|place| place.offer);
    let latest = library.last_remembered().map(|latest| latest.id);
    let left = library.place.map(|place| place.current).or(latest);
    if left != Some(id) {
        let candidates = [left, offer.map(|offer| offer.id)].map(|other| library.games.get(other?));
        let mut candidates =
            candidates.into_iter().flatten().filter(|other| other.is_kept() && other.id != id);
        let offered = candidates.clone().find(|other| other.is_long()).or_else(|| candidates.next());
        let ends_at = game.record().tally.moves.saturating_add(LONG_GAME);
        offer = offered.map(|offered| Offer { id: offered.id, ends_at });
    }
    // The tab has its own copy even of a game from the device, in case the device stops remembering.
    library.keep(game.record().clone(), effects);
    library.set_place(Place { current: id, offer }, effects);
    effects.push(Effect::MarkHistory(id));
    state.playing = game;
}

/// Puts a game in place of this one, in the same history entry.
fn replace(state: &mut GameState, game: Playing, change: Change, effects: &mut Vec<Effect>) {
    let (left, start) = (state.playing.record(), state.playing.run().game.start());
    let only_opened = (!left.is_kept() && left.id != game.id()).then_some(left.id);
    effects.extend((game.run().game.start() != start).then_some(Effect::ClearAddress));
    switch_to(state, game, effects);
    _ = only_opened.map(|id| state.library.delete(id, effects));
    play::report(state, change, effects);
}

pub fn new_game(state: &mut GameState, seed: Seed, effects: &mut Vec<Effect>) {
    let game = deal(state, seed);
    replace(state, game, Change::Played(Outcome::Began), effects);
}

pub fn restart(state: &mut GameState, effects: &mut Vec<Effect>) {
    let mut game = state.playing.run().game.clone();
    let outcome = game.apply(Action::Restart);
    let game = Playing::begin(state.library.fresh_id(), game.into(), Help::NONE, None);
    replace(state, game.with_challenge(state.playing.record().challenge), Change::Played(outcome), effects);
}

pub fn bring_back(state: &mut GameState, effects: &mut Vec<Effect>) {
    if let Some(game) = state.offered().cloned().and_then(|offered| resume(state, &offered)) {
        replace(state, game, Change::BroughtBack, effects);
        state.library.set_place(Place { current: state.playing.id(), offer: None }, effects);
    }
}

/// The date's digits are the seed, so that everyone has the same one. The first try opens as it stands.
pub fn open_daily_game(state: &mut GameState, date: u32, effects: &mut Vec<Effect>) {
    let seed = Seed(date.into());
    let first = days::first_try(&state.library, date).cloned().and_then(|first| resume(state, &first));
    let game = first.unwrap_or_else(|| deal(state, seed));
    replace(state, game, Change::Opened, effects);
    if let Some(day) = state.day().filter(|_| state.is_playing()) {
        state.tell(Confirmation::DailyGame(day));
    }
    effects.extend([Effect::SetAddress(Address::Seed(seed).to_string()), Effect::FocusBoard]);
}

/// Hands a message to the library, and then follows what has become of this game there.
pub fn on_library_message(state: &mut GameState, msg: LibraryMsg, effects: &mut Vec<Effect>) {
    if let LibraryMsg::Saved(id, saved) = &msg
        && *id == state.playing.id()
        && *id != saved.id
    {
        state.playing.rename(saved.id);
        let offer = state.library.place.and_then(|place| place.offer);
        state.library.set_place(Place { current: saved.id, offer }, effects);
        effects.push(Effect::MarkHistory(saved.id));
    }
    if let Some(news) = state.library.update(msg, effects) {
        state.tell(Confirmation::Library(news));
        if news == News::Deleted(Deletion::Everything) {
            state.has_review = false;
            effects.push(Effect::DrawSeed);
        }
    }
    if state.library.fault.is_some() {
        state.confirmation.take_if(|said| *said == Confirmation::Library(News::Remembering));
    }

    let Some(stored) = state.library.games.get(state.playing.id()) else { return };
    if !state.playing.is_behind(stored) {
        state.playing.learn(stored);
    } else if let Some(game) = resume(state, &stored.clone()) {
        state.library.keep(game.record().clone(), effects);
        state.playing = game;
        play::report(state, Change::Opened, effects);
    }
}
