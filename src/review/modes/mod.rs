//! The modes of the review board. Each function here asks the open mode for one thing.

pub mod browse;
mod comments;
pub mod drill;
pub mod games;
mod line;
pub mod practice;
pub mod sequel;
pub mod set_up;
pub mod what_if;

use engine::Seed;
use saved::Run;

use crate::review::model::analyses::AnalysisRequest;
use crate::review::model::effect::Effect;
use crate::review::model::messages::Msg;
use crate::review::model::state::{Mode, ModeInput, Opening, ReviewState};

/// Returns the open mode's own message for an input, if it has a use for that input.
pub fn meaning(state: &ReviewState, input: ModeInput) -> Option<Msg> {
    match &state.mode {
        Mode::Browse => browse::meaning(input).map(Msg::from),
        Mode::WhatIf(_) => what_if::meaning(input).map(Msg::from).or(browse::meaning(input).map(Msg::from)),
        Mode::Practice(round) => practice::meaning(round, input).map(Msg::from),
        Mode::SetUp(_) => set_up::meaning(input).map(Msg::from),
        Mode::Drill(open) => drill::meaning(open, input).map(Msg::from),
        Mode::Games(_) => None,
    }
}

pub fn refresh_scene(ReviewState { session, mode, scene, sequels, .. }: &mut ReviewState) {
    *scene = match mode {
        Mode::Browse => browse::scene::scene(session),
        Mode::WhatIf(line) => what_if::scene(line, session),
        Mode::Practice(round) => {
            practice::catch_up(round, session);
            practice::scene::scene(round, session)
        }
        Mode::SetUp(editor) => set_up::scene(editor, session),
        Mode::Drill(open) => drill::scene::scene(open, session),
        Mode::Games(_) => games::scene(session),
    };
    if let Some(playing) = sequels {
        *scene = sequel::scene(playing, std::mem::take(scene));
    }
}

/// Returns what a screen reader says before the comment.
pub fn spoken_position(ReviewState { session, mode, .. }: &ReviewState) -> String {
    match mode {
        Mode::Browse => browse::scene::place(&session.place()),
        Mode::WhatIf(_) => what_if::spoken_position(session),
        Mode::Practice(round) => practice::scene::spoken_position(round, session),
        Mode::SetUp(editor) => set_up::chosen_cell(editor),
        Mode::Drill(open) => drill::scene::spoken_position(open, session),
        Mode::Games(_) => String::new(),
    }
}

/// Returns the boards for the coach to analyse, the most urgent first.
pub fn questions(ReviewState { session, mode, .. }: &ReviewState) -> Vec<AnalysisRequest> {
    match mode {
        Mode::Browse => browse::scene::questions(session),
        Mode::WhatIf(what_if) => line::questions(&what_if.run.game),
        Mode::Practice(_) => practice::scene::questions(session),
        Mode::SetUp(editor) => set_up::questions(editor),
        Mode::Drill(open) => drill::grades::questions(open),
        Mode::Games(_) => Vec::new(),
    }
}

/// Returns whether the player is being tested, or looks back at a test, and so gets fine grades in an endgame.
pub fn is_test(ReviewState { session, mode, .. }: &ReviewState) -> bool {
    mode.drill().is_some() || session.reviews_a_try()
}

/// Returns the run that "Play from here" goes on with.
pub fn run_to_play(ReviewState { session, mode, .. }: &ReviewState, seed: Seed) -> Option<Run> {
    match mode {
        Mode::Browse | Mode::Practice(_) | Mode::Games(_) => session.branch(seed),
        Mode::WhatIf(what_if) => Some(what_if.run.clone()),
        Mode::SetUp(editor) => set_up::run_to_play(editor, seed),
        Mode::Drill(open) => Some(open.game.clone().into()),
    }
}

/// Returns the text that reopens a mode after a reload. It comes back as an [`Opening`].
pub fn bookmark(mode: &Mode) -> Option<String> {
    match mode {
        Mode::Browse | Mode::Games(_) => None,
        Mode::WhatIf(line) => Some(what_if::bookmark(line)),
        Mode::Practice(round) => Some(round.bookmark()),
        Mode::SetUp(editor) => Some(set_up::bookmark(editor)),
        Mode::Drill(open) => Some(drill::stored::bookmark(open)),
    }
}

/// Enters the mode that an address or a bookmark asks for, if it asks for one.
pub fn open(state: &mut ReviewState, opening: Opening, effects: &mut Vec<Effect>) {
    what_if::open(state, opening, effects);
    practice::open(state, opening, effects);
    set_up::open(state, opening, effects);
    drill::open(state, opening, effects);
    games::open(state, opening, effects);
}
