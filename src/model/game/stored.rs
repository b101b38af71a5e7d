//! The visit as the tab's session holds it. See `docs/formats.md`.

use std::fmt::Write;

use engine::{Action, UNDO_LIMIT};
use saved::Run;

use super::visit::{Entry, Visit};

const VERSION: u32 = 2;

/// The texts in the tab's session. Any may be missing or corrupt.
#[derive(Clone, Debug, Default)]
pub struct StoredVisit {
    pub visit: Option<String>,
    /// Version 1: the run on offer and the run in hand, as run links.
    pub version_1: [Option<String>; 2],
}

pub fn write(visit: &Visit) -> String {
    let mut text = format!("{VERSION} {} {}", visit.best, u32::from(visit.offering));
    for entry in visit.kept.iter().chain([&visit.in_hand]) {
        // A link holds no redo, so it is of the run with all redone, and a count says how far to go back.
        let Entry { mut run, mut redo, moved_in, score_to_beat } = entry.clone();
        let undone = std::iter::from_fn(|| redo.redo(&mut run.game)).count();
        _ = write!(text, "\n{} {} {undone} {run}", u32::from(moved_in), score_to_beat.unwrap_or(0));
    }
    text
}

impl StoredVisit {
    /// All that can be read, or `None` if no run can.
    pub fn into_visit(self) -> Option<Visit> {
        let mut visit = self.visit.as_deref().and_then(read);
        for link in self.version_1.iter().flatten() {
            let Ok(run) = link.parse::<Run>() else { continue };
            // Version 1 did not say who had moved, and offered any run that showed moves.
            let entry = Entry { moved_in: run.game.tally().moves > 0, ..Entry::opened(run, None) };
            visit.get_or_insert_default().take_up(entry);
        }
        visit
    }
}

fn read(text: &str) -> Option<Visit> {
    let mut lines = text.split('\n');
    let ([VERSION, best, offering], _) = fields(lines.next()?)? else { return None };
    let mut kept: Vec<Entry> = lines.filter_map(read_entry).collect();
    Some(Visit { in_hand: kept.pop()?, kept, best, offering: offering == 1 })
}

fn read_entry(line: &str) -> Option<Entry> {
    let ([moved_in, score_to_beat, undone], link) = fields(line)?;
    let mut entry = Entry::opened(link?.parse().ok()?, (score_to_beat > 0).then_some(score_to_beat));
    for _ in 0..undone.min(UNDO_LIMIT as u32) {
        entry.redo.apply(&mut entry.run.game, Action::Undo);
    }
    Some(Entry { moved_in: moved_in == 1, ..entry })
}

/// Every line is three numbers, and a run's has its link after them.
fn fields(line: &str) -> Option<([u32; 3], Option<&str>)> {
    let mut fields = line.split(' ');
    let mut number = || fields.next()?.parse().ok();
    Some(([number()?, number()?, number()?], fields.next()))
}
