use std::fmt;

use engine::{Game, Position, Seed, Start, Tile};

use crate::{LinkError, Run};

/// A run that a page's fragment names. It displays as that fragment, `#` included.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Address {
    Seed(Seed),
    Position(Position, Option<Seed>),
    Run(Run),
}

/// The value of `name=` among a fragment's parts.
fn part<'a>(fragment: &'a str, name: &'static str) -> Result<Option<&'a str>, LinkError> {
    let parts = fragment.strip_prefix('#').unwrap_or(fragment).split('&');
    let mut values = parts.filter_map(|part| part.strip_prefix(name)?.strip_prefix('='));
    match (values.next(), values.next()) {
        (value, None) => Ok(value),
        _ => Err(LinkError::Repeated(name)),
    }
}

impl Address {
    /// Whether a fragment means to name a run, well or badly. Any other is an ordinary anchor.
    pub fn is_named_by(fragment: &str) -> bool {
        ["run", "seed", "position"].into_iter().any(|name| part(fragment, name) != Ok(None))
    }

    /// Reads a fragment. An ordinary anchor gives `None`.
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

    /// The address that lets someone else play the same run from its opening.
    pub fn challenge(start: Start) -> Self {
        match start.position {
            Some(position) => Self::Position(position, Some(start.seed)),
            None => Self::Seed(start.seed),
        }
    }

    /// This address as a fragment that also carries a score to beat.
    pub fn with_score_to_beat(&self, score: u32) -> String {
        format!("{self}&beat={score}")
    }

    /// The score to beat that a fragment carries. A bad one is passed over, since the run is whole.
    pub fn score_to_beat(fragment: &str) -> Option<u32> {
        part(fragment, "beat").ok()??.parse().ok()
    }

    /// The fragment that has the replay page drill a position until it makes `goal`.
    pub fn drill(position: Position, goal: Tile) -> String {
        format!("{}&drill={goal}", Self::Position(position, None))
    }

    /// `None` unless a fragment asks for a drill, and then its goal, if a merge can make that.
    pub fn drill_goal(fragment: &str) -> Option<Option<Tile>> {
        let goal = part(fragment, "drill").transpose()?.ok().and_then(|goal| goal.parse().ok());
        Some(goal.and_then(Tile::from_value).filter(|&tile| tile > Tile::TWO))
    }

    /// The run that it opens. `fresh` serves a position that names no seed.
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
