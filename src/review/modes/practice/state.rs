use coach::judge::{Grade, Verdict};
use engine::Direction;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Practice {
    /// For each puzzle, how many moves came before it.
    puzzles: Vec<usize>,
    /// The puzzle on show, counted from 0.
    pub current: usize,
    /// The latest try at it.
    pub tried: Option<Direction>,
    /// Whether the tiles stand where that try has slid them.
    pub is_slid: bool,
    /// The tries that the coach has yet to judge, oldest first.
    pub unjudged: Vec<Direction>,
    missed: bool,
    /// Whether the answer is on show, because it was found or asked for.
    pub revealed: bool,
    pub results: Results,
    pub ended: bool,
}

/// A puzzle that the player has not tried, answered or skipped is in none of these.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Results {
    pub at_once: usize,
    pub later: usize,
    pub shown: usize,
    pub missed: usize,
    pub skipped: usize,
}

impl Practice {
    pub fn new(puzzles: Vec<usize>) -> Option<Self> {
        (!puzzles.is_empty()).then(|| Self { puzzles, ..Self::default() })
    }

    pub const fn count(&self) -> usize {
        self.puzzles.len()
    }

    /// Returns how many moves came before the puzzle's board.
    pub fn at(&self) -> usize {
        self.puzzles[self.current]
    }

    /// Any move that is about as good as the best passes.
    pub fn passes(verdict: &Verdict) -> bool {
        verdict.grade <= Grade::Good
    }

    pub fn try_move(&mut self, direction: Direction) {
        (self.tried, self.is_slid) = (Some(direction), true);
        self.unjudged.push(direction);
    }

    /// Takes in the verdict on the oldest try that has none.
    pub fn judge(&mut self, verdict: &Verdict) {
        self.unjudged.remove(0);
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

    pub fn take_back(&mut self) {
        (self.tried, self.is_slid) = (None, false);
    }

    pub fn reveal(&mut self) {
        if !std::mem::replace(&mut self.revealed, true) {
            self.results.shown += 1;
            self.take_back();
        }
    }

    pub fn advance(&mut self) {
        self.results.skipped += usize::from(!self.revealed && !self.missed);
        self.finish();
        if self.current + 1 < self.puzzles.len() {
            let puzzles = std::mem::take(&mut self.puzzles);
            *self = Self { puzzles, current: self.current + 1, results: self.results, ..Self::default() };
        }
    }

    pub fn finish(&mut self) {
        self.results.missed += usize::from(self.missed && !self.revealed && !self.ended);
        self.take_back();
        self.unjudged.clear();
        self.ended = true;
    }

    pub fn bookmark(&self) -> String {
        let Results { at_once, later, shown, missed, skipped } = self.results;
        let flags = [self.missed, self.revealed, self.ended].map(usize::from);
        let numbers = [self.current, at_once, later, shown, missed, skipped].into_iter().chain(flags);
        numbers
            .chain(self.puzzles.iter().copied())
            .fold("practice".into(), |text, number| format!("{text} {number}"))
    }

    /// `moves` is the length of the open game.
    pub fn read_bookmark(text: &str, moves: usize) -> Option<Self> {
        let numbers = text
            .strip_prefix("practice ")?
            .split(' ')
            .map(|number| number.parse().ok().filter(|&number| number <= moves));
        let numbers: Vec<usize> = numbers.collect::<Option<_>>()?;
        let (&[current, at_once, later, shown, missed, skipped, has_missed, revealed, ended], puzzles) =
            numbers.split_first_chunk()?;
        (current < puzzles.len()).then(|| Self {
            puzzles: puzzles.into(),
            current,
            results: Results { at_once, later, shown, missed, skipped },
            missed: has_missed == 1,
            revealed: revealed == 1,
            ended: ended == 1,
            ..Self::default()
        })
    }
}
