//! What a key means. Each page decides what to do about it.

use engine::{Direction, SIDE};

/// What can be read aloud without moving. Rows and columns count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reading {
    Row(usize),
    Column(usize),
    Board,
    Score,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Move(Direction),
    Undo,
    Redo,
    Restart,
    Hint,
    Read(Reading),
    Faster,
    Slower,
    Escape,
    /// Backspace or Delete.
    Erase,
    Enter,
    Space,
    /// Tab, or Shift, which is held to tab backwards.
    MoveFocus,
    Home,
    End,
    PageUp,
    PageDown,
    Other,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KeyPress {
    pub key: Key,
    /// The Latin letter or the digit that the key stands for, in lower case.
    pub symbol: Option<char>,
    /// Whether this is a repeat of a key that is held down.
    pub held: bool,
    /// Whether the board, or its dialog, has the focus and is at least half in view.
    pub on_board: bool,
    /// Whether the focus is on a button, where Enter and Space press it.
    pub on_button: bool,
}

#[cfg(test)]
impl From<Key> for KeyPress {
    fn from(key: Key) -> Self {
        Self { key, symbol: None, held: false, on_board: true, on_button: false }
    }
}

/// Greek starts here, after the last Latin letter.
pub const FIRST_NON_LATIN: char = '\u{370}';

impl Key {
    /// Reads a `KeyboardEvent`'s `key` and `code`.
    pub fn new(key: &str, code: &str) -> Self {
        match key {
            "ArrowUp" => Self::Move(Direction::Up),
            "ArrowDown" => Self::Move(Direction::Down),
            "ArrowLeft" => Self::Move(Direction::Left),
            "ArrowRight" => Self::Move(Direction::Right),
            "Escape" => Self::Escape,
            "Backspace" | "Delete" => Self::Erase,
            "Enter" => Self::Enter,
            " " => Self::Space,
            "Tab" | "Shift" => Self::MoveFocus,
            "Home" => Self::Home,
            "End" => Self::End,
            "PageUp" => Self::PageUp,
            "PageDown" => Self::PageDown,
            _ => match symbol(key, code) {
                Some('w') => Self::Move(Direction::Up),
                Some('s') => Self::Move(Direction::Down),
                Some('a') => Self::Move(Direction::Left),
                Some('d') => Self::Move(Direction::Right),
                Some('z') => Self::Undo,
                Some('y') => Self::Redo,
                Some('r') => Self::Restart,
                Some('h') => Self::Hint,
                Some('b') => Self::Read(Reading::Board),
                Some('i') => Self::Read(Reading::Score),
                Some(digit @ '1'..='4') => Self::Read(Reading::Row(digit as usize - '1' as usize)),
                Some(digit @ '5'..='8') => Self::Read(Reading::Column(digit as usize - '1' as usize - SIDE)),
                _ if matches!(key, "+" | "=") => Self::Faster,
                _ if matches!(key, "-" | "_") => Self::Slower,
                _ => Self::Other,
            },
        }
    }
}

/// Returns the Latin letter or the digit that a key stands for, in lower case.
pub fn symbol(key: &str, code: &str) -> Option<char> {
    let mut typed = key.chars();
    let first = typed.next()?;
    if first.is_ascii_alphanumeric() {
        // A longer key is a name, such as "Alt".
        return typed.next().is_none().then_some(first.to_ascii_lowercase());
    }
    // The digit row types other signs with Shift, and on French keyboards without.
    let place =
        code.strip_prefix("Digit").or_else(|| code.strip_prefix("Key").filter(|_| first >= FIRST_NON_LATIN));
    place?.chars().next().map(|symbol| symbol.to_ascii_lowercase())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_letter_is_the_one_that_the_key_types() {
        assert_eq!(Key::new("z", "KeyW"), Key::Undo);
        assert_eq!(Key::new("W", "KeyZ"), Key::Move(Direction::Up));
        assert_eq!(Key::new("q", "KeyA"), Key::Other);
        assert_eq!(Key::new("ś", "KeyS"), Key::Other);
        assert_eq!(Key::new(";", "KeyZ"), Key::Other);
    }

    #[test]
    fn a_non_latin_letter_comes_from_the_code() {
        assert_eq!(Key::new("ц", "KeyW"), Key::Move(Direction::Up));
        assert_eq!(Key::new("ζ", "KeyZ"), Key::Undo);
        assert_eq!(Key::new("х", "BracketLeft"), Key::Other);
    }

    #[test]
    fn named_keys_are_not_their_first_letter() {
        for name in ["Alt", "Dead", "Break", "Insert", ""] {
            assert_eq!(Key::new(name, "KeyS"), Key::Other, "{name}");
        }
    }

    #[test]
    fn digits_read_rows_then_columns_on_any_layout() {
        assert_eq!(Key::new("1", "Numpad1"), Key::Read(Reading::Row(0)));
        assert_eq!(Key::new("é", "Digit2"), Key::Read(Reading::Row(1)));
        assert_eq!(Key::new("%", "Digit5"), Key::Read(Reading::Column(0)));
        assert_eq!(Key::new("8", "Digit8"), Key::Read(Reading::Column(3)));
        assert_eq!(Key::new("9", "Digit9"), Key::Other);
    }
}
