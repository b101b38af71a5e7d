use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::visible::visible;

/// The number that determines every new tile of a run.
///
/// It serializes as a decimal string, since JSON readers round large numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Seed(pub u64);

/// Why text is not a [`Seed`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SeedError {
    #[error("The seed is empty. It must be a whole number.")]
    Empty,
    #[error("The seed must be a whole number, and “{}” is not a digit.", visible(*.0))]
    NotADigit(char),
    #[error("The seed is too large. The largest is {}.", u64::MAX)]
    TooLarge,
}

impl FromStr for Seed {
    type Err = SeedError;

    fn from_str(text: &str) -> Result<Self, SeedError> {
        if text.is_empty() {
            return Err(SeedError::Empty);
        }
        if let Some(symbol) = text.chars().find(|symbol| !symbol.is_ascii_digit()) {
            return Err(SeedError::NotADigit(symbol));
        }
        text.parse().map(Self).map_err(|_| SeedError::TooLarge)
    }
}

impl TryFrom<String> for Seed {
    type Error = SeedError;

    fn try_from(text: String) -> Result<Self, SeedError> {
        text.parse()
    }
}

impl From<Seed> for String {
    fn from(seed: Seed) -> Self {
        seed.to_string()
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
