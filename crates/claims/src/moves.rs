//! Checks a hint, a comment or a puzzle's explanation.

use engine::{Board, Cell, Direction, Slide};

use crate::chances::{self, merges, slides, value};
use crate::sentence::Sentence;
use crate::{Flaw, Report, merits};

/// These sentences give the coach's judgement, which the rules alone cannot test.
const JUDGEMENTS: &str = r"^Move \w+\.$|about as good|was better\.$|is fine\.$|harder to play on";

/// Checks a text in favour of the `praised` move. Its praise must be false of each `refused` move, unless it
/// says what is wrong with that move.
pub fn check(text: &str, board: Board, praised: Direction, refused: &[Direction]) -> Report {
    let mut report = Report::default();
    let Some(better) = board.slide(praised).filter(|_| !text.is_empty()) else {
        report.flaws.push(Flaw::Unknown(text.into()));
        return report;
    };
    let (mut unanswered, mut has_praise) =
        (Vec::from_iter(refused.iter().filter_map(|&way| board.slide(way))), false);
    for sentence in Sentence::all(text) {
        report.flaws.extend((!sentence.names_only_tiles_of(board)).then(|| Flaw::Absent(sentence.0.into())));
        let named = sentence.direction().and_then(|way| board.slide(way));
        let blamed = named.filter(|_| sentence.has(r"^(Moving|After moving|Any move but)"));
        let merit =
            merits::KINDS.into_iter().find(|(_, pattern)| sentence.has(pattern)).map(|(kind, _)| kind);
        if sentence.has(JUDGEMENTS) {
            report.note("judgement", sentence.0, named.is_some() || sentence.direction().is_none());
        } else if let Some((kind, is_true)) = fact(sentence, &better) {
            report.note(kind, sentence.0, is_true);
        } else if let Some(worse) = blamed {
            let lack = |kind| {
                (
                    kind,
                    merits::has(kind, sentence, &better, &better)
                        && !merits::has(kind, sentence, &worse, &better),
                )
            };
            match risk(sentence, &worse, &better).or(merit.map(lack)) {
                Some((kind, is_true)) => report.note(kind, sentence.0, is_true),
                None => report.flaws.push(Flaw::Unknown(sentence.0.into())),
            }
            unanswered.retain(|other| *other != worse);
        } else if sentence.has("a better chance to") {
            has_praise = true;
            let is_less = |other: &Slide| is_sooner(&better, other, sentence.number(0));
            report.note("sets up", sentence.0, slides(board).any(|other| other != better && is_less(&other)));
            unanswered.retain(|other| !is_less(other));
        } else if let Some(kind) = merit {
            has_praise = true;
            let is_of_praised = !sentence.has("^Move ") || named == Some(better);
            report.note(kind, sentence.0, is_of_praised && merits::has(kind, sentence, &better, &better));
            unanswered.retain(|other| merits::has(kind, sentence, other, &better));
        } else {
            report.flaws.push(Flaw::Unknown(sentence.0.into()));
        }
    }
    report
        .flaws
        .extend(unanswered.iter().filter(|_| has_praise).map(|other| Flaw::Untelling(other.direction)));
    report
}

fn is_sooner(better: &Slide, other: &Slide, tile: u32) -> bool {
    let is_crowded = [better, other].iter().any(|slide| slide.board.empty_cells().count() <= 5);
    let lead = |moves| {
        chances::of_a_merge(better.board, tile, moves) - chances::of_a_merge(other.board, tile, moves)
    };
    (1..=if is_crowded { 4 } else { 3 }).any(|moves| lead(moves) > 4.0)
}

/// A figure that is not certain is shown as 1% to 99%, so it may be out by nearly one.
fn is_near(figure: f64, stated: u32) -> bool {
    (figure - f64::from(stated)).abs() < 1.0
}

/// Returns the chance that "9 times in 10" and the like stand for. Without such words, the thing is sure.
fn stated_risk(sentence: Sentence) -> u32 {
    if sentence.has("in 10") { 10 * sentence.number(0) } else { 100 }
}

