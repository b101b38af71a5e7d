use engine::{Position, Tile};
use saved::Address;

use super::messages::DrillMsg;
use super::record;
use super::state::Drill;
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
            (_, None) => {}

            (Self::Move(direction), Some((drill, session))) => {
                session.turn = drill.play(direction);
                if drill.ending.is_some() {
                    record::count_try(drill, &mut session.stored, effects);
                }
                state.announce_scene();
            }
            (Self::Undo, Some((drill, session))) => {
                // A try with Undo counts as missed.
                if line::take_back(&mut drill.game) {
                    drill.ending = None;
                    record::count_try(drill, &mut session.stored, effects);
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
                start(state, position, goal, effects);
                state.session.alert = goal.is_none().then(|| Alert::Words(t!(bad_goal)));
            }
        }
        Opening::Bookmark(bookmark) => {
            if let ["drill", position, goal] = bookmark.split(' ').collect::<Vec<_>>()[..]
                && let Ok(position) = position.parse()
            {
                start(state, position, goal.parse().ok().and_then(Tile::from_value), effects);
            }
        }
    }
}

fn start(state: &mut ReplayState, position: Position, goal: Option<Tile>, effects: &mut Vec<Effect>) {
    let drill = Drill::new(position, goal, state.session.fresh_seed());
    let coached = state.mode::<Drill>().is_some_and(|drill| drill.coached);
    let reviewed_try = state.mode::<Drill>().or(state.closed()).and_then(|drill| drill.reviewed_try.clone());
    state.session.link_copied = false;
    state.enter(Drill { coached, reviewed_try, ..drill }, effects);
}

/// The try opens as a new history entry, so that Back finds the drill and the game behind it.
fn review_try(drill: &mut Drill, effects: &mut Vec<Effect>) {
    if !drill.game.played().is_empty() {
        let link = Address::Run(drill.game.clone().into()).to_string();
        effects.push(Effect::Follow(format!("{link}&review")));
        drill.reviewed_try = Some(link);
    }
}
