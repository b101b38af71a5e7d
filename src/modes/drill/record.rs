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

pub fn of(drill: &Drill, stored: &Stored) -> Record {
    let prefix = prefix(drill);
    let read = |line: &str| {
        let (made, tries) = line.strip_prefix(&prefix)?.split_once(' ')?;
        Some(Record { made: made.parse().ok()?, tries: tries.parse().ok()? })
    };
    stored.lines(StorageKey::Drills).find_map(read).unwrap_or_default()
}

/// Adds the try under way to its drill's record, unless it is there already.
pub fn count_try(drill: &mut Drill, stored: &mut Stored, effects: &mut Vec<Effect>) {
    if std::mem::replace(&mut drill.counted, true) {
        return;
    }
    let Record { made, tries } = of(drill, stored);
    let made = made.saturating_add(u32::from(drill.ending == Some(Ending::Made)));
    let prefix = prefix(drill);
    let line = format!("{prefix}{made} {}", tries.saturating_add(1));
    stored.set_line(StorageKey::Drills, &prefix, &line, MOST_RECORDS, effects);
}
