//! Checks what is said to have ended a game.

use engine::{Board, Cell, Direction};

use crate::chances::{self, value};
use crate::sentence::Sentence;
use crate::{Flaw, Report, check};

/// `moves` pairs each board with the move made on it, and `last` is the jammed board.
pub fn check_ending(text: &str, moves: &[(Board, Direction)], last: Board) -> Report {
    let mut report = Report::default();
    let sentences = Vec::from_iter(Sentence::all(text));
    let numbered = sentences.iter().find(|sentence| sentence.has(r"(from move|^Move) \d"));
    let at = numbered.map_or(moves.len(), |sentence| sentence.number(0) as usize).wrapping_sub(1);
    let Some(slide) = moves.get(at).and_then(|&(board, played)| board.slide(played)) else {
        report.flaws.push(Flaw::False(text.into()));
        return report;
    };
    let (next, left) = (moves.get(at + 1).map_or(last, |&(board, _)| board), (moves.len() - at - 1) as u32);
    let new_tile = Cell::all()
        .filter(|&cell| slide.board[cell].is_none())
        .map(|cell| value(next, cell))
        .max()
        .unwrap_or(0);
    let risk = |board: Board| chances::of_a_jam(board, 1).round() as u32;
    let better = sentences.last().and_then(|sentence| sentence.direction());

    for &sentence in &sentences {
        let number = |place| sentence.number(place);
        let is_of_move = sentence.direction() == Some(slide.direction);
        let (kind, is_true) = if sentence.has("was sure to end the game") {
            ("fatal move", is_of_move && risk(slide.board) == 100 && number(0) == new_tile)
        } else if sentence.has(r"took a \d+% risk") {
            ("fatal move", is_of_move && [number(0), number(1)] == [risk(slide.board), new_tile])
        } else if sentence.has("was safe|risk of only|smaller risk") {
            let other = sentence.direction().and_then(|way| slide.before.slide(way));
            (
                "safer move",
                other.is_some_and(|other| risk(other.board) == number(0) && number(0) < risk(slide.board)),
            )
        } else if sentence.has("the turning point|lost at your last move") {
            ("turning point", number(1) == left)
        } else if sentence.has("landed in a bad place") {
            ("unlucky tile", [number(1), number(2)] == [new_tile, left])
        } else if sentence.has("jammed (it|the board)") {
            let is_least = chances::slides(slide.before).all(|other| risk(other.board) >= risk(slide.board));
            ("last tile", number(0) == new_tile && (is_least || sentence.has("was sound")))
        } else if sentence.has("^That happens") {
            ("rare tile", risk(slide.board) == 10)
        } else if sentence.has("^It was bad luck|was better") {
            ("judgement", true)
        } else if let Some(better) = better {
            let blame = check(sentence.0, slide.before, better, &[]);
            // A risk that did not come true has ended nothing.
            let came_true = match blame.kinds[..] {
                ["ends the game"] => left == 0,
                ["jams soon"] => left < 5,
                ["forces a move"] => left == 0 || chances::is_forced_out(next, number(1)),
                _ => true,
            };
            report.flaws.extend(blame.flaws);
            ("cause", is_of_move && came_true)
        } else {
            report.flaws.push(Flaw::Unknown(sentence.0.into()));
            continue;
        };
        report.note(kind, sentence.0, is_true && last.is_stuck());
    }
    report
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wrong_risk_or_a_wrong_number_is_found() {
        let [before, last] =
            ["679a367415211312", "679a367425211312"].map(|code| Board::from_code(code).unwrap());
        let flaws = |text: &str| check_ending(text, &[(before, Direction::Up)], last).flaws.len();
        let words =
            "Your last move, up, took a 90% risk, and a new 2 jammed the board. Moving down was safe.";
        assert_eq!(
            [
                words,
                &words.replace("90", "10"),
                "Move 0 was the turning point, and the game ended 1 move later."
            ]
            .map(flaws),
            [0, 1, 1]
        );
    }
}
