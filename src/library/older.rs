//! Reads what releases before the library stored. See `docs/formats.md`.
//!
//! A game, its result and its review shared a key, so each gets the id of that key and they meet as one record.

use coach::review::Habit;
use engine::{Board, Game, Tally, Tile};
use saved::Help;

use super::messages::{Offer, Place};
use super::playing::Playing;
use super::progress::Achievement;
use super::record::{GameId, LONG_GAME, Moment, PastReview, Record, Unreadable, numbers, small};
use super::version::Version;

/// The names of the texts, in the order in which they are read.
pub const GAMES: [&str; 7] = ["offer", "run", "visit", "remembered", "results", "reviews", "focus"];
pub const PROGRESS: [&str; 3] = ["lessons", "puzzles", "drills"];
/// No times were stored, so a visit's games are a millisecond apart, and take up less than this.
pub const TIME_SPAN: u64 = 100;
/// This many first moves went into a game's key.
const KEY_MOVES: usize = 30;
/// A list had up to this many lines. Their numbers stand in for their times.
const MOST_LINES: u64 = 500;

#[derive(Debug, Default)]
pub struct Found {
    pub games: Vec<Record>,
    pub progress: Vec<Achievement>,
    pub place: Option<Place>,
    /// The texts of which some or all could not be read.
    pub unreadable: Vec<(&'static str, Unreadable)>,
    best: u32,
}

/// Reads the named texts of a tab, or those of the device.
pub fn read(texts: &[(&'static str, String)], now: u64) -> Found {
    let mut found = Found::default();
    for &(name, ref text) in texts {
        let read = match name {
            // In version 1 of the visit each of these held one link.
            "offer" | "run" => {
                let header = format!("2 0 {}", u8::from(found.place.is_some()));
                read_visit(&format!("{header}\n1 0 0 {text}"), true, now, &mut found)
            }
            "visit" | "remembered" => read_visit(text, false, now, &mut found),
            _ => read_list(name, text, &mut found),
        };
        found.unreadable.extend(read.err().map(|why| (name, why)));
    }
    if found.games.iter().all(|game| game.highest < found.best) && found.best > 0 {
        found.games.push(Record { highest: found.best, ..unlisted(&format!("best {}", found.best)) });
    }
    found
}

fn read_visit(text: &str, is_version_1: bool, now: u64, found: &mut Found) -> Result<(), Unreadable> {
    let mut lines = text.lines();
    let header = lines.next().and_then(numbers).and_then(|header| small(&header)).unwrap_or_default();
    let (best, offer_ends_at) = match header[..] {
        [3, best, offer_ends_at, _, ..] => (best, offer_ends_at),
        [2, best, is_offering] => (best, is_offering.min(1) * LONG_GAME),
        [version, ..] if version > 3 => return Err(Unreadable::Newer),
        _ => return Err(Unreadable::Damaged),
    };
    found.best = found.best.max(best);
    let games = Vec::from_iter(lines.map(game));
    let mut current = None;
    for (place, game) in games.iter().enumerate() {
        let Some(mut game) = game.clone() else { continue };
        // A finished game takes its place in time from its result.
        let has_result = game.is_over() && place + 1 < games.len();
        game.played.time = if has_result { 0 } else { now + found.games.len() as u64 };
        if is_version_1 {
            // It did not say who had moved, and offered any game that showed moves.
            game.made = game.tally.moves;
        }
        current = Some(game.id);
        found.games.push(game);
    }
    let left = found.games.iter().rev().skip(1).filter(|game| game.is_kept());
    let offered =
        left.clone().find(|game| game.is_long()).or(left.clone().next()).filter(|_| offer_ends_at > 0);
    let offer = offered.map(|game| Offer { id: game.id, ends_at: offer_ends_at });
    found.place = current.map(|current| Place { current, offer }).or(found.place);
    if games.is_empty() || games.contains(&None) { Err(Unreadable::Damaged) } else { Ok(()) }
}

/// Reads a game's line in version 2 or 3 of the visit. A history entry held such a line too.
pub fn game(line: &str) -> Option<Record> {
    let (fields, link) = line.rsplit_once(' ')?;
    let (sitting, revision, moved_in, borrowed, challenge, undone) = match small(&numbers(fields)?)?[..] {
        [id, revision, changed, moved_in, borrowed, challenge, undone] => {
            let revision = 2 * u64::from(revision) + u64::from(changed);
            (id.into(), revision, moved_in == 1, Some(borrowed == 1), challenge, undone)
        }
        [moved_in, challenge, undone] => (GameId::of(link).0, 0, moved_in == 1, None, challenge, undone),
        _ => return None,
    };
    let stored = Record { link: link.into(), undone, help: Help::of_link(link), ..Record::default() };
    let playing = Playing::resume(&stored, 0)?;
    let (game, record) = (&playing.run().game, playing.record());
    let (key, Tally { score, moves }) = (key(game), game.tally());
    let is_borrowed = borrowed.unwrap_or(!moved_in && (moves > 0 || score > 0));
    let is_own = moved_in && !is_borrowed && !record.autoplay;

    // A game follows from its own result, and from itself as a tab of the older release stored it earlier.
    let mut version = Vec::from_iter(record.is_over().then(|| result_sitting(&key, score)));
    version.push([sitting, revision << 20 | u64::from(moves.saturating_add(record.undone))]);
    Some(Record {
        id: GameId::of(&key),
        version: Version(version),
        made: if moved_in { moves.max(1) } else { 0 },
        highest: if is_own { score } else { 0 },
        largest: game
            .board()
            .largest()
            .filter(|&tile| is_own && Some(tile) > game.start().deal().0.largest()),
        challenge: (challenge > 0).then_some(challenge),
        is_borrowed,
        ..record.clone()
    })
}

fn key(game: &Game) -> String {
    let (start, moves) = (game.start(), game.played().iter().take(KEY_MOVES));
    let moves = moves.fold(1_u64, |digits, &direction| 4 * digits + direction as u64);
    format!("{}.{}.{moves}", start.seed, start.position.map(String::from).unwrap_or_default())
}

fn result_sitting(key: &str, score: u32) -> [u64; 2] {
    [GameId::of(&format!("{key} {score}")).0, 1]
}

fn unlisted(key: &str) -> Record {
    Record { id: GameId::of(key), made: 1, is_unlisted: true, ..Record::default() }
}

fn read_list(name: &str, text: &str, found: &mut Found) -> Result<(), Unreadable> {
    let mut lines = text.lines();
    match lines.next().and_then(|version| version.parse().ok()) {
        Some(1_u32) => {}
        Some(2..) => return Err(Unreadable::Newer),
        _ => return Err(Unreadable::Damaged),
    }
    let unread = (1..).zip(lines).filter(|&(time, line)| read_line(name, line, time, found).is_none());
    if unread.count() == 0 { Ok(()) } else { Err(Unreadable::Damaged) }
}

fn read_line(name: &str, line: &str, time: u64, found: &mut Found) -> Option<()> {
    match (name, line.split_once(' ').unwrap_or_default()) {
        ("results", (key, fields)) => found.games.push(result(key, fields, time)?),
        ("reviews", (key, fields)) => {
            let review = PastReview::read(&[vec![0, 0], numbers(fields)?].concat())?;
            // A file's game had this key, and may be anyone's.
            let is_borrowed = key.starts_with("0.") && key.ends_with(".1");
            let id = GameId::of(key);
            if let Some(game) = found.games.iter_mut().find(|game| game.id == id) {
                game.review = Some(review);
            } else {
                let played = Moment { time, date: 0 };
                found.games.push(Record { review: Some(review), is_borrowed, played, ..unlisted(key) });
            }
        }
        ("focus", ("focus", id)) => {
            let focus = Habit::every().find(|habit| habit.id() == id);
            if focus.is_none() && id != "none" {
                return None;
            }
            let played = Moment { time: MOST_LINES + 1, date: 0 };
            found.games.push(Record { review: Some(PastReview::default()), played, ..unlisted(line) });
            found.games.iter_mut().flat_map(|game| &mut game.review).for_each(|review| review.focus = focus);
        }
        ("drills", (position, rest)) => {
            let (goal, tally) = rest.split_once(' ')?;
            found
                .progress
                .push(Achievement::read(&format!("drill {position} {goal} {} {tally}", GameId::of(line).0))?);
        }
        ("lessons" | "puzzles", _) => found.progress.push(Achievement::read(line)?),
        _ => return None,
    }
    Some(())
}

fn result(key: &str, fields: &str, time: u64) -> Option<Record> {
    let [date, score, largest, autoplay, complete, coach, undo] = small(&numbers(fields)?)?[..] else {
        return None;
    };
    let (largest, autoplay) = (Tile::from_value(largest)?, autoplay == 1);
    let symbol = char::from_digit(largest.exponent().into(), 36)?;
    Some(Record {
        id: GameId::of(key),
        version: Version(vec![result_sitting(key, score)]),
        played: Moment { time, date },
        decided: date,
        board: Board::from_code(&format!("{symbol}000000000000000")).ok()?,
        tally: Tally { score, moves: 0 },
        made: 1,
        highest: if autoplay { 0 } else { score },
        largest: (!autoplay).then_some(largest),
        autoplay,
        help: Help { complete: complete == 1, coach: coach == 1, undo: undo == 1 },
        ..Record::default()
    })
}
