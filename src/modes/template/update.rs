use super::messages::TemplateMsg;
use super::state::Template;
use crate::model::replay::{Effect, ModeMsg, ReplayState};

impl ModeMsg for TemplateMsg {
    fn update(&self, state: &mut ReplayState, effects: &mut Vec<Effect>) {
        match *self {
            Self::Start => {
                let snapshot = state.scene.snapshot;
                // This opens the mode, and tells a screen reader.
                state.enter(Template { start: snapshot, snapshot }, effects);
            }
            Self::Slide(direction) => change(state, |mode| {
                if let Some(slide) = mode.snapshot.board.slide(direction) {
                    mode.snapshot.board = slide.board;
                }
            }),
            Self::Reset => change(state, |mode| mode.snapshot = mode.start),
        }
    }
}

/// Changes the open mode, and has a screen reader say the new scene.
fn change(state: &mut ReplayState, change: impl FnOnce(&mut Template)) {
    let Some((mode, _)) = state.mode_mut::<Template>() else { return };
    change(mode);
    state.announce_scene();
}
