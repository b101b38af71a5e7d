//! The format of `puzzles.bin`, which `docs/formats.md` describes. Every number and every order of
//! fields is written out here, so that rearranging a type cannot change what the file means.

use coach::explain::{Point, Reason};
use engine::{Board, Cell, Cells, Direction, Spawn, Tile};

use crate::puzzle::{Puzzle, Step, Theme};

pub fn write(puzzles: &[Puzzle]) -> Vec<u8> {
    let mut file = Vec::new();
    write_list(puzzles, &mut file);
    file
}

/// Returns `None` if the file is damaged.
pub fn read(mut file: &[u8]) -> Option<Vec<Puzzle>> {
    Stored::read(&mut file).filter(|_| file.is_empty())
}

trait Stored: Sized {
    fn write(&self, file: &mut Vec<u8>);

    /// Reads a value from the start of `file`, and moves past it.
    fn read(file: &mut &[u8]) -> Option<Self>;
}

/// Stores each of these types as postcard does.
macro_rules! store_plain {
    ($($type:ty),*) => {$(
        impl Stored for $type {
            fn write(&self, file: &mut Vec<u8>) {
                file.extend(postcard::to_allocvec(self).expect("the value has a known length"));
            }

            fn read(file: &mut &[u8]) -> Option<Self> {
                let (value, rest) = postcard::take_from_bytes(file).ok()?;
                *file = rest;
                Some(value)
            }
        }
    )*};
}

/// Stores a struct as its fields, in the order given.
macro_rules! store_struct {
    ($type:ident { $($field:ident),* }) => {
        impl Stored for $type {
            fn write(&self, file: &mut Vec<u8>) {
                $(self.$field.write(file);)*
            }

            fn read(file: &mut &[u8]) -> Option<Self> {
                Some(Self { $($field: Stored::read(file)?),* })
            }
        }
    };
}

/// Stores a variant as its number, and then its fields in the order given. A variant without a number
/// is a compile error.
macro_rules! store_enum {
    ($type:ident { $($number:literal => $variant:ident $(($value:ident))? $({ $($field:ident),* })?,)* }) => {
        impl Stored for $type {
            fn write(&self, file: &mut Vec<u8>) {
                match self {
                    $(Self::$variant $(($value))? $({ $($field),* })? => {
                        u32::write(&$number, file);
                        $($value.write(file);)?
                        $($($field.write(file);)*)?
                    })*
                }
            }

            fn read(file: &mut &[u8]) -> Option<Self> {
                match u32::read(file)? {
                    $($number => {
                        $(let $value = Stored::read(file)?;)?
                        $($(let $field = Stored::read(file)?;)*)?
                        Some(Self::$variant $(($value))? $({ $($field),* })?)
                    })*
                    _ => None,
                }
            }
        }
    };
}

store_plain!(u8, u32, usize, Board, Cell, Cells, Tile);

store_struct! { Puzzle { board, theme, difficulty, steps } }
store_struct! { Step { answer, merit, faults, lookalikes, spawn } }
store_struct! { Reason { point, cells } }
store_struct! { Spawn { cell, tile } }

store_enum!(Direction {
    0 => Up,
    1 => Down,
    2 => Left,
    3 => Right,
});

store_enum!(Theme {
    0 => Survive,
    1 => KeepCorner,
    2 => WinCorner,
    3 => FreeTile,
    4 => Merge,
    5 => Prepare,
    6 => BreakRule,
});

store_enum!(Point {
    0 => Safer { better, worse },
    1 => Lasts { better, worse },
    2 => KeepsCorner(tile),
    3 => RegainsCorner(tile),
    7 => AvoidsForcedMove { tile, better, worse },
    8 => KeepsRow { tile, corner },
    9 => LocksRow(tile),
    11 => AvoidsTrap(tile),
    12 => Frees(tile),
    13 => Merges(tile),
    14 => LinesUp(tile),
    19 => MergesInCorner(tile),
    20 => ClearsWayToCorner(tile),
    21 => OnEdge(tile),
    22 => MergesPairs(pairs),
    23 => Beside(tile),
    24 => Joins { tile, other },
    25 => MergesBeside { tile, other },
    26 => MovesOnly(tile),
    27 => Gathers(tile),
    28 => RoomLater { moves, better, worse },
    29 => SetsUp { tile, moves, better, worse },
});

