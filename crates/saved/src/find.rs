//! Finds a link inside surrounding text. The address bar, pasted text and files all use this module.
//!
//! It works on bytes, because the string search routines would add 6 kB to the game's first download.

use engine::CELLS;
use percent_encoding::percent_decode;

use crate::Address;

/// The parameter names that a link may have. `pos` and `board` are accepted as aliases of `position`.
const NAMES: [&str; 8] = ["run", "seed", "position", "beat", "drill", "review", "pos", "board"];
const RUN: usize = 0;
const SEED: usize = 1;
const POSITION: usize = 2;
const REVIEW: usize = 5;
/// How many links in one text are tried. A Markdown link holds its address twice, and the first copy
/// may be cut short. The limit keeps the running time linear.
const TRIES: usize = 4;
const LINK_DOTS: usize = 9;
const CHECKSUM_DIGITS: usize = 8;

/// Finds the link in `text`, and returns it as a clean fragment for [`Address::parse`]. Returns
/// `None` if the text does not try to name a run. If every link in the text is damaged, this returns
/// the last one tried, so that `parse` can report what is wrong with it.
pub fn find_fragment(text: &str) -> Option<String> {
    // The text is decoded twice, because a redirect may percent-encode a link that was already encoded.
    let mut text = unescaped(&unescaped(text.as_bytes()));
    let mut fragment = String::new();
    // An address may omit the parameter's name, as in `#42`. The name is then inferred from the value.
    if let [b'#' | b'?', rest @ ..] = &text[..] {
        read_value(POSITION, rest, &mut fragment);
        let name: &[u8] = match fragment.as_bytes() {
            [b'1', b'.', ..] => b"#run=",
            code if is_like_a_code(code) => b"#position=",
            digits @ [_, ..] if text[0] == b'#' && digits.iter().all(u8::is_ascii_digit) => b"#seed=",
            _ => &text[..1],
        };
        let mut named = name.to_vec();
        named.extend_from_slice(rest);
        text = named;
    }
    // A run link is preferred to any other link, and a fragment is preferred to the query string before it.
    let hash = text.iter().position(|&byte| byte == b'#').unwrap_or(0);
    let kinds = if first_name(&text, RUN).is_some() { RUN } else { POSITION };
    let mut rest = first_name(&text[hash..], kinds).or_else(|| first_name(&text, kinds))?;
    for _ in 0..TRIES {
        fragment.clear();
        let next = first_name(read_parts(rest, &mut fragment), kinds);
        match next.filter(|_| Address::parse(&fragment).is_err()) {
            Some(next) => rest = next,
            None => break,
        }
    }
    Some(fragment)
}

/// Whether a word resembles a position code closely enough that it must be meant as one.
pub(crate) fn is_like_a_code(word: &[u8]) -> bool {
    word.len().abs_diff(CELLS) <= 3
        && word.iter().all(|byte| matches!(byte, b'0'..=b'9' | b'a'..=b'h' | b'A'..=b'H'))
}

fn unescaped(text: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::new();
    percent_decode(text).for_each(|byte| bytes.push(byte));
    bytes
}

/// If `text` starts with one of [`NAMES`] in any letter case, returns the name's index and the text
/// after its `=` or `:`.
fn named(text: &[u8]) -> Option<(usize, &[u8])> {
    NAMES.iter().enumerate().find_map(|(place, name)| {
        let (head, rest) = text.split_at_checked(name.len())?;
        let place = if place > REVIEW { POSITION } else { place };
        match rest {
            _ if !head.iter().zip(name.bytes()).all(|(byte, lower)| byte.to_ascii_lowercase() == lower) => {
                None
            }
            // A colon followed by a space is prose, as in "Board: 2 4 8".
            [b':', b' ', ..] => None,
            [b'=' | b':', value @ ..] | [b' ', b'=', value @ ..] => Some((place, value)),
            [b' ', b'0'..=b'9', ..] if place == SEED => Some((place, &rest[1..])),
            [b'0'..=b'9', ..] if place == SEED => Some((place, rest)),
            _ => (place == REVIEW).then_some((place, rest)),
        }
    })
}

/// Returns the rest of `text`, starting at the first parameter whose index in [`NAMES`] is at most `last`.
fn first_name(mut text: &[u8], last: usize) -> Option<&[u8]> {
    while named(text).is_none_or(|(place, _)| place > last) {
        let mark = text.iter().position(|byte| matches!(byte, b'#' | b'?' | b'&' | b';' | b'/' | b'!'))?;
        text = &text[mark + 1..];
    }
    Some(text)
}

/// Appends the `name=value&…` parameters at the start of `text` to `fragment`, and returns the
/// remaining text.
fn read_parts<'a>(mut text: &'a [u8], fragment: &mut String) -> &'a [u8] {
    loop {
        let rest = if let Some((name, value)) = named(text) {
            fragment.push(if fragment.is_empty() { '#' } else { '&' });
            fragment.push_str(NAMES[name]);
            fragment.push_str(if name == REVIEW { "" } else { "=" });
            read_value(name, value, fragment)
        } else {
            read_value(REVIEW, text, &mut String::new())
        };
        let [b'&', next @ ..] = rest else { return rest };
        text = next;
        while let [b'a', b'm', b'p', b';', next @ ..] = text {
            text = next;
        }
    }
}

/// Appends the value at the start of `text` to `fragment`, and returns the remaining text. `name` is
/// the parameter's index in [`NAMES`].
fn read_value<'a>(name: usize, mut text: &'a [u8], fragment: &mut String) -> &'a [u8] {
    if let (POSITION, [b'0', b'x', code @ ..]) = (name, text) {
        text = code;
    }
    let mut value = Vec::new();
    let (mut dots, mut digits, mut wrapped) = (0, 0, false);
    while let [byte, rest @ ..] = text {
        let is_short =
            if name == RUN { digits < CHECKSUM_DIGITS } else { name == POSITION && value.len() < CELLS };
        // Email wraps and quotes a long link, and Markdown escapes its underscores. Those extra
        // characters are skipped while the value is still incomplete.
        wrapped = matches!(byte, b'\n' | b'\r') || (wrapped && matches!(byte, b' ' | b'\t' | b'>'));
        let belongs = match byte {
            _ if is_short && (wrapped || (name == RUN && matches!(byte, b' ' | b'\\'))) => {
                text = rest;
                continue;
            }
            b'&' | b'?' | b'#' | ..=b' ' => false,
            _ if name == RUN => {
                byte.is_ascii_alphanumeric() || (is_short && matches!(byte, b'.' | b'-' | b'_'))
            }
            // The last three are the first UTF-8 bytes of curly quotes, guillemets and Chinese full stops.
            b')' | b']' | b'<' | b'>' | b'"' | b'\'' | b'`' | b'|' | 0xE2 | 0xC2 | 0xE3 => value.is_empty(),
            _ => true,
        };
        if !belongs {
            break;
        }
        value.push(*byte);
        digits += usize::from(dots == LINK_DOTS);
        dots += usize::from(*byte == b'.' && dots < LINK_DOTS);
        text = rest;
    }
    while value.pop_if(|byte| matches!(byte, b'.' | b',' | b';' | b':' | b'!' | b'*' | b'_' | b'/')).is_some()
    {
    }
    // If the percent escapes were not valid UTF-8, the value becomes "%", which the error then quotes.
    fragment.push_str(str::from_utf8(&value).unwrap_or("%"));
    text
}
