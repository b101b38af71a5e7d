//! Gets the characters back from text as editors and clipboards leave it.

/// What Windows-1252, the usual stand-in for Latin-1, has at the bytes 0x80 to 0x9F.
const WINDOWS: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";

/// Each combining accent, the letters that take it in a replay, and what they become. The full
/// Unicode tables would outweigh the rest of the reader.
const ACCENTS: [(char, &str, &str); 7] = [
    ('\u{300}', "AEIOUaeiou", "ÀÈÌÒÙàèìòù"),
    ('\u{301}', "AEIOUYaeiouy", "ÁÉÍÓÚÝáéíóúý"),
    ('\u{302}', "AEIOUaeiou", "ÂÊÎÔÛâêîôû"),
    ('\u{303}', "ANOano", "ÃÑÕãñõ"),
    ('\u{308}', "AEIOUaeiouy", "ÄËÏÖÜäëïöüÿ"),
    ('\u{30A}', "Aa", "Åå"),
    ('\u{327}', "Cc", "Çç"),
];

fn latin1(bytes: &[u8]) -> String {
    let windows = |byte: u8| WINDOWS.chars().nth(usize::from(byte) - 0x80);
    bytes
        .iter()
        .filter_map(|&byte| if (0x80..0xA0).contains(&byte) { windows(byte) } else { Some(byte.into()) })
        .collect()
}

/// The text that `text` was before an editor took its UTF-8 for Latin-1, if it can have been so.
fn mended(text: &str) -> Option<String> {
    let windows = |symbol| WINDOWS.chars().position(|known| known == symbol).map(|place| 0x80 + place as u8);
    let bytes = text.chars().map(|symbol| u8::try_from(symbol).ok().or_else(|| windows(symbol)));
    String::from_utf8(bytes.collect::<Option<_>>()?).ok().filter(|mended| mended != text)
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let units = bytes.as_chunks().0.iter().map(|&pair| unit(pair));
    char::decode_utf16(units).map(|symbol| symbol.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}

/// The texts that `bytes` may be, likeliest first. A short Latin-1 file can be valid UTF-8 too.
pub fn readings(bytes: &[u8]) -> Vec<String> {
    match bytes {
        [0xFF, 0xFE, ..] | [1..=255, 0, ..] => vec![utf16(bytes, u16::from_le_bytes)],
        [0xFE, 0xFF, ..] | [0, 1..=255, ..] => vec![utf16(bytes, u16::from_be_bytes)],
        _ => {
            let bytes = bytes.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(bytes);
            let utf8 = str::from_utf8(bytes).ok();
            [utf8.map(String::from), Some(latin1(bytes)), utf8.and_then(mended)]
                .into_iter()
                .flatten()
                .collect()
        }
    }
}

/// `text` with accents joined to their letters, and without line breaks or invisible marks.
/// Spaces stay, because the older Verse form gives them a meaning.
pub fn tidy(text: &str) -> String {
    let mut tidied = String::with_capacity(text.len());
    for symbol in text.chars() {
        if symbol == '\u{A0}' {
            tidied.push(' ');
        } else if let Some(joined) = tidied.chars().next_back().and_then(|letter| join(letter, symbol)) {
            tidied.pop();
            tidied.push(joined);
        } else if symbol == ' '
            || !(symbol.is_whitespace() || matches!(symbol, '\u{FEFF}' | '\u{200B}' | '\u{AD}'))
        {
            tidied.push(symbol);
        }
    }
    tidied
}

fn join(letter: char, accent: char) -> Option<char> {
    let (_, letters, joined) = ACCENTS.iter().find(|(known, ..)| *known == accent)?;
    joined.chars().nth(letters.find(letter)?)
}
