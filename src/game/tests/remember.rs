use engine::Direction::Left;

use super::page::Page;
use crate::game::model::{Command, Prompt, lines};
use crate::library::preferences::{AnimationSpeed, Choice, Theme};
use crate::library::{Deletion, Fault, LibraryMsg, picture};

fn set_full(page: &Page, is_full: bool) {
    page.tab.device.borrow_mut().is_full = is_full;
}

#[test]
fn pictures_are_written_in_version_1() {
    let pictures = |page: &Page| {
        picture::pictures(&page.state.library).replace(&page.state.playing.id().0.to_string(), "ID")
    };
    let mut page = Page::open("#position=aa00000000000000&seed=7");
    page.press(Command::Move(Left));
    assert_eq!(pictures(&page), "b100000000000000 1.ID.7.1.0.2048.1.2048.0\n");
    page.press(Command::Continue);
    assert_eq!(pictures(&page), "b100000000000000 1.ID.7.1.1.2048.1.2048.0\n");

    let mut page = Page::open("#position=9934456734564567&seed=1");
    page.send(LibraryMsg::ToggleRemember);
    page.press(Command::Move(Left));
    assert_eq!(pictures(&page), ["a341456734564567 1.ID.1.1.0.1024.1.1024.20261225"; 2].join("\n"));
    // A dealt game has drawn its two opening tiles.
    assert_eq!(pictures(&Page::open("#seed=42")), "0000000000000101 1.ID.42.2.0.0.0.0.0\n");
}

#[test]
fn nothing_outlives_the_tab_until_the_player_asks() {
    let mut page = Page::open("");
    page.play(30);
    page.press(Command::NewGame);
    let run = page.play(8);
    assert_eq!(page.new_tab().moves(), 0);
    assert!(page.tab.device.borrow().games.is_empty() && page.tab.device.borrow().texts.is_empty());
    page.send(LibraryMsg::ToggleRemember);
    let next = page.new_tab();
    assert_eq!((next.run(), next.kept(), next.best()), (run, vec![30], page.best()));
}

#[test]
fn turning_it_off_asks_first_and_leaves_each_tab_its_game() {
    let mut page = Page::remembering();
    let run = page.play(30);
    let mut other = page.new_tab();
    page.send(LibraryMsg::ToggleRemember);
    assert_eq!(
        (page.state.library.question, page.tab.device.borrow().games.len()),
        (Some(Deletion::Remembered), 1)
    );
    page.send(LibraryMsg::Delete(Deletion::Remembered));
    other.show();
    for tab in [&mut page, &mut other] {
        tab.reload();
        assert_eq!((tab.run(), tab.tab.device.borrow().games.len()), (run.clone(), 0));
    }
}

#[test]
fn a_tab_that_was_left_open_catches_up_and_never_rewinds_the_device() {
    let mut stale = Page::remembering();
    stale.play(10);
    let mut active = stale.new_tab();
    let first = active.play(20);
    active.press(Command::NewGame);
    let second = active.play(5);
    stale.show();
    assert_eq!((stale.run(), stale.kept()), (first, vec![5]));
    assert_eq!((stale.new_tab().run(), stale.new_tab().kept()), (second, vec![30]));
}

#[test]
fn a_game_that_two_tabs_play_on_becomes_two_games_and_each_tab_stays_with_its_own() {
    let mut one = Page::remembering();
    one.play(10);
    one.follow("#faq");
    let mut other = one.new_tab();
    let (theirs, run) = (other.play(7), one.play(20));
    other.show();
    assert_eq!((other.run(), other.kept()), (theirs, vec![30]));
    one.reload();
    for (place, loads) in [(0, false), (1, true)] {
        assert_eq!((one.run(), one.kept()), (run.clone(), vec![17]));
        one.go_to(place, loads);
    }
}

#[test]
fn every_tab_gives_the_device_its_games_once_it_is_turned_on() {
    let mut page = Page::open("");
    let mut other = page.new_tab();
    let (_, run) = (other.play(30), page.play(9));
    page.send(LibraryMsg::ToggleRemember);
    other.show();
    assert_eq!((page.new_tab().run(), page.new_tab().kept()), (run, vec![30]));
}

#[test]
fn a_failure_to_save_is_told_once_and_a_later_save_makes_up_for_it() {
    let mut page = Page::remembering();
    set_full(&page, true);
    page.play(6);
    assert_eq!(page.state.library.fault, Some(Fault::NotSaved));
    page.send(LibraryMsg::DismissFault);
    page.play(5);
    assert_eq!(page.state.library.fault, None);
    page.press(Command::NewGame);
    set_full(&page, false);
    let run = page.play(1);
    assert_eq!((page.new_tab().run(), page.new_tab().kept()), (run, vec![11]));
}

#[test]
fn turning_it_on_while_the_device_is_full_takes_effect_once_there_is_room() {
    let mut page = Page::open("");
    set_full(&page, true);
    page.send(LibraryMsg::ToggleRemember);
    assert_eq!((lines::line(&page.state), page.state.library.fault), (None, Some(Fault::NotSaved)));
    set_full(&page, false);
    let run = page.play(5);
    assert_eq!((page.new_tab().run(), page.state.library.fault), (run, None));
}

#[test]
fn the_question_comes_at_move_30_and_stays_until_it_is_answered() {
    for answer in [LibraryMsg::ToggleRemember, LibraryMsg::Prefer(Choice::Asked)] {
        let mut page = Page::open("#seed=1");
        page.play(29);
        assert!(!lines::suggests_remember(&page.state));
        page.play(1);
        assert!(lines::suggests_remember(&page.state));
        page.press(Command::NewGame);
        page.reload();
        page.play(25);
        assert!(lines::suggests_remember(&page.state));
        page.send(answer);
        let mut next = page.new_tab();
        next.play(40);
        assert!(!page.state.asks_to_remember() && !next.state.asks_to_remember());
    }
}

#[test]
fn the_question_also_comes_at_the_first_game_over() {
    let mut page = Page::open("#position=9934456734564567&seed=1");
    page.press(Command::Move(Left));
    assert!(page.state.asks_to_remember());
}

#[test]
fn an_installed_app_offers_to_restore_a_backup_while_it_is_empty() {
    let mut page = Page::remembering();
    page.state = crate::game::model::GameState::new(page.state.library.clone(), false, true);
    assert_eq!(lines::standing(&page.state).unwrap().prompt, Some(Prompt::Restore));
    page.play(1);
    assert_eq!(lines::standing(&page.state).unwrap().prompt, Some(Prompt::Rules));
}

#[test]
fn two_tabs_keep_each_others_preferences() {
    let mut one = Page::open("");
    let mut other = one.new_tab();
    one.send(LibraryMsg::Prefer(Choice::Theme(Theme::Dark)));
    other.send(LibraryMsg::Prefer(Choice::Animation(AnimationSpeed::Off)));
    assert_eq!(one.new_tab().state.library.preferences.to_string(), "1 dark off right");
}

#[test]
fn a_link_that_is_only_opened_does_not_become_the_game_to_go_on_with() {
    let mut page = Page::remembering();
    let run = page.play(30);
    let mut linked = Page::on(&page.tab.device, "#seed=5");
    assert_eq!((page.new_tab().run(), linked.offers_back()), (run, true));
    let played = linked.play(1);
    assert_eq!(page.new_tab().run(), played);
}
