//! What is on show: the board, what is drawn on it, and the comment. It follows from the state.

use coach::{Analysis, BadLuck, Cells, Grade, Odds, Verdict};
use engine::{Board, Direction, Game, Tile};

use super::analyses::Subject;
use super::drill::{Ending, take_back};
use super::editor::{Editor, Flaw};
use super::practice::{Practice, Results};
use super::state::{Mode, ReplayState};
use crate::model::snapshot::Snapshot;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scene {
    pub snapshot: Snapshot,
    /// These two are `None` until the coach has answered, and while they would give an answer away.
    pub odds: Option<Odds>,
    pub best: Option<Direction>,
    /// The move made from this board.
    pub played: Option<Direction>,
    /// That of the move that the comment is on.
    pub grade: Option<Grade>,
    pub marked: Cells,
    pub comment: Comment,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Comment {
    #[default]
    NoGame,
    NotReviewed,
    /// With the percentage of the coach that has arrived, while it is on its way.
    Waiting(Option<u8>),
    Racing,
    /// The game's move from this board, and the tile that then fell if it was unlucky.
    Played(Analysis, Option<BadLuck>),
    /// A board that no move was made from.
    Advised(Analysis),
    /// With the tile that ended the game, if it was unlucky.
    Stuck(Option<BadLuck>),
    /// The player's own move that led to this board.
    Tried(Analysis),
    /// With the move that was the mistake.
    Puzzle(Direction),
    Missed(Verdict),
    /// A try at a puzzle, once its answer may be told.
    Answered(Analysis),
    PracticeOver(Results),
    AwaitingTile,
    Flaw(Flaw),
    Drilling(Tile),
    DrillOver(Ending, Tile),
}

impl Scene {
    pub const fn is_waiting(&self) -> bool {
        matches!(self.comment, Comment::Waiting(_))
    }

    fn saying(self, comment: Comment) -> Self {
        Self { comment, ..self }
    }

    /// With the numbers and the best move, and the grade and the tiles that the comment will be on.
    fn showing(self, analysis: &Analysis) -> Self {
        let advice = analysis.advice.as_ref();
        Self {
            odds: advice.map(|advice| advice.odds),
            best: advice.map(|advice| advice.direction),
            grade: analysis.verdict.map(|verdict| verdict.grade),
            marked: analysis.cells(),
            ..self
        }
    }
}

/// The board before a game's latest move, and that move.
fn latest_move(game: &Game) -> Option<Subject> {
    let mut before = game.clone();
    take_back(&mut before).then(|| (before.board(), game.played().last().copied()))
}

impl ReplayState {
    pub fn scene(&self) -> Scene {
        let waiting = Comment::Waiting(self.coach.loading());
        let scene = Scene { snapshot: self.snapshot(), comment: waiting, ..Scene::default() };
        match &self.mode {
            Mode::Game => self.game_scene(scene),
            Mode::WhatIf(run) => self.line_scene(scene, &run.game),
            Mode::Practice(practice) => self.practice_scene(scene, practice),
            Mode::Editor(editor) => self.editor_scene(scene, editor),
            Mode::Drill(drill) => match drill.ending {
                Some(ending) => scene.saying(Comment::DrillOver(ending, drill.goal)),
                None if drill.coached => self.line_scene(scene, &drill.game),
                None => scene.saying(Comment::Drilling(drill.goal)),
            },
        }
    }

    pub fn snapshot(&self) -> Snapshot {
        let frame = self.recording.as_ref().map(|recording| recording.at(self.at));
        match (&self.mode, frame) {
            (Mode::WhatIf(run), _) => (&run.game).into(),
            (Mode::Drill(drill), _) => (&drill.game).into(),
            (Mode::Editor(editor), _) => Snapshot { board: editor.board, ..Snapshot::default() },
            (_, Some(frame)) => Snapshot { board: frame.board, tally: frame.tally, ..Snapshot::default() },
            (_, None) => Snapshot::default(),
        }
    }

    /// The analyses that the scene needs, and then those that the next one is likely to.
    pub(super) fn wanted(&self) -> Vec<Subject> {
        let board = self.snapshot().board;
        let line = |game| latest_move(game).into_iter().chain([(board, None)]).collect();
        match &self.mode {
            _ if self.coach_failed || self.is_racing() => Vec::new(),
            Mode::Game if self.review.is_some() => {
                let near = [Some(self.at), Some(self.at + 1), self.at.checked_sub(1), self.next_mistake()];
                near.into_iter().filter_map(|at| self.game_move(at?)).collect()
            }
            Mode::WhatIf(run) => line(&run.game),
            Mode::Drill(drill) if drill.coached => line(&drill.game),
            Mode::Practice(_) => board.open_directions().map(|way| (board, Some(way))).collect(),
            Mode::Editor(editor) if !editor.awaits_tile && editor.flaw().is_none() => vec![(board, None)],
            _ => Vec::new(),
        }
    }

    /// The game's board after `at` moves, and the move made from it.
    pub(super) fn game_move(&self, at: usize) -> Option<Subject> {
        let frames = self.recording.as_ref()?.frames();
        let played = frames.get(at + 1).and_then(|next| next.step).map(|(direction, _)| direction);
        Some((frames.get(at)?.board, played))
    }

    fn bad_luck(&self, at: usize) -> Option<BadLuck> {
        self.findings()?.bad_luck.iter().find(|&&(unlucky, _)| unlucky == at).map(|&(_, luck)| luck)
    }

    fn game_scene(&self, scene: Scene) -> Scene {
        let Some((board, played)) = self.game_move(self.at) else { return Scene::default() };
        match self.analyses.get((board, played)) {
            _ if self.review.is_none() => scene.saying(Comment::NotReviewed),
            _ if self.is_racing() => scene.saying(Comment::Racing),
            _ if played.is_none() => self.advised(scene, board),
            Some(analysis) => Scene { played, ..scene.showing(analysis) }
                .saying(Comment::Played(analysis.clone(), self.bad_luck(self.at))),
            None => Scene { played, ..scene },
        }
    }

    fn advised(&self, scene: Scene, board: Board) -> Scene {
        let last_tile = self.at.checked_sub(1).filter(|_| self.mode == Mode::Game);
        match self.analyses.get((board, None)) {
            _ if board.is_stuck() => scene.saying(Comment::Stuck(last_tile.and_then(|at| self.bad_luck(at)))),
            Some(analysis) => scene.showing(analysis).saying(Comment::Advised(analysis.clone())),
            None => scene,
        }
    }

    /// The numbers are of the board on show, and the comment is on the move that led to it.
    fn line_scene(&self, scene: Scene, game: &Game) -> Scene {
        let waiting = scene.comment.clone();
        let scene = self.advised(scene, game.board());
        let Some((before, played)) = latest_move(game) else { return scene };
        let slide = played.and_then(|played| before.slide(played));
        let Some((analysis, slide)) = self.analyses.get((before, played)).zip(slide) else {
            return Scene { marked: Cells::default(), ..scene.saying(waiting) };
        };
        Scene {
            grade: analysis.verdict.map(|verdict| verdict.grade),
            marked: analysis.cells().iter().filter_map(|cell| Some(slide.path_from(cell)?.to)).collect(),
            ..scene.saying(Comment::Tried(analysis.clone()))
        }
    }

    fn practice_scene(&self, scene: Scene, practice: &Practice) -> Scene {
        let Some((board, Some(mistake))) = self.game_move(practice.at()).filter(|_| !practice.ended) else {
            return scene.saying(Comment::PracticeOver(practice.results));
        };
        let played = Some(practice.tried.unwrap_or(mistake));
        let scene = Scene { played, ..scene };
        match (self.analyses.get((board, played)), practice.tried, practice.revealed) {
            (_, None, false) => scene.saying(Comment::Puzzle(mistake)),
            (Some(analysis), None, true) => {
                scene.showing(analysis).saying(Comment::Played(analysis.clone(), None))
            }
            (Some(analysis), Some(_), true) => {
                scene.showing(analysis).saying(Comment::Answered(analysis.clone()))
            }
            (Some(analysis @ &Analysis { verdict: Some(verdict), .. }), Some(_), false) => {
                Scene { odds: None, best: None, ..scene.showing(analysis) }.saying(Comment::Missed(verdict))
            }
            _ => scene,
        }
    }

    fn editor_scene(&self, scene: Scene, editor: &Editor) -> Scene {
        match editor.flaw() {
            _ if editor.awaits_tile => scene.saying(Comment::AwaitingTile),
            Some(flaw) => scene.saying(Comment::Flaw(flaw)),
            // A ring on the board would be taken for the cursor.
            None => Scene { marked: Cells::default(), ..self.advised(scene, editor.board) },
        }
    }
}
