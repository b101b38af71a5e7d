//! Finds the numbers, the direction and the row or column in a sentence.

use std::cell::RefCell;
use std::collections::HashMap;

use engine::{Board, Cell, Direction};
use regex::Regex;

thread_local! {
    static COMPILED: RefCell<HashMap<&'static str, Regex>> = RefCell::default();
}

fn with<T>(pattern: &'static str, read: impl FnOnce(&Regex) -> T) -> T {
    COMPILED.with_borrow_mut(|all| {
        read(all.entry(pattern).or_insert_with(|| Regex::new(pattern).expect("it is valid")))
    })
}

#[derive(Clone, Copy)]
pub struct Sentence<'a>(pub &'a str);

impl<'a> Sentence<'a> {
    pub fn all(text: &'a str) -> impl Iterator<Item = Self> {
        text.split_inclusive('.').map(str::trim).map(Self)
    }

    pub fn has(self, pattern: &'static str) -> bool {
        with(pattern, |pattern| pattern.is_match(self.0))
    }

    /// Returns the number at that place among its numbers, or 0.
    pub fn number(self, place: usize) -> u32 {
        self.0
            .split(|symbol: char| !symbol.is_ascii_digit())
            .filter_map(|digits| digits.parse().ok())
            .nth(place)
            .unwrap_or(0)
    }

    /// Returns the first move that it names.
    pub fn direction(self) -> Option<Direction> {
        let mut words = self.0.split(|symbol: char| !symbol.is_alphabetic());
        words.find_map(|word| Direction::ALL.into_iter().find(|way| way.name() == word))
    }

    /// Returns the cells of the row or column that it names, in order.
    pub fn line(self) -> Vec<Cell> {
        let is_named = |cell: &Cell| {
            let lines = [
                ("top row", cell.row() == 0),
                ("bottom row", cell.row() == 3),
                ("left column", cell.column() == 0),
                ("right column", cell.column() == 3),
            ];
            lines.into_iter().any(|(name, holds)| holds && self.0.contains(name))
        };
        Cell::all().filter(is_named).collect()
    }

    /// Returns whether the board has each tile that is spoken of as being there.
    pub fn names_only_tiles_of(self, board: Board) -> bool {
        with(r"(two|your|a second) (\d+)", |named| {
            named.captures_iter(self.0).all(|found| {
                let count = board.tiles().filter(|(_, tile)| tile.to_string() == found[2]).count();
                count >= if &found[1] == "two" { 2 } else { 1 }
            })
        })
    }
}
