//! Opening a game from the address, a file or the tab, and saving one.

use std::sync::Arc;

use engine::{Position, Seed};
use saved::{Address, Recording};

use super::editor::Edit;
use super::messages::{Alert, Announcement, Effect};
use super::state::{Mode, ReplayState};
use super::{modes, review};

pub fn open_address(state: &mut ReplayState, fragment: &str, effects: &mut Vec<Effect>) {
    match Address::parse(fragment) {
        Ok(None) => {}
        Ok(Some(address)) => {
            let source = address.to_string().into_bytes();
            let recording = address.open(state.fresh_seed()).into();
            open(state, recording, source, effects);
            effects.push(Effect::MarkAddress);
            if !open_drill(state, fragment, effects) && fragment.split('&').any(|part| part == "review") {
                review::begin(state, effects);
            }
        }
        Err(error) => state.alert = Some(Alert::CannotOpen(error.into())),
    }
}

/// A refusal keeps the game on show.
pub fn open_file(state: &mut ReplayState, file: Vec<u8>, effects: &mut Vec<Effect>) {
    let recording = match saved::read(&file) {
        Ok(recording) => recording,
        Err(error) => return state.alert = Some(Alert::CannotOpen(error)),
    };
    effects.extend([Effect::ScrollToTop, Effect::FocusBoard]);
    let fragment = saved::find_fragment(&String::from_utf8_lossy(&file)).unwrap_or_default();
    if matches!(state.mode, Mode::Editor(_)) && recording.moves() == 0 {
        state.alert = None;
        return modes::edit(state, Edit::Replace(recording.last().board));
    }
    open(state, recording, file.clone(), effects);
    effects.push(Effect::KeepFile(file));
    if !open_drill(state, &fragment, effects) {
        review::begin(state, effects);
        // Nobody knows the way round a file, so its review always shows where to look.
        state.review.iter_mut().for_each(|review| review.leads = true);
    }
}

/// Shows the end of a game.
pub fn open(state: &mut ReplayState, recording: Recording, source: Vec<u8>, effects: &mut Vec<Effect>) {
    review::discard(state, effects);
    state.at = recording.moves();
    (state.recording, state.source, state.alert) = (Some(Arc::new(recording)), source, None);
    modes::enter(state, Mode::Game, effects);
    state.announce(Announcement::Opened(state.snapshot()));
}

/// Drills the board on show, and gives true, if the fragment asks for that.
fn open_drill(state: &mut ReplayState, fragment: &str, effects: &mut Vec<Effect>) -> bool {
    let asked = Address::drill_goal(fragment).zip(Position::try_from(state.snapshot().board).ok());
    let Some((goal, position)) = asked else { return false };
    modes::drill(state, position, goal, effects);
    state.alert = goal.is_none().then_some(Alert::BadGoal);
    true
}

pub fn save(state: &mut ReplayState, effects: &mut Vec<Effect>) {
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
