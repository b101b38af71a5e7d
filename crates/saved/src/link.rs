//! The run link, version 1, which is ten fields separated by dots. See `docs/formats.md`.

use std::fmt;
use std::str::FromStr;

use crc::{CRC_32_ISO_HDLC, Crc};
use engine::{Action, Direction, Seed, Start, Tally};

use crate::{Help, LinkError, MAX_MOVES, Run, run};

const VERSION: u32 = 1;
const SYMBOLS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const MOVES_A_SYMBOL: usize = 3;
/// The value of the position field when the opening tiles come from the seed.
const DEALT: &str = "0";
const CONTINUED: u32 = 1;
const ASSISTED: u32 = 2;
const HELP_COMPLETE: u32 = 4;
const COACHED: u32 = 8;
const UNDONE: u32 = 16;
const FLAGS_FIELD: usize = 5;
const CHECKSUM_DIGITS: usize = 8;

/// Returns the CRC-32 of a text, as eight hex digits.
pub fn checksum(text: &str) -> String {
    static CRC: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);
    let sum = CRC.checksum(text.as_bytes());
    (0..CHECKSUM_DIGITS).rev().filter_map(|digit| char::from_digit(sum >> (4 * digit) & 15, 16)).collect()
}

fn pack(moves: &[Direction]) -> String {
    let symbol =
        |group: &[Direction]| group.iter().rev().fold(0, |bits, &direction| bits << 2 | direction as usize);
    moves.chunks(MOVES_A_SYMBOL).map(|group| char::from(SYMBOLS[symbol(group)])).collect()
}

fn unpack(symbols: &str, count: usize) -> Option<Vec<Direction>> {
    let mut moves = Vec::new();
    for symbol in symbols.bytes() {
        let bits = SYMBOLS.iter().position(|&known| known == symbol)?;
        for place in 0..MOVES_A_SYMBOL {
            moves.push(Direction::ALL[bits >> (2 * place) & 3]);
        }
    }
    moves.truncate(count);
    (symbols.len() == count.div_ceil(MOVES_A_SYMBOL)).then_some(moves)
}

fn number(field: &str) -> Result<u32, LinkError> {
    field.parse().ok().and_then(|Seed(number)| number.try_into().ok()).ok_or(LinkError::NotARun)
}

impl fmt::Display for Run {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.link(Help::default()))
    }
}

impl Help {
    /// Returns the help that a link records. `link` is the value that follows `run=`.
    pub fn of_link(link: &str) -> Self {
        let flags = link.split('.').nth(FLAGS_FIELD).and_then(|flags| number(flags).ok()).unwrap_or(0);
        Self { complete: flags & HELP_COMPLETE != 0, coach: flags & COACHED != 0, undo: flags & UNDONE != 0 }
    }
}

impl Run {
    /// Returns the value that follows `run=` in a link that also records the run's help.
    pub fn link(&self, help: Help) -> String {
        let game = &self.game;
        let flags = [
            (game.continued(), CONTINUED),
            (self.assisted, ASSISTED),
            (help.complete, HELP_COMPLETE),
            (help.coach, COACHED),
            (help.undo, UNDONE),
        ];
        let Start { seed, position, carried } = game.start();
        let body = format!(
            "{VERSION}.{seed}.{}.{}.{}.{}.{}.{}.{}",
            position.map_or_else(|| DEALT.into(), String::from),
            carried.score,
            carried.moves,
            flags.into_iter().map(|(is_set, flag)| u32::from(is_set) * flag).sum::<u32>(),
            game.undo_depth(),
            game.played().len(),
            pack(game.played()),
        );
        format!("{body}.{}", checksum(&body))
    }
}

impl FromStr for Run {
    type Err = LinkError;

    fn from_str(text: &str) -> Result<Self, LinkError> {
        let fields: Vec<&str> = text.splitn(10, '.').collect();
        match number(fields[0]) {
            Ok(VERSION) => {}
            Ok(version) if version > VERSION => return Err(LinkError::NewerVersion(version)),
            _ if text.is_empty() => return Err(LinkError::Cut),
            _ => return Err(LinkError::NotARun),
        }
        if fields.get(8).is_some_and(|moves| moves.len() > MAX_MOVES.div_ceil(MOVES_A_SYMBOL)) {
            return Err(LinkError::TooManyMoves);
        }
        let [_, seed, position, score, moves, flags, undo_depth, count, symbols, sum] = fields[..] else {
            return Err(LinkError::Cut);
        };
        if sum.len() < CHECKSUM_DIGITS {
            return Err(LinkError::Cut);
        }
        if text.get(..text.len() - sum.len() - 1).map(checksum).as_deref() != Some(sum) {
            return Err(LinkError::Changed);
        }

        let start = Start {
            seed: seed.parse().map_err(LinkError::Seed)?,
            position: (position != DEALT)
                .then(|| position.parse())
                .transpose()
                .map_err(LinkError::Position)?,
            carried: Tally { score: number(score)?, moves: number(moves)? },
        };
        let (flags, count) = (number(flags)?, number(count)? as usize);
        if count > MAX_MOVES {
            return Err(LinkError::TooManyMoves);
        }
        let mut game = run::replay(start, &unpack(symbols, count).ok_or(LinkError::NotARun)?)?;
        if flags & CONTINUED != 0 {
            game.apply(Action::Continue);
        }
        Ok(Self { game: game.with_undo_depth(number(undo_depth)? as usize), assisted: flags & ASSISTED != 0 })
    }
}
