//! The comment on the board on show.

use coach::{Analysis, Grade, Verdict, percent};
use engine::{Direction, PositionError, Tile};

use crate::model::replay::{Comment, Ending, Flaw, Practice, Results, Scene};
use crate::text::numbers::counted;

fn graded(analysis: &Analysis, verb: &str) -> String {
    let words = |verdict: Verdict| format!("{}: you {verb} {}", verdict.grade.name(), verdict.played.name());
    analysis.verdict.map(words).unwrap_or_default()
}

pub fn heading(scene: &Scene) -> String {
    match &scene.comment {
        Comment::NoGame => "No game is open".into(),
        Comment::NotReviewed => "What would the coach say?".into(),
        Comment::Waiting(_) => String::new(),
        Comment::Racing => "Playing".into(),
        Comment::Played(analysis, _) => graded(analysis, "played"),
        Comment::Advised(_) => format!("Best here: {}", scene.best.map_or("", Direction::name)),
        Comment::Stuck(_) => "Game over".into(),
        Comment::Tried(analysis) => graded(analysis, "tried"),
        Comment::Puzzle(mistake) => format!("You played {} here", mistake.name()),
        Comment::Missed(verdict) => format!("Not {}: try again", verdict.played.name()),
        Comment::Answered(Analysis { verdict: Some(verdict), .. }) if Practice::passes(verdict) => {
            let rank = if verdict.grade == Grade::Good { "about as good as the best" } else { "the best" };
            format!("Yes: {} is {rank}", verdict.played.name())
        }
        Comment::Answered(analysis) => graded(analysis, "tried"),
        Comment::PracticeOver(results) => {
            format!("You found {} of {}", results.at_once + results.later, results.puzzles)
        }
        Comment::AwaitingTile => "Where did the new tile land?".into(),
        Comment::Flaw(Flaw::Unplayable(PositionError::NoTile)) => "The board is empty".into(),
        Comment::Flaw(Flaw::Unplayable(_)) => "This board is impossible".into(),
        Comment::Flaw(Flaw::LoneTile | Flaw::NoNewTile) => "No game shows this board".into(),
        Comment::Drilling(goal) => format!("Make {goal}"),
        Comment::DrillOver(Ending::Stuck, _) => "No move is left".into(),
        Comment::DrillOver(_, goal) => format!("You made {goal}!"),
    }
}

pub fn words(scene: &Scene) -> String {
    match &scene.comment {
        Comment::NoGame => "Import a game to see it here, or set up a board.".into(),
        Comment::NotReviewed => "Review grades every move, and finds the habit that cost most.".into(),
        Comment::Waiting(Some(percent)) => format!("Loading the coach: {percent}%"),
        Comment::Waiting(None) => String::new(),
        Comment::Racing => "Pause to see what the coach says.".into(),
        Comment::Played(analysis, Some(luck)) => format!("{analysis} Then came bad luck. {luck}"),
        Comment::Tried(analysis) if scene.snapshot.board.is_stuck() => {
            format!("{analysis} Now no move is left.")
        }
        Comment::Played(analysis, None)
        | Comment::Advised(analysis)
        | Comment::Tried(analysis)
        | Comment::Answered(analysis) => analysis.to_string(),
        Comment::Stuck(Some(luck)) => format!("That was bad luck. {luck}"),
        Comment::Stuck(None) => "No move changes this board.".into(),
        Comment::Puzzle(_) => "Another move keeps more of your chances. Swipe, or press a direction.".into(),
        Comment::Missed(verdict) => verdict.blame(),
        Comment::PracticeOver(results) => tally(*results),
        Comment::AwaitingTile => "Tap its cell, once for a 2 and twice for a 4.".into(),
        Comment::Flaw(Flaw::Unplayable(PositionError::NoTile)) => {
            "It needs a tile. Tap a cell to add one.".into()
        }
        Comment::Flaw(Flaw::Unplayable(_)) => {
            format!(
                "Its tiles could merge into more than {}, the largest there is. Take one away.",
                Tile::LARGEST
            )
        }
        Comment::Flaw(Flaw::LoneTile) => {
            "A game always has two tiles or more. You can still play from it.".into()
        }
        Comment::Flaw(Flaw::NoNewTile) => {
            "Every move ends with a new 2 or 4, and it has none. You can still play from it.".into()
        }
        Comment::Drilling(_) => {
            "Swipe, or press a direction. Turn on the coach to have each move judged.".into()
        }
        Comment::DrillOver(Ending::Made, _) => {
            format!("It took {}. Can you do it again?", counted(scene.snapshot.tally.moves, "move"))
        }
        Comment::DrillOver(Ending::MadeWithUndo, _) => {
            "A try with Undo counts as missed. Now make it without.".into()
        }
        Comment::DrillOver(Ending::Stuck, _) => "Try again with fresh tiles, or review this try.".into(),
    }
}

fn tally(Results { at_once, later, shown, puzzles }: Results) -> String {
    let skipped = puzzles - at_once - later - shown;
    let others = [(later, "at a later try"), (shown, "shown"), (skipped, "skipped")];
    let others =
        others.into_iter().filter(|&(count, _)| count > 0).map(|(count, how)| format!(", {count} {how}"));
    format!("{at_once} at the first try{}.", others.collect::<String>())
}

/// What the four numbers are.
pub fn caption(scene: &Scene) -> String {
    let Some(odds) = scene.odds else { return String::new() };
    let is_top =
        scene.best.and_then(|best| odds.of(best)).is_none_or(|best| percent(best) == percent(odds.top()));
    match scene.comment {
        Comment::Tried(_) => format!("Next move’s chance to make {}", odds.goal),
        _ if is_top => format!("Chance to make {}", odds.goal),
        _ => format!("Chance to make {}. Style settles a near tie.", odds.goal),
    }
}

/// A direction's number, or why it has none.
pub fn direction(scene: &Scene, direction: Direction) -> String {
    match scene.odds.and_then(|odds| odds.of(direction)) {
        _ if scene.snapshot.board.slide(direction).is_none() => "blocked".into(),
        Some(chance) => format!("{}%", percent(chance)),
        None => String::new(),
    }
}

/// The comment for a screen reader, unless it would only repeat itself at every move.
pub fn spoken(scene: &Scene) -> String {
    match scene.comment {
        Comment::NotReviewed | Comment::Waiting(_) => String::new(),
        Comment::Drilling(_) if scene.snapshot.tally.moves > 0 => String::new(),
        _ => {
            let heading = heading(scene);
            let stop = if heading.ends_with(['!', '?']) { "" } else { "." };
            let lead = if matches!(scene.comment, Comment::Played(..)) { "From here. " } else { "" };
            let odds = scene.odds.map(|odds| format!(" {}", odds.sentence(scene.best))).unwrap_or_default();
            format!("{lead}{heading}{stop} {}{odds}", words(scene))
        }
    }
}