/// Tests a sentence that neither praises nor blames.
fn fact(sentence: Sentence, better: &Slide) -> Option<(&'static str, bool)> {
    let (board, tile) = (better.before, sentence.number(0));
    let keeps = |slide: &Slide| {
        Cell::all()
            .any(|cell| cell.is_corner() && value(board, cell) == tile && value(slide.board, cell) >= tile)
    };
    let was_cornered = Cell::all().any(|cell| cell.is_corner() && value(board, cell) == tile);
    Some(if sentence.has("no other move is possible|the only move") {
        ("only move", slides(board).eq([*better]))
    } else if sentence.has(r"makes \d+ too") {
        ("makes too", merges(&board.slide(sentence.direction()?)?, tile / 2))
    } else if sentence.has("^Even so") {
        ("own risk", is_near(chances::of_a_jam(better.board, 1), stated_risk(sentence)))
    } else if sentence.has("^No move can save") {
        ("no way out", slides(board).all(|slide| is_near(chances::of_a_jam(slide.board, 1), 100)))
    } else if sentence.has("^No move keeps") {
        ("must leave the corner", was_cornered && !slides(board).any(|slide| keeps(&slide)))
    } else if sentence.has("worth taking your") {
        ("leaves the corner", was_cornered && !keeps(better) && slides(board).any(|slide| keeps(&slide)))
    } else {
        return None;
    })
}

/// Tests a fault that is no lack of a merit. It must be true of the worse move, and less so of the better.
fn risk(sentence: Sentence, worse: &Slide, better: &Slide) -> Option<(&'static str, bool)> {
    let number = |place| sentence.number(place);
    let exceeds = |stated: u32, figure: &dyn Fn(Board) -> f64| {
        is_near(figure(worse.board), stated) && figure(better.board) < figure(worse.board)
    };
    let in_line =
        |slide: &Slide| Vec::from_iter(sentence.line().into_iter().map(|cell| value(slide.board, cell)));
    let has_pair = |slide: &Slide| in_line(slide).windows(2).any(|pair| pair[0] == pair[1]);
    Some(if sentence.has("ends the game at once") {
        ("ends the game", exceeds(stated_risk(sentence), &|after| chances::of_a_jam(after, 1)))
    } else if sentence.has("within five moves") {
        (
            "jams soon",
            exceeds(if sentence.has("is sure") { 100 } else { number(0) }, &|after| {
                chances::of_a_jam(after, 5)
            }),
        )
    } else if sentence.has("the next move has to pull") {
        (
            "forces a move",
            exceeds(number(0), &|after| chances::that(after, |next| chances::is_forced_out(next, number(1)))),
        )
    } else if sentence.has("cuts your chance") {
        let (moves, from) = if sentence.has("on the next move") { (1, 1) } else { (number(1), 2) };
        let chance = |slide: &Slide| chances::of_a_merge(slide.board, number(0), moves);
        ("delays a merge", is_near(chance(better), number(from)) && is_near(chance(worse), number(from + 1)))
    } else if sentence.has("crowds the board") {
        let room = |slide: &Slide| chances::room(slide.board, number(0)).round() as u32;
        ("crowds the board", [room(worse), room(better)] == [number(1), number(2)])
    } else if sentence.has("leaves a gap in") {
        ("leaves a gap", in_line(worse).contains(&0) && !in_line(better).contains(&0))
    } else if sentence.has("leaves a pair in") {
        ("leaves a pair", has_pair(worse) && !has_pair(better))
    } else {
        return None;
    })
}

#[cfg(test)]
mod tests {
    use engine::Direction::{Down, Left, Right, Up};

    use super::*;

    fn flaws(text: &str, praised: Direction, refused: &[Direction]) -> Vec<Flaw> {
        check(text, Board::from_code("0000100032209750").unwrap(), praised, refused).flaws
    }

    #[test]
    fn praise_that_fits_a_refused_move_needs_a_word_against_that_move() {
        let praise = "Move left to keep your 512 in its corner.";
        assert_eq!(flaws(praise, Left, &[Up, Right]), []);
        let shared = "Move left to merge two 4s.";
        assert_eq!(flaws(shared, Left, &[Up, Right]), [Flaw::Untelling(Right)]);
        assert_eq!(
            flaws(&format!("{shared} Moving right pulls your 512 out of its corner."), Left, &[Up, Right]),
            []
        );
    }

    #[test]
    fn a_false_an_absent_and_an_unknown_claim_are_each_found() {
        for text in [
            "It merges 2 pairs at once.",
            "Moving up ends the game at once 1 time in 10.",
            "After moving up, the risk of a jam within five moves is 20%.",
            "Moving right pulls your 128 out of the bottom row.",
            "Moving up leaves a pair in the left column.",
            "It was the only move.",
        ] {
            assert_eq!(flaws(text, Left, &[]), [Flaw::False(text.into())]);
        }
        assert!(matches!(flaws("It merges two 128s.", Left, &[])[..], [Flaw::Absent(_), Flaw::False(_)]));
        assert!(matches!(flaws("It looks nice.", Left, &[])[..], [Flaw::Unknown(_)]));
        assert!(matches!(flaws("Move down.", Down, &[])[..], [Flaw::Unknown(_)]));
    }
}
