use engine::Direction;

use super::page::{Page, link};
use crate::game::model::{Alert, Command};
use crate::library::{Deletion, GameId, LibraryMsg};

#[test]
fn whatever_replaces_a_game_offers_it_back_whole() {
    let slips: [fn(&mut Page); 6] = [
        |page| _ = page.press(Command::Restart),
        |page| _ = page.press(Command::NewGame),
        |page| _ = page.press(Command::DailyGame),
        |page| page.come_back_by(""),
        |page| [link(2, 50), "#seed=1".into()].iter().for_each(|fragment| page.follow(fragment)),
        |page| [link(2, 50), link(3, 60)].iter().for_each(|fragment| page.follow(fragment)),
    ];
    for slip in slips {
        let mut page = Page::open("#seed=1");
        let run = page.play(60);
        assert!(!page.offers_back());
        slip(&mut page);
        assert_eq!(page.kept(), [60]);
        page.press(Command::BringBack);
        assert_eq!(page.run(), run);
    }
}

#[test]
fn a_short_branch_of_a_long_game_is_kept() {
    let mut page = Page::open(&link(1, 40));
    let branch = page.play(12);
    page.press(Command::Restart);
    page.press(Command::BringBack);
    assert_eq!((page.run(), page.moves()), (branch, 52));
}

#[test]
fn bring_back_takes_the_latest_long_game_or_else_the_latest() {
    for (lengths, restored) in [([40, 19], 40), ([40, 20], 20), ([10, 5], 5)] {
        let mut page = Page::open("");
        for moves in lengths {
            page.play(moves);
            page.press(Command::NewGame);
        }
        page.reload();
        assert_eq!(page.kept(), lengths);
        page.press(Command::BringBack);
        assert_eq!(page.moves(), restored);
    }
}

#[test]
fn bring_back_goes_away_and_keeps_the_game_that_it_replaces() {
    let mut page = Page::open("");
    page.play(30);
    page.press(Command::NewGame);
    page.play(4);
    page.press(Command::BringBack);
    page.press(Command::BringBack);
    assert_eq!((page.moves(), page.kept(), page.offers_back()), (30, vec![4], false));
    page.come_back_by(&page.games().last_played().unwrap().id.fragment());
    assert_eq!(page.fragment(), "");
    assert_eq!((page.moves(), page.kept(), page.offers_back()), (4, vec![30], true));
}

#[test]
fn bring_back_goes_away_20_moves_into_the_new_game_wherever_that_began() {
    for fragment in ["#seed=2".into(), link(2, 15), link(2, 40)] {
        let mut page = Page::open("");
        page.play(5);
        page.follow(&fragment);
        page.play(19);
        assert!(page.offers_back());
        page.play(1);
        assert!(!page.offers_back());
    }
}

#[test]
fn no_game_is_dropped_or_taken_for_another_with_the_same_moves() {
    for mut page in [Page::open("#seed=1"), Page::remembering()] {
        let lengths = Vec::from_iter((21..50).chain([35, 35, 1]));
        for &moves in &lengths {
            page.play(moves);
            page.press(Command::Restart);
        }
        assert_eq!(page.kept(), lengths);
    }
}

#[test]
fn a_game_that_is_not_there_is_named_and_play_goes_on() {
    let mut page = Page::open(&GameId(5).fragment());
    assert_eq!((page.state.alert.clone(), page.play(3).game.tally().moves), (Some(Alert::GameIsGone), 3));
}

#[test]
fn deleting_everything_deals_a_fresh_game() {
    for mut page in [Page::open(""), Page::remembering()] {
        page.play(30);
        page.press(Command::NewGame);
        page.play(30);
        page.send(LibraryMsg::Delete(Deletion::Everything));
        assert_eq!((page.moves(), page.best(), page.offers_back(), page.kept()), (0, 0, false, vec![]));
        assert_eq!(page.new_tab().best(), 0);
    }
}

#[test]
fn a_friends_game_sets_no_best_until_it_is_restarted() {
    let mut page = Page::open(&link(1, 60));
    page.play(5);
    page.come_back_by(&page.state.playing.fragment());
    page.play(5);
    page.follow(&link(1, 30));
    page.play(5);
    assert_eq!(page.best(), 0);
    page.press(Command::Restart);
    assert_eq!(page.play(20).game.tally().score, page.best());
}

#[test]
fn a_branch_of_the_players_own_game_sets_a_best() {
    let mut page = Page::open("#seed=1");
    page.play(20);
    page.follow(&link(1, 15));
    assert_eq!(page.play(30).game.tally().score, page.best());
}

#[test]
fn best_rises_only_with_the_players_own_move() {
    let mut page = Page::open(&link(1, 60));
    page.press(Command::Undo);
    page.press(Command::Redo);
    assert_eq!((page.moves(), page.best()), (60, 0));

    page.press(Command::NewGame);
    let best = page.play(20).game.tally().score;
    (0..10).for_each(|_| _ = page.press(Command::Undo));
    page.autoplay(Direction::Up);
    assert!(page.play(40).game.tally().score > best);
    page.reload();
    assert_eq!(page.best(), best);
}

#[test]
fn a_win_is_listed_once_it_is_left_and_a_game_that_was_only_opened_is_not() {
    let mut page = Page::open("#position=aa00000000000000&seed=1");
    page.press(Command::Move(Direction::Left));
    page.follow(&link(1, 2000));
    page.press(Command::Undo);
    page.press(Command::Redo);
    page.press(Command::NewGame);
    let listed = Vec::from_iter(page.games().listed().map(|game| (game.largest, game.decided)));
    assert_eq!(listed, [(Some(engine::Tile::GOAL), 20_261_225)]);
}
