//! What is stored of drills: how often each was tried and made, and the try under way. See `docs/formats.md`.

use coach::odds::Cost;
use course::Endgame;
use engine::Seed;
use saved::{Help, Run};

use super::state::{Drill, Ending, Goal};
use crate::library::Library;
use crate::library::progress::{Achievement, DrillTally};
use crate::review::model::effect::Effect;

const BEST: &str = "best=";
const GIVEN_UP: &str = "given-up";

fn name(drill: &Drill) -> String {
    drill.endgame.map_or_else(|| format!("{}.{}", drill.position, drill.goal), Endgame::stored_name)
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
    let mut words = vec![format!("drill {} {}", drill.position, drill.goal)];
    if !drill.game.played().is_empty() || drill.used_undo || drill.used_hint {
        let help = Help { undo: drill.used_undo, coach: drill.used_hint, ..Help::default() };
        words.push(Run::from(drill.game.clone()).link(help));
    }
    words.extend(drill.endgame.map(|endgame| endgame.to_string()));
    words.extend(drill.best_before.map(|percent| format!("{BEST}{percent}")));
    words.extend((drill.ending == Some(Ending::GivenUp)).then(|| GIVEN_UP.into()));
    let graded = drill.moves.iter().map_while(|made| made.cost);
    words.extend(graded.map(|Cost { tenths, millionths }| format!("{tenths}:{millionths}")));
    words.join(" ")
}

/// A bookmark without a try gets a fresh one from `seed`.
pub fn read_bookmark(text: &str, seed: Seed) -> Option<Drill> {
    let mut words = text.strip_prefix("drill ")?.split(' ');
    let (position, goal) = (words.next()?.parse().ok()?, Goal::read(words.next()?));
    let endgame = words.clone().find_map(Endgame::read);
    let best_before = words.clone().find_map(|word| word.strip_prefix(BEST)?.parse().ok());
    let fresh = |seed| Drill { endgame, best_before, ..Drill::new(position, goal, seed) };
    let link = words.next().unwrap_or_default();
    let Ok(Run { game, .. }) = link.parse() else { return Some(fresh(seed)) };
    let help = Help::of_link(link);
    let mut drill = Drill { used_undo: help.undo, used_hint: help.coach, ..fresh(game.start().seed) };
    game.played().iter().for_each(|&direction| _ = drill.play(direction));
    drill.ending = drill.ending.or(words.clone().any(|word| word == GIVEN_UP).then_some(Ending::GivenUp));
    let cost = |(tenths, millionths): (&str, &str)| {
        Some(Cost { tenths: tenths.parse().ok()?, millionths: millionths.parse().ok()? })
    };
    for (made, word) in drill.moves.iter_mut().zip(words.filter_map(|word| word.split_once(':'))) {
        made.cost = cost(word);
    }
    Some(drill)
}
