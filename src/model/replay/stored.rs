//! What the tab's session holds of reviews and drills. See `docs/formats.md`.

use std::fmt::Write;

use coach::Findings;
use coach::protocol::{decode, encode};
use engine::{Board, Position, Tile};

use super::drill::{Record, Records};
use super::editor::Editor;
use super::messages::Effect;
use super::review::Review;
use super::state::{Mode, ReplayState};
use super::{modes, review};

const VERSION: &str = "1";
/// As many as the visit keeps runs.
const BOOKMARKS: usize = 12;
/// Anything larger is left out, so that the visit's runs always have room.
const MOST_BYTES: usize = 500_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shelf {
    /// The file or link of the game that was last reviewed.
    Game,
    /// That game's, to save making them again.
    Findings,
    Bookmarks,
    Drills,
}

/// What is on each shelf. Any may be empty or corrupt.
#[derive(Clone, Debug, Default)]
pub struct Kept {
    pub game: Vec<u8>,
    pub findings: Vec<u8>,
    pub bookmarks: Vec<u8>,
    pub drills: Vec<u8>,
}

/// A line for each game that was looked at, the latest last.
#[derive(Debug, Default)]
pub struct Bookmarks(Vec<String>);

fn lines(shelf: &[u8]) -> impl Iterator<Item = &str> {
    let text = str::from_utf8(shelf).unwrap_or_default();
    text.split_once('\n').filter(|&(version, _)| version == VERSION).unwrap_or_default().1.lines()
}

fn store(shelf: Shelf, bytes: Vec<u8>, effects: &mut Vec<Effect>) {
    effects.push(Effect::Store(shelf, if bytes.len() > MOST_BYTES { Vec::new() } else { bytes }));
}

/// Tells the open game from others. It starts that game's bookmark.
fn name(state: &ReplayState) -> String {
    let end = state.recording.as_ref().map(|recording| recording.last());
    end.map_or("none ".into(), |end| format!("{}.{}.{} ", end.board.code(), end.tally.score, end.tally.moves))
}

pub fn load(state: &mut ReplayState, kept: &Kept) {
    let record = |line: &str| {
        let [position, goal, made, tries] = line.split(' ').collect::<Vec<_>>()[..] else { return None };
        let drill = (position.parse().ok()?, Tile::from_value(goal.parse().ok()?)?);
        Some((drill, Record { made: made.parse().ok()?, tries: tries.parse().ok()? }))
    };
    state.records = Records(lines(&kept.drills).filter_map(record).collect());
    state.bookmarks = Bookmarks(lines(&kept.bookmarks).map(String::from).collect());
}

/// Goes back to where the player was in the open game.
pub fn resume(state: &mut ReplayState, kept: &Kept, effects: &mut Vec<Effect>) {
    let name = name(state);
    let Some(line) = state.bookmarks.0.iter().find_map(|line| line.strip_prefix(&name)).map(String::from)
    else {
        return;
    };
    let [at, reviewed, ref mode @ ..] = line.split(' ').collect::<Vec<_>>()[..] else { return };
    state.at = at.parse().unwrap_or(usize::MAX).min(state.place().moves);
    review::discard(state, effects);
    if reviewed == "1" {
        let fits = |findings: &Findings| findings.chances.len() == state.place().moves + 1;
        match decode(&kept.findings).filter(|findings| kept.game == state.source && fits(findings)) {
            Some(findings) => {
                state.review = Some(Review::of(findings));
                keep(state, effects);
            }
            None => review::begin(state, effects),
        }
    }
    match *mode {
        ["drill", position, goal] if let Ok(position) = position.parse::<Position>() => {
            modes::drill(state, position, goal.parse().ok().and_then(Tile::from_value), effects);
        }
        ["setup", code] if let Ok(board) = Board::from_code(code) => {
            modes::enter(state, Mode::Editor(Editor::new(board)), effects);
        }
        _ => modes::enter(state, Mode::Game, effects),
    }
}

/// Makes this review the one that the game's page leads back to.
pub fn keep(state: &ReplayState, effects: &mut Vec<Effect>) {
    if let Some(findings) = state.findings().filter(|_| state.place().moves > 0) {
        store(Shelf::Game, state.source.clone(), effects);
        store(Shelf::Findings, if findings.done { encode(&**findings) } else { Vec::new() }, effects);
    }
}

/// Notes the place and the mode, if they have changed.
pub fn keep_bookmark(state: &mut ReplayState, effects: &mut Vec<Effect>) {
    let name = name(state);
    let mut line = format!("{name}{} {}", state.at, u8::from(state.review.is_some()));
    _ = match &state.mode {
        Mode::Drill(drill) => write!(line, " drill {} {}", drill.position, drill.goal),
        Mode::Editor(editor) => write!(line, " setup {}", editor.board.code()),
        _ => Ok(()),
    };
    let Bookmarks(lines) = &mut state.bookmarks;
    let is_blank = state.recording.is_none() && state.mode == Mode::Game && lines.is_empty();
    if !is_blank && lines.last() != Some(&line) {
        lines.retain(|other| !other.starts_with(&name));
        lines.drain(..lines.len().saturating_sub(BOOKMARKS - 1));
        lines.push(line);
        store(Shelf::Bookmarks, format!("{VERSION}\n{}", lines.join("\n")).into_bytes(), effects);
    }
}

pub fn keep_records(Records(records): &Records, effects: &mut Vec<Effect>) {
    let mut text = VERSION.to_owned();
    for ((position, goal), Record { made, tries }) in records {
        _ = write!(text, "\n{position} {goal} {made} {tries}");
    }
    store(Shelf::Drills, text.into_bytes(), effects);
}
