//! Going into each mode, and what a move or Undo does there.

use engine::{Action, Direction, Game, Outcome, Position, Start, Tile};
use saved::{Address, Run};

use super::drill::{Drill, play_on, take_back};
use super::editor::{Edit, Editor};
use super::messages::{Announcement, Effect};
use super::practice::Practice;
use super::state::{Mode, ReplayState};
use super::{playback, review};
use crate::model::game::Blocked;
use crate::model::keys::Reading;

pub fn enter(state: &mut ReplayState, mode: Mode, effects: &mut Vec<Effect>) {
    playback::pause(state, effects);
    match &mut state.mode {
        Mode::Drill(drill) => drill.give_up(&mut state.records),
        Mode::Editor(editor) => state.last_editor = Some(editor.clone()),
        _ => {}
    }
    if let Mode::Practice(practice) = &mode {
        state.at = practice.at();
    }
    // The button that was pressed goes with its mode.
    if mode.kind() != state.mode.kind() {
        effects.extend([Effect::ScrollToTop, Effect::FocusBoard]);
    }
    (state.mode, state.turn, state.blocked) = (mode, None, None);
    state.announce(Announcement::Scene);
}

pub fn make_move(state: &mut ReplayState, direction: Direction, effects: &mut Vec<Effect>) {
    if state.snapshot().board.slide(direction).is_none() {
        let times = state.blocked.map_or(1, |blocked| blocked.times.wrapping_add(1));
        state.blocked = Some(Blocked { direction, times });
        return state.announce(Announcement::Blocked(direction));
    }
    let outcome = match &mut state.mode {
        Mode::Game => return branch_off(state, direction, effects),
        Mode::WhatIf(run) => Some(play_on(&mut run.game, direction)),
        Mode::Drill(drill) => Some(drill.play(direction, &mut state.records)),
        Mode::Practice(practice) => {
            practice.tried = Some(direction);
            None
        }
        Mode::Editor(editor) => {
            editor.apply(Edit::Slide(direction));
            None
        }
    };
    state.turn = if let Some(Outcome::Moved(turn)) = outcome { Some(turn) } else { None };
    state.blocked = None;
    state.announce(Announcement::Scene);
}

/// The game's own move only steps forward. Any other opens a what-if line.
fn branch_off(state: &mut ReplayState, direction: Direction, effects: &mut Vec<Effect>) {
    if state.review.is_none() {
        review::begin(state, effects);
    }
    if state.game_move(state.at).is_some_and(|(_, played)| played == Some(direction)) {
        playback::jump(state, state.at + 1, effects);
    } else if let Some(mut run) = run_on_show(state) {
        playback::pause(state, effects);
        run.game.apply(Action::Continue);
        state.mode = Mode::WhatIf(Box::new(run));
        make_move(state, direction, effects);
    }
}

pub fn undo(state: &mut ReplayState, effects: &mut Vec<Effect>) {
    let place = state.place();
    match &mut state.mode {
        Mode::Game => return playback::jump(state, place.at.saturating_sub(1), effects),
        Mode::WhatIf(run) => {
            if !take_back(&mut run.game) || run.game.tally().moves as usize <= place.carried + place.at {
                state.mode = Mode::Game;
            }
        }
        Mode::Drill(drill) => drill.undo(&mut state.records),
        Mode::Editor(editor) => {
            editor.apply(Edit::Undo);
            return state.announce(Announcement::Reading(Reading::Board, state.snapshot()));
        }
        Mode::Practice(practice) => practice.tried = None,
    }
    state.turn = None;
    state.announce(Announcement::Scene);
}

/// In a what-if line, back takes a move back, and forward makes the coach's.
pub fn step(state: &mut ReplayState, moves: isize, effects: &mut Vec<Effect>) {
    match (&state.mode, moves) {
        (Mode::WhatIf(_), -1) => undo(state, effects),
        (Mode::WhatIf(_), 1) => {
            if let Some(best) = state.scene().best {
                make_move(state, best, effects);
            }
        }
        _ => playback::jump(state, state.at.saturating_add_signed(moves), effects),
    }
}

