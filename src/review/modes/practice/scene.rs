use coach::judge::{Analysis, Grade};
use engine::{Board, Cells, Direction, Spawn, Tile, Turn};

use super::state::{Practice, Results};
use crate::model::Snapshot;
use crate::review::model::analyses::AnalysisRequest;
use crate::review::model::scene::Scene;
use crate::review::model::session::Session;
use crate::text::{self, coach, list, sentences, t};

pub fn title(practice: &Practice) -> String {
    if practice.ended {
        return t!(practice_finished);
    }
    t!(puzzle_number, number = practice.current + 1, count = practice.count())
}

/// Returns a try's slide, with the new tile that would jam the board if there is one.
pub fn turn(board: Board, direction: Direction) -> Option<Turn> {
    let slide = board.slide(direction)?;
    let cell = slide.board.empty_cells().next()?;
    let [two, four] = [Tile::TWO, Tile::FOUR].map(|tile| Spawn { cell, tile });
    Some(Turn { slide, spawn: if slide.board.with(two)?.is_stuck() { two } else { four } })
}

pub fn scene(practice: &Practice, session: &Session) -> Scene {
    let scene = Scene::of(session.snapshot());
    let Some((board, Some(mistake))) = session.game_move(practice.at()).filter(|_| !practice.ended) else {
        return results(Scene { is_closed: true, ..scene }, practice.results);
    };
    let played = practice.tried.unwrap_or(mistake);
    let scene = Scene { played: Some(played), is_try: practice.tried.is_some(), ..scene };
    let analysis = session.analyses.get((board, Some(played)));
    let verdict = analysis.and_then(|analysis| analysis.verdict);
    let is_wrong = verdict.is_some_and(|verdict| !Practice::passes(&verdict));
    let scene = match (analysis.zip(verdict), practice.tried, practice.revealed) {
        (_, None, false) => scene.saying(t!(puzzle_heading, direction = mistake.name()), t!(puzzle)),
        (Some((analysis, _)), None, true) => answer(scene, analysis),
        (Some((analysis, verdict)), Some(_), _) if is_wrong => {
            let marked = verdict.fault.map(|fault| fault.cells).unwrap_or_default();
            let shown = if practice.revealed { scene.showing(analysis) } else { scene };
            // The second sequel would give the answer away.
            let sequels =
                analysis.sequels.iter().take(if practice.revealed { 2 } else { 1 }).cloned().collect();
            Scene { grade: Some(verdict.grade), marked, sequels, ..shown }
                .saying(t!(try_missed), coach().blame(&verdict))
        }
        (Some((analysis, verdict)), Some(_), _) => {
            let direction = played.name();
            let heading = if verdict.grade == Grade::Good {
                t!(try_good, direction = direction)
            } else {
                t!(try_best, direction = direction)
            };
            scene.showing(analysis).saying(heading, coach().comment(analysis))
        }
        _ => scene,
    };
    match turn(board, played).filter(|_| practice.is_slid) {
        Some(turn) => slid(scene, turn, is_wrong),
        None => scene,
    }
}

fn answer(scene: Scene, analysis: &Analysis) -> Scene {
    let Some(advice) = &analysis.advice else { return scene };
    Scene { marked: advice.cells(), grade: None, ..scene.showing(analysis) }
        .saying(t!(the_answer), coach().hint(advice))
}

/// Shows the board after a try. A wrong try gets the new tile that jams it, if one does.
fn slid(scene: Scene, Turn { slide, spawn }: Turn, is_wrong: bool) -> Scene {
    let jammed = slide.board.with(spawn).filter(|board| is_wrong && board.is_stuck());
    let marked = if jammed.is_some() { Cells::from_iter([spawn.cell]) } else { scene.marked.after(&slide) };
    let snapshot = Snapshot { board: jammed.unwrap_or(slide.board), ..scene.snapshot };
    Scene { snapshot, marked, moves_from: Some(slide.before), ..scene }
}

fn results(scene: Scene, Results { at_once, later, shown, missed, skipped }: Results) -> Scene {
    let counts = [
        (at_once > 0).then(|| t!(found_at_once, count = at_once)),
        (later > 0).then(|| t!(found_later, count = later)),
        (shown > 0).then(|| t!(answers_shown, count = shown)),
        (missed > 0).then(|| t!(puzzles_missed, count = missed)),
        (skipped > 0).then(|| t!(puzzles_skipped, count = skipped)),
    ];
    match at_once + later + shown + missed + skipped {
        0 => scene.saying(t!(practice_finished), t!(practice_untried)),
        seen => {
            let heading = t!(practice_found, found = at_once + later, count = seen);
            scene.saying(heading, t!(practice_tally, counts = list(counts.into_iter().flatten())))
        }
    }
}

pub fn spoken_position(practice: &Practice, session: &Session) -> String {
    if practice.tried.is_some() || practice.revealed || practice.ended {
        return String::new();
    }
    sentences([t!(said_heading, heading = title(practice)), text::board::whole(session.snapshot().board)])
}

/// Every move is analysed ahead, so that a try is judged at once.
pub fn questions(session: &Session) -> Vec<AnalysisRequest> {
    let board = session.snapshot().board;
    board.open_directions().map(|direction| (board, Some(direction))).collect()
}
