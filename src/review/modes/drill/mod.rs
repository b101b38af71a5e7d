//! Drill: try after try at one goal, each with fresh tiles, from one position or from an endgame's starts.

pub mod grades;
pub mod scene;
pub mod state;
pub mod stored;
pub mod view;

use course::{Endgame, Orientation, name_in};
use engine::{Board, Direction, Generator, Position};
use saved::Address;

use self::state::{Drill, Ending, Goal};
use crate::input::keys::{Key, KeyPress};
use crate::review::model::effect::Effect;
use crate::review::model::notices::Alert;
use crate::review::model::session::Session;
use crate::review::model::state::{Mode, ModeInput, Opening, ReviewState};
use crate::text::t;

#[derive(Clone, Copy, Debug)]
pub enum DrillMsg {
    /// Drills the board on show.
    Start,
    Move(Direction),
    Undo,
    TryAgain,
    /// Goes on with the try that was left.
    BringBack,
    SetGoal(Goal),
    SetCorner(Orientation),
    Hint,
    GiveUp,
    CopyLink,
    ReviewTry,
    /// Practises the try's costliest moves.
    Practise,
    /// Returns from the review of a try.
    BackToDrill,
}

fn key_meaning(drill: &Drill, press: KeyPress) -> Option<DrillMsg> {
    match press.key {
        Key::Undo => Some(DrillMsg::Undo),
        _ if press.held => None,
        Key::Restart => Some(DrillMsg::TryAgain),
        Key::Hint => Some(DrillMsg::Hint),
        Key::Space | Key::Enter if drill.ending.is_some() && drill.is_graded() => Some(DrillMsg::TryAgain),
        _ => None,
    }
}

pub fn meaning(drill: &Drill, input: ModeInput) -> Option<DrillMsg> {
    match input {
        ModeInput::Key(press) => key_meaning(drill, press),
        ModeInput::Move(direction) => Some(DrillMsg::Move(direction)),
        _ => None,
    }
}

pub fn update(state: &mut ReviewState, msg: DrillMsg, effects: &mut Vec<Effect>) {
    let open =
        if let Mode::Drill(drill) = &mut state.mode { Some((drill, &mut state.session)) } else { None };
    match (msg, open) {
        (DrillMsg::Start, _) => {
            if let Some(position) = state.require_position() {
                start(state, position, None, effects);
            }
        }
        (DrillMsg::BackToDrill, _) => effects.push(Effect::GoBack),
        (DrillMsg::BringBack, _) => {
            if let Some(drill) = left_try(state).cloned() {
                state.enter(Mode::Drill(Drill { earlier: None, ..drill }), effects);
            }
        }
        (_, None) => {}

        (DrillMsg::Move(direction), Some((drill, session))) => {
            session.turn = drill.play(direction);
            if session.turn.is_some() {
                stored::count_move(drill, &mut session.library, effects);
            }
            state.session.announce_scene();
        }
        (DrillMsg::Undo, Some((drill, session))) => {
            drill.undo();
            session.turn = None;
            state.session.announce_scene();
        }
        (DrillMsg::TryAgain, Some((&mut Drill { endgame: Some(endgame), .. }, _))) => {
            deal(state, endgame, effects)
        }
        (DrillMsg::SetCorner(corner), Some((_, session))) => {
            session.library.choose_corner(corner, effects);
            update(state, DrillMsg::TryAgain, effects);
        }
        (DrillMsg::TryAgain, Some((&mut Drill { position, goal, .. }, _)))
        | (DrillMsg::SetGoal(goal), Some((&mut Drill { position, .. }, _))) => {
            start(state, position, Some(goal), effects)
        }
        (DrillMsg::Hint | DrillMsg::GiveUp, Some((Drill { ending: Some(_), .. }, _))) => {}
        (DrillMsg::Hint, Some((drill, session))) => {
            (drill.shows_hint, drill.used_hint, session.turn) = (true, true, None);
            session.announce_scene();
        }
        (DrillMsg::GiveUp, Some((drill, session))) => {
            drill.ending = Some(Ending::GivenUp).filter(|_| !drill.moves.is_empty());
            session.announce_scene();
            effects.extend([Effect::ScrollToTop, Effect::FocusBoard]);
        }
        (DrillMsg::CopyLink, Some((drill, _))) => effects.push(Effect::Copy(drill.link())),
        (DrillMsg::ReviewTry, Some((drill, session))) => open_try(drill, "&review", session, effects),
        (DrillMsg::Practise, Some((drill, session))) => {
            session.moves_to_practise = drill.costliest().into_iter().map(|(at, ..)| at).collect();
            open_try(drill, "", session, effects);
        }
    }
}

