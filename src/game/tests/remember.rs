use engine::Direction::Left;

use super::page::{Page, SharedDevice};
use crate::game::model::{Alert, Command, Effect, Msg, lines};
use crate::library::preferences::{AnimationSpeed, Choice, Theme};
use crate::library::visit::StoredVisit;

const NEAR_512: &str = "#position=8800000000000000&seed=1";

fn remembering() -> Page {
    let mut page = Page::open("");
    assert!(page.press(Command::ToggleRemember).contains(&Effect::AskToKeepStorage));
    page
}

#[test]
fn nothing_outlives_the_tab_until_the_player_asks() {
    let mut page = Page::open("");
    page.play(30);
    page.press(Command::NewGame);
    let run = page.play(8);
    page.save();
    assert_eq!(page.new_tab().moves(), 0);
    assert_eq!(page.device.borrow().remembered, None);
    page.press(Command::ToggleRemember);
    let next = page.new_tab();
    assert_eq!((next.run(), next.kept(), next.state.visit.best()), (run, vec![30], page.state.visit.best()));
}

#[test]
fn turning_it_off_asks_first_and_leaves_each_tab_its_visit() {
    let mut page = remembering();
    let run = page.play(30);
    page.save();
    let mut other = page.new_tab();
    page.press(Command::ToggleRemember);
    assert!(page.state.asks_to_forget && page.device.borrow().remembered.is_some());
    page.press(Command::Forget);
    other.read_preferences();
    for tab in [&mut page, &mut other] {
        tab.reload();
        assert_eq!((tab.run(), tab.device.borrow().remembered.clone()), (run.clone(), None));
    }
}

#[test]
fn a_tab_that_was_left_open_catches_up_and_never_rewinds_the_device() {
    let mut stale = remembering();
    stale.play(10);
    stale.save();
    let mut active = stale.new_tab();
    let first = active.play(20);
    active.press(Command::NewGame);
    let second = active.play(5);
    active.save();
    stale.save();
    assert_eq!((stale.run(), stale.kept()), (first, vec![5]));
    assert_eq!((stale.new_tab().run(), stale.new_tab().kept()), (second, vec![30]));
}

#[test]
fn a_run_that_two_tabs_play_on_becomes_two_runs() {
    let mut one = remembering();
    one.play(10);
    one.save();
    let mut other = one.new_tab();
    let (_, run) = (one.play(20), other.play(7));
    one.save();
    other.save();
    assert_eq!((other.run(), other.kept()), (run, vec![30]));
    one.send(Msg::Shown);
    assert_eq!((one.moves(), one.kept()), (30, vec![17]));
}

#[test]
fn a_reload_and_back_stay_with_this_tabs_half_of_a_run_that_became_two() {
    let mut one = remembering();
    one.play(10);
    one.follow("#faq");
    let mut other = one.new_tab();
    let (run, theirs) = (one.play(20), other.play(7));
    other.save();
    one.reload();
    assert_eq!(one.run(), run);
    for (place, loads) in [(0, false), (1, true)] {
        one.go_to(place, loads);
        assert_eq!(one.run(), run);
    }
    one.press(Command::Restore(0));
    one.reload();
    assert_eq!(one.run(), theirs);
}

#[test]
fn the_tab_in_which_it_is_turned_on_names_the_run_to_go_on_with() {
    let mut page = Page::open("");
    let mut other = page.new_tab();
    let (run, _) = (page.play(9), other.play(30));
    other.save();
    page.press(Command::ToggleRemember);
    other.read_preferences();
    other.save();
    assert_eq!((page.new_tab().run(), page.new_tab().kept()), (run, vec![30]));
}

#[test]
fn a_failure_to_save_is_told_once_and_a_later_save_makes_up_for_it() {
    let mut page = remembering();
    page.device.borrow_mut().is_full = true;
    page.play(5);
    page.save();
    page.play(1);
    assert_eq!(page.state.alert, Some(Alert::NotRemembered));
    page.press(Command::DismissAlert);
    let run = page.play(5);
    page.save();
    assert_eq!(page.state.alert, None);
    page.device.borrow_mut().is_full = false;
    page.save();
    assert_eq!(page.new_tab().run(), run);
}

