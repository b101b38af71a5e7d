//! What if: the player's own moves from any board of the game, each judged by the coach.

mod keys;
mod messages;
mod state;
mod update;
mod view;

use engine::Seed;
use saved::Run;

use self::messages::WhatIfMsg;
use self::state::WhatIf;
pub use self::update::branch_off;
use super::entry::Entry;
use super::{comments, line};
use crate::model::replay::{Mode, ModeInput, ModeMsg, Scene, Session, Subject};
use crate::text::{self, t};

pub const ENTRY: Entry =
    Entry { name: "what-if", title: || t!(what_if), keys: || t!(what_if_keys), view: view::view, open: None };

impl Mode for WhatIf {
    fn name(&self) -> &'static str {
        ENTRY.name
    }

    fn scene(&self, session: &Session) -> Scene {
        Scene { label: t!(what_if), ..comments::on_line(&self.run.game, session) }
    }

    fn meaning(&self, input: ModeInput) -> Option<Box<dyn ModeMsg>> {
        Some(Box::new(match input {
            ModeInput::Key(press) => keys::meaning(press)?,
            ModeInput::Move(direction) => WhatIfMsg::Move(direction),
            ModeInput::Step(-1) => WhatIfMsg::TakeBack,
            ModeInput::Step(1) => WhatIfMsg::PlayBest,
            _ => return None,
        }))
    }

    fn whereabouts(&self, session: &Session) -> String {
        session.turn.as_ref().map_or_else(|| t!(said_taken_back), text::board::turn)
    }

    fn questions(&self, _: &Session) -> Vec<Subject> {
        line::questions(&self.run.game)
    }

    fn run_to_play(&self, _: &Session, _: Seed) -> Option<Run> {
        Some(self.run.clone())
    }

    fn extends_game(&self) -> bool {
        true
    }
}
