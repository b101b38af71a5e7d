//! Recovers text that editors and clipboards have re-encoded, wrapped or quoted.

use unicode_normalization::{UnicodeNormalization, is_nfc};
use yore::code_pages::CP1252;

/// A word of more bytes than this is taken to be data rather than prose.
const LONGEST_PROSE: usize = 24;

type Decoder = fn(&[u8]) -> Option<String>;

/// Decodes `bytes` in each supported encoding, the likeliest first. The caller uses the first result
/// that is a legal game.
pub fn readings(bytes: &[u8]) -> impl Iterator<Item = String> {
    let decoders: [Decoder; 5] = [
        |bytes| str::from_utf8(bytes).ok().map(String::from),
        |bytes| Some(CP1252.decode(with_accents(bytes)?).into()),
        // This repairs UTF-8 that an editor misread as Windows-1252 and then saved again.
        |bytes| {
            String::from_utf8(CP1252.encode(str::from_utf8(with_accents(bytes)?).ok()?).ok()?.into()).ok()
        },
        |bytes| utf16(bytes, u16::from_le_bytes),
        |bytes| utf16(bytes, u16::from_be_bytes),
    ];
    decoders.into_iter().filter_map(move |decode| decode(bytes)).map(normalised)
}

/// Returns the bytes after any byte-order mark, or `None` if they are ASCII and so read the same as UTF-8.
fn with_accents(bytes: &[u8]) -> Option<&[u8]> {
    Some(bytes.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(bytes)).filter(|bytes| !bytes.is_ascii())
}

/// Every format has ASCII in it, which UTF-16 writes with a zero byte.
fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Option<String> {
    let units = bytes.as_chunks().0.iter().map(|&pair| unit(pair));
    bytes.contains(&0).then(|| String::from_utf16_lossy(&units.collect::<Vec<_>>()))
}

/// Returns `text` with accents composed (NFC), no-break spaces made plain, and invisible characters
/// removed.
fn normalised(text: String) -> String {
    if text.is_ascii() {
        return text;
    }
    composed(text.replace(['\u{FEFF}', '\u{200B}', '\u{AD}'], "").replace('\u{A0}', " "))
}

fn composed(text: String) -> String {
    if text.is_ascii() || is_nfc(&text) { text } else { text.nfc().collect() }
}

/// Returns `text` on one line. Spaces are kept, because a space is a record in Verse's older form.
pub fn unwrapped(text: &str) -> String {
    composed(text.trim_start().replace(|symbol: char| symbol != ' ' && symbol.is_whitespace(), ""))
}

/// Returns the printed characters of text in any encoding, in lower case, and with `?` for each byte
/// outside ASCII.
pub fn printed(bytes: &[u8]) -> String {
    let symbol = |&byte: &u8| if byte.is_ascii() { char::from(byte.to_ascii_lowercase()) } else { '?' };
    bytes.iter().filter(|&&byte| byte > b' ').map(symbol).collect()
}

/// Returns whether [`printed`] text starts like a JSON object, or like a list of them.
pub fn is_json(printed: &str) -> bool {
    printed.trim_start_matches(['?', '[']).starts_with("{\"")
}

/// Returns the lines of `text`, whether they end in LF, CRLF or CR.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().flat_map(|line| line.split('\r'))
}

/// Returns up to two candidates for the long word of data that `text` starts with. Line wrapping,
/// email quoting and any prose or punctuation after the word are removed. The second candidate also
/// includes the next word, which looks like prose but may be the data's short last line.
pub fn wrapped_word(text: &str) -> Vec<String> {
    let is_punctuation = |symbol: char| symbol.is_ascii_punctuation() || "”’»".contains(symbol);
    let is_data = |word: &str| {
        let coded = word
            .contains(|symbol: char| symbol.is_numeric() || (symbol.is_alphabetic() && !symbol.is_ascii()));
        (coded || word.len() > LONGEST_PROSE) && !word.contains("://")
    };
    let before_a_tag = text.split_once("</").map_or(text, |(before, _)| before);
    let mut words = before_a_tag
        .split_whitespace()
        .map(|word| word.trim_start_matches('>'))
        .filter(|word| !word.is_empty());
    let mut data = words.next().unwrap_or_default().to_owned();
    let next = words.find(|word| {
        let ends = !is_data(word);
        data.push_str(if ends { "" } else { word });
        ends
    });
    let longer = next.map(|word| data.clone() + word);
    // An ellipsis shows that the data was cut short. It is kept, so that the reader refuses the data.
    let trim = |word: String| {
        if word.ends_with("...") { word } else { word.trim_end_matches(is_punctuation).into() }
    };
    [Some(data), longer].into_iter().flatten().map(trim).collect()
}
