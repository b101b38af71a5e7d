//! Drill: try after try at one goal from one position, each with fresh tiles.

mod bookmark;
mod goal;
mod keys;
mod messages;
pub mod record;
mod state;
mod update;
mod view;

use engine::{Board, Seed};
use saved::Run;

pub use self::goal::Goal;
use self::goal::LAST_MOVES;
pub use self::messages::DrillMsg;
pub use self::state::Drill;
use self::state::Ending;
pub use self::view::{BackToDrill, BringBackTry, DrillButton};
use super::entry::Entry;
use super::{comments, line};
use crate::model::replay::{Mode, ModeInput, ModeMsg, Scene, Session, Speech, Subject};
use crate::text::{self, t};

pub const ENTRY: Entry = Entry {
    name: "drill",
    title: || t!(drill),
    keys: || t!(drill_keys),
    view: view::view,
    open: Some(update::open),
};

impl Mode for Drill {
    fn name(&self) -> &'static str {
        ENTRY.name
    }

    fn scene(&self, session: &Session) -> Scene {
        let (scene, moves) = (Scene::of((&self.game).into()), self.game.tally().moves);
        let (task, success) = match self.goal {
            Goal::Make(tile) => {
                (t!(drill_heading, tile = tile.to_string()), t!(drill_made_heading, tile = tile.to_string()))
            }
            Goal::Last => (
                t!(drill_last_heading, count = LAST_MOVES.saturating_sub(moves)),
                t!(drill_lasted_heading, moves = LAST_MOVES),
            ),
        };
        match self.ending {
            Some(Ending::Made) if self.goal == Goal::Last => scene.saying(success, t!(drill_lasted)),
            Some(Ending::Made) => scene.saying(success, t!(drill_made, moves = moves)),
            Some(Ending::MadeWithUndo) => scene.saying(success, t!(drill_made_with_undo)),
            Some(Ending::Stuck) => scene.saying(t!(drill_stuck_heading), t!(drill_stuck)),
            None if self.coached => {
                let scene = comments::on_line(&self.game, session);
                Scene { odds: scene.odds.filter(|odds| !self.goal.is_at_odds_with(odds.aim)), ..scene }
            }
            None => {
                let speech = if moves == 0 { Speech::Plain } else { Speech::Silent };
                scene.saying(task, t!(drill_help)).spoken(speech)
            }
        }
    }

    fn meaning(&self, input: ModeInput) -> Option<Box<dyn ModeMsg>> {
        Some(Box::new(match input {
            ModeInput::Key(press) => keys::meaning(self, press)?,
            ModeInput::Move(direction) => DrillMsg::Move(direction),
            _ => return None,
        }))
    }

    fn whereabouts(&self, session: &Session) -> String {
        session.turn.as_ref().map_or_else(|| text::board::whole(self.game.board()), text::board::turn)
    }

    fn questions(&self, _: &Session) -> Vec<Subject> {
        if self.coached { line::questions(&self.game) } else { Vec::new() }
    }

    fn run_to_play(&self, _: &Session, _: Seed) -> Option<Run> {
        Some(self.game.clone().into())
    }

    fn board_to_set_up(&self) -> Option<Board> {
        Some(self.position.board())
    }

    fn bookmark(&self) -> Option<String> {
        Some(bookmark::write(self))
    }
}
