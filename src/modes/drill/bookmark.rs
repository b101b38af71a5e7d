//! A drill and its try, as a bookmark holds them. `docs/formats.md` has the format.

use engine::Seed;
use saved::{Help, Run};

use super::goal::Goal;
use super::state::Drill;

pub fn write(drill: &Drill) -> String {
    let text = format!("drill {} {}", drill.position, drill.goal);
    if drill.game.played().is_empty() && !drill.used_undo {
        return text;
    }
    text + " " + &Run::from(drill.game.clone()).link(Help { undo: drill.used_undo, ..Help::default() })
}

/// A bookmark without a try gets a fresh one from `seed`.
pub fn read(text: &str, seed: Seed) -> Option<Drill> {
    let mut fields = text.strip_prefix("drill ")?.split(' ');
    let (position, goal) = (fields.next()?.parse().ok()?, Goal::read(fields.next()?));
    let link = fields.next().unwrap_or_default();
    let Ok(Run { game, .. }) = link.parse() else { return Some(Drill::new(position, goal, seed)) };
    let mut drill =
        Drill { used_undo: Help::of_link(link).undo, ..Drill::new(position, goal, game.start().seed) };
    game.played().iter().for_each(|&direction| _ = drill.play(direction));
    Some(drill)
}