pub fn practise(state: &mut ReplayState, effects: &mut Vec<Effect>) {
    match Practice::new(state.mistakes().collect()) {
        Some(practice) => {
            enter(state, Mode::Practice(practice), effects);
            effects.push(Effect::FocusBoard);
        }
        None => state.announce(Announcement::NoMistake),
    }
}

pub fn change_practice(state: &mut ReplayState, change: fn(&mut Practice), effects: &mut Vec<Effect>) {
    if let Mode::Practice(mut practice) = state.mode.clone() {
        change(&mut practice);
        enter(state, Mode::Practice(practice), effects);
        effects.push(Effect::FocusBoard);
    }
}

/// A try is judged as soon as its analysis is there.
pub fn judge_try(state: &mut ReplayState) {
    let board = state.snapshot().board;
    if let Mode::Practice(practice @ Practice { tried: Some(_), ended: false, .. }) = &mut state.mode
        && let Some(verdict) = state.analyses.get((board, practice.tried)).and_then(|known| known.verdict)
    {
        practice.judge(&verdict);
    }
}

pub fn set_up(state: &mut ReplayState, effects: &mut Vec<Effect>) {
    let board = match &state.mode {
        Mode::Editor(_) => return,
        Mode::Drill(drill) => drill.position.board(),
        _ => state.snapshot().board,
    };
    let mut editor = state.last_editor.take().unwrap_or_else(|| Editor::new(board));
    if board.largest().is_some() {
        editor.apply(Edit::Replace(board));
    }
    enter(state, Mode::Editor(editor), effects);
}

pub fn edit(state: &mut ReplayState, edit: Edit) {
    if let Mode::Editor(editor) = &mut state.mode {
        editor.apply(edit);
        state.announce(Announcement::Edited);
    }
}

pub fn drill(state: &mut ReplayState, position: Position, goal: Option<Tile>, effects: &mut Vec<Effect>) {
    let coached = matches!(&state.mode, Mode::Drill(drill) if drill.coached);
    let mut drill = Drill::new(position, goal, state.fresh_seed());
    (drill.coached, state.link_copied) = (coached, false);
    enter(state, Mode::Drill(Box::new(drill)), effects);
}

/// Another try at the drill in hand, perhaps with another goal.
pub fn try_again(state: &mut ReplayState, goal: Option<Tile>, effects: &mut Vec<Effect>) {
    if let Mode::Drill(current) = &state.mode {
        drill(state, current.position, goal.or(Some(current.goal)), effects);
    }
}

/// The try opens as a new entry in the history, so that going back finds the drill, and the game behind it.
pub fn review_try(state: &mut ReplayState, effects: &mut Vec<Effect>) {
    if let Mode::Drill(drill) = &state.mode
        && !drill.game.played().is_empty()
    {
        state.reviewed_try = Address::Run(drill.game.clone().into()).to_string();
        effects.push(Effect::Follow(format!("{}&review", state.reviewed_try)));
    }
}

/// The position on show, or else the player is told what is wrong with it.
pub fn position_on_show(state: &mut ReplayState) -> Option<Position> {
    let position = Position::try_from(state.snapshot().board).ok();
    match state.mode {
        _ if position.is_some() => {}
        Mode::Editor(_) => state.announce(Announcement::Comment),
        _ => _ = state.require(),
    }
    position
}

/// The run to play on from the board on show.
pub fn run_on_show(state: &mut ReplayState) -> Option<Run> {
    let (position, seed) = (position_on_show(state)?, state.fresh_seed());
    match &state.mode {
        Mode::Game | Mode::Practice(_) => state.recording.as_ref()?.branch(state.at, seed),
        Mode::WhatIf(run) => Some((**run).clone()),
        Mode::Drill(drill) => Some(drill.game.clone().into()),
        Mode::Editor(_) => Some(Game::new(Start::at(position, seed)).into()),
    }
}