impl<A: Stored, B: Stored> Stored for (A, B) {
    fn write(&self, file: &mut Vec<u8>) {
        self.0.write(file);
        self.1.write(file);
    }

    fn read(file: &mut &[u8]) -> Option<Self> {
        Some((A::read(file)?, B::read(file)?))
    }
}

impl<T: Stored> Stored for Vec<T> {
    fn write(&self, file: &mut Vec<u8>) {
        write_list(self, file);
    }

    fn read(file: &mut &[u8]) -> Option<Self> {
        (0..usize::read(file)?).map(|_| T::read(file)).collect()
    }
}

fn write_list(items: &[impl Stored], file: &mut Vec<u8>) {
    items.len().write(file);
    items.iter().for_each(|item| item.write(file));
}

#[cfg(test)]
mod tests {
    use std::fmt::Debug;

    use super::*;

    const SHIPPED: &[u8] = include_bytes!("../puzzles.bin");

    fn assert_stored_as<T: Stored + Debug + PartialEq>(value: T, mut bytes: &[u8]) {
        let mut file = Vec::new();
        value.write(&mut file);
        assert_eq!(file, bytes, "{value:?}");
        assert_eq!(T::read(&mut bytes), Some(value));
    }

    /// Golden data: add to it, and never change it.
    #[test]
    fn every_variant_keeps_its_number() {
        for (direction, number) in
            [(Direction::Up, 0), (Direction::Down, 1), (Direction::Left, 2), (Direction::Right, 3)]
        {
            assert_stored_as(direction, &[number]);
        }
        for (theme, number) in [
            (Theme::Survive, 0),
            (Theme::KeepCorner, 1),
            (Theme::WinCorner, 2),
            (Theme::FreeTile, 3),
            (Theme::Merge, 4),
            (Theme::Prepare, 5),
            (Theme::BreakRule, 6),
        ] {
            assert_stored_as(theme, &[number]);
        }
        let [tile, other] = [32, 128].map(|value| Tile::from_value(value).unwrap());
        let points: [(Point, &[u8]); _] = [
            (Point::Safer { better: 90, worse: 10 }, &[0, 90, 10]),
            (Point::Lasts { better: 90, worse: 10 }, &[1, 90, 10]),
            (Point::KeepsCorner(tile), &[2, 5]),
            (Point::RegainsCorner(tile), &[3, 5]),
            (Point::AvoidsForcedMove { tile, better: 90, worse: 10 }, &[7, 5, 90, 10]),
            (Point::KeepsRow { tile, corner: other }, &[8, 5, 7]),
            (Point::LocksRow(tile), &[9, 5]),
            (Point::AvoidsTrap(tile), &[11, 5]),
            (Point::Frees(tile), &[12, 5]),
            (Point::Merges(tile), &[13, 5]),
            (Point::LinesUp(tile), &[14, 5]),
            (Point::MergesInCorner(tile), &[19, 5]),
            (Point::ClearsWayToCorner(tile), &[20, 5]),
            (Point::OnEdge(tile), &[21, 5]),
            (Point::MergesPairs(2), &[22, 2]),
            (Point::Beside(tile), &[23, 5]),
            (Point::Joins { tile, other }, &[24, 5, 7]),
            (Point::MergesBeside { tile, other }, &[25, 5, 7]),
            (Point::MovesOnly(tile), &[26, 5]),
            (Point::Gathers(tile), &[27, 5]),
            (Point::RoomLater { moves: 3, better: 90, worse: 10 }, &[28, 3, 90, 10]),
            (Point::SetsUp { tile, moves: 3, better: 90, worse: 10 }, &[29, 5, 3, 90, 10]),
        ];
        for (point, bytes) in points {
            assert_stored_as(point, bytes);
        }
    }

    #[test]
    fn the_shipped_file_is_written_the_same() {
        assert!(write(&read(SHIPPED).unwrap()) == SHIPPED);
    }

    #[test]
    fn a_damaged_file_is_refused() {
        assert_eq!(read(&SHIPPED[..SHIPPED.len() - 1]), None);
        assert_eq!(read(&[SHIPPED, &[0]].concat()), None);
        assert_eq!(Point::read(&mut &[4, 5][..]), None);
    }
}
