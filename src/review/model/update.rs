//! Every message of the review board arrives here.

use saved::{Address, Help};

use super::effect::Effect;
use super::messages::Msg;
use super::notices::{Alert, Announcement};
use super::session::Unsaid;
use super::state::{Mode, ModeInput, ReviewState};
use super::{bookmarks, files, reviewing};
use crate::input::Input;
use crate::input::keys::{Key, KeyPress};
use crate::library::preferences::Choice;
use crate::library::{Library, Playing, Record};
use crate::model::coach::CoachEffect;
use crate::model::{Menu, Model, ShowMenu};
use crate::review::modes::browse::BrowseMsg;
use crate::review::modes::{self, browse, drill, games, practice, sequel, set_up, what_if};

impl Model for ReviewState {
    type Msg = Msg;
    type Effect = Effect;

    fn update(&mut self, msg: Msg) -> Vec<Effect> {
        let mut effects = Vec::new();
        match msg {
            _ if self.sequels.is_none() => handle(self, msg, &mut effects),
            Msg::ForMode(ModeInput::Tick) => sequel::advance(self, &mut effects),
            Msg::Coach(_) | Msg::Library(_) => handle(self, msg, &mut effects),
            // Whatever the player does is meant for the mode's own board.
            _ => {
                sequel::stop(self, &mut effects);
                modes::refresh_scene(self);
                handle(self, msg, &mut effects);
            }
        }

        // The rest follows from the new state, whichever message led to it.
        let is_test = modes::is_test(self);
        self.session.analyses.set_fine(is_test, &mut self.session.coach, &mut effects);
        drill::grades::catch_up(self, &mut effects);
        modes::refresh_scene(self);
        let questions = if self.session.coach_failed { Vec::new() } else { modes::questions(self) };
        self.session.analyses.want(&questions, &mut self.session.coach, &mut effects);
        say_the_unsaid(self);
        note_advice(self, &mut effects);
        bookmarks::store(self, &mut effects);
        effects
    }

    fn takes(&self, press: KeyPress) -> bool {
        // Space would scroll the board away.
        (press.on_board && press.key == Key::Space) || key_meaning(self, press).is_some()
    }

    fn library(&self) -> &Library {
        &self.session.library
    }

    fn menu(&self) -> Option<Menu> {
        self.menu
    }
}

fn handle(state: &mut ReviewState, msg: Msg, effects: &mut Vec<Effect>) {
    // These come from the rows of More, or from a file that is dropped on it.
    if matches!(
        msg,
        Msg::Import
            | Msg::Save
            | Msg::SetUp(_)
            | Msg::Drill(_)
            | Msg::PlayFromHere
            | Msg::Browse(BrowseMsg::TogglePlayback | BrowseMsg::PreviousMistake)
            | Msg::FileRead(_)
            | Msg::Refused(_)
    ) {
        state.menu = None;
    }
    let session = &mut state.session;
    match msg {
        Msg::Started(start) => files::start(state, *start, effects),
        Msg::Revived(stored) => {
            session.stored = stored;
            reviewing::store(session, effects);
        }
        Msg::Library(msg) => {
            if let Some(news) = session.library.update(msg, effects) {
                session.announce(Announcement::Library(news));
            }
        }
        Msg::Menu(ShowMenu(menu)) => {
            session.library.show_menu(menu == Some(Menu::BackUp), effects);
            state.menu = menu;
        }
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
            if let Mode::Drill(drill) = &mut state.mode
                && session.coach.is_late_table(&msg)
            {
                drill.moves.iter_mut().for_each(|made| made.cost = None);
                session.announce_scene();
            }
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
        Msg::ShowSequels => sequel::start(state, effects),
        Msg::Retry => {
            reviewing::retry(session, effects);
            effects.push(Effect::FocusBoard);
        }
        Msg::RetryTable => effects.push(CoachEffect::RetryTable.into()),
        Msg::PlayFromHere => play_from_here(state, effects),
        Msg::PlayAgain => effects.push(Effect::GoToGame(Address::Seed(session.fresh_seed()).to_string())),
        Msg::ToggleCoach => {
            session.library.prefer(Choice::Coach(!session.library.preferences.coach), effects)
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

/// Advice is about the open game, and about any other that stands at the same board, however that got here.
fn note_advice(state: &mut ReviewState, effects: &mut Vec<Effect>) {
    let is_of_game = state.is_on_game() && state.has_advice();
    let ReviewState { session, scene, .. } = state;
    let is_advised = |game: &&Record| {
        (is_of_game && Some(game.id) == session.own)
            || (scene.best.is_some() && game.board == scene.board_in_play())
    };
    let advised = session.library.games.all().iter().filter(|game| game.advice.is_none()).filter(is_advised);
    for id in Vec::from_iter(advised.map(|game| game.id)) {
        session.library.advise(id, effects);
    }
}

/// Begins a new game, and leaves the one that it comes from as it was.
fn play_from_here(state: &mut ReviewState, effects: &mut Vec<Effect>) {
    let seed = state.session.fresh_seed();
    let Some(run) = state.require_position().and_then(|_| modes::run_to_play(state, seed)) else { return };
    let id = state.session.library.fresh_id();
    let source = state.session.own_game().filter(|_| state.is_on_game());
    // Nothing is known of the help that someone else's moves had.
    let help = Help { complete: run.game.tally().moves == 0, ..Help::NONE };
    let game = Playing::begin(id, run, source.map_or(help, Record::help_used), source);
    let has_advice = state.has_advice();
    state.session.library.keep(game.record().clone(), effects);
    if has_advice {
        state.session.library.advise(id, effects);
    }
    effects.push(Effect::GoToGame(id.fragment()));
}

/// Returns a key's message. The open mode has the first say, and these keys work in every mode.
fn key_meaning(state: &ReviewState, press: KeyPress) -> Option<Msg> {
    if press.key == Key::Escape {
        // Your games and an endgame have addresses of their own, and no game behind them.
        let is_endgame = state.mode.drill().is_some_and(|drill| drill.endgame.is_some());
        return (!state.is_browsing() && state.mode.list().is_none() && !is_endgame).then_some(Msg::Leave);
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
