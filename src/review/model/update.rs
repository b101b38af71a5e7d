//! Every message of the review board arrives here.

use saved::Address;

use super::effect::Effect;
use super::messages::Msg;
use super::notices::{Alert, Announcement};
use super::session::Unsaid;
use super::state::{ModeInput, ReviewState};
use super::{bookmarks, files, reviewing};
use crate::input::Input;
use crate::input::keys::{Key, KeyPress};
use crate::library::preferences::Choice;
use crate::library::visit::RunId;
use crate::model::Model;
use crate::model::coach::CoachEffect;
use crate::review::modes::{self, browse, drill, games, practice, set_up, what_if};

impl Model for ReviewState {
    type Msg = Msg;
    type Effect = Effect;

    fn update(&mut self, msg: Msg) -> Vec<Effect> {
        let mut effects = Vec::new();
        handle(self, msg, &mut effects);

        // The rest follows from the new state, whichever message led to it.
        modes::refresh_scene(self);
        let questions = if self.session.coach_failed { Vec::new() } else { modes::questions(self) };
        self.session.analyses.want(&questions, &mut self.session.coach, &mut effects);
        say_the_unsaid(self);
        bookmarks::store(self, &mut effects);
        effects
    }

    fn takes(&self, press: KeyPress) -> bool {
        // Space would scroll the board away.
        (press.on_board && press.key == Key::Space) || key_meaning(self, press).is_some()
    }
}

fn handle(state: &mut ReviewState, msg: Msg, effects: &mut Vec<Effect>) {
    let session = &mut state.session;
    match msg {
        Msg::Started(start) => files::start(state, *start, effects),
        Msg::Revived(storage) => {
            let (visit, stored, history) = *storage;
            if let Some(visit) = visit.into_visit(RunId::default()) {
                session.way_back = visit.fragment();
            }
            (session.stored, session.history) = (stored, history);
            reviewing::store(session, effects);
        }
        Msg::PreferencesRead(preferences) => session.preferences = preferences,
        Msg::AddressChanged(fragment) => files::open_address(state, &fragment, false, effects),
        Msg::FileRead(file) => files::open_file(state, file, effects),
        Msg::Refused(alert) => session.alert = Some(alert),
        Msg::Input(Input::Key(press)) => {
            if let Some(msg) = key_meaning(state, press) {
                handle(state, msg, effects);
            }
        }
        Msg::Input(Input::Swipe(direction)) => pass_to_mode(state, ModeInput::Move(direction), effects),
        Msg::Input(Input::BoardTouched) => {}
        Msg::Coach(msg) => {
            if reviewing::on_coach_message(session, msg, effects) {
                pass_to_mode(state, ModeInput::ReviewFinished, effects);
            }
        }
        Msg::ForMode(input) => pass_to_mode(state, input, effects),
        Msg::Browse(msg) => browse::update(state, msg, effects),
        Msg::WhatIf(msg) => what_if::update(state, msg, effects),
        Msg::Practice(msg) => practice::update(state, msg, effects),
        Msg::SetUp(msg) => set_up::update(state, msg, effects),
        Msg::Drill(msg) => drill::update(state, msg, effects),
        Msg::Games(msg) => games::update(state, msg, effects),

        Msg::Leave => {
            state.return_to_browsing(effects);
            state.session.announce_scene();
        }
        Msg::Read(reading) => session.announce(Announcement::Reading(reading, state.scene.snapshot)),
        Msg::SayComment => state.announce_comment(),
        Msg::Retry => {
            reviewing::retry(session, effects);
            effects.push(Effect::FocusBoard);
        }
        Msg::RetryTables => effects.push(CoachEffect::RetryTables.into()),
        Msg::PlayFromHere => play_from_here(state, effects),
        Msg::PlayAgain => effects.push(Effect::GoToGame(Address::Seed(session.fresh_seed()).to_string())),
        Msg::ToggleCoach => {
            session.preferences.coach ^= true;
            effects.push(Effect::SaveChoice(Choice::Coach(session.preferences.coach)));
        }
        Msg::Import => effects.push(Effect::FocusPasteField),
        Msg::Save => files::save(session, effects),
        Msg::Saved(name) => session.announce(Announcement::Saved(name)),
        Msg::CopyLink => {
            effects
                .extend(session.alert.as_ref().and_then(Alert::link).map(|link| Effect::Copy(link.into())));
        }
        Msg::Copied(link, copied) => {
            session.link_copied = copied;
            if copied {
                session.announce(Announcement::Copied);
            } else {
                session.alert = Some(Alert::CopyRefused(link));
            }
        }
        Msg::DismissAlert => {
            session.alert = None;
            effects.push(Effect::FocusBoard);
        }
    }
}

fn say_the_unsaid(state: &mut ReviewState) {
    match state.session.unsaid {
        Unsaid::Scene => {
            let scene = Announcement::Scene(modes::spoken_position(state), Box::new(state.scene.clone()));
            state.session.announce(scene);
            if state.scene.is_waiting() {
                state.session.unsaid = Unsaid::Comment;
            }
        }
        Unsaid::Comment if !state.scene.is_waiting() => state.announce_comment(),
        Unsaid::Comment | Unsaid::Nothing => {}
    }
}

fn pass_to_mode(state: &mut ReviewState, input: ModeInput, effects: &mut Vec<Effect>) {
    if let ModeInput::Move(direction) = input {
        if state.scene.is_closed {
            return;
        }
        if state.scene.board_in_play().slide(direction).is_none() {
            return state.session.block(direction, state.scene.board_in_play());
        }
        (state.session.turn, state.session.blocked) = (None, None);
    }
    if let Some(msg) = modes::meaning(state, input) {
        handle(state, msg, effects);
    }
}

fn play_from_here(state: &mut ReviewState, effects: &mut Vec<Effect>) {
    if state.require_position().is_some() {
        let seed = state.session.fresh_seed();
        let run = modes::run_to_play(state, seed);
        effects.extend(run.map(|run| Effect::GoToGame(Address::Run(run).to_string())));
    }
}

/// Returns a key's message. The open mode has the first say, and these keys work in every mode.
fn key_meaning(state: &ReviewState, press: KeyPress) -> Option<Msg> {
    if press.key == Key::Escape {
        return (!state.is_browsing()).then_some(Msg::Leave);
    }
    if !press.on_board {
        return None;
    }
    if let Some(msg) = modes::meaning(state, ModeInput::Key(press)) {
        return Some(msg);
    }
    match press.key {
        Key::Move(direction) => Some(ModeInput::Move(direction).into()),
        Key::Read(reading) => Some(Msg::Read(reading)),
        Key::Hint if !press.held => Some(Msg::SayComment),
        _ => None,
    }
}
