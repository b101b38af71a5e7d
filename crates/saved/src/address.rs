use std::fmt;

use engine::{Game, Position, Seed, Start, Tile};

use crate::{Help, LinkError, Run};

/// A run, as the fragment of a URL names it. It displays as that fragment, including the `#`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Address {
    Seed(Seed),
    Position(Position, Option<Seed>),
    Run(Run),
}

/// Returns the value of the fragment's `name=` parameter. A repeated parameter is an error.
fn part<'a>(fragment: &'a str, name: &'static str) -> Result<Option<&'a str>, LinkError> {
    let parts = fragment.strip_prefix('#').unwrap_or(fragment).split('&');
    let mut values = parts.filter_map(|part| part.strip_prefix(name)?.strip_prefix('='));
    match (values.next(), values.next()) {
        (value, None) => Ok(value),
        _ => Err(LinkError::Repeated(name)),
    }
}

impl Address {
    /// Whether a fragment tries to name a run, even if it is malformed. Any other fragment is an
    /// ordinary anchor.
    pub fn is_named_by(fragment: &str) -> bool {
        ["run", "seed", "position"].into_iter().any(|name| part(fragment, name) != Ok(None))
    }

    /// Parses a fragment. Returns `Ok(None)` for an ordinary anchor.
    pub fn parse(fragment: &str) -> Result<Option<Self>, LinkError> {
        if let Some(run) = part(fragment, "run")? {
            return Ok(Some(Self::Run(run.parse()?)));
        }
        let seed = part(fragment, "seed")?.map(str::parse).transpose().map_err(LinkError::Seed)?;
        Ok(match part(fragment, "position")? {
            Some(code) => Some(Self::Position(code.parse().map_err(LinkError::Position)?, seed)),
            None => seed.map(Self::Seed),
        })
    }

    /// Returns the address that lets someone else play the same run from its opening.
    pub fn challenge(start: Start) -> Self {
        match start.position {
            Some(position) => Self::Position(position, Some(start.seed)),
            None => Self::Seed(start.seed),
        }
    }

    /// Returns this address as a fragment that also carries a score to beat.
    pub fn with_score_to_beat(&self, score: u32) -> String {
        format!("{self}&beat={score}")
    }

    /// Returns the score to beat that a fragment carries. A malformed score is ignored, because the
    /// run can still be played without it.
    pub fn score_to_beat(fragment: &str) -> Option<u32> {
        part(fragment, "beat").ok()??.parse().ok()
    }

    /// Returns the fragment of a run link that also records the run's help.
    pub fn with_help(run: &Run, help: Help) -> String {
        format!("#run={}", run.link(help))
    }

    /// Returns the help that a fragment records. A run from a seed or a position has had none.
    pub fn help(fragment: &str) -> Help {
        part(fragment, "run").ok().flatten().map_or(Help::NONE, Help::of_link)
    }

    /// Returns `None` if the fragment does not ask for a drill, `Some(None)` if its goal is not a
    /// tile that a merge can make, and otherwise the goal.
    pub fn drill_goal(fragment: &str) -> Option<Option<Tile>> {
        let goal = part(fragment, "drill").transpose()?.ok().and_then(|goal| goal.parse().ok());
        Some(goal.and_then(Tile::from_value).filter(|&tile| tile > Tile::TWO))
    }

    /// Returns the run that this address opens. The seed `fresh` is used for a position that has no seed.
    pub fn open(self, fresh: Seed) -> Run {
        let start = match self {
            Self::Run(run) => return run,
            Self::Seed(seed) => Start::seeded(seed),
            Self::Position(position, seed) => Start::at(position, seed.unwrap_or(fresh)),
        };
        Game::new(start).into()
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Seed(seed) => write!(f, "#seed={seed}"),
            Self::Position(position, None) => write!(f, "#position={position}"),
            Self::Position(position, Some(seed)) => write!(f, "#position={position}&seed={seed}"),
            Self::Run(run) => write!(f, "#run={run}"),
        }
    }
}
