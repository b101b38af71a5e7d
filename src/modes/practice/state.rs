use coach::{Grade, Verdict};
use engine::Direction;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Practice {
    /// For each mistake, how many moves came before it.
    puzzles: Vec<usize>,
    /// The puzzle on show, counted from 0.
    pub current: usize,
    /// The latest try at it.
    pub tried: Option<Direction>,
    missed: bool,
    /// Whether the answer is on show, because it was found or asked for.
    pub revealed: bool,
    pub results: Results,
    pub ended: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Results {
    pub at_once: usize,
    pub later: usize,
    pub shown: usize,
    pub puzzles: usize,
}

impl Practice {
    pub fn new(puzzles: Vec<usize>) -> Option<Self> {
        let results = Results { puzzles: puzzles.len(), ..Results::default() };
        (!puzzles.is_empty()).then(|| Self { puzzles, results, ..Self::default() })
    }

    /// Returns how many moves came before the puzzle's board.
    pub fn at(&self) -> usize {
        self.puzzles[self.current]
    }

    /// Any move that is about as good as the best passes.
    pub fn passes(verdict: &Verdict) -> bool {
        verdict.grade <= Grade::Good
    }

    /// Takes in the verdict on the latest try.
    pub fn judge(&mut self, verdict: &Verdict) {
        if self.revealed {
            return;
        }
        self.revealed = Self::passes(verdict);
        match (self.revealed, self.missed) {
            (true, false) => self.results.at_once += 1,
            (true, true) => self.results.later += 1,
            (false, _) => self.missed = true,
        }
    }

    pub fn reveal(&mut self) {
        if !std::mem::replace(&mut self.revealed, true) {
            self.results.shown += 1;
            self.tried = None;
        }
    }

    pub fn advance(&mut self) {
        if self.current + 1 < self.puzzles.len() {
            self.current += 1;
            (self.tried, self.missed, self.revealed) = (None, false, false);
        } else {
            self.ended = true;
        }
    }
}
