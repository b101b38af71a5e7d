use coach::protocol::{Question, Request, decode};
use engine::{Direction, Generator, Seed, Tile};

use super::page::{Page, play_in, random_game};
use crate::input::Input;
use crate::input::keys::Key;
use crate::library::tests::FakeTab;
use crate::model::coach::CoachMsg;
use crate::review::model::effect::{Effect, StorageKey};
use crate::review::model::messages::Msg;
use crate::review::model::notices::Alert;
use crate::review::model::state::ModeInput;
use crate::review::model::stored::Stored;
use crate::review::modes::browse::BrowseMsg;
use crate::review::modes::drill::DrillMsg;
use crate::review::modes::practice::PracticeMsg;
use crate::review::modes::set_up::SetUpMsg;
use crate::review::modes::set_up::state::Edit;

const FOUR_MOVES: &str = "#run=1.42.0.0.0.0.4.4.yC.82193d75";
const TWO_TILES: &[u8] = b"4x4-1_00000g";

#[test]
fn it_opens_the_address_or_else_its_file_or_else_the_game_in_hand() {
    let mut tab = FakeTab::default();
    play_in(&mut tab, FOUR_MOVES);
    for (fragment, file, board) in [
        ("#position=a000000000000000", Some(TWO_TILES), "a000000000000000"),
        ("", Some(TWO_TILES), "1100000000000000"),
        ("", None, "3000200001000000"),
        ("#resume", None, "3000200001000000"),
    ] {
        let page = Page::start(fragment, file, false, tab.clone(), Stored::default());
        assert_eq!(page.code(), board);
        assert!(page.requests.is_empty(), "the coach is loaded only on demand");
    }
}

#[test]
fn a_refusal_keeps_the_game_on_show() {
    let mut page = Page::open(FOUR_MOVES);
    assert_eq!(page.send(Msg::FileRead(b"hello".into())), []);
    assert!(matches!(page.alert, Some(Alert::CannotOpen(_))));
    assert_eq!(page.place().at, 4);
}

#[test]
fn playback_starts_over_from_the_end_and_stops_there() {
    let mut page = Page::open(FOUR_MOVES);
    assert_eq!(page.send(BrowseMsg::TogglePlayback), [Effect::StartTimer(250)]);
    for at in 1..4 {
        assert_eq!(page.send(ModeInput::Tick), [Effect::StartTimer(250)]);
        assert_eq!((page.place().at, page.turn.is_some()), (at, true));
    }
    assert_eq!(page.send(ModeInput::Tick), [Effect::StopTimer]);
    assert_eq!((page.place().at, page.send(ModeInput::Tick)), (4, vec![]));
}

#[test]
fn a_step_by_hand_stops_the_clock() {
    let mut page = Page::open(FOUR_MOVES);
    page.send(BrowseMsg::TogglePlayback);
    assert_eq!(page.send(ModeInput::Step(-1)), [Effect::StopTimer]);
    assert_eq!((page.place().at, page.turn), (0, None));
}

#[test]
fn the_review_and_the_place_outlast_a_reload_and_the_way_back_finds_them() {
    let (mut page, link) = (Page::reviewed(1), random_game(1, 0));
    page.act(BrowseMsg::Jump(33));
    for again in [page.revisit(&format!("{link}&review"), true), page.revisit("#resume", false)] {
        assert_eq!((again.place(), again.findings()), (page.place(), page.findings()));
        let is_analysis =
            |request: &Vec<u8>| matches!(decode(request), Some(Request::Ask(_, Question::Analysis(..))));
        assert!(again.requests.iter().all(is_analysis), "no review is begun, and so none is cancelled");
    }
    // A link that is followed afresh opens as it would for anyone.
    let fresh = page.revisit(&link, false);
    assert_eq!((fresh.place().at, fresh.findings()), (page.place().moves, None));
}

