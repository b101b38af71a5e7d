//! The replay page, driven through `update` alone.

use coach::protocol::{Answer, Findings, Question, QuestionId, Reply, Request};
use engine::Seed;

use super::{Alert, Effect, Msg, ReplayState, Review};
use crate::model::Model;
use crate::model::coach::{CoachEffect, CoachMsg};
use crate::model::game::StoredVisit;
use crate::model::preferences::Preferences;

const FOUR_MOVES: &str = "#run=1.42.0.0.0.0.4.4.yC.82193d75";
const TWO_TILES: &[u8] = b"4x4-1_00000g";

fn started(fragment: &str, file: Option<&[u8]>, visit: Option<String>) -> (ReplayState, Vec<Effect>) {
    let mut state = ReplayState::default();
    let effects = state.update(Msg::Started {
        fragment: fragment.into(),
        seed: Seed(1),
        file: file.map(Vec::from),
        stored: StoredVisit { visit, ..StoredVisit::default() },
        preferences: Preferences::default(),
    });
    (state, effects)
}

fn asked(effects: &[Effect]) -> (QuestionId, usize) {
    let question = effects.iter().find_map(|effect| match effect {
        Effect::Coach(CoachEffect::Send(Request::Ask(id, Question::Review(moves, _)))) => {
            Some((*id, moves.len()))
        }
        _ => None,
    });
    question.expect("no review was asked for")
}

fn answer(id: QuestionId) -> Msg {
    let report = coach::Report { prospects: vec![1; 5], moments: Vec::new() };
    let findings = Findings { report, summary: coach::Review::new(Vec::new(), Default::default()).summary() };
    Msg::Coach(CoachMsg::Reply(Reply::Answer(id, Answer::Review(findings))))
}

#[test]
fn it_opens_the_address_or_else_its_file_or_else_the_run_in_hand() {
    let visit = || Some(format!("2 0 0\n1 0 0 {}", &FOUR_MOVES[5..]));
    for (fragment, file, board) in [
        ("#position=a000000000000000", Some(TWO_TILES), "a000000000000000"),
        ("", Some(TWO_TILES), "1100000000000000"),
        ("", None, "3000200001000000"),
    ] {
        let (state, _) = started(fragment, file, visit());
        assert_eq!((&*state.snapshot().board.code(), &*state.way_back), (board, FOUR_MOVES));
    }
}

#[test]
fn a_refusal_keeps_the_game_on_show() {
    let (mut state, _) = started(FOUR_MOVES, None, None);
    assert_eq!(state.update(Msg::FileRead(b"hello".into())), [Effect::ScrollToTop]);
    assert!(matches!(state.alert, Some(Alert::CannotOpen(_))));
    assert_eq!(state.place().at, 4);
}

#[test]
fn playback_starts_over_from_the_end_and_stops_there() {
    let (mut state, _) = started(FOUR_MOVES, None, None);
    assert_eq!(state.update(Msg::TogglePlayback), [Effect::StartTimer(250)]);
    for at in 1..4 {
        assert_eq!(state.update(Msg::Tick), [Effect::StartTimer(250)]);
        assert_eq!((state.place().at, state.turn.is_some()), (at, true));
    }
    assert_eq!(state.update(Msg::Tick), [Effect::StopTimer]);
    assert_eq!((state.place().at, state.playing), (4, false));
}

#[test]
fn a_step_by_hand_stops_the_clock() {
    let (mut state, _) = started(FOUR_MOVES, None, None);
    state.update(Msg::TogglePlayback);
    assert_eq!(state.update(Msg::Step(-1)), [Effect::StopTimer]);
    assert_eq!((state.place().at, state.turn), (0, None));
}

#[test]
fn a_review_belongs_to_its_game() {
    let (mut state, effects) = started(&format!("{FOUR_MOVES}&review"), None, None);
    let (first, moves) = asked(&effects);
    assert_eq!((moves, &state.review), (4, &Review::Loading(0)));
    assert!(
        state
            .update(Msg::FileRead(TWO_TILES.into()))
            .contains(&CoachEffect::Send(Request::Cancel(first)).into())
    );

    let (second, _) = asked(&state.update(Msg::Review));
    state.update(answer(first));
    assert_eq!(state.review, Review::Loading(0));
    state.update(answer(second));
    assert!(matches!(state.review, Review::Done(_)));
}

#[test]
fn play_from_here_leaves_with_the_run_as_it_stood() {
    let (mut state, _) = started(FOUR_MOVES, None, None);
    assert_eq!(state.update(Msg::PlayFromHere), [Effect::DrawSeed(4)]);
    assert_eq!(state.update(Msg::SeedDrawn(4, Seed(9))), [Effect::GoToGame(FOUR_MOVES.into())]);
}
