use std::fmt;
use std::num::NonZeroU8;

use serde::{Deserialize, Deserializer, Serialize, de};

/// A numbered tile: a power of two from 2 to 131072. It serializes as its exponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct Tile(NonZeroU8);

impl Tile {
    pub const TWO: Self = Self::known(1);
    pub const FOUR: Self = Self::known(2);
    /// 2048, the tile that pauses a run.
    pub const GOAL: Self = Self::known(11);
    /// 131072, the largest tile that sixteen cells can build.
    pub const LARGEST: Self = Self::known(17);

    const fn known(exponent: u8) -> Self {
        Self(NonZeroU8::new(exponent).unwrap())
    }

    /// Returns the tile worth 2^`exponent`, if there is one.
    pub fn from_exponent(exponent: u8) -> Option<Self> {
        NonZeroU8::new(exponent).map(Self).filter(|&tile| tile <= Self::LARGEST)
    }

    /// Returns the tile with this number on it, if there is one.
    pub fn from_value(value: u32) -> Option<Self> {
        Self::all().find(|tile| tile.value() == value)
    }

    /// Returns every tile, from the smallest to the largest.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (1..=Self::LARGEST.exponent()).map(Self::known)
    }

    pub const fn exponent(self) -> u8 {
        self.0.get()
    }

    pub const fn value(self) -> u32 {
        1 << self.0.get()
    }

    /// Returns the tile that two of this tile merge into, or `None` for [`Tile::LARGEST`].
    pub fn doubled(self) -> Option<Self> {
        Self::from_exponent(self.exponent() + 1)
    }
}

impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.value().fmt(f)
    }
}

impl<'de> Deserialize<'de> for Tile {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_exponent(u8::deserialize(deserializer)?).ok_or_else(|| de::Error::custom("no such tile"))
    }
}
