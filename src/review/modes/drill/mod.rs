//! Drill: try after try at one goal from one position, each with fresh tiles.

pub mod state;
pub mod stored;
pub mod view;

use engine::{Board, Direction, Position};
use saved::Address;

use self::state::{Drill, Ending, Goal, LAST_MOVES};
use crate::input::keys::{Key, KeyPress};
use crate::review::model::analyses::AnalysisRequest;
use crate::review::model::effect::Effect;
use crate::review::model::notices::Alert;
use crate::review::model::scene::{Scene, Speech};
use crate::review::model::session::Session;
use crate::review::model::state::{Mode, ModeInput, Opening, ReviewState};
use crate::review::modes::{comments, line};
use crate::text::{self, t};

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
    ToggleCoach,
    CopyLink,
    ReviewTry,
    /// Returns from the review of a try.
    BackToDrill,
}

fn key_meaning(drill: &Drill, press: KeyPress) -> Option<DrillMsg> {
    match press.key {
        Key::Undo => Some(DrillMsg::Undo),
        _ if press.held => None,
        Key::Restart => Some(DrillMsg::TryAgain),
        Key::Hint => Some(DrillMsg::ToggleCoach),
        Key::Space | Key::Enter if drill.ending.is_some() => Some(DrillMsg::TryAgain),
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

pub fn scene(drill: &Drill, session: &Session) -> Scene {
    let (scene, moves) = (Scene::of((&drill.game).into()), drill.game.tally().moves);
    let (task, success) = match drill.goal {
        Goal::Make(tile) => {
            (t!(drill_heading, tile = tile.to_string()), t!(drill_made_heading, tile = tile.to_string()))
        }
        Goal::Last => (
            t!(drill_last_heading, count = LAST_MOVES.saturating_sub(moves)),
            t!(drill_lasted_heading, moves = LAST_MOVES),
        ),
    };
    match drill.ending {
        Some(Ending::Made) if drill.goal == Goal::Last => scene.saying(success, t!(drill_lasted)),
        Some(Ending::Made) => scene.saying(success, t!(drill_made, moves = moves)),
        Some(Ending::MadeWithUndo) => scene.saying(success, t!(drill_made_with_undo)),
        Some(Ending::Stuck) => scene.saying(t!(drill_stuck_heading), t!(drill_stuck)),
        None if drill.coached => {
            let scene = comments::on_line(&drill.game, session);
            Scene { odds: scene.odds.filter(|odds| !drill.goal.is_at_odds_with(odds.aim)), ..scene }
        }
        None => {
            let speech = if moves == 0 { Speech::Plain } else { Speech::Silent };
            scene.saying(task, t!(drill_help)).spoken(speech)
        }
    }
}

pub fn spoken_position(drill: &Drill, session: &Session) -> String {
    session.turn.as_ref().map_or_else(|| text::board::whole(drill.game.board()), text::board::turn)
}

pub fn questions(drill: &Drill) -> Vec<AnalysisRequest> {
    if drill.coached { line::questions(&drill.game) } else { Vec::new() }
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
            // A try with Undo counts as missed.
            if line::take_back(&mut drill.game) {
                (drill.ending, drill.used_undo) = (None, true);
            }
            session.turn = None;
            state.session.announce_scene();
        }
        (DrillMsg::TryAgain, Some((&mut Drill { position, goal, .. }, _)))
        | (DrillMsg::SetGoal(goal), Some((&mut Drill { position, .. }, _))) => {
            start(state, position, Some(goal), effects)
        }
        (DrillMsg::ToggleCoach, Some((drill, _))) => {
            drill.coached = !drill.coached;
            state.session.announce_scene();
        }
        (DrillMsg::CopyLink, Some((drill, _))) => effects.push(Effect::Copy(drill.link())),
        (DrillMsg::ReviewTry, Some((drill, session))) => review_try(drill, session, effects),
    }
}

pub fn open(state: &mut ReviewState, opening: Opening, effects: &mut Vec<Effect>) {
    match opening {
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

fn start(state: &mut ReviewState, position: Position, goal: Option<Goal>, effects: &mut Vec<Effect>) {
    if position.board().is_stuck() {
        return state.session.alert = Some(Alert::Words(t!(drill_on_dead_board)));
    }
    let drill = Drill::new(position, goal, state.session.fresh_seed());
    enter(state, drill, effects);
}

fn enter(state: &mut ReviewState, drill: Drill, effects: &mut Vec<Effect>) {
    let coached = drill.coached || state.mode.drill().is_some_and(|drill| drill.coached);
    let last = state.mode.drill().or(state.left_drill.as_ref());
    let earlier = last.and_then(Drill::try_to_keep).filter(|kept| kept.game != drill.game);
    let earlier = earlier.map(|kept| Box::new(Drill { earlier: None, ..kept.clone() }));
    state.session.link_copied = false;
    let drill = Drill { coached, earlier, began_in: last_board(state), ..drill };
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
fn review_try(drill: &Drill, session: &mut Session, effects: &mut Vec<Effect>) {
    if !drill.game.played().is_empty() {
        let link = Address::Run(drill.game.clone().into()).to_string();
        effects.push(Effect::Follow(format!("{link}&review")));
        session.reviewed_try = Some(link.into_bytes());
    }
}
