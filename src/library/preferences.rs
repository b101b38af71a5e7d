//! The preferences, and their stored form. See `docs/formats.md`.

use std::fmt;

const VERSION: &str = "1";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Theme {
    #[default]
    System,
    Light,
    Dark,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum AnimationSpeed {
    Off,
    Slow,
    #[default]
    Normal,
    Fast,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Side {
    Left,
    #[default]
    Right,
}

/// One value of one preference.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Theme(Theme),
    Animation(AnimationSpeed),
    Pad(Side),
    Coach(bool),
    Sound(bool),
    Remember(bool),
    Asked,
}

/// Each choice and the word that stores it. The styles select by these words too.
const WORDS: [(Choice, &str); 13] = [
    (Choice::Theme(Theme::System), "system"),
    (Choice::Theme(Theme::Light), "light"),
    (Choice::Theme(Theme::Dark), "dark"),
    (Choice::Animation(AnimationSpeed::Off), "off"),
    (Choice::Animation(AnimationSpeed::Slow), "slow"),
    (Choice::Animation(AnimationSpeed::Normal), "normal"),
    (Choice::Animation(AnimationSpeed::Fast), "fast"),
    (Choice::Pad(Side::Left), "left"),
    (Choice::Pad(Side::Right), "right"),
    (Choice::Coach(true), "coached"),
    (Choice::Sound(true), "sound"),
    (Choice::Remember(true), "remember"),
    (Choice::Asked, "asked"),
];

#[cfg(not(target_arch = "wasm32"))]
impl Choice {
    pub fn word(self) -> Option<&'static str> {
        WORDS.iter().find(|(choice, _)| *choice == self).map(|&(_, word)| word)
    }
}

/// It displays as its stored form.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Preferences {
    pub theme: Theme,
    pub animation: AnimationSpeed,
    pub pad: Side,
    /// Whether the coach remarks on each move.
    pub coach: bool,
    pub sound: bool,
    /// Whether the visit outlives its tab.
    pub remember: bool,
    /// Whether the game must no longer suggest that.
    pub asked: bool,
}

impl Preferences {
    /// Reads the stored form. Unknown words are ignored.
    pub fn read(stored: &str) -> Self {
        let known = WORDS.iter().filter(|(_, known)| stored.split(' ').any(|word| word == *known));
        known.fold(Self::default(), |preferences, &(choice, _)| preferences.with(choice))
    }

    #[must_use]
    pub const fn with(self, choice: Choice) -> Self {
        match choice {
            Choice::Theme(theme) => Self { theme, ..self },
            Choice::Animation(animation) => Self { animation, ..self },
            Choice::Pad(pad) => Self { pad, ..self },
            Choice::Coach(coach) => Self { coach, ..self },
            Choice::Sound(sound) => Self { sound, ..self },
            Choice::Remember(remember) => Self { remember, ..self },
            Choice::Asked => Self { asked: true, ..self },
        }
    }

    pub fn has(self, choice: Choice) -> bool {
        self.with(choice) == self
    }
}

impl fmt::Display for Preferences {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(VERSION)?;
        WORDS.iter().filter(|&&(choice, _)| self.has(choice)).try_for_each(|(_, word)| write!(f, " {word}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Golden data: add to it, and never change it.
    #[test]
    fn version_1_opens_and_is_written_the_same() {
        use AnimationSpeed::{Fast, Normal, Off, Slow};
        for (stored, theme, animation, pad, coach) in [
            ("1 system normal right", Theme::System, Normal, Side::Right, false),
            ("1 dark fast left", Theme::Dark, Fast, Side::Left, false),
            ("1 light off right", Theme::Light, Off, Side::Right, false),
            ("1 system slow left coached", Theme::System, Slow, Side::Left, true),
        ] {
            assert_eq!(
                Preferences::read(stored),
                Preferences { theme, animation, pad, coach, ..Preferences::default() }
            );
            assert_eq!(Preferences::read(stored).to_string(), stored);
        }
    }

    /// Golden data: add to it, and never change it.
    #[test]
    fn version_1_keeps_sound() {
        let stored = "1 system normal right coached sound";
        assert_eq!(
            Preferences::read(stored),
            Preferences { coach: true, sound: true, ..Preferences::default() }
        );
        assert_eq!(Preferences::read(stored).to_string(), stored);
    }

    /// Golden data: add to it, and never change it.
    #[test]
    fn version_1_keeps_remember() {
        let stored = "1 system normal right remember asked";
        assert_eq!(
            Preferences::read(stored),
            Preferences { remember: true, asked: true, ..Preferences::default() }
        );
        assert_eq!(Preferences::read(stored).to_string(), stored);
    }

    #[test]
    fn what_is_corrupt_stays_at_its_default() {
        assert_eq!(Preferences::read("{\"theme\":<b>"), Preferences::default());
        assert_eq!(Preferences::read("1 sepia fast").to_string(), "1 system fast right");
    }
}
