//! Gets the characters back from text as editors and clipboards leave it.

use unicode_normalization::UnicodeNormalization;
use yore::code_pages::CP1252;

/// Each text that `bytes` may be, likeliest first. The caller takes the one that is a game.
pub fn readings(bytes: &[u8]) -> impl Iterator<Item = String> {
    let decoders: [fn(&[u8]) -> Option<String>; 5] = [
        |bytes| str::from_utf8(bytes).ok().map(String::from),
        |bytes| Some(CP1252.decode(without_mark(bytes)).into()),
        // UTF-8 that an editor took for Windows-1252, and saved again.
        |bytes| String::from_utf8(CP1252.encode(str::from_utf8(without_mark(bytes)).ok()?).ok()?.into()).ok(),
        |bytes| Some(utf16(bytes, u16::from_le_bytes)),
        |bytes| Some(utf16(bytes, u16::from_be_bytes)),
    ];
    decoders.into_iter().filter_map(move |decode| decode(bytes)).map(|text| normalised(&text))
}

fn without_mark(bytes: &[u8]) -> &[u8] {
    bytes.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(bytes)
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    String::from_utf16_lossy(&bytes.as_chunks().0.iter().map(|&pair| unit(pair)).collect::<Vec<_>>())
}

/// With accents joined to their letters, plain spaces, and no invisible marks.
fn normalised(text: &str) -> String {
    let visible = text.chars().filter(|symbol| !matches!(symbol, '\u{FEFF}' | '\u{200B}' | '\u{AD}'));
    visible.map(|symbol| if symbol == '\u{A0}' { ' ' } else { symbol }).nfc().collect()
}

/// `text` on one line. Spaces stay, because the older Verse form gives them a meaning.
pub fn unwrapped(text: &str) -> String {
    let kept = text.chars().filter(|&symbol| symbol == ' ' || !symbol.is_whitespace());
    kept.skip_while(|&symbol| symbol == ' ').nfc().collect()
}

/// The lines of `text`, however they end.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().flat_map(|line| line.split('\r'))
}

/// The word that `text` starts with, joined with the lines that a mail program wrapped it onto, and
/// without the punctuation after it. A second reading leaves out a last line that may be prose.
pub fn wrapped_word(text: &str) -> Vec<String> {
    let mut parts = Vec::new();
    for (number, line) in lines(text).enumerate() {
        let mut words = line.trim_start_matches(['>', ' ', '\t']).split_whitespace();
        let (Some(word), more) = (words.next(), words.next().is_some()) else { break };
        if number > 0 && (more || !word.contains(char::is_alphanumeric) && !word.starts_with('=')) {
            break;
        }
        parts.push(word);
        if more {
            break;
        }
    }
    let is_punctuation = |symbol: char| symbol.is_ascii_punctuation() || "”’»…".contains(symbol);
    let is_prose =
        |word: &&str| word.trim_end_matches(is_punctuation).bytes().all(|byte| byte.is_ascii_alphabetic());
    let shorter =
        parts.split_last().filter(|(last, rest)| !rest.is_empty() && is_prose(last)).map(|(_, rest)| rest);
    let join = |parts: &[&str]| parts.concat().trim_end_matches(is_punctuation).to_owned();
    [Some(&parts[..]), shorter].into_iter().flatten().map(join).collect()
}