#[test]
fn a_game_whose_findings_have_gone_is_reviewed_again_in_the_same_place() {
    let mut page = Page::reviewed(1);
    page.act(BrowseMsg::Jump(33));
    let mut other = page.revisit(&format!("{}&review", random_game(2, 0)), false);
    other.wait();
    let mut again = other.revisit(&random_game(1, 0), true);
    again.wait();
    assert_eq!((again.place(), again.findings()), (page.place(), page.findings()));
}

/// Golden data: add to it, and never change it.
#[test]
fn version_1_of_the_bookmarks_opens_and_is_written_the_same() {
    for (bookmark, mode, board) in [
        ("2 0", "browse", "2011000000000000"),
        ("2 1", "browse", "2011000000000000"),
        ("2 0 setup 0000000000001234", "set-up", "0000000000001234"),
        ("2 0 setup 0000000000001234 awaiting", "set-up", "0000000000001234"),
        ("2 0 drill 9900000000000000 last20", "drill", "9900000000000000"),
        ("2 0 drill 9900000000000000 1024", "drill", "9900000000000000"),
    ] {
        let bookmarks = format!("1\n3000200001000000.16.4 {bookmark}");
        let kept = Stored([(StorageKey::Bookmarks, bookmarks.clone().into())].into());
        let page = Page::start(FOUR_MOVES, None, true, FakeTab::default(), kept);
        assert_eq!((page.mode(), &*page.code(), page.place().at), (mode, board, 2));
        assert_eq!(
            (page.review.is_some(), page.storage.get(StorageKey::Bookmarks)),
            (bookmark == "2 1", bookmarks.as_bytes())
        );
    }
}

#[test]
fn corrupt_storage_is_passed_over() {
    for junk in
        [&b"1\n3000200001000000.16.4 x y drill ! 3\n\xff"[..], b"1\n3000200001000000.16.4 99 0 setup z", b"2"]
    {
        let kept = Stored(StorageKey::ALL.map(|key| (key, junk.into())).into());
        let page = Page::start(FOUR_MOVES, None, true, FakeTab::default(), kept);
        assert_eq!((page.mode(), page.place().at), ("browse", 4));
    }
}

#[test]
fn no_sequence_of_presses_loses_the_game_or_leaves_a_comment_waiting() {
    let mut dice = Generator::new(Seed(5));
    let mut page = Page::reviewed(3);
    let recording = page.recording.clone();
    for _ in 0..600 {
        let direction = Direction::ALL[dice.below(4) as usize];
        let tile = Tile::from_exponent(dice.below(18) as u8);
        let messages: [Msg; 19] = [
            ModeInput::Move(direction).into(),
            ModeInput::Move(direction).into(),
            ModeInput::Move(direction).into(),
            Input::Key(Key::Undo.into()).into(),
            Msg::Leave,
            ModeInput::Step(dice.below(3) as isize - 1).into(),
            BrowseMsg::PressChart(f64::from(dice.below(140)) / 100.0 - 0.2).into(),
            BrowseMsg::NextMistake.into(),
            PracticeMsg::Start.into(),
            PracticeMsg::ShowAnswer.into(),
            PracticeMsg::Next.into(),
            PracticeMsg::Finish.into(),
            SetUpMsg::Start.into(),
            SetUpMsg::Edit(Edit::Put(tile)).into(),
            SetUpMsg::Edit(Edit::MoveCursor(direction)).into(),
            DrillMsg::Start.into(),
            DrillMsg::TryAgain.into(),
            DrillMsg::Hint.into(),
            Msg::PlayFromHere,
        ];
        page.send(messages[dice.below(messages.len() as u32) as usize].clone());
        if dice.below(20) == 0 {
            page.send(Msg::Coach(CoachMsg::Failed));
            page.requests.clear();
            page.send(Msg::Retry);
        }
        page.wait();
        assert!(!page.scene().is_waiting() && page.recording == recording, "{:?}", page.mode());
    }
}
