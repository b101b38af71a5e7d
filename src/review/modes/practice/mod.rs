//! Practice: the game's key moments in turn, with the board as it stood, for another try.

pub mod scene;
pub mod state;
pub mod view;

use engine::Direction;

use self::state::Practice;
use crate::input::keys::{Key, KeyPress};
use crate::review::model::effect::Effect;
use crate::review::model::session::Session;
use crate::review::model::state::{Mode, ModeInput, Opening, ReviewState};
use crate::text::t;

#[derive(Clone, Copy, Debug)]
pub enum PracticeMsg {
    /// Starts a round of the key moments.
    Start,
    /// Starts a round of every mistake.
    StartAll,
    Try(Direction),
    /// A try has been on show for long enough.
    SlideBack,
    TakeBack,
    ShowAnswer,
    Next,
    Finish,
}

fn key_meaning(practice: &Practice, press: KeyPress) -> Option<PracticeMsg> {
    match (press.key, press.symbol) {
        (Key::Undo, _) => Some(PracticeMsg::TakeBack),
        _ if press.held => None,
        (Key::Hint, _) => Some(PracticeMsg::ShowAnswer),
        (_, Some('n')) => Some(PracticeMsg::Next),
        (Key::Space | Key::Enter, _) if practice.revealed => Some(PracticeMsg::Next),
        _ => None,
    }
}

pub fn meaning(practice: &Practice, input: ModeInput) -> Option<PracticeMsg> {
    match input {
        _ if practice.ended => None,
        ModeInput::Tick => Some(PracticeMsg::SlideBack),
        ModeInput::Key(press) => key_meaning(practice, press),
        ModeInput::Move(direction) => Some(PracticeMsg::Try(direction)),
        _ => None,
    }
}

/// Takes in the coach's verdicts on the tries.
pub fn catch_up(practice: &mut Practice, session: &Session) {
    let verdict = |tried| session.analyses.get((session.snapshot().board, Some(tried)))?.verdict;
    while let Some(verdict) = practice.unjudged.first().copied().and_then(verdict) {
        practice.judge(&verdict);
    }
}

/// A wrong try stays on the board for this long.
const SHOWN_MS: u32 = 1800;

pub fn update(state: &mut ReviewState, msg: PracticeMsg, effects: &mut Vec<Effect>) {
    match msg {
        PracticeMsg::Start => return start(state, state.session.key_moments(), effects),
        PracticeMsg::StartAll => return start(state, state.session.mistakes().collect(), effects),
        PracticeMsg::Try(direction) => return try_move(state, direction, effects),
        PracticeMsg::SlideBack => return slide_back(state),
        PracticeMsg::TakeBack => return change(state, Practice::take_back),
        PracticeMsg::ShowAnswer => change(state, Practice::reveal),
        PracticeMsg::Next => change(state, Practice::advance),
        PracticeMsg::Finish => change(state, Practice::finish),
    }
    // The pressed button gives way to others, and the next try needs the keys.
    effects.push(Effect::FocusBoard);
}

pub fn open(state: &mut ReviewState, opening: Opening, effects: &mut Vec<Effect>) {
    let moves = std::mem::take(&mut state.session.moves_to_practise);
    if !moves.is_empty() && state.session.reviews_a_try() {
        start(state, moves, effects);
    }
    if let Opening::Bookmark(text) = opening
        && let Some(practice) = Practice::read_bookmark(text, state.session.place().moves)
    {
        state.session.at = practice.at();
        state.enter(Mode::Practice(practice), effects);
    }
}

fn start(state: &mut ReviewState, puzzles: Vec<usize>, effects: &mut Vec<Effect>) {
    let Some(practice) = Practice::new(puzzles) else {
        return state.session.say(t!(said_no_mistake));
    };
    state.session.at = practice.at();
    state.enter(Mode::Practice(practice), effects);
    effects.push(Effect::FocusBoard);
}

fn try_move(state: &mut ReviewState, direction: Direction, effects: &mut Vec<Effect>) {
    let ReviewState { mode: Mode::Practice(practice), session, .. } = state else { return };
    practice.try_move(direction);
    session.turn = scene::turn(session.snapshot().board, direction);
    effects.push(Effect::StartTimer(SHOWN_MS));
    state.session.announce_scene();
}

/// The comment stays, and nothing is said again.
fn slide_back(state: &mut ReviewState) {
    let ReviewState { mode: Mode::Practice(practice), session, .. } = state else { return };
    let analysis = session.analyses.get((session.snapshot().board, practice.tried));
    practice.is_slid &=
        analysis.and_then(|analysis| analysis.verdict).is_some_and(|verdict| Practice::passes(&verdict));
}

fn change(state: &mut ReviewState, change: impl FnOnce(&mut Practice)) {
    let ReviewState { mode: Mode::Practice(practice), session, .. } = state else { return };
    change(practice);
    session.at = practice.at();
    state.session.announce_scene();
}