pub fn open(state: &mut ReviewState, opening: Opening, effects: &mut Vec<Effect>) {
    match opening {
        Opening::Fragment(fragment) if let Some(name) = endgame_in(fragment) => match Endgame::read(&name) {
            // Its bookmark has brought back the try.
            Some(endgame) if state.mode.drill().is_some_and(|drill| drill.endgame == Some(endgame)) => {}
            Some(endgame) => deal(state, endgame, effects),
            None => state.session.alert = Some(Alert::Words(t!(no_such_endgame, name = name))),
        },
        Opening::Fragment(fragment) => {
            if let Some(goal) = Address::drill_goal(fragment)
                && let Ok(position) = Position::try_from(state.session.snapshot().board)
            {
                let is_short = fragment
                    .split('&')
                    .any(|part| part.strip_prefix("drill=").and_then(Goal::read) == Some(Goal::Last));
                let goal = if is_short { Some(Goal::Last) } else { goal.map(Goal::Make) };
                state.session.alert = goal.is_none().then(|| Alert::Words(t!(bad_goal)));
                start(state, position, goal, effects);
            }
        }
        Opening::Bookmark(text) => {
            if let Some(drill) = stored::read_bookmark(text, state.session.fresh_seed()) {
                enter(state, drill, effects);
            }
        }
    }
}

/// Returns the name of the endgame that a fragment asks for, whether there is one by that name or not.
pub fn endgame_in(fragment: &str) -> Option<String> {
    let (kind, name) = name_in(fragment);
    (kind == "endgame").then_some(name)
}

fn deal(state: &mut ReviewState, endgame: Endgame, effects: &mut Vec<Effect>) {
    let session = &mut state.session;
    let board = endgame.deal(session.library.corner(), &mut Generator::new(session.fresh_seed()));
    if let Ok(position) = Position::try_from(board) {
        let drill = Drill::new(position, Some(Goal::Make(endgame.goal)), session.fresh_seed());
        let best_before = session.library.progress.best_match(&endgame.stored_name());
        enter(state, Drill { endgame: Some(endgame), best_before, ..drill }, effects);
    }
}

fn start(state: &mut ReviewState, position: Position, goal: Option<Goal>, effects: &mut Vec<Effect>) {
    if position.board().is_stuck() {
        return state.session.alert = Some(Alert::Words(t!(drill_on_dead_board)));
    }
    let drill = Drill::new(position, goal, state.session.fresh_seed());
    enter(state, drill, effects);
}

fn enter(state: &mut ReviewState, drill: Drill, effects: &mut Vec<Effect>) {
    let last = state.mode.drill().or(state.left_drill.as_ref());
    let earlier = last.and_then(Drill::try_to_keep).filter(|kept| kept.game != drill.game);
    let earlier = earlier.map(|kept| Box::new(Drill { earlier: None, ..kept.clone() }));
    state.session.link_copied = false;
    let drill = Drill { earlier, began_in: last_board(state), ..drill };
    state.enter(Mode::Drill(drill), effects);
}

/// Returns the try that Bring back offers.
pub fn left_try(state: &ReviewState) -> Option<&Drill> {
    match state.mode.drill() {
        Some(drill) => drill.earlier.as_deref().filter(|_| !drill.is_long()),
        None => state.left_drill.as_ref().filter(|drill| drill.began_in == last_board(state))?.try_to_keep(),
    }
}

fn last_board(state: &ReviewState) -> Option<Board> {
    Some(state.session.recording.as_ref()?.last().board)
}

/// The try opens as a new history entry, so that Back finds the drill and the game behind it.
fn open_try(drill: &Drill, options: &str, session: &mut Session, effects: &mut Vec<Effect>) {
    if !drill.game.played().is_empty() {
        let link = Address::Run(drill.game.clone().into()).to_string();
        effects.push(Effect::Follow(format!("{link}{options}")));
        session.reviewed_try = Some(link.into_bytes());
    }
}
