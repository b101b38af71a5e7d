//! A reload, Back and Forward return to the game that was being played there, as it now stands.

use super::page::{Page, link};
use crate::game::model::{Command, LinkKind, Way};
use crate::library::BACK_TO_GAME;
use crate::library::tests::{FOUR_MOVES, TAKEN_OVER};

#[test]
fn a_reload_goes_on_whatever_the_address_names() {
    for mut page in [Page::open(""), Page::open("#seed=1"), Page::open(&link(1, 9)), Page::remembering()] {
        page.play(22);
        page.press(Command::Copy(LinkKind::Game));
        let (run, best) = (page.play(15), page.best());
        for reload in [Page::reload, Page::crash] {
            reload(&mut page);
            assert_eq!((page.run(), page.best(), page.kept()), (run.clone(), best, vec![]));
        }
    }
}

#[test]
fn the_plain_address_deals_a_fresh_game_and_back_returns_to_the_old_one() {
    let mut page = Page::open("");
    let run = page.play(30);
    page.come_back_by("");
    assert_eq!((page.moves(), page.kept()), (0, vec![30]));
    page.go_to(0, true);
    assert_eq!((page.run(), page.kept()), (run, vec![]));
}

#[test]
fn back_finds_the_moves_that_were_made_at_a_later_entry() {
    for loads in [false, true] {
        let mut page = Page::open("#seed=1");
        page.play(10);
        page.follow("#faq");
        let run = page.play(10);
        page.follow("#seed=2");
        let other = page.play(5);
        page.go_to(0, loads);
        assert_eq!(page.run(), run);
        page.go_to(2, loads);
        assert_eq!((page.run(), page.kept()), (other, vec![20]));
    }
}

#[test]
fn a_trip_to_the_review_board_changes_nothing() {
    let mut page = Page::open("");
    let whole = page.play(40);
    (0..10).for_each(|_| _ = page.press(Command::Undo));
    let (run, best) = (page.run(), page.best());
    page.come_back_by(&page.state.playing.fragment());
    assert_eq!((page.run(), page.best(), page.kept()), (run, best, vec![]));
    (0..10).for_each(|_| _ = page.press(Command::Redo));
    assert_eq!(page.run(), whole);
}

#[test]
fn the_way_back_finds_the_game_as_it_now_stands() {
    let mut first = Page::remembering();
    first.play(25);
    let run = first.new_tab().play(40);
    first.come_back_by(BACK_TO_GAME);
    assert_eq!((first.run(), first.kept(), first.fragment()), (run, vec![], ""));
    let run = first.play(3);
    first.come_back_by(BACK_TO_GAME);
    assert_eq!(first.run(), run);
}

#[test]
fn a_challenge_outlasts_a_trip_before_the_first_move() {
    let mut page = Page::open("#seed=5&beat=900");
    page.come_back_by(BACK_TO_GAME);
    assert_eq!(page.state.challenge().unwrap().score, 900);
}

#[test]
fn a_reload_finds_the_game_even_if_the_browser_dropped_the_write_to_its_history_entry() {
    let mut page = Page::open("");
    page.play(30);
    let stale = page.history.clone();
    page.press(Command::NewGame);
    let run = page.play(7);
    page.history = stale;
    page.reload();
    assert_eq!(page.run(), run);
}

#[test]
fn a_revived_page_keeps_its_game_and_what_was_played_since() {
    let mut first = Page::open("#seed=1");
    first.play(30);
    let mut second = Page { tab: first.tab.clone(), ..Page::open("") };
    second.come_back_by(BACK_TO_GAME);
    let run = second.play(5);
    second.follow("#seed=2");
    second.play(50);
    first.arrive(Way::Return);
    assert_eq!((first.run(), first.kept(), first.best()), (run, vec![50], second.best()));
}

/// Golden data: add to it, and never change it.
#[test]
fn a_history_entry_of_an_older_release_finds_its_game() {
    let [left, current] = [format!("5 6 0 1 1 0 0 {TAKEN_OVER}"), format!("77 7 1 1 0 500 0 {FOUR_MOVES}")];
    for has_storage in [true, false] {
        let mut page = Page::open("");
        page.tab.texts.borrow_mut().clear();
        page.tab
            .texts
            .borrow_mut()
            .extend(has_storage.then(|| ("visit".into(), format!("3 16 0 0\n{left}\n{current}"))));
        page.history[0].state = Some(current.clone());
        page.reload();
        assert_eq!(page.run().to_string(), FOUR_MOVES);
        page.history[0].state = Some(left.clone());
        page.go_to(0, false);
        assert_eq!((page.run().to_string(), page.kept()), (TAKEN_OVER.into(), vec![4]));
    }
}
