//! Every message of the replay page arrives here.

use saved::Address;

use super::effects::Effect;
use super::messages::Msg;
use super::notices::{Alert, Announcement};
use super::state::{ModeInput, ReplayState};
use super::{bookmarks, files, keyboard};
use crate::model::coach::CoachEffect;
use crate::model::keys::{Key, KeyPress};
use crate::model::preferences::Choice;
use crate::model::visit::RunId;
use crate::model::{Input, Model};

impl Model for ReplayState {
    type Msg = Msg;
    type Effect = Effect;

    fn update(&mut self, msg: Msg) -> Vec<Effect> {
        let mut effects = Vec::new();
        handle(self, msg, &mut effects);

        // The rest follows from the new state, whichever message led to it.
        self.refresh_scene();
        let questions =
            if self.session.coach_failed { Vec::new() } else { self.open_mode().questions(&self.session) };
        self.session.analyses.want(&questions, &mut self.session.coach, &mut effects);
        if self.session.owes_comment && !self.scene.is_waiting() {
            self.announce_comment();
        }
        bookmarks::store(self, &mut effects);
        effects
    }

    fn takes(&self, press: KeyPress) -> bool {
        // Space would scroll the board away.
        (press.on_board && press.key == Key::Space) || keyboard::meaning(self, press).is_some()
    }
}

fn handle(state: &mut ReplayState, msg: Msg, effects: &mut Vec<Effect>) {
    let session = &mut state.session;
    match msg {
        Msg::Started(start) => files::start(state, *start, effects),
        Msg::Revived(storage) => {
            let (visit, stored, history) = *storage;
            if let Some(visit) = visit.into_visit(RunId::default()) {
                session.way_back = visit.fragment();
            }
            (session.stored, session.history) = (stored, history);
            session.store_review(effects);
        }
        Msg::AddressChanged(fragment) => files::open_address(state, &fragment, false, effects),
        Msg::FileRead(file) => files::open_file(state, file, effects),
        Msg::Refused(alert) => session.alert = Some(alert),
        Msg::Input(Input::Key(press)) => {
            if let Some(msg) = keyboard::meaning(state, press) {
                handle(state, msg, effects);
            }
        }
        Msg::Input(Input::Swipe(direction)) => pass_to_mode(state, ModeInput::Move(direction), effects),
        Msg::Input(Input::BoardTouched) => {}
        Msg::Coach(msg) => {
            if session.hear(msg, effects) {
                pass_to_mode(state, ModeInput::ReviewFinished, effects);
            }
        }
        Msg::ForMode(input) => pass_to_mode(state, input, effects),
        Msg::Mode(msg) => msg.update(state, effects),

        Msg::Leave => {
            state.return_to_game(effects);
            state.announce_scene();
        }
        Msg::Read(reading) => session.announce(Announcement::Reading(reading, state.scene.snapshot)),
        Msg::SayComment => state.announce_comment(),
        Msg::Retry => {
            session.retry(effects);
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

fn pass_to_mode(state: &mut ReplayState, input: ModeInput, effects: &mut Vec<Effect>) {
    if let ModeInput::Move(direction) = input {
        if state.scene.is_closed {
            return;
        }
        if state.scene.board_in_play().slide(direction).is_none() {
            return state.session.block(direction, state.scene.board_in_play());
        }
        (state.session.turn, state.session.blocked) = (None, None);
    }
    if let Some(msg) = state.meaning(input) {
        msg.update(state, effects);
    }
}

fn play_from_here(state: &mut ReplayState, effects: &mut Vec<Effect>) {
    if state.require_position().is_some() {
        let seed = state.session.fresh_seed();
        let run = state.open_mode().run_to_play(&state.session, seed);
        effects.extend(run.map(|run| Effect::GoToGame(Address::Run(run).to_string())));
    }
}
