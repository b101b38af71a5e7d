//! The preferences, and their stored form. See `docs/formats.md`.

use std::fmt;

use super::record::Unreadable;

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
pub enum TileColours {
    #[default]
    Vivid,
    Classic,
}

/// Where the direction buttons are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Side {
    Left,
    #[default]
    Right,
    Off,
}

/// One value of one preference.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Theme(Theme),
    Colours(TileColours),
    Animation(AnimationSpeed),
    Pad(Side),
    Coach(bool),
    Sound(bool),
    Remember(bool),
    Asked,
}

/// Each choice and the word that stores it. The styles select by these words too.
const WORDS: [(Choice, &str); 15] = [
    (Choice::Theme(Theme::System), "system"),
    (Choice::Theme(Theme::Light), "light"),
    (Choice::Theme(Theme::Dark), "dark"),
    (Choice::Animation(AnimationSpeed::Off), "off"),
    (Choice::Animation(AnimationSpeed::Slow), "slow"),
    (Choice::Animation(AnimationSpeed::Normal), "normal"),
    (Choice::Animation(AnimationSpeed::Fast), "fast"),
    (Choice::Pad(Side::Left), "left"),
    (Choice::Pad(Side::Right), "right"),
    (Choice::Pad(Side::Off), "nopad"),
    (Choice::Colours(TileColours::Classic), "classic"),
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
    pub colours: TileColours,
    pub animation: AnimationSpeed,
    pub pad: Side,
    /// Whether the coach remarks on each move.
    pub coach: bool,
    pub sound: bool,
    /// Whether games outlive their tab.
    pub remember: bool,
    /// Whether the player has decided on that, so that the game must not ask.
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
            Choice::Colours(colours) => Self { colours, ..self },
            Choice::Animation(animation) => Self { animation, ..self },
            Choice::Pad(pad) => Self { pad, ..self },
            Choice::Coach(coach) => Self { coach, ..self },
            Choice::Sound(sound) => Self { sound, ..self },
            Choice::Remember(remember) => Self { remember, asked: true, ..self },
            Choice::Asked => Self { asked: true, ..self },
        }
    }

    pub fn has(self, choice: Choice) -> bool {
        self.with(choice) == self
    }
}

/// Returns why the stored form is not of this release, if it is not.
pub fn check(stored: &str) -> Result<(), Unreadable> {
    match stored.split(' ').next().unwrap_or_default() {
        "" | VERSION => Ok(()),
        version if version.parse::<u32>().is_ok() => Err(Unreadable::Newer),
        _ => Err(Unreadable::Damaged),
    }
}

/// Changes one preference in the stored form. A later release's version and words stay as they are.
pub fn with(stored: &str, choice: Choice) -> String {
    let own = Preferences::read(stored).with(choice).to_string();
    let (mut words, mut others) = (Vec::from_iter(own.split(' ')), stored.split_terminator(' '));
    if check(stored) != Err(Unreadable::Damaged) {
        words[0] = others.next().unwrap_or(VERSION);
    }
    words.extend(others.filter(|word| WORDS.iter().all(|(_, known)| known != word)));
    words.join(" ")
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

    /// Golden data: add to it, and never change it.
    #[test]
    fn version_1_keeps_the_classic_colours_and_no_buttons() {
        let stored = "1 system normal nopad classic";
        assert_eq!(
            Preferences::read(stored),
            Preferences { pad: Side::Off, colours: TileColours::Classic, ..Preferences::default() }
        );
        assert_eq!(Preferences::read(stored).to_string(), stored);
    }

    #[test]
    fn a_change_leaves_what_it_cannot_read() {
        let dark = |stored| with(stored, Choice::Theme(Theme::Dark));
        assert_eq!(
            ["", "2 light sepia left", "{junk"].map(dark),
            ["1 dark normal right", "2 dark normal left sepia", "1 dark normal right {junk"]
        );
    }

    #[test]
    fn what_is_corrupt_stays_at_its_default() {
        assert_eq!(Preferences::read("{\"theme\":<b>"), Preferences::default());
        assert_eq!(Preferences::read("1 sepia fast").to_string(), "1 system fast right");
    }
}
