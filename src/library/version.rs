//! Tells which of two copies of a game is the later, or that they have gone different ways.

/// A sitting begins each time that a page takes up a game. This lists the sittings that have changed the
/// game, oldest first: the random number of each, and how many changes it made.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Version(pub Vec<[u64; 2]>);

impl Version {
    pub fn count_change(&mut self, sitting: u64) {
        match self.0.last_mut() {
            Some([last, changes]) if *last == sitting => *changes = changes.saturating_add(1),
            _ => self.0.push([sitting, 1]),
        }
    }

    /// Returns whether this is `other`, or follows from it.
    pub fn includes(&self, other: &Self) -> bool {
        other.0.last().is_none_or(|&last| self.has(last))
    }

    /// Returns the sitting in which this went its own way from `other`.
    pub fn parting(&self, other: &Self) -> u64 {
        self.0.iter().find(|&&own| !other.has(own)).map_or(0, |&[sitting, _]| sitting)
    }

    fn has(&self, [sitting, changes]: [u64; 2]) -> bool {
        self.0.iter().any(|&[own, made]| own == sitting && made >= changes)
    }
}
