use super::messages::PracticeMsg;
use super::state::Practice;
use crate::model::replay::{Effect, ModeMsg, ReplayState};
use crate::text::t;

impl ModeMsg for PracticeMsg {
    fn update(&self, state: &mut ReplayState, effects: &mut Vec<Effect>) {
        match *self {
            Self::Start => return start(state, effects),
            Self::Try(direction) => return change(state, |practice| practice.tried = Some(direction)),
            Self::TakeBack => return change(state, |practice| practice.tried = None),
            Self::ShowAnswer => change(state, Practice::reveal),
            Self::Next => change(state, Practice::advance),
            Self::Finish => change(state, |practice| practice.ended = true),
        }
        // The pressed button gives way to others, and the next try needs the keys.
        effects.push(Effect::FocusBoard);
    }
}

fn start(state: &mut ReplayState, effects: &mut Vec<Effect>) {
    let Some(practice) = Practice::new(state.session.mistakes().collect()) else {
        return state.session.say(t!(said_no_mistake));
    };
    state.session.at = practice.at();
    state.enter(practice, effects);
    effects.push(Effect::FocusBoard);
}

fn change(state: &mut ReplayState, change: impl FnOnce(&mut Practice)) {
    let Some((practice, session)) = state.mode_mut::<Practice>() else { return };
    change(practice);
    session.at = practice.at();
    state.announce_scene();
}
