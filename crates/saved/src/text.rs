//! Gets the characters back from text as editors and clipboards leave it.

use unicode_normalization::UnicodeNormalization;
use yore::code_pages::CP1252;

/// A longer word is no part of a sentence.
const LONGEST_PROSE: usize = 24;

type Decoder = fn(&[u8]) -> Option<String>;

/// Each text that `bytes` may be, likeliest first. The caller takes the one that is a game.
pub fn readings(bytes: &[u8]) -> impl Iterator<Item = String> {
    let decoders: [Decoder; 5] = [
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

/// The long word that `text` starts with, however it was wrapped and quoted, without the prose and
/// the punctuation after it. A second reading adds the next word, which may be its short last line.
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
    // Dots show that it was cut, so they stay and it is refused.
    let trim = |word: String| {
        if word.ends_with("...") { word } else { word.trim_end_matches(is_punctuation).into() }
    };
    [Some(data), longer].into_iter().flatten().map(trim).collect()
}
