use coach::{Analysis, Grade};

use super::state::{Practice, Results};
use crate::model::replay::{Scene, Session};
use crate::modes::comments;
use crate::text::{list, t};

pub fn title(practice: &Practice) -> String {
    if practice.ended {
        return t!(practice_finished);
    }
    t!(puzzle_number, number = practice.current + 1, count = practice.results.puzzles)
}

pub fn scene(practice: &Practice, session: &Session) -> Scene {
    let scene = Scene::of(session.snapshot());
    let Some((board, Some(mistake))) = session.game_move(practice.at()).filter(|_| !practice.ended) else {
        return results(scene, practice.results);
    };
    let played = practice.tried.unwrap_or(mistake);
    let scene = Scene { played: Some(played), is_try: practice.tried.is_some(), ..scene };
    match (session.analyses.get((board, Some(played))), practice.tried, practice.revealed) {
        (_, None, false) => scene.saying(t!(puzzle_heading, direction = mistake.name()), t!(puzzle)),
        (Some(analysis), None, true) => comments::on_played(scene, analysis, None),
        (Some(analysis), Some(_), true) => {
            scene.showing(analysis).saying(answered(analysis), analysis.to_string())
        }
        (Some(analysis @ Analysis { verdict: Some(verdict), .. }), Some(_), false) => {
            let without_answer = Scene { odds: None, best: None, ..scene.showing(analysis) };
            without_answer.saying(t!(try_missed, direction = played.name()), verdict.blame())
        }
        _ => scene,
    }
}

/// Returns the heading for a try, once the answer may be told.
fn answered(analysis: &Analysis) -> String {
    match analysis.verdict.filter(Practice::passes) {
        Some(verdict) if verdict.grade == Grade::Good => t!(try_good, direction = verdict.played.name()),
        Some(verdict) => t!(try_best, direction = verdict.played.name()),
        None => comments::tried_heading(analysis),
    }
}

fn results(scene: Scene, Results { at_once, later, shown, puzzles }: Results) -> Scene {
    let skipped = puzzles - at_once - later - shown;
    let counts = [
        Some(t!(found_at_once, count = at_once)),
        (later > 0).then(|| t!(found_later, count = later)),
        (shown > 0).then(|| t!(answers_shown, count = shown)),
        (skipped > 0).then(|| t!(puzzles_skipped, count = skipped)),
    ];
    let heading = t!(practice_found, found = at_once + later, count = puzzles);
    scene.saying(heading, t!(practice_tally, counts = list(counts.into_iter().flatten())))
}
