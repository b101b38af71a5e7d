use engine::{Board, Position};
use saved::Address;

use super::goal::Goal;
use super::messages::DrillMsg;
use super::state::Drill;
use super::{bookmark, record};
use crate::model::replay::{Alert, Effect, ModeMsg, Opening, ReplayState};
use crate::modes::line;
use crate::text::t;

impl ModeMsg for DrillMsg {
    fn update(&self, state: &mut ReplayState, effects: &mut Vec<Effect>) {
        match (*self, state.mode_mut::<Drill>()) {
            (Self::Start, _) => {
                if let Some(position) = state.require_position() {
                    start(state, position, None, effects);
                }
            }
            (Self::BackToDrill, _) => effects.push(Effect::GoBack),
            (Self::BringBack, _) => {
                if let Some(drill) = left_try(state).cloned() {
                    state.enter(Drill { earlier: None, ..drill }, effects);
                }
            }
            (_, None) => {}

            (Self::Move(direction), Some((drill, session))) => {
                session.turn = drill.play(direction);
                if session.turn.is_some() {
                    record::count_move(drill, &mut session.stored, effects);
                }
                state.announce_scene();
            }
            (Self::Undo, Some((drill, session))) => {
                // A try with Undo counts as missed.
                if line::take_back(&mut drill.game) {
                    (drill.ending, drill.used_undo) = (None, true);
                }
                session.turn = None;
                state.announce_scene();
            }
            (Self::TryAgain, Some((&mut Drill { position, goal, .. }, _)))
            | (Self::SetGoal(goal), Some((&mut Drill { position, .. }, _))) => {
                start(state, position, Some(goal), effects)
            }
            (Self::ToggleCoach, Some((drill, _))) => {
                drill.coached = !drill.coached;
                state.announce_scene();
            }
            (Self::CopyLink, Some((drill, _))) => effects.push(Effect::Copy(drill.link())),
            (Self::ReviewTry, Some((drill, _))) => review_try(drill, effects),
        }
    }
}

pub fn open(state: &mut ReplayState, opening: Opening, effects: &mut Vec<Effect>) {
    match opening {
        Opening::Fragment(fragment) => {
            if let Some(goal) = Address::drill_goal(fragment)
                && let Ok(position) = Position::try_from(state.scene.snapshot.board)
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
            if let Some(drill) = bookmark::read(text, state.session.fresh_seed()) {
                enter(state, drill, effects);
            }
        }
    }
}

fn start(state: &mut ReplayState, position: Position, goal: Option<Goal>, effects: &mut Vec<Effect>) {
    if position.board().is_stuck() {
        return state.session.alert = Some(Alert::Words(t!(drill_on_dead_board)));
    }
    let drill = Drill::new(position, goal, state.session.fresh_seed());
    enter(state, drill, effects);
}

fn enter(state: &mut ReplayState, drill: Drill, effects: &mut Vec<Effect>) {
    let coached = state.mode::<Drill>().is_some_and(|drill| drill.coached);
    let last = state.mode::<Drill>().or(state.closed());
    let reviewed_try = last.and_then(|last| last.reviewed_try.clone());
    let earlier = last.and_then(Drill::try_to_keep).filter(|kept| kept.game != drill.game);
    let earlier = earlier.map(|kept| Box::new(Drill { earlier: None, ..kept.clone() }));
    state.session.link_copied = false;
    state.enter(Drill { coached, earlier, began_in: last_board(state), reviewed_try, ..drill }, effects);
}

/// Returns the try that Bring back offers.
pub fn left_try(state: &ReplayState) -> Option<&Drill> {
    match state.mode::<Drill>() {
        Some(drill) => drill.earlier.as_deref().filter(|_| !drill.is_long()),
        None => state.closed::<Drill>().filter(|drill| drill.began_in == last_board(state))?.try_to_keep(),
    }
}

fn last_board(state: &ReplayState) -> Option<Board> {
    Some(state.session.recording.as_ref()?.last().board)
}

/// The try opens as a new history entry, so that Back finds the drill and the game behind it.
fn review_try(drill: &mut Drill, effects: &mut Vec<Effect>) {
    if !drill.game.played().is_empty() {
        let link = Address::Run(drill.game.clone().into()).to_string();
        effects.push(Effect::Follow(format!("{link}&review")));
        drill.reviewed_try = Some(link);
    }
}
