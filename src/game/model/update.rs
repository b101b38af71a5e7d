//! Every message arrives here, and is handed to the file of this folder that deals with its subject.

use engine::{Action, Tile};

use super::command::{Command, Task};
use super::messages::{Effect, Msg, Timer};
use super::notices::Confirmation;
use super::sound::Sound;
use super::state::GameState;
use super::{address, assist, keyboard, play, remember, saving, share};
use crate::input::Input;
use crate::input::keys::KeyPress;
use crate::library::preferences::Choice;
use crate::model::Model;
use crate::model::coach::CoachEffect;

impl Model for GameState {
    type Msg = Msg;
    type Effect = Effect;

    fn update(&mut self, msg: Msg) -> Vec<Effect> {
        let mut all = Vec::new();
        let effects = &mut all;
        match msg {
            Msg::Started(startup) => address::start(self, *startup, effects),
            Msg::Command(command) => run_command(self, command, effects),
            Msg::Input(Input::Key(press)) => {
                if let Some(command) = keyboard::press(self, press, effects) {
                    run_command(self, command, effects);
                }
            }
            Msg::Input(Input::Swipe(direction)) => run_command(self, Command::Move(direction), effects),
            Msg::Input(Input::BoardTouched) => {
                self.panel = None;
                assist::stop_autoplay(self, effects);
            }
            Msg::BoardFocused(focused) => self.keys_lost = !focused,
            Msg::Today(date) => self.today = date,
            Msg::Focus(habit) => self.focus = habit,
            Msg::HasReview(has_review) => self.has_review = has_review,
            Msg::HistoryChanged(arrival) => address::follow(self, arrival, effects),
            Msg::LeavingForReplay { review } => {
                if review {
                    self.visit.note_coach();
                }
                assist::stop_autoplay(self, effects);
                saving::save(self, effects);
            }
            // A tab is always hidden before it is discarded. The timer guards against a crash.
            Msg::Hidden | Msg::Elapsed(Timer::Save) => saving::save(self, effects),
            Msg::Shown => {
                // The browser lets the screen sleep again once the page has been hidden.
                effects.extend(self.autoplay.then_some(Effect::KeepAwake(true)));
                // Another tab may have played on.
                effects.extend(self.preferences.remember.then_some(Effect::ReadDevice));
            }
            Msg::Revived(stored) => address::revive(self, stored, effects),
            Msg::PreferencesRead(preferences) => remember::follow_preferences(self, preferences, effects),
            Msg::DeviceRead(text) => address::follow_device(self, text, effects),
            Msg::DeviceWritten(text) => saving::finish(self, text, effects),
            Msg::SeedDrawn(seed) => {
                play::act(self, Action::NewGame(seed), effects);
                effects.push(Effect::ClearAddress);
            }
            Msg::DateRead(date) => address::open_todays_game(self, date, effects),
            Msg::Elapsed(Timer::Autoplay) => assist::ask(self, effects),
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
}

fn run_command(state: &mut GameState, command: Command, effects: &mut Vec<Effect>) {
    let stopped = !matches!(command, Command::SetPace(_)) && assist::stop_autoplay(state, effects);
    if !matches!(command, Command::SetPace(_) | Command::Retry) {
        assist::move_on(state);
    }
    // With very large text these buttons are a scroll away from the board that they replace.
    if matches!(
        command,
        Command::NewGame | Command::Restart | Command::TodaysGame | Command::BringBack | Command::Restore(_)
    ) {
        effects.push(Effect::RevealBoard);
    }
    match command {
        Command::Move(direction) => play::act(state, Action::Move(direction), effects),
        Command::Continue => play::act(state, Action::Continue, effects),
        Command::Undo => play::act(state, Action::Undo, effects),
        Command::Restart => play::act(state, Action::Restart, effects),
        Command::Redo => play::redo(state, effects),
        Command::NewGame => effects.push(Effect::DrawSeed),
        Command::TodaysGame => effects.push(Effect::ReadDate),
        Command::BringBack => restore(state, None, effects),
        Command::Restore(place) => restore(state, Some(place), effects),
        Command::Hint => assist::begin(state, Task::Hint, effects),
        Command::ToggleAutoplay if stopped => {}
        Command::ToggleAutoplay => assist::begin(state, Task::Autoplay, effects),
        Command::SetPace(pace) => assist::set_pace(state, pace, effects),
        Command::Retry => assist::retry(state, effects),
        Command::RetryTables => effects.push(CoachEffect::RetryTables.into()),
        Command::DismissFocus => {
            state.focus = None;
            effects.push(Effect::ForgetFocus);
        }
        Command::DismissAlert => state.alert = None,
        Command::TogglePanel(panel) => {
            state.panel = (state.panel != Some(panel)).then_some(panel);
            (state.listing_runs, state.asks_to_forget) = (false, false);
            assist::clear_lines(state, effects);
        }
        Command::ToggleEarlierRuns => {
            state.listing_runs = !state.listing_runs;
            assist::clear_lines(state, effects);
        }
        Command::ToggleCoach => {
            state.prefer(Choice::Coach(!state.preferences.coach), effects);
            assist::clear_lines(state, effects);
            if state.preferences.coach {
                state.tell(Confirmation::CoachIsOn);
            }
        }
        Command::ToggleSound => {
            state.prefer(Choice::Sound(!state.preferences.sound), effects);
            // A first tone lets the player set the volume.
            effects.extend(state.preferences.sound.then_some(Effect::PlaySound(Sound::Merge(Tile::FOUR))));
        }
        Command::Prefer(choice) => state.prefer(choice, effects),
        Command::ToggleRemember => remember::toggle(state, effects),
        Command::Forget => remember::turn_off(state, effects),
        Command::DeclineRemember => remember::close_suggestion(state, effects),
        Command::Copy(kind) => share::copy(state, kind, effects),
        Command::ShareResult => effects.push(Effect::ShareResult(state.result(), share::challenge(state))),
        Command::SaveFile => {
            effects.push(Effect::SaveFile(state.snapshot().tally.score, state.visit.fragment()))
        }
    }
}

/// Restores the kept run at `place`, or the one that Bring back offers.
fn restore(state: &mut GameState, place: Option<usize>, effects: &mut Vec<Effect>) {
    let start = state.visit.run().game.start();
    play::restore(state, place, effects);
    if state.visit.run().game.start() != start {
        effects.push(Effect::ClearAddress);
    }
}
