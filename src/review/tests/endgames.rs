use std::collections::HashSet;

use course::Orientation;
use engine::{Board, Cell, Direction};

use super::page::{Page, play_in, random_game};
use crate::library::progress::{Achievement, Progress};
use crate::review::model::effect::{Effect, StorageKey};
use crate::review::model::messages::Msg;
use crate::review::model::state::ModeInput;
use crate::review::model::stored::Stored;
use crate::review::modes::drill::DrillMsg;
use crate::review::modes::drill::scene::match_words;
use crate::review::modes::drill::state::{Drill, Ending};
use crate::review::modes::practice::PracticeMsg;
use crate::review::text;

const SNAKE: &str = "#endgame=snake-4096";

fn drill(page: &Page) -> &Drill {
    page.state.mode.drill().unwrap()
}

/// Returns how many tries were made, how many there were, and the best match.
fn record(page: &Page) -> (u32, u32, Option<u32>) {
    let progress = &page.library.progress;
    let tally = progress.drill("snake.4096");
    (tally.made, tally.tries, progress.best_match("snake.4096"))
}

/// The moves come faster than the coach answers.
fn play_carelessly(page: &mut Page, most: usize) {
    for turn in 0..most {
        let open = Vec::from_iter(page.scene().snapshot.board.open_directions());
        if !open.is_empty() {
            page.send(ModeInput::Move(open[turn % open.len()]));
        }
    }
    page.wait();
}

fn corner(page: &Page) -> Cell {
    page.scene().snapshot.board.tiles().max_by_key(|&(_, tile)| tile).unwrap().0
}

#[test]
fn each_try_has_another_start_in_the_players_corner() {
    let mut page = Page::open(SNAKE);
    let starts = HashSet::<String>::from_iter((0..20).map(|_| {
        page.send(DrillMsg::TryAgain);
        assert_eq!(corner(&page), Cell::at(3, 0).unwrap());
        page.code()
    }));
    assert!(starts.len() > 17);

    let id = play_in(&mut page.tab, &random_game(1, 0));
    let mut game = page.revisit("#games", false).library.games.get(id).unwrap().clone();
    game.board = Board::from_code("123a1259012700a5").unwrap();
    page.state.session.library.games.put(game);
    page.send(DrillMsg::TryAgain);
    assert_eq!(corner(&page), Cell::at(0, 3).unwrap());
    page.send(DrillMsg::SetCorner(Orientation::new(3)));
    assert_eq!(corner(&page.revisit(SNAKE, false)), Cell::at(3, 3).unwrap());
}

#[test]
fn a_try_ends_with_its_match_and_costliest_moves_which_a_reload_keeps() {
    let mut page = Page::open(SNAKE);
    play_carelessly(&mut page, 400);
    let costly = drill(&page).moves.iter().filter(|made| made.cost.unwrap().points() > 0).count();
    let (percent, costliest) = (drill(&page).match_so_far().unwrap(), drill(&page).costliest());
    assert_eq!((drill(&page).ending, costliest.len()), (Some(Ending::Stuck), costly.min(3)));
    assert!(percent + costliest[0].2.points() <= 100);
    assert!(page.said().contains(&format!("{percent}% match.")), "{}", page.said());
    let highest = drill(&page).moves.iter().map(|made| made.cost.unwrap().tenths).max();
    assert_eq!(Some(costliest[0].2.tenths), highest);
    assert_eq!(record(&page), (0, 1, Some(percent)));

    let again = page.revisit(SNAKE, true);
    assert_eq!((&drill(&again).moves, record(&again)), (&drill(&page).moves, record(&page)));
    assert_eq!(drill(&again).best_before, None);
    let next = page.revisit(SNAKE, false);
    assert_eq!((drill(&next).moves.len(), drill(&next).best_before), (0, Some(percent)));
}

#[test]
fn an_unfinished_try_goes_on_from_the_list_and_comes_back_after_another_endgame() {
    let mut page = Page::open(SNAKE);
    play_carelessly(&mut page, 5);
    assert_eq!(drill(&page.revisit(SNAKE, false)).moves, drill(&page).moves);
    let mut other = page.revisit("#endgame=block-8192", false);
    assert!(drill(&other).moves.is_empty());
    other.send(DrillMsg::BringBack);
    assert_eq!(drill(&other).moves, drill(&page).moves);
}

