//! The visit as a browser stores it. See `docs/formats.md`.

use engine::{Action, UNDO_LIMIT};
use saved::{Help, Run};

use super::entry::{Entry, RunId};
use super::runs::{LONG_RUN, Visit};

const VERSION: u32 = 3;

/// The texts in storage. Any may be missing or corrupt.
#[derive(Clone, Debug, Default)]
pub struct StoredVisit {
    pub visit: Option<String>,
    /// Version 1 stored two run links: the run that Bring back offered, and the current run.
    pub version_1: [Option<String>; 2],
}

impl StoredVisit {
    /// Returns all that can be read, or `None` if no run can. New runs are numbered on from `last_id`.
    pub fn into_visit(self, last_id: RunId) -> Option<Visit> {
        let mut visit = self.visit.and_then(|text| Visit::read(&text, last_id));
        for run in self.version_1.iter().flatten().filter_map(|link| link.parse::<Run>().ok()) {
            let visit = visit.get_or_insert_with(|| Visit::new(last_id));
            let entry = Entry::opened(visit.last_id.take(), run, Help::default(), None);
            // Version 1 did not say who had moved, and offered any run that showed moves.
            visit.take_up(Entry { moved_in: entry.moves() > 0, ..entry });
        }
        visit
    }
}

impl Visit {
    pub fn stored(&self) -> String {
        let mut header = vec![VERSION, self.best, self.offer_ends_at, self.suggested_remember.into()];
        header.extend(self.renamed.as_flattened().iter().map(|id| id.0));
        self.entries().fold(spaced(&header), |text, entry| text + "\n" + &entry.stored())
    }

    /// Skips any line that cannot be read, and returns `None` if that leaves no run.
    pub fn read(text: &str, mut last_id: RunId) -> Option<Self> {
        let mut lines = text.lines();
        let header = numbers(lines.next()?)?;
        let (best, offer_ends_at, suggested, mut kept): (_, _, _, Vec<Entry>) = match header[..] {
            [VERSION, best, offer_ends_at, suggested, ..] => {
                (best, offer_ends_at, suggested, lines.filter_map(Entry::read).collect())
            }
            [2, best, offering] => {
                let entries = lines.filter_map(|line| read_version_2(line, last_id.take()));
                (best, if offering == 1 { LONG_RUN } else { 0 }, 0, entries.collect())
            }
            _ => return None,
        };
        Some(Self {
            current: kept.pop()?,
            kept,
            best,
            offer_ends_at,
            suggested_remember: suggested == 1,
            last_id,
            renamed: header.chunks_exact(2).skip(2).map(|ids| [RunId(ids[0]), RunId(ids[1])]).collect(),
        })
    }

    /// Takes over what other pages of this tab have stored, and returns to the current run.
    pub fn rejoin(&mut self, stored: StoredVisit) {
        if let Some(stored) = stored.into_visit(self.last_id) {
            let Self { current, best, .. } = std::mem::replace(self, stored);
            self.best = self.best.max(best);
            self.return_to(current);
        }
    }

    /// Returns whether this visit, which was read from `text`, has a run for each of its lines.
    pub fn is_all_of(&self, text: &str) -> bool {
        self.entries().count() + 1 == text.lines().count()
    }
}

impl Entry {
    /// Returns the run's line, which a history entry holds too.
    pub fn stored(&self) -> String {
        // A link cannot hold undone moves, so they are redone first, and a count says how many to undo.
        let (mut run, mut redo) = (self.run.clone(), self.redo.clone());
        let undone = std::iter::from_fn(|| redo.redo(&mut run.game)).count() as u32;
        let [changed, moved_in, borrowed] = [self.changed, self.moved_in, self.borrowed].map(u32::from);
        let score_to_beat = self.score_to_beat.unwrap_or(0);
        let fields = [self.id.0, self.revision, changed, moved_in, borrowed, score_to_beat, undone];
        format!("{} {}", spaced(&fields), run.link(self.help))
    }

    pub fn read(line: &str) -> Option<Self> {
        let (fields, link) = line.rsplit_once(' ')?;
        let [id, revision, changed, moved_in, borrowed, score_to_beat, undone] = numbers(fields)?[..] else {
            return None;
        };
        let entry = read_link(RunId(id), link, score_to_beat, undone)?;
        Some(Self {
            revision,
            changed: changed == 1,
            moved_in: moved_in == 1,
            borrowed: borrowed == 1,
            ..entry
        })
    }
}

fn read_version_2(line: &str, id: RunId) -> Option<Entry> {
    let (fields, link) = line.rsplit_once(' ')?;
    let [moved_in, score_to_beat, undone] = numbers(fields)?[..] else { return None };
    let entry = read_link(id, link, score_to_beat, undone)?;
    Some(Entry { moved_in: moved_in == 1, borrowed: moved_in != 1 && entry.is_part_played(), ..entry })
}

fn read_link(id: RunId, link: &str, score_to_beat: u32, undone: u32) -> Option<Entry> {
    let score_to_beat = (score_to_beat > 0).then_some(score_to_beat);
    let mut entry = Entry::opened(id, link.parse().ok()?, Help::of_link(link), score_to_beat);
    for _ in 0..undone.min(UNDO_LIMIT as u32) {
        entry.redo.apply(&mut entry.run.game, Action::Undo);
    }
    Some(entry)
}

fn numbers(text: &str) -> Option<Vec<u32>> {
    text.split(' ').map(|field| field.parse().ok()).collect()
}

fn spaced(numbers: &[u32]) -> String {
    numbers.iter().map(u32::to_string).collect::<Vec<_>>().join(" ")
}
