/// A character that a message can quote. `escape_debug` would add 3 kB of tables to the game.
pub fn visible(symbol: char) -> char {
    if symbol.is_control() { char::REPLACEMENT_CHARACTER } else { symbol }
}
