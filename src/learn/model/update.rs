//! Learn's `update`. It turns input into commands, and `play.rs` carries out those that concern the board.

use course::Route;
use saved::Address;

use super::activity::Activity;
use super::messages::{Arrival, Command, Effect, Msg};
use super::notices::{Alert, Announcement, Ending, Feedback, Shared};
use super::state::LearnState;
use super::{play, results};
use crate::input::Input;
use crate::input::keys::{Key, KeyPress, Reading};
use crate::library::Library;
use crate::model::{Menu, Model, ShowMenu};

impl Model for LearnState {
    type Msg = Msg;
    type Effect = Effect;

    fn update(&mut self, msg: Msg) -> Vec<Effect> {
        let mut effects = Vec::new();
        match msg {
            Msg::Input(Input::Key(press)) if self.takes(press) && !press.held => {
                key(self, press.key, &mut effects)
            }
            Msg::Input(Input::Swipe(direction)) => run_command(self, Command::Move(direction), &mut effects),
            Msg::Input(_) => {}
            Msg::Command(command) => run_command(self, command, &mut effects),
            Msg::Arrived(arrival) => arrive(self, arrival, &mut effects),
            Msg::Library(msg) => {
                if let Some(news) = self.library.update(msg, &mut effects) {
                    self.announcement.set(Announcement::Library(news));
                }
            }
            Msg::Menu(ShowMenu(menu)) => {
                self.library.show_menu(menu == Some(Menu::BackUp), &mut effects);
                self.menu = menu;
            }
            Msg::Today(today) => self.today = today,
            Msg::Tick => play::tick(self, &mut effects),
            Msg::Copied => {
                self.has_copied = true;
                self.announcement.set(Announcement::Copied);
            }
            Msg::CopyRefused(text) => self.alert = Some(Alert::CopyRefused(text)),
        }
        effects
    }

    fn takes(&self, press: KeyPress) -> bool {
        let is_ours = match press.key {
            Key::Move(_) | Key::Undo | Key::Restart | Key::Hint | Key::Read(_) => true,
            Key::Space => press.held || !press.on_button,
            Key::Enter => press.held || (!press.on_button && self.ending.is_none()),
            _ => false,
        };
        is_ours && press.on_board && self.activity.is_some()
    }

    fn library(&self) -> &Library {
        &self.library
    }

    fn menu(&self) -> Option<Menu> {
        self.menu
    }
}

fn key(state: &mut LearnState, key: Key, effects: &mut Vec<Effect>) {
    match key {
        Key::Move(direction) => run_command(state, Command::Move(direction), effects),
        Key::Undo | Key::Restart => run_command(state, Command::Again, effects),
        Key::Hint => run_command(state, Command::Hint, effects),
        Key::Enter | Key::Space if state.ending.is_none() => run_command(state, Command::Next, effects),
        // Learn keeps no score, so that key repeats the task.
        Key::Read(Reading::Score) => play::announce_brief(state),
        Key::Read(reading) => state.announcement.set(Announcement::Reading(reading, state.attempt.board)),
        _ => {}
    }
}

fn run_command(state: &mut LearnState, command: Command, effects: &mut Vec<Effect>) {
    state.menu = None;
    if command == Command::DismissAlert {
        state.alert = None;
    }
    let Some(activity) = state.activity else { return };
    let is_over = state.ending.is_some();
    let pick = activity.pick(&state.course);
    match (command, activity) {
        (Command::Move(_) | Command::Next, Activity::Demonstration { lesson })
        | (Command::Restart, Activity::Exercise { lesson, .. }) => {
            play::open(state, Activity::Exercise { lesson, exercise: 0, slips: 0 }, effects);
        }
        (Command::Move(direction), _) => play::make_move(state, direction, effects),
        (Command::Hint | Command::Again, Activity::Streak { .. }) => {}
        (Command::Hint, _) => play::hint(state, effects),
        (Command::Again, _) if !is_over => play::again(state, effects),
        (Command::Restart, Activity::Streak { seed, .. }) if is_over => {
            play::open(
                state,
                Activity::Streak { seed: seed.wrapping_add(1), solved: 0, has_skipped: false },
                effects,
            );
        }
        (Command::Next, Activity::Theme { theme, seed, solved }) if is_over => {
            play::open(state, Activity::Theme { theme, seed, solved: solved.saturating_add(1) }, effects);
        }
        (Command::Skip, Activity::Streak { seed, solved, has_skipped: false })
            if play::awaits_move(state) =>
        {
            play::open(state, Activity::Streak { seed, solved, has_skipped: true }, effects);
            state.feedback = Feedback::Skipped;
            state.announcement.set(Announcement::Skipped(Box::new(state.announcement.what.clone())));
        }
        (Command::NextStep, _) => {
            if let Some(Ending::Puzzle(_, step)) = state.ending {
                play::explain_step(state, step + 1);
            }
        }
        (Command::CopyLink, _) => effects.extend(pick.map(|pick| Effect::CopyLink(Route::Puzzle(pick)))),
        (Command::Share, Activity::Streak { solved, .. }) => {
            effects.push(Effect::Share(Shared::Streak(solved), Route::Streak));
        }
        (Command::Share, Activity::Today { date }) => {
            // The link names the puzzle itself, so that it opens the same one tomorrow.
            let share = |(daily, pick)| Effect::Share(Shared::Daily(date, daily), Route::Puzzle(pick));
            effects.extend(state.library.progress.daily(date).zip(pick).map(share));
        }
        _ => {}
    }
}

fn arrive(
    state: &mut LearnState,
    Arrival { fragment, bookmark, seed, today }: Arrival,
    effects: &mut Vec<Effect>,
) {
    let bookmark = bookmark.unwrap_or_default();
    // Older releases ended a bookmark with the game's fragment.
    let place = bookmark.split('#').next().unwrap_or_default();
    if Address::is_named_by(&fragment) {
        state.carried_game = Some(fragment.clone());
    }
    let route = Route::read(&fragment, &state.course);
    (state.today, state.alert) = (today, route.clone().err().map(Alert::BadRoute));
    let route = route.unwrap_or(Route::List);
    let Some(start) = Activity::begin(&route, &state.course, today, seed) else {
        (state.activity, state.ending) = (None, None);
        effects.push(results::bookmark(None));
        return state.announcement.set(Announcement::Nothing);
    };
    state.route = Some(route);
    play::open(state, start.resumed(place, &state.course).unwrap_or(start), effects);
}
