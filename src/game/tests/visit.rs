use engine::Direction;

use super::page::{Page, link};
use crate::game::model::{Command, Effect, Msg};
use crate::library::visit::KEPT_RUNS;

#[test]
fn whatever_replaces_a_run_offers_it_back_whole() {
    let slips: [fn(&mut Page); 6] = [
        |page| _ = page.press(Command::Restart),
        |page| _ = page.press(Command::NewGame),
        |page| _ = page.send(Msg::DateRead(20_261_225)),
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
fn a_short_branch_of_a_long_run_is_kept() {
    let mut page = Page::open(&link(1, 40));
    let branch = page.play(12);
    page.press(Command::Restart);
    page.press(Command::BringBack);
    assert_eq!((page.run(), page.moves()), (branch, 52));
}

#[test]
fn bring_back_takes_the_latest_long_run_or_else_the_latest() {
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
fn bring_back_goes_away_and_keeps_the_run_that_it_replaces() {
    let mut page = Page::open("");
    page.play(30);
    page.press(Command::NewGame);
    page.play(4);
    page.press(Command::BringBack);
    page.press(Command::BringBack);
    assert_eq!((page.moves(), page.kept(), page.offers_back()), (30, vec![4], false));
    page.press(Command::Restore(0));
    assert_eq!((page.moves(), page.kept(), page.offers_back()), (4, vec![30], true));
}

#[test]
fn bring_back_goes_away_20_moves_into_the_new_run_wherever_that_began() {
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
fn the_shortest_run_goes_first_but_never_one_of_the_latest_three() {
    let mut page = Page::open("");
    for moves in [[50; KEPT_RUNS].as_slice(), &[32, 1]].concat() {
        page.play(moves);
        page.press(Command::NewGame);
    }
    assert_eq!(page.kept()[KEPT_RUNS - 3..], [50, 32, 1]);
    for moves in [2, 3, 4] {
        page.play(moves);
        page.press(Command::NewGame);
    }
    assert_eq!(page.kept()[KEPT_RUNS - 4..], [50, 2, 3, 4]);
}

#[test]
fn todays_game_goes_on_until_it_is_over() {
    let today = |page: &mut Page| _ = page.send(Msg::DateRead(20_261_225));
    let mut page = Page::open("");
    today(&mut page);
    let run = page.play(12);
    today(&mut page);
    assert_eq!((page.run(), page.kept()), (run.clone(), vec![]));
    page.press(Command::NewGame);
    today(&mut page);
    assert_eq!(page.run(), run);
    let lost = page.play(2000).game.tally().moves;
    today(&mut page);
    assert_eq!((page.moves(), page.kept()), (0, vec![lost]));
}

#[test]
fn a_friends_run_sets_no_best_until_it_is_restarted() {
    let mut page = Page::open(&link(1, 60));
    page.play(5);
    page.come_back_by(&page.state.visit.fragment());
    page.play(5);
    page.follow(&link(1, 30));
    page.play(5);
    assert_eq!(page.state.visit.best(), 0);
    page.press(Command::Restart);
    assert_eq!(page.play(20).game.tally().score, page.state.visit.best());
}

#[test]
fn a_branch_of_the_players_own_run_sets_a_best() {
    let mut page = Page::open("#seed=1");
    page.play(20);
    page.follow(&link(1, 15));
    assert_eq!(page.play(30).game.tally().score, page.state.visit.best());
}

#[test]
fn best_rises_only_with_the_players_own_move() {
    let mut page = Page::open(&link(1, 60));
    page.press(Command::Undo);
    page.press(Command::Redo);
    assert_eq!((page.moves(), page.state.visit.best()), (60, 0));

    page.press(Command::NewGame);
    let best = page.play(20).game.tally().score;
    (0..10).for_each(|_| _ = page.press(Command::Undo));
    page.state.visit.autoplay(Direction::Up);
    assert!(page.play(40).game.tally().score > best);
    page.reload();
    assert_eq!(page.state.visit.best(), best);
}

#[test]
fn only_a_run_that_the_player_plays_to_its_end_is_recorded() {
    let recorded =
        |effects: Vec<Effect>| effects.iter().any(|effect| matches!(effect, Effect::RecordResult(_)));
    let mut page = Page::open("#position=9934456734564567&seed=1");
    assert!(recorded(page.press(Command::Move(Direction::Left))));
    assert!(!recorded(page.press(Command::Move(Direction::Up))));
    let mut friend = Page::open(&link(1, 2000));
    friend.press(Command::Undo);
    assert!(!recorded(friend.press(Command::Redo)) && !friend.state.is_playing());
}
