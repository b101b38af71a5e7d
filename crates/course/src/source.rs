//! Reads the lessons' TOML files and the puzzles' file. `docs/learn.md` describes the former.

use anyhow::{Context, Result, bail, ensure};
use coach::review::Habit;
use engine::{Board, CELLS, Cell, Direction, Spawn, Tile};
use serde::Deserialize;

use crate::{
    Course, Demonstration, Endgame, Exercise, Goal, Group, Lesson, Practice, Rules, Theme, puzzle_file,
};

/// There is one file for each of [`Group::ALL`].
const LESSONS: [&str; 4] = [
    include_str!("../lessons/to-512.toml"),
    include_str!("../lessons/to-2048.toml"),
    include_str!("../lessons/to-8192.toml"),
    include_str!("../lessons/beyond.toml"),
];
const PUZZLES: &[u8] = include_bytes!("../puzzles.bin");

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    lesson: Vec<WrittenLesson>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenLesson {
    id: String,
    practice: String,
    demonstration: WrittenDemonstration,
    exercise: Vec<WrittenExercise>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenDemonstration {
    board: String,
    moves: Vec<Direction>,
    falls: Vec<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenExercise {
    board: String,
    falls: Vec<String>,
    goal: String,
    hold: Option<u32>,
    #[serde(default)]
    never_forced: bool,
    par: usize,
}

impl Course {
    /// Returns the course that this release ships.
    pub fn shipped() -> Result<Self> {
        let mut lessons = Vec::new();
        for (group, text) in Group::ALL.into_iter().zip(LESSONS) {
            lessons.extend(Lesson::read_all(group, text).with_context(|| format!("in {}.toml", group.id()))?);
        }
        Ok(Self { lessons, puzzles: puzzle_file::read(PUZZLES).context("puzzles.bin is damaged")? })
    }
}

impl Lesson {
    /// Reads the lessons of one TOML file.
    pub fn read_all(group: Group, text: &str) -> Result<Vec<Self>> {
        let read = |written: &WrittenLesson| {
            lesson(group, written).with_context(|| format!("in the lesson {}", written.id))
        };
        toml::from_str::<File>(text)?.lesson.iter().map(read).collect()
    }
}

fn lesson(group: Group, written: &WrittenLesson) -> Result<Lesson> {
    let shown = &written.demonstration;
    let demonstration = Demonstration {
        board: board(&shown.board)?,
        moves: shown.moves.clone(),
        falls: falls(&shown.falls)?,
    };
    let exercises = written.exercise.iter().map(exercise).collect::<Result<_>>()?;
    Ok(Lesson {
        id: written.id.clone(),
        group,
        demonstration,
        exercises,
        practice: practice(&written.practice)?,
    })
}

fn practice(text: &str) -> Result<Practice> {
    let practice = match text.split_once(' ').unwrap_or_default() {
        ("puzzles", id) => Theme::ALL.into_iter().find(|theme| theme.id() == id).map(Practice::Puzzles),
        ("game", id) => Habit::every().find(|habit| habit.id() == id).map(Practice::Game),
        ("endgame", name) => Endgame::read(name).map(Practice::Endgame),
        _ => None,
    };
    practice.with_context(|| format!("“{text}” names no theme, habit or endgame"))
}

fn exercise(written: &WrittenExercise) -> Result<Exercise> {
    let hold = written.hold.map(|value| tile(&value.to_string())).transpose()?;
    Ok(Exercise {
        board: board(&written.board)?,
        falls: falls(&written.falls)?,
        goal: goal(&written.goal)?,
        rules: Rules { hold, never_forced: written.never_forced },
        par: written.par,
    })
}

fn board(text: &str) -> Result<Board> {
    let words = Vec::from_iter(text.split_whitespace().filter(|&word| word != "/"));
    ensure!(words.len() == CELLS, "a board has {CELLS} cells, and “{text}” has {}", words.len());
    let mut board = Board::default();
    for (cell, word) in Cell::all().zip(words).filter(|&(_, word)| word != ".") {
        board[cell] = Some(tile(word)?);
    }
    Ok(board)
}

fn falls(written: &[String]) -> Result<Vec<Spawn>> {
    let fall = |text: &String| match text.split_once(' ') {
        Some((value @ ("2" | "4"), place)) => Ok(Spawn { tile: tile(value)?, cell: cell(place)? }),
        _ => bail!("a new tile is a 2 or a 4 and a cell, as in “2 r1c4”, and not “{text}”"),
    };
    written.iter().map(fall).collect()
}

fn goal(text: &str) -> Result<Goal> {
    Ok(match Vec::from_iter(text.split_whitespace())[..] {
        ["make", value] => Goal::Make(tile(value)?),
        ["put", value, place] => Goal::Put(tile(value)?, cell(place)?),
        ["corner"] => Goal::Corner,
        ["lock"] => Goal::Lock,
        ["pairs", count] => Goal::Pairs(count.parse().with_context(|| format!("“{count}” is not a number"))?),
        ["last"] => Goal::Last,
        _ => bail!("“{text}” is not a goal"),
    })
}

fn tile(word: &str) -> Result<Tile> {
    word.parse().ok().and_then(Tile::from_value).with_context(|| format!("“{word}” is not a tile"))
}

fn cell(word: &str) -> Result<Cell> {
    let is_named = |cell: &Cell| word == format!("r{}c{}", cell.row() + 1, cell.column() + 1);
    Cell::all().find(is_named).with_context(|| format!("“{word}” is not a cell, such as r4c1"))
}
