//! Which command a key press is.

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
pub enum Command {
    Move(Direction),
    Undo,
    Restart,
    CancelSwipe,
    Hint,
    Read(Reading),
}

/// Greek starts here, after the last Latin letter.
const FIRST_NON_LATIN: char = '\u{370}';

/// The command for a `KeyboardEvent`'s `key` and `code`.
pub fn command(key: &str, code: &str) -> Option<Command> {
    Some(match key {
        "ArrowUp" => Command::Move(Direction::Up),
        "ArrowDown" => Command::Move(Direction::Down),
        "ArrowLeft" => Command::Move(Direction::Left),
        "ArrowRight" => Command::Move(Direction::Right),
        "Escape" => Command::CancelSwipe,
        _ => match symbol(key, code)?.to_ascii_lowercase() {
            'w' => Command::Move(Direction::Up),
            's' => Command::Move(Direction::Down),
            'a' => Command::Move(Direction::Left),
            'd' => Command::Move(Direction::Right),
            'z' => Command::Undo,
            'r' => Command::Restart,
            'h' => Command::Hint,
            'b' => Command::Read(Reading::Board),
            'i' => Command::Read(Reading::Score),
            digit @ '1'..='4' => Command::Read(Reading::Row(digit as usize - '1' as usize)),
            digit @ '5'..='8' => Command::Read(Reading::Column(digit as usize - '1' as usize - SIDE)),
            _ => return None,
        },
    })
}

/// The Latin letter or the digit that a key stands for.
fn symbol(key: &str, code: &str) -> Option<char> {
    let mut typed = key.chars();
    let first = typed.next()?;
    if first.is_ascii_alphanumeric() {
        // A longer one is a name, such as "Backspace".
        return typed.next().is_none().then_some(first);
    }
    // The digit row types other signs with Shift, and on French keyboards without.
    let place =
        code.strip_prefix("Digit").or_else(|| code.strip_prefix("Key").filter(|_| first >= FIRST_NON_LATIN));
    place?.chars().next()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_letter_is_the_one_that_the_key_types() {
        assert_eq!(command("z", "KeyW"), Some(Command::Undo));
        assert_eq!(command("W", "KeyZ"), Some(Command::Move(Direction::Up)));
        assert_eq!(command("q", "KeyA"), None);
        assert_eq!(command("ś", "KeyS"), None);
        assert_eq!(command(";", "KeyZ"), None);
    }

    #[test]
    fn a_non_latin_letter_comes_from_the_code() {
        assert_eq!(command("ц", "KeyW"), Some(Command::Move(Direction::Up)));
        assert_eq!(command("ζ", "KeyZ"), Some(Command::Undo));
        assert_eq!(command("х", "BracketLeft"), None);
    }

    #[test]
    fn named_keys_are_not_their_first_letter() {
        for name in ["Shift", "Alt", "Dead", "Delete", "Backspace", "Home", ""] {
            assert_eq!(command(name, "KeyS"), None, "{name}");
        }
    }

    #[test]
    fn digits_read_rows_then_columns_on_any_layout() {
        assert_eq!(command("1", "Numpad1"), Some(Command::Read(Reading::Row(0))));
        assert_eq!(command("é", "Digit2"), Some(Command::Read(Reading::Row(1))));
        assert_eq!(command("%", "Digit5"), Some(Command::Read(Reading::Column(0))));
        assert_eq!(command("8", "Digit8"), Some(Command::Read(Reading::Column(3))));
        assert_eq!(command("9", "Digit9"), None);
    }
}
