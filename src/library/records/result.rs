//! The result of a finished run.

use engine::{Game, Tile};
use saved::Help;

use super::list::lines;

/// This many first moves tell a run from another with the same start.
const KEY_MOVES: usize = 30;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PastResult {
    pub key: String,
    /// The player's own date, as in 20261225.
    pub date: u32,
    pub score: u32,
    pub largest: Tile,
    pub autoplay: bool,
    pub help: Help,
}

/// Returns the key of a run's records. It stays the same as the run goes on, and after a late Undo.
pub fn key(game: &Game) -> String {
    let (start, moves) = (game.start(), game.played().iter().take(KEY_MOVES));
    let moves = moves.fold(1_u64, |digits, &direction| 4 * digits + direction as u64);
    format!(
        "{}.{}.{moves}",
        start.seed,
        start.position.map(|position| position.to_string()).unwrap_or_default()
    )
}

impl PastResult {
    pub fn line(&self) -> String {
        let Self { key, date, score, largest, autoplay, help } = self;
        let flags = [*autoplay, help.complete, help.coach, help.undo].map(u32::from);
        format!("{key} {date} {score} {largest} {} {} {} {}", flags[0], flags[1], flags[2], flags[3])
    }

    /// Skips any line that cannot be read.
    pub fn all(text: &str) -> Vec<Self> {
        lines(text).filter_map(Self::read).collect()
    }

    fn read(line: &str) -> Option<Self> {
        let (key, numbers) = line.split_once(' ')?;
        let numbers: Vec<u32> = numbers.split(' ').map(|field| field.parse().ok()).collect::<Option<_>>()?;
        let [date, score, largest, autoplay, complete, coach, undo] = numbers[..] else { return None };
        let help = Help { complete: complete == 1, coach: coach == 1, undo: undo == 1 };
        Some(Self {
            key: key.into(),
            date,
            score,
            largest: Tile::from_value(largest)?,
            autoplay: autoplay == 1,
            help,
        })
    }
}

#[cfg(test)]
mod tests {
    use saved::Run;

    use super::*;

    /// Golden data: add to it, and never change it.
    #[test]
    fn version_1_opens_and_is_written_the_same() {
        let line = "42..419 20261225 5480 512 0 1 0 1";
        let [result] = &PastResult::all(&format!("1\n{line}\nbroken 1 <b>"))[..] else { panic!() };
        assert_eq!((result.date, result.score, result.largest.value()), (20_261_225, 5480, 512));
        assert_eq!(
            (result.autoplay, result.help, &*result.line()),
            (false, Help { undo: true, ..Help::NONE }, line)
        );
        let run: Run = "1.42.0.0.0.0.4.4.yC.82193d75".parse().unwrap();
        assert_eq!(key(&run.game), "42..398");
    }
}
