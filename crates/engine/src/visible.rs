/// Returns a character that an error message can quote, by replacing a control character with U+FFFD.
/// Using `escape_debug` instead would add 3 kB of Unicode tables to the game's wasm.
pub fn visible(symbol: char) -> char {
    if symbol.is_control() { char::REPLACEMENT_CHARACTER } else { symbol }
}
