//! Every message arrives here, and is handed to the file of this folder that deals with its subject.

use engine::{Action, Tile};

use super::command::{Command, Task};
use super::messages::{Effect, Msg, Way};
use super::notices::Confirmation;
use super::sound::Sound;
use super::state::GameState;
use super::{assist, games, keyboard, play, share, today};
use crate::input::Input;
use crate::input::keys::KeyPress;
use crate::library::preferences::Choice;
use crate::library::{Library, LibraryMsg, Query, Request};
use crate::model::coach::CoachEffect;
use crate::model::{Menu, Model, ShowMenu};

impl Model for GameState {
    type Msg = Msg;
    type Effect = Effect;

    fn update(&mut self, msg: Msg) -> Vec<Effect> {
        let mut all = Vec::new();
        let effects = &mut all;
        match msg {
            Msg::Arrived(arrival) => {
                let is_anchor = !arrival.fragment.is_empty() && !games::names_game(&arrival.fragment);
                let takes_keys = arrival.way == Way::Within && !is_anchor;
                games::arrive(self, arrival, effects);
                effects.extend(takes_keys.then_some(Effect::FocusBoard));
            }
            Msg::Command(command) => run_command(self, command, effects),
            Msg::Input(Input::Key(press)) => {
                if let Some(command) = keyboard::press(self, press, effects) {
                    run_command(self, command, effects);
                }
            }
            Msg::Input(Input::Swipe(direction)) => run_command(self, Command::Move(direction), effects),
            Msg::Input(Input::BoardTouched) | Msg::LeavingForReview => {
                _ = assist::stop_autoplay(self, effects)
            }
            Msg::Library(msg) => {
                // A first tone lets the player set the volume.
                let turns_sound_on = msg == LibraryMsg::Prefer(Choice::Sound(true));
                effects.extend(turns_sound_on.then_some(Effect::PlaySound(Sound::Merge(Tile::FOUR))));
                games::on_library_message(self, msg, effects);
            }
            Msg::Menu(ShowMenu(menu)) => {
                self.library.show_menu(menu == Some(Menu::BackUp), effects);
                (self.menu, self.days_back) = (menu, 0);
                // The device's clock or its time zone may have changed.
                if menu == Some(Menu::Today) {
                    effects.push(Request::Read(Query::Sample(Vec::new(), Vec::new())).into());
                }
                if menu.is_some() {
                    assist::stop_autoplay(self, effects);
                    assist::move_on(self);
                    assist::clear_lines(self, effects);
                }
            }
            Msg::HasReview(has_review) => self.has_review = has_review,
            // The browser lets the screen sleep again once the page has been hidden.
            Msg::Shown => effects.extend(self.autoplay.then_some(Effect::KeepAwake(true))),
            Msg::SeedDrawn(seed) => games::new_game(self, seed, effects),
            Msg::AutoplayIsDue => assist::ask(self, effects),
            Msg::Coach(msg) => {
                if let Some(direction) = assist::on_coach_message(self, msg, effects) {
                    play::autoplay(self, direction, effects);
                }
            }
            Msg::Copied(kind, length) => self.tell(share::copied(kind, length)),
            Msg::ResultCopied => self.tell(Confirmation::ResultCopied),
            Msg::CopyRefused(link) => self.tell(Confirmation::CopyRefused(link)),
            Msg::FileSaved => self.tell(Confirmation::FileSaved),
        }
        all
    }

    fn takes(&self, press: KeyPress) -> bool {
        keyboard::takes(press)
    }

    fn library(&self) -> &Library {
        &self.library
    }

    fn menu(&self) -> Option<Menu> {
        self.menu
    }
}

fn run_command(state: &mut GameState, command: Command, effects: &mut Vec<Effect>) {
    let stopped = !matches!(command, Command::SetPace(_)) && assist::stop_autoplay(state, effects);
    if !matches!(command, Command::SetPace(_) | Command::Retry) {
        assist::move_on(state);
    }
    // With very large text these buttons are a scroll away from the board that they replace.
    if matches!(command, Command::NewGame | Command::Restart | Command::DailyGame | Command::BringBack) {
        effects.push(Effect::RevealBoard);
    }
    // Only what is answered inside a menu leaves it open.
    if !matches!(
        command,
        Command::ToggleCoach
            | Command::ChooseDay(_)
            | Command::ShareDay
            | Command::Copy(_)
            | Command::ShareResult
            | Command::SaveFile
    ) {
        state.menu = None;
    }
    match command {
        Command::Move(direction) => play::act(state, Action::Move(direction), effects),
        Command::Continue => play::act(state, Action::Continue, effects),
        Command::Undo => play::act(state, Action::Undo, effects),
        Command::Restart => games::restart(state, effects),
        Command::Redo => play::redo(state, effects),
        Command::NewGame => effects.push(Effect::DrawSeed),
        Command::ChooseDay(days_back) => (state.days_back, state.confirmation) = (days_back, None),
        Command::DailyGame => games::open_daily_game(state, today::chosen_date(state), effects),
        Command::ShareDay => effects.extend(today::share(state)),
        Command::BringBack => games::bring_back(state, effects),
        Command::Hint => assist::begin(state, Task::Hint, effects),
        Command::ToggleAutoplay if stopped => {}
        Command::ToggleAutoplay => assist::begin(state, Task::Autoplay, effects),
        Command::SetPace(pace) => assist::set_pace(state, pace, effects),
        Command::Retry => assist::retry(state, effects),
        Command::RetryTable => effects.push(CoachEffect::RetryTable.into()),
        Command::DismissFocus if state.lesson_focus.take().is_some() => {}
        Command::DismissFocus => state.library.dismiss_focus(effects),
        Command::DismissAlert => state.alert = None,
        Command::ToggleCoach => {
            let is_on = !state.library.preferences.coach;
            state.library.prefer(Choice::Coach(is_on), effects);
            assist::clear_lines(state, effects);
            if is_on {
                state.tell(Confirmation::CoachIsOn);
            }
        }
        Command::Copy(kind) => share::copy(state, kind, effects),
        Command::ShareResult => effects.push(Effect::Share(share::result(state), share::challenge(state))),
        Command::SaveFile => {
            effects.push(Effect::SaveFile(state.snapshot().tally.score, state.playing.fragment()))
        }
    }
}
