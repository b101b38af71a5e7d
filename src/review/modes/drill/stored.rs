//! What is stored of drills: how often each was tried and made, and the try under way. See `docs/formats.md`.

use engine::Seed;
use saved::{Help, Run};

use super::state::{Drill, Ending, Goal};
use crate::library::Library;
use crate::library::progress::{Achievement, DrillTally};
use crate::review::model::effect::Effect;

const COACHED: &str = " coached";

fn name(drill: &Drill) -> String {
    format!("{}.{}", drill.position, drill.goal)
}

/// Returns the tally without the try under way.
pub fn tally(drill: &Drill, library: &Library) -> DrillTally {
    let DrillTally { made, tries } = library.progress.drill(&name(drill));
    DrillTally { made, tries: tries.saturating_sub(drill.is_open().into()) }
}

/// Counts the move that has just been made. A try counts as missed from its first move until it is
/// made, so that no way of leaving it goes uncounted.
pub fn count_move(drill: &Drill, library: &mut Library, effects: &mut Vec<Effect>) {
    let is_first = drill.game.played().len() == 1 && !drill.used_undo;
    let is_made = drill.ending == Some(Ending::Made);
    if is_first || is_made {
        let tally = DrillTally { made: is_made.into(), tries: 1 };
        library.achieve(
            Achievement::Drill { drill: name(drill), seed: drill.game.start().seed.0, tally },
            effects,
        );
    }
}

pub fn bookmark(drill: &Drill) -> String {
    let mut text = format!("drill {} {}", drill.position, drill.goal);
    if !drill.game.played().is_empty() || drill.used_undo {
        text = text
            + " "
            + &Run::from(drill.game.clone()).link(Help { undo: drill.used_undo, ..Help::default() });
    }
    text + if drill.coached { COACHED } else { "" }
}

/// A bookmark without a try gets a fresh one from `seed`.
pub fn read_bookmark(text: &str, seed: Seed) -> Option<Drill> {
    let mut fields = text.strip_prefix("drill ")?.split(' ');
    let (position, goal) = (fields.next()?.parse().ok()?, Goal::read(fields.next()?));
    let fresh = |seed| Drill { coached: text.ends_with(COACHED), ..Drill::new(position, goal, seed) };
    let link = fields.next().unwrap_or_default();
    let Ok(Run { game, .. }) = link.parse() else { return Some(fresh(seed)) };
    let mut drill = Drill { used_undo: Help::of_link(link).undo, ..fresh(game.start().seed) };
    game.played().iter().for_each(|&direction| _ = drill.play(direction));
    Some(drill)
}
