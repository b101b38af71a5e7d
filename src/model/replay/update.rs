//! Where every message arrives.

use std::sync::Arc;

use engine::Direction::{Down, Left, Right, Up};
use engine::Seed;
use saved::{Address, ReadError, Recording};

use super::messages::{Alert, Announcement, Effect, Msg};
use super::state::ReplayState;
use super::{playback, review};
use crate::model::Model;
use crate::model::keys::{Key, KeyPress};

impl Model for ReplayState {
    type Msg = Msg;
    type Effect = Effect;

    fn update(&mut self, msg: Msg) -> Vec<Effect> {
        let mut all = Vec::new();
        let effects = &mut all;
        match msg {
            Msg::Started { fragment, seed, file, stored, preferences } => {
                self.preferences = preferences;
                let visit = stored.into_visit();
                let named = Address::parse(&fragment).ok().flatten().map(|address| address.to_string());
                self.way_back = visit.as_ref().map(|visit| visit.fragment()).or(named).unwrap_or_default();
                let imported = file.and_then(|file| saved::read(&file).ok());
                if Address::is_named_by(&fragment) {
                    open_address(self, &fragment, seed, effects);
                } else if let Some(recording) = imported.or_else(|| Some(visit?.run().clone().into())) {
                    open(self, Ok(recording), effects);
                }
            }
            Msg::AddressChanged { fragment, seed } => open_address(self, &fragment, seed, effects),
            Msg::FileRead(file) => {
                if open(self, saved::read(&file), effects) {
                    effects.extend([Effect::KeepFile(file), Effect::FocusBoard]);
                }
                effects.push(Effect::ScrollToTop);
            }
            Msg::Refused(alert) => self.alert = Some(alert),
            Msg::Key(KeyPress { key: Key::Read(reading), on_board: true, .. }) => {
                self.announce(Announcement::Reading(reading, self.snapshot()));
            }
            Msg::Key(KeyPress { key: Key::Space, held: true, .. }) => {}
            Msg::Key(press) => return meaning(press).map(|msg| self.update(msg)).unwrap_or_default(),
            Msg::Seek(to) => playback::seek(self, to, effects),
            Msg::Jump(to) => playback::jump(self, to, effects),
            Msg::Step(moves) => playback::jump(self, self.at.saturating_add_signed(moves), effects),
            Msg::TogglePlayback => playback::toggle(self, effects),
            Msg::SetSpeed(speed) => self.speed = Some(speed),
            Msg::Tick => playback::tick(self, effects),
            Msg::PlayFrom(moves) => effects.extend(self.require().map(|_| Effect::DrawSeed(moves))),
            Msg::PlayFromHere => return self.update(Msg::PlayFrom(self.at)),
            Msg::SeedDrawn(moves, seed) => {
                let run = self.require().and_then(|recording| recording.branch(moves, seed));
                effects.extend(run.map(|run| Effect::GoToGame(Address::Run(run).to_string())));
            }
            Msg::Review => review::begin(self, effects),
            Msg::CancelReview => {
                review::discard(self, effects);
                self.announce(Announcement::ReviewCancelled);
                effects.push(Effect::FocusBoard);
            }
            Msg::ShowMoment(at) => {
                playback::jump(self, at, effects);
                effects.extend([Effect::ScrollToTop, Effect::FocusBoard]);
            }
            Msg::Coach(msg) => review::hear(self, msg, effects),
            Msg::Save => save(self, effects),
            Msg::CopyLink => {
                if let Some(Alert::CannotSave(_, fragment)) = &self.alert {
                    effects.push(Effect::Copy(fragment.clone()));
                }
            }
            Msg::Copied(copied) => {
                self.link_copied = copied;
                self.announce(Announcement::Copied(copied));
            }
            Msg::Saved(name) => self.announce(Announcement::Saved(name)),
            Msg::DismissAlert => {
                self.alert = None;
                effects.push(Effect::FocusBoard);
            }
        }
        all
    }
}

impl ReplayState {
    /// Whether the browser must do nothing of its own with a key, such as scroll.
    pub fn takes(press: KeyPress) -> bool {
        meaning(press).is_some() || (press.on_board && matches!(press.key, Key::Read(_)))
    }
}

fn meaning(press: KeyPress) -> Option<Msg> {
    Some(match press.key {
        _ if !press.on_board => return None,
        Key::Move(Left | Down) => Msg::Step(-1),
        Key::Move(Right | Up) => Msg::Step(1),
        Key::PageDown => Msg::Step(-10),
        Key::PageUp => Msg::Step(10),
        Key::Home => Msg::Jump(0),
        Key::End => Msg::Jump(usize::MAX),
        Key::Space => Msg::TogglePlayback,
        _ => return None,
    })
}

fn open_address(state: &mut ReplayState, fragment: &str, seed: Seed, effects: &mut Vec<Effect>) {
    let Some(address) = Address::parse(fragment).transpose() else { return };
    let read = address.map(|address| address.open(seed).into()).map_err(Into::into);
    if open(state, read, effects) && fragment.split('&').any(|part| part == "review") {
        review::begin(state, effects);
    }
}

/// Shows the end of a game, or says why it was refused and keeps the one on show.
fn open(state: &mut ReplayState, read: Result<Recording, ReadError>, effects: &mut Vec<Effect>) -> bool {
    state.alert = read.as_ref().err().cloned().map(Alert::CannotOpen);
    let Ok(recording) = read else { return false };
    review::discard(state, effects);
    state.at = recording.moves();
    state.recording = Some(Arc::new(recording));
    playback::seek(state, state.at, effects);
    state.announce(Announcement::Opened(state.snapshot()));
    true
}

fn save(state: &mut ReplayState, effects: &mut Vec<Effect>) {
    let Some(recording) = state.require() else { return };
    match saved::verse::write(&recording) {
        Ok(file) => effects.push(Effect::Download(file, recording.last().tally.score)),
        Err(error) => {
            let run = recording.branch(recording.moves(), Seed(0));
            let fragment = run.map(|run| Address::Run(run).to_string()).unwrap_or_default();
            (state.alert, state.link_copied) = (Some(Alert::CannotSave(error, fragment)), false);
        }
    }
}
