use engine::{Cell, Tile};

use super::page::Page;
use crate::review::model::effect::Effect;
use crate::review::model::messages::Msg;
use crate::review::modes::drill::DrillMsg;
use crate::review::modes::set_up::SetUpMsg;
use crate::review::modes::set_up::state::Edit;

fn editing(code: &str) -> Page {
    let mut page = Page::open(&if code.is_empty() { String::new() } else { format!("#position={code}") });
    page.act(SetUpMsg::Start);
    page
}

fn tap(page: &mut Page, row: usize, column: usize) {
    page.act(SetUpMsg::Edit(Edit::Tap(Cell::at(row, column).unwrap())));
}

#[test]
fn every_tile_can_be_typed_over_any_other() {
    let mut page = editing("");
    for (before, tile) in Tile::all().flat_map(|before| Tile::all().map(move |tile| (before, tile))) {
        page.send(SetUpMsg::Edit(Edit::Put(Some(before))));
        tile.to_string().chars().for_each(|digit| _ = page.send(SetUpMsg::Edit(Edit::Type(digit))));
        assert_eq!(page.scene().snapshot.board.largest(), Some(tile));
    }
}

#[test]
fn keys_set_up_a_board() {
    let mut page = editing("");
    page.press("5 1 2 ArrowRight 4 + ArrowDown 8 - ArrowLeft ArrowLeft 2 Delete ArrowUp ArrowUp 2");
    assert_eq!(page.code(), "9300020000000001");
    assert_eq!(page.said(), "Row 4, column 4: 2.");
    page.press("h");
    assert!(page.said().starts_with("The best move here. Move "), "{}", page.said());
    page.press("z z");
    assert_eq!(page.code(), "9300020100000000");
}

#[test]
fn a_game_is_followed_by_a_move_and_a_tap_on_its_new_tile() {
    let mut page = editing("1100000000000003");
    page.press("a");
    assert_eq!((&*page.code(), page.scene().odds), ("2000000000003000", None));
    assert!(page.comment().starts_with("Where did the new tile land?"));
    tap(&mut page, 1, 2);
    assert_eq!(page.code(), "2000001000003000");
    tap(&mut page, 1, 2);
    assert_eq!(page.code(), "2000002000003000");
    assert!(page.scene().odds.is_some());
    // The first tap on a tile only chooses it.
    tap(&mut page, 3, 0);
    assert_eq!(page.code(), "2000002000003000");
}

#[test]
fn an_impossible_board_is_explained_and_goes_no_further() {
    for (keys, cause, playable) in [
        ("Delete", "The board is empty", false),
        ("1 3 ArrowDown 1 3", "more than 131072", false),
        ("2", "two tiles or more", true),
        ("8 ArrowDown 8", "a 2 or a 4", true),
    ] {
        let mut page = editing("");
        page.press(keys);
        assert!(page.comment().contains(cause), "{}", page.comment());
        assert_eq!(matches!(page.send(Msg::PlayFromHere)[..], [Effect::GoToGame(_)]), playable);
        page.act(DrillMsg::Start);
        assert_eq!(page.mode() == "drill", playable);
    }
}

#[test]
fn a_pasted_board_is_edited_and_the_game_stays_open_behind_it() {
    let mut page = Page::reviewed(1);
    let scene = page.scene();
    page.act(SetUpMsg::Start);
    page.act(Msg::FileRead(b"2 4 8 16\n0 0 0 0\n0 0 0 0\n0 0 0 2".into()));
    assert_eq!((page.mode(), &*page.code()), ("set-up", "1234000000000001"));
    page.press("Escape");
    assert_eq!(page.scene(), scene);
    page.act(SetUpMsg::Start);
    page.press("z");
    assert_eq!(page.code(), "1234000000000001");
}

#[test]
fn a_board_without_a_new_tile_has_odds_and_a_reload_keeps_the_question() {
    let mut page = Page::open("#position=0000000034005600");
    page.act(SetUpMsg::Start);
    assert!(page.scene().odds.is_some() && page.comment().ends_with("always has a 2 or a 4."));
    page.press("w");
    assert!(
        page.revisit("#position=0000000034005600", true)
            .comment()
            .starts_with("Where did the new tile land?")
    );
}
