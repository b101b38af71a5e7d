//! Addresses and stored progress.

use course::Route;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::page::{COURSE, Page};
use crate::learn::model::{Activity, Command};
use crate::learn::text;
use crate::library::Fault;
use crate::library::progress::Climb;
use crate::library::tests::FakeTab;

/// Golden data: add to it, and never change it.
#[test]
fn progress_is_always_kept_on_the_device() {
    let mut page = Page::at("#lesson=make-room");
    page.finish_lesson();
    page.follow("#streak");
    page.solve();
    page.solve();
    page.follow("#today");
    page.solve();
    page.follow("#day=20261227");
    page.err();
    page.solve();
    page.send(Command::SetBestTile(2048));
    let stored = [
        "answer.best-tile.1.2048",
        "climb.1.7.1.0",
        "climb.1.7.2.0",
        "daily.20261227.helped-late",
        "daily.20261227.tried",
        "daily.20261229.clean",
        "puzzle.26.20261229.clean",
        "puzzle.358.20261229.helped",
        "puzzle.358.20261229.missed",
        "puzzle.49.20261229.clean",
        "puzzle.492.20261229.clean",
        "stars.make-room.3",
        "streak.1",
        "streak.2",
    ];
    assert_eq!(Vec::from_iter(page.tab.device.borrow().progress.clone()), stored);
}

/// Golden data: add to it, and never change it.
#[test]
fn a_streak_that_an_older_release_kept_in_its_history_entry_goes_on() {
    let page = Page::load("#streak", Some("1 99 5 1".into()), FakeTab::default());
    let climb = Climb { number: 1, seed: 99, is_over: false, solved: 5, has_skipped: true };
    assert_eq!(page.activity, Some(Activity::Streak(climb)));
}

#[test]
fn two_tabs_keep_the_better_of_their_results_and_a_damaged_line_costs_only_itself() {
    let mut first = Page::at("#lesson=snake");
    let mut second = Page::load("#lesson=snake", None, FakeTab::on(&first.tab.device));
    first.finish_lesson();
    second.send(Command::Next);
    second.err();
    second.finish_lesson();
    first.tab.device.borrow_mut().progress.insert("stars.make-room.99".into());
    let library = &second.reloaded().library;
    assert_eq!((library.progress.stars("snake"), library.progress.stars("make-room")), (3, 0));
    assert_eq!(library.fault, Some(Fault::Damaged));
}

#[test]
fn a_streak_follows_what_another_tab_has_made_of_it() {
    let mut first = Page::at("#streak");
    first.solve();
    let mut second = Page::load("#streak", None, FakeTab::on(&first.tab.device));
    let come_back = |page: &mut Page| {
        let mut messages = page.tab.refresh();
        messages.extend(std::iter::from_fn(|| page.tab.finish_next()).flatten());
        messages.into_iter().for_each(|msg| page.send(msg));
    };
    first.solve();
    come_back(&mut second);
    assert_eq!((second.streak(), second.attempt.board), (Some(2), first.attempt.board));

    first.err();
    come_back(&mut first);
    come_back(&mut second);
    assert!(first.ending.is_some());
    assert_eq!(second.streak(), Some(0));
    second.solve();
    assert_eq!(second.library.progress.best_streak(), 2);
}

#[test]
fn stars_that_the_device_has_no_room_for_are_told_of_and_kept_for_later() {
    let mut page = Page::at("#lesson=make-room");
    page.tab.device.borrow_mut().is_full = true;
    page.finish_lesson();
    assert_eq!(
        (page.library.fault, page.reloaded().library.progress.stars("make-room")),
        (Some(Fault::NotSaved), 3)
    );
    page.tab.device.borrow_mut().is_full = false;
    page.reloaded();
    assert!(page.tab.device.borrow().progress.contains("stars.make-room.3"));
}

/// Golden data: add to it, and never change it.
#[test]
fn links_keep_their_puzzles() {
    for (link, board) in [
        ("#puzzle=1-0", "2 . 4 8 / 32 4 8 2 / 8 2 16 32 / 256 128 32 2"),
        ("#puzzle=412-5", "128 8 4 . / 4 128 8 2 / 2 8 16 4 / 8 4 4 4"),
        ("#puzzle=412", ". 4 8 128 / 2 8 128 4 / 4 16 8 2 / 4 4 4 8"),
        ("#today", "2 2 8 16 / 4 8 32 128 / . 16 8 64 / 2 8 512 2"),
    ] {
        assert_eq!(Page::at(link).attempt.board.to_string(), board, "{link}");
    }
}

#[test]
fn a_link_opens_the_same_as_people_paste_it() {
    for clean in [
        "#lesson=lock-your-row",
        "#puzzle=412-5",
        "#theme=keep-corner",
        "#today",
        "#streak",
        "#day=20261224",
        "#retry",
        "#endgames",
    ] {
        assert_eq!(Route::read(clean, &COURSE).unwrap().to_string(), clean);
        let endings = [".", ")", "/", "?utm_source=x", "&fbclid=1", "%20try%20it", "%E2%80%9D", ">"]
            .map(|end| format!("{clean}{end}"));
        for pasted in endings.into_iter().chain([clean.to_uppercase(), clean.replace('=', "%3D")]) {
            assert_eq!(Route::read(&pasted, &COURSE), Route::read(clean, &COURSE), "{pasted}");
        }
    }
}

#[test]
fn a_bad_address_names_its_cause_and_shows_the_list() {
    for (fragment, cause) in [
        ("#lesson=snakes", "no lesson called “snakes”"),
        ("#theme=", "no theme called “”"),
        ("#day=20261231", "no puzzle for the day “20261231”"),
        ("#day=20260230", "no puzzle for the day “20260230”"),
        ("#day=monday", "no puzzle for the day “monday”"),
        ("#puzzle=0", "numbered from 1 to 1200"),
        ("#puzzle=99999999999999999999999", "no puzzle “9999"),
    ] {
        let mut page = Page::at(fragment);
        let words = text::alert(page.alert.as_ref().unwrap(), COURSE.puzzles.len());
        assert!(words.contains(cause) && page.activity.is_none(), "{words}");
        page.send(Command::DismissAlert);
        assert_eq!(page.alert, None);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_address_and_bookmark_give_a_task_or_the_list(
        fragment in "#?(lesson=snake|puzzle=[0-9-]{0,6}|theme=merge|streak|day=[0-9]{0,11}|retry|İ|\\PC{0,4})\\PC{0,2}",
        bookmark in "1( ([0-9]|4294967295|\\PC)){2,4}",
    ) {
        let page = Page::load(&fragment, Some(bookmark), Default::default());
        prop_assert_eq!(page.activity.is_some(), page.brief().is_some());
    }
}
