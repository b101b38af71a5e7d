//! How often each drill has been tried and made in this visit. `docs/formats.md` has the format.

use super::state::{Drill, Ending};
use crate::model::replay::{Effect, StorageKey, Stored};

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
pub fn of(drill: &Drill, stored: &Stored) -> Record {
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