#[test]
fn no_match_is_shown_while_many_moves_are_ungraded() {
    let mut page = Page::open(SNAKE);
    play_carelessly(&mut page, 1);
    for _ in 0..3 {
        assert!(match_words(drill(&page), &page).unwrap().ends_with("% match"));
        page.send(ModeInput::Move(page.scene().snapshot.board.open_directions().next().unwrap()));
    }
    assert_eq!(match_words(drill(&page), &page).unwrap(), "Grading your moves…");
}

/// Golden data: add to it, and never change it.
#[test]
fn the_best_match_is_that_of_a_made_try_once_there_is_one() {
    let lines =
        ["match.snake.4096.0.98", "match.snake.4096.1.71", "match.snake.4096.1.90", "match.block.8192.1.99"];
    let progress = Progress(lines.map(|line| Achievement::read(line).unwrap()).into());
    assert!(progress.0.iter().map(Achievement::to_string).eq(lines));
    assert_eq!(progress.best_match("snake.4096"), Some(90));
}

#[test]
fn a_try_with_help_or_one_that_is_given_up_sets_no_best_match() {
    let helps: [fn(&mut Page); 3] =
        [|page| page.press("h"), |page| page.press("z"), |page| _ = page.send(DrillMsg::GiveUp)];
    for help in helps {
        let mut page = Page::open(SNAKE);
        play_carelessly(&mut page, 2);
        help(&mut page);
        let mut page = page.revisit(SNAKE, true);
        play_carelessly(&mut page, 400);
        assert_eq!(record(&page), (0, 1, None));
    }
}

#[test]
fn giving_up_by_a_slip_costs_nothing() {
    let mut page = Page::open(SNAKE);
    play_carelessly(&mut page, 3);
    page.act(DrillMsg::GiveUp);
    page.press("z");
    assert!(drill(&page).is_open() && drill(&page).moves.len() == 3);
}

#[test]
fn the_costliest_moves_can_be_practised() {
    let mut page = Page::open(SNAKE);
    play_carelessly(&mut page, 400);
    let (costliest, moves) = (drill(&page).costliest(), drill(&page).moves.clone());
    let [Effect::Follow(link)] = &page.send(DrillMsg::Practise)[..] else { panic!() };
    page.act(Msg::AddressChanged(link.clone()));
    for (at, board, _) in costliest {
        assert_eq!((page.mode(), page.scene().snapshot.board), ("practice", board));
        page.act(ModeInput::Move(moves[at].played));
        assert!(page.comment().starts_with("Try again"), "{}", page.comment());
        page.act(PracticeMsg::Next);
    }
    assert_eq!(drill(&page.revisit(SNAKE, true)).moves, moves);
}

#[test]
fn an_endgame_leaves_the_open_review_as_it_was() {
    let mut page = Page::reviewed(3);
    page.act(Msg::AddressChanged("#Endgame%3Dsnake-4096).".into()));
    page.act(ModeInput::Move(Direction::Up));
    assert_eq!(page.send(DrillMsg::CopyLink), [Effect::Copy(format!("replay/{SNAKE}"))]);
    assert!(page.revisit(&random_game(3, 0), true).shows_summary());
}

#[test]
fn an_unknown_endgame_is_named() {
    let page = Page::open("#endgame=block-2048");
    assert!(text::alert(page.alert.as_ref().unwrap()).contains("no endgame called “block-2048”"));
}

/// Golden data: add to it, and never change it.
#[test]
fn a_bookmark_keeps_an_endgame_with_its_grades() {
    let link = "1.7.aa00000000000000.9000.480.2.1.1.C.2a0439fc";
    for (words, percent) in [("coached", None), ("snake-4096 given-up 41:52000", Some(95))] {
        let bookmark = format!("1\nnone 0 0 drill aa00000000000000 4096 {link} {words}");
        let stored = Stored([(StorageKey::Bookmarks, bookmark.into())].into());
        let page = Page::start("", None, true, Default::default(), stored);
        assert_eq!((drill(&page).moves.len(), drill(&page).match_so_far()), (1, percent));
        assert_eq!(
            (drill(&page).endgame.is_some(), drill(&page).ending.is_some()),
            (percent.is_some(), percent.is_some())
        );
    }
}
