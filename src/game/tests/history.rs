//! A reload, Back and Forward return to the run that was being played there, as it now stands.

use super::page::{Page, SharedDevice, link};
use crate::game::model::{Command, LinkKind, Msg};
use crate::library::visit::StoredVisit;

fn without_storage() -> Page {
    let device = SharedDevice::default();
    device.borrow_mut().blocks_tab_storage = true;
    Page::on(&device, "", StoredVisit::default())
}

#[test]
fn a_reload_goes_on_whatever_the_address_names() {
    for mut page in [Page::open(""), Page::open("#seed=1"), Page::open(&link(1, 9)), without_storage()] {
        page.play(22);
        page.press(Command::Copy(LinkKind::Run));
        let (run, best) = (page.play(15), page.state.visit.best());
        page.reload();
        assert_eq!((page.run(), page.state.visit.best(), page.kept()), (run, best, vec![]));
    }
}

#[test]
fn the_plain_address_deals_a_fresh_run_and_back_returns_to_the_old_one() {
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
fn a_trip_to_the_replay_page_changes_nothing() {
    let mut page = Page::open("");
    let whole = page.play(40);
    (0..10).for_each(|_| _ = page.press(Command::Undo));
    let (run, best) = (page.run(), page.state.visit.best());
    page.come_back_by(&page.state.visit.fragment());
    assert_eq!((page.run(), page.state.visit.best(), page.kept()), (run, best, vec![]));
    (0..10).for_each(|_| _ = page.press(Command::Redo));
    assert_eq!(page.run(), whole);
}

#[test]
fn without_storage_a_run_that_comes_back_by_its_link_is_still_kept() {
    let mut page = without_storage();
    let run = page.play(34);
    page.come_back_by(&page.state.visit.fragment());
    page.press(Command::NewGame);
    page.press(Command::BringBack);
    assert_eq!(page.run(), run);
}

#[test]
fn a_revived_page_keeps_its_run_and_what_was_played_since() {
    let mut first = Page::open("#seed=1");
    first.play(30);
    first.save();
    let mut second = Page::on(&first.device, &first.state.visit.fragment(), first.tab_storage.clone());
    let run = second.play(5);
    second.follow("#seed=2");
    second.play(50);
    second.save();
    first.send(Msg::Revived(second.tab_storage));
    assert_eq!((first.run(), first.kept()), (run, vec![50]));
    assert_eq!(first.state.visit.best(), second.state.visit.best());
}
