//! Reads any file or text that a player opens on the replay page.

use engine::{Seed, Tally};

use crate::recording::first_legal;
use crate::{
    Address, FileError, Frame, MAX_BYTES, ReadError, Recording, board, find_fragment, rpl1, text, verse,
};

type Reader = fn(&str) -> Option<Result<Recording, ReadError>>;

/// A board, a seed or a replay without its header is looked for only in text up to this length.
const LONG_TEXT: usize = 256 << 10;
/// How run links and replays begin, in lower case.
const GAME_SIGNS: [&str; 7] = ["run=1.", "run%3d1.", "run%253d1.", "4x4-", "replay_", "replay:", "rpl_b64_"];

/// The readers of whole games, in the order that they are tried. Each returns `None` for text that is
/// not in its format.
const GAME_READERS: [Reader; 5] = [
    |text| Some(verse::read(&text::unwrapped(text))?.map_err(Into::into)),
    whole_link,
    rpl1::find,
    |text| link(&find_fragment(text).filter(|fragment| fragment.starts_with("#run="))?),
    |text| Some(verse::find(text)?.map_err(Into::into)),
];

/// Reads a replay, a link or a board from a file in any common encoding, or from pasted text's bytes.
pub fn read(bytes: &[u8]) -> Result<Recording, ReadError> {
    if bytes.len() > MAX_BYTES {
        return Err(FileError::TooLarge.into());
    }
    if let Some(read) = rpl1::read(bytes) {
        return read;
    }
    let printed = text::printed(bytes);
    let readings = is_worth_searching(&printed).then(|| text::readings(bytes)).into_iter().flatten();
    match first_legal(readings.filter_map(|text| read_text(&text))) {
        Some(read) => read,
        None if text::is_json(&printed) => Err(ReadError::OtherJson),
        None => Err(FileError::WrongKind.into()),
    }
}

/// Trying every reader in every encoding is slow, so long text must show some sign of a game.
fn is_worth_searching(printed: &str) -> bool {
    printed.len() <= LONG_TEXT || GAME_SIGNS.iter().any(|sign| printed.contains(sign))
}

fn read_text(text: &str) -> Option<Result<Recording, ReadError>> {
    if text.trim().is_empty() {
        return Some(Err(FileError::Empty.into()));
    }
    // If a game reader recognises the text but finds it damaged, that error is returned. Otherwise a
    // seed or a board elsewhere in the text would open in place of the game.
    first_legal(GAME_READERS.iter().filter_map(|reader| reader(text)))
        // A board that is ruled with `#` would otherwise be taken for a seed.
        .or_else(|| {
            Some(text)
                .filter(|text| !text.contains(char::is_alphabetic))
                .and_then(lone_board)
                .filter(Result::is_ok)
        })
        .or_else(|| link(&find_fragment(text)?))
        .or_else(|| verse::read_bare(&text::unwrapped(text)).map(Ok))
        .or_else(|| lone_board(text))
}

/// Reads text that is only a link. Such a link may have line breaks anywhere.
fn whole_link(text: &str) -> Option<Result<Recording, ReadError>> {
    let text = text::unwrapped(text).replace(' ', "");
    let fragment = text.split_once('#').map_or(&*text, |(_, fragment)| fragment);
    // `Address::parse` would ignore an escaped or capitalised parameter, so such links are left to
    // `find_fragment`.
    let is_plain = !fragment.contains(['%', ';']) && !fragment.contains("&S") && !fragment.contains("&P");
    link(fragment).filter(|read| is_plain && read.is_ok())
}

fn link(fragment: &str) -> Option<Result<Recording, ReadError>> {
    // A position without a seed has no moves to show, so any seed will do.
    Some(
        Address::parse(fragment).transpose()?.map(|address| address.open(Seed(0)).into()).map_err(Into::into),
    )
}

/// Reads a single board as a recording with no moves. It has no seed, so playing on from it draws
/// fresh tiles.
fn lone_board(text: &str) -> Option<Result<Recording, ReadError>> {
    Some(board::read(text)?.map(|(position, score)| {
        let opening = Frame { board: position.board(), tally: Tally { score, moves: 0 }, step: None };
        Recording::imported(opening, Vec::new())
    }))
}
