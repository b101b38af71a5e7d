//! The visit as `sessionStorage` holds it. See `docs/formats.md`.

use std::fmt::Write;

use engine::{Action, UNDO_LIMIT};
use saved::{Help, Run};

use super::runs::{Entry, Visit};

const VERSION: u32 = 2;

/// The texts in `sessionStorage`. Any may be missing or corrupt.
#[derive(Clone, Debug, Default)]
pub struct StoredVisit {
    pub visit: Option<String>,
    /// Version 1 stored two run links: the run that Bring back offered, and the current run.
    pub version_1: [Option<String>; 2],
}

impl Visit {
    pub fn stored(&self) -> String {
        let mut text = format!("{VERSION} {} {}", self.best, u32::from(self.offering));
        for entry in self.kept.iter().chain([&self.current]) {
            // A link cannot hold undone moves, so they are redone first, and a count says how many to undo.
            let Entry { mut run, help, mut redo, moved_in, score_to_beat } = entry.clone();
            let undone = std::iter::from_fn(|| redo.redo(&mut run.game)).count();
            let link = run.link(help);
            _ = write!(text, "\n{} {} {undone} {link}", u32::from(moved_in), score_to_beat.unwrap_or(0));
        }
        text
    }
}

impl StoredVisit {
    /// Returns all that can be read, or `None` if no run can.
    pub fn into_visit(self) -> Option<Visit> {
        let mut visit = self.visit.as_deref().and_then(read);
        for link in self.version_1.iter().flatten() {
            let Ok(run) = link.parse::<Run>() else { continue };
            // Version 1 did not say who had moved, and offered any run that showed moves.
            let entry =
                Entry { moved_in: run.game.tally().moves > 0, ..Entry::opened(run, Help::default(), None) };
            visit.get_or_insert_default().take_up(entry);
        }
        visit
    }
}

fn read(text: &str) -> Option<Visit> {
    let mut lines = text.split('\n');
    let ([VERSION, best, offering], _) = fields(lines.next()?)? else { return None };
    let mut kept: Vec<Entry> = lines.filter_map(read_entry).collect();
    Some(Visit { current: kept.pop()?, kept, best, offering: offering == 1 })
}

fn read_entry(line: &str) -> Option<Entry> {
    let ([moved_in, score_to_beat, undone], link) = fields(line)?;
    let mut entry = Entry::opened(
        link?.parse().ok()?,
        Help::of_link(link?),
        (score_to_beat > 0).then_some(score_to_beat),
    );
    for _ in 0..undone.min(UNDO_LIMIT as u32) {
        entry.redo.apply(&mut entry.run.game, Action::Undo);
    }
    Some(Entry { moved_in: moved_in == 1, ..entry })
}

/// Every line starts with three numbers. On the line of a run, its link follows.
fn fields(line: &str) -> Option<([u32; 3], Option<&str>)> {
    let mut fields = line.split(' ');
    let mut number = || fields.next()?.parse().ok();
    Some(([number()?, number()?, number()?], fields.next()))
}
