//! Learn's `update`. It turns input into commands, and `play.rs` carries out those that concern the board.

use course::{BadRoute, Route};
use saved::Address;

use super::activity::Activity;
use super::messages::{Arrival, Command, Effect, Msg};
use super::notices::{Alert, Announcement, Ending, Feedback, Shared};
use super::state::LearnState;
use super::{path, play, results};
use crate::input::Input;
use crate::input::keys::{Key, KeyPress, Reading};
use crate::library::progress::{Achievement, Climb};
use crate::library::{Library, date};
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
            Msg::Tick => play::tick(self, &mut effects),
            Msg::Copied => {
                self.has_copied = true;
                self.announcement.set(Announcement::Copied);
            }
            Msg::CopyRefused(text) => self.alert = Some(Alert::CopyRefused(text)),
        }
        follow_streak(self, &mut effects);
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
        Key::Read(Reading::Score) => play::announce_brief(state, true),
        Key::Read(reading) => state.announcement.set(Announcement::Reading(reading, state.attempt.board)),
        _ => {}
    }
}

fn run_command(state: &mut LearnState, command: Command, effects: &mut Vec<Effect>) {
    state.menu = None;
    match command {
        Command::DismissAlert => state.alert = None,
        Command::AskForBestTile => state.asks_again = true,
        Command::SetBestTile(tile) => {
            state.asks_again = false;
            state.library.achieve(state.library.progress.answering(path::BEST_TILE, tile), effects);
            state.announcement.set(Announcement::Level(path::level(state)));
        }
        _ => {}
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
        (Command::Hint | Command::Again, Activity::Streak(_)) => {}
        (Command::Hint, _) => play::hint(state, effects),
        (Command::Again, Activity::Day(_)) => play::again(state, effects),
        (Command::Again, _) if !is_over => play::again(state, effects),
        (Command::Restart, Activity::Streak(climb)) if is_over => {
            go_on(state, &Route::Streak, climb.seed.wrapping_add(1), effects);
        }
        (Command::Next, Activity::Theme(theme, _)) if is_over => {
            go_on(state, &Route::Theme(theme), 0, effects)
        }
        (Command::Next, Activity::Retry(_)) if is_over => go_on(state, &Route::Retry, 0, effects),
        (Command::Skip, Activity::Streak(climb)) if !climb.has_skipped && play::awaits_move(state) => {
            let climb = Climb { has_skipped: true, ..climb };
            state.library.achieve(Achievement::Climb(climb), effects);
            play::open(state, Activity::Streak(climb), effects);
            state.feedback = Feedback::Skipped;
            state.announcement.set(Announcement::Skipped(Box::new(state.announcement.what.clone())));
        }
        (Command::NextStep, _) => {
            if let Some(Ending::Puzzle(_, step, _)) = state.ending {
                play::explain_step(state, step + 1);
            }
        }
        (Command::CopyLink, _) => effects.extend(pick.map(|pick| Effect::CopyLink(Route::Puzzle(pick)))),
        (Command::Share, Activity::Streak(Climb { solved: solved @ 1.., .. })) => {
            effects.push(Effect::Share(Shared::Streak(solved), Route::Streak));
        }
        (Command::Share, Activity::Day(date)) => {
            let share =
                |(daily, in_a_row)| Effect::Share(Shared::Daily(date, daily, in_a_row), Route::Day(date));
            effects.extend(results::day_result(state).map(share));
        }
        _ => {}
    }
}

/// There is one streak, so a puzzle that another tab has solved, skipped or lost is not played again here.
fn follow_streak(state: &mut LearnState, effects: &mut Vec<Effect>) {
    if let Some(Activity::Streak(open)) = state.activity
        && play::awaits_move(state)
        && state.library.progress.climb() > Some(open)
    {
        go_on(state, &Route::Streak, open.seed.wrapping_add(1), effects);
    }
}

fn go_on(state: &mut LearnState, route: &Route, seed: u32, effects: &mut Vec<Effect>) {
    if let Some(next) = Activity::begin(route, &state.course, &state.library, seed) {
        play::open(state, next, effects);
    }
}

fn arrive(state: &mut LearnState, Arrival { fragment, bookmark, seed }: Arrival, effects: &mut Vec<Effect>) {
    let bookmark = bookmark.unwrap_or_default();
    // Older releases ended a bookmark with the game's fragment.
    let place = bookmark.split('#').next().unwrap_or_default();
    if Address::is_named_by(&fragment) {
        state.carried_game = Some(fragment.clone());
    }
    // It may be tomorrow already for a friend further east.
    let has_come = |day| date::is_date(day) && day <= date::shifted(state.library.today, 1);
    let route = match Route::read(&fragment, &state.course) {
        Ok(Route::Day(day)) if !has_come(day) => Err(BadRoute::Day(day.to_string())),
        other => other,
    };
    state.alert = route.clone().err().map(Alert::BadRoute);
    let route = route.unwrap_or(Route::List);
    let start = Activity::begin(&route, &state.course, &state.library, seed);
    (state.activity, state.ending, state.shows_endgames) = (None, None, route == Route::Endgames);
    if route != Route::List {
        state.route = Some(route);
    }
    let Some(start) = start else {
        effects.push(results::bookmark(None));
        return state.announcement.set(Announcement::Nothing);
    };
    play::open(state, start.resumed(place, &state.course).unwrap_or(start), effects);
    if results::day_result(state).is_some() {
        play::finish(state);
    }
}
