//! What is stored of drills: how often each was tried and made, and the try under way. See `docs/formats.md`.

use engine::Seed;
use saved::{Help, Run};

use super::state::{Drill, Ending, Goal};
use crate::review::model::effect::{Effect, StorageKey};
use crate::review::model::stored::Stored;

const MOST_RECORDS: usize = 50;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Record {
    pub made: u32,
    pub tries: u32,
}

fn prefix(drill: &Drill) -> String {
    format!("{} {} ", drill.position, drill.goal)
}

/// Returns the record without the try under way.
pub fn record(drill: &Drill, stored: &Stored) -> Record {
    let Record { made, tries } = read(drill, stored);
    Record { made, tries: tries.saturating_sub(drill.is_open().into()) }
}

fn read(drill: &Drill, stored: &Stored) -> Record {
    let prefix = prefix(drill);
    let read = |line: &str| {
        let (made, tries) = line.strip_prefix(&prefix)?.split_once(' ')?;
        Some(Record { made: made.parse().ok()?, tries: tries.parse().ok()? })
    };
    stored.lines(StorageKey::Drills).find_map(read).unwrap_or_default()
}

/// Counts the move that has just been made. A try counts as missed from its first move until it is
/// made, so that no way of leaving it goes uncounted.
pub fn count_move(drill: &Drill, stored: &mut Stored, effects: &mut Vec<Effect>) {
    let is_first = drill.game.played().len() == 1 && !drill.used_undo;
    let is_made = drill.ending == Some(Ending::Made);
    if is_first || is_made {
        let Record { made, tries } = read(drill, stored);
        let (made, tries) = (made.saturating_add(is_made.into()), tries.saturating_add(is_first.into()));
        let prefix = prefix(drill);
        stored.set_line(
            StorageKey::Drills,
            &prefix,
            &format!("{prefix}{made} {tries}"),
            MOST_RECORDS,
            effects,
        );
    }
}

pub fn bookmark(drill: &Drill) -> String {
    let text = format!("drill {} {}", drill.position, drill.goal);
    if drill.game.played().is_empty() && !drill.used_undo {
        return text;
    }
    text + " " + &Run::from(drill.game.clone()).link(Help { undo: drill.used_undo, ..Help::default() })
}

/// A bookmark without a try gets a fresh one from `seed`.
pub fn read_bookmark(text: &str, seed: Seed) -> Option<Drill> {
    let mut fields = text.strip_prefix("drill ")?.split(' ');
    let (position, goal) = (fields.next()?.parse().ok()?, Goal::read(fields.next()?));
    let link = fields.next().unwrap_or_default();
    let Ok(Run { game, .. }) = link.parse() else { return Some(Drill::new(position, goal, seed)) };
    let mut drill =
        Drill { used_undo: Help::of_link(link).undo, ..Drill::new(position, goal, game.start().seed) };
    game.played().iter().for_each(|&direction| _ = drill.play(direction));
    Some(drill)
}