#[test]
fn damage_is_told_and_costs_only_the_damaged_runs() {
    let mut page = remembering();
    for moves in [5, 6, 7] {
        page.press(Command::NewGame);
        page.play(moves);
    }
    page.save();
    let text = page.device.borrow().remembered.clone().unwrap();
    for (damaged, moves, kept) in [(text.replace(".6.6.", ".6.<b>."), 7, vec![5]), ("{]".into(), 0, vec![])] {
        page.device.borrow_mut().remembered = Some(damaged);
        let next = page.new_tab();
        assert_eq!(
            (next.moves(), next.kept(), next.state.alert),
            (moves, kept, Some(Alert::RememberedDamaged))
        );
        assert_eq!(page.new_tab().state.alert, None);
    }
}

#[test]
fn it_is_suggested_once_after_a_run_that_made_512() {
    let mut page = Page::open("");
    page.play(30);
    page.follow(NEAR_512);
    page.press(Command::Move(Left));
    assert!(!lines::suggests_remember(&page.state));
    page.press(Command::NewGame);
    page.play(9);
    assert!(lines::suggests_remember(&page.state));
    page.play(1);
    assert!(!lines::suggests_remember(&page.state));
    page.reload();
    page.press(Command::NewGame);
    assert!(!lines::suggests_remember(&page.state));
    assert_eq!(page.device.borrow().preferences, Default::default());
}

#[test]
fn no_thanks_is_for_good_and_so_is_one_suggestion_in_an_installed_app() {
    let device = SharedDevice::default();
    for is_first in [true, false] {
        let mut page = Page::on(&device, NEAR_512, StoredVisit::default());
        page.press(Command::Move(Left));
        page.press(Command::NewGame);
        assert_eq!(lines::suggests_remember(&page.state), is_first);
        page.press(Command::DeclineRemember);
        assert!(!lines::suggests_remember(&page.state));
    }
    let installed = SharedDevice::default();
    installed.borrow_mut().is_installed = true;
    let launches =
        [(); 2].map(|()| lines::suggests_remember(&Page::on(&installed, "", StoredVisit::default()).state));
    assert_eq!(launches, [true, false]);
}

#[test]
fn two_tabs_keep_each_others_preferences() {
    let mut one = Page::open("");
    let mut other = one.new_tab();
    one.press(Command::Prefer(Choice::Theme(Theme::Dark)));
    other.press(Command::Prefer(Choice::Animation(AnimationSpeed::Off)));
    assert_eq!(one.new_tab().state.preferences.to_string(), "1 dark off right");
}

#[test]
fn two_tabs_that_write_at_the_same_moment_lose_nothing() {
    for is_one_run in [true, false] {
        let mut one = remembering();
        one.play(3);
        one.save();
        let (mut other, before) = (one.new_tab(), one.device.borrow().remembered.clone());
        if !is_one_run {
            other.press(Command::NewGame);
        }
        one.play(30);
        one.save();
        one.device.borrow_mut().remembered = before;
        other.play(8);
        other.save();
        one.save();
        let next = one.new_tab();
        let mut lengths = [next.kept(), vec![next.moves()]].concat();
        lengths.sort();
        assert_eq!(lengths, [other.moves(), 33]);
    }
}

#[test]
fn a_link_that_is_only_opened_does_not_become_the_run_to_go_on_with() {
    let mut page = remembering();
    let run = page.play(30);
    page.save();
    let mut linked = Page::on(&page.device, "#seed=5", StoredVisit::default());
    linked.save();
    assert_eq!(page.new_tab().run(), run);
    let played = linked.play(1);
    linked.save();
    assert_eq!(page.new_tab().run(), played);
}

#[test]
fn turning_it_on_while_the_device_is_full_takes_effect_once_there_is_room() {
    let mut page = Page::open("");
    page.device.borrow_mut().is_full = true;
    page.press(Command::ToggleRemember);
    assert_eq!((lines::line(&page.state), page.state.alert.clone()), (None, Some(Alert::NotRemembered)));
    page.device.borrow_mut().is_full = false;
    let run = page.play(5);
    page.save();
    assert_eq!((page.new_tab().run(), page.state.alert.clone()), (run, None));
}
