//! Reads the coach's English sentences, as a player would, and tests what they claim against the rules. It uses
//! only the engine, so a fault in the coach cannot hide itself here.

mod chances;
mod ending;
mod merits;
mod moves;
mod sentence;

use engine::Direction;

pub use self::ending::check_ending;
pub use self::moves::check;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// The checker does not know this sentence.
    Unknown(String),
    False(String),
    /// The sentence names a tile that is not on the board.
    Absent(String),
    /// All the praise is true of this refused move too, and nothing is said against it.
    Untelling(Direction),
}

#[derive(Debug, Default)]
pub struct Report {
    /// The kind of each sentence.
    pub kinds: Vec<&'static str>,
    pub flaws: Vec<Flaw>,
}

impl Report {
    fn note(&mut self, kind: &'static str, sentence: &str, is_true: bool) {
        self.kinds.push(kind);
        self.flaws.extend((!is_true).then(|| Flaw::False(sentence.into())));
    }
}
