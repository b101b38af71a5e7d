//! Plays out what follows a move, and then what follows the better one. It lies over any mode, which stays as it is.

use std::iter::successors;

use engine::Tally;

use crate::model::Snapshot;
use crate::review::model::effect::Effect;
use crate::review::model::scene::Scene;
use crate::review::model::state::{ReviewState, SequelFrame, Sequels};
use crate::text::{board, sentences, t};

/// A move stays on the board for this long, and the end of a sequel for longer.
const MOVE_MS: u32 = 900;
const END_MS: u32 = 2200;

pub fn start(state: &mut ReviewState, effects: &mut Vec<Effect>) {
    let frames = state.scene.sequels.iter().enumerate().flat_map(|(place, sequel)| {
        let (is_better, first) = (place > 0, sequel.moves.first().map(|&(direction, _)| direction));
        let start = first.map(|first| SequelFrame {
            board: sequel.board,
            turn: None,
            gained: Tally::default(),
            first,
            is_better,
        });
        let mut turns = sequel.turns();
        successors(start, move |last| {
            let turn = turns.next()?;
            let gained = Tally { score: last.gained.score + turn.slide.points, moves: last.gained.moves + 1 };
            Some(SequelFrame { board: turn.slide.board.with(turn.spawn)?, turn: Some(turn), gained, ..*last })
        })
    });
    state.sequels = Some(Sequels(frames.collect()));
    state.session.playback.playing = false;
    show(state, effects);
}

pub fn advance(state: &mut ReviewState, effects: &mut Vec<Effect>) {
    state.sequels.iter_mut().for_each(|frames| _ = frames.0.pop_front());
    show(state, effects);
}

fn show(state: &mut ReviewState, effects: &mut Vec<Effect>) {
    let frames = state.sequels.as_ref().map(|frames| (frames.0.front().copied(), frames.0.get(1).copied()));
    let Some((Some(frame), next)) = frames else { return stop(state, effects) };
    let is_end = next.is_none_or(|next| next.turn.is_none());
    state.session.turn = frame.turn;
    // A screen reader hears where each sequel leads, and not each move.
    if is_end {
        state.session.say(sentences([t!(said_heading, heading = heading(frame)), board::whole(frame.board)]));
    }
    effects.push(Effect::StartTimer(if is_end { END_MS } else { MOVE_MS }));
}

pub fn stop(state: &mut ReviewState, effects: &mut Vec<Effect>) {
    (state.sequels, state.session.turn) = (None, None);
    effects.push(Effect::StopTimer);
}

fn heading(SequelFrame { first, is_better, .. }: SequelFrame) -> String {
    if is_better {
        t!(sequel_of_better, direction = first.name())
    } else {
        t!(sequel_of_played, direction = first.name())
    }
}

/// The four moves stay those of the mode's own board.
pub fn scene(playing: &Sequels, under: Scene) -> Scene {
    let Some(&frame) = playing.0.front() else { return under };
    let Tally { score, moves } = under.looks_back_to.unwrap_or(under.snapshot.tally);
    let tally = Tally {
        score: score.saturating_add(frame.gained.score),
        moves: moves.saturating_add(frame.gained.moves),
    };
    let scene = Scene {
        moves_from: Some(under.board_in_play()),
        label: t!(sequel_length, moves = frame.gained.moves),
        odds: under.odds,
        ..Scene::of(Snapshot { board: frame.board, tally, ..under.snapshot })
    };
    scene.saying(heading(frame), t!(sequel_about))
}
