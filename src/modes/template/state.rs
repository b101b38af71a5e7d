use crate::model::snapshot::Snapshot;

#[derive(Debug)]
pub struct Template {
    /// What was on show when the mode opened.
    pub start: Snapshot,
    pub snapshot: Snapshot,
}
