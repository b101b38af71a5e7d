//! What the review board does to the player's games, and how Your games lists them.

use engine::Action;
use saved::Help;

use super::page::{Page, play_in, random_game};
use crate::library::backup::Backup;
use crate::library::tests::FakeTab;
use crate::library::{GameId, Playing, Record, Request};
use crate::review::model::effect::Effect;
use crate::review::model::messages::Msg;
use crate::review::model::stored::Stored;
use crate::review::modes::browse::BrowseMsg;
use crate::review::modes::games::overview::{FocusShare, Overview};
use crate::review::modes::games::{GamesMsg, rows};
use crate::review::text::{self, summary};

fn open(tab: &FakeTab, fragment: &str) -> Page {
    let mut page = Page::start(fragment, None, false, tab.clone(), Stored::default());
    page.wait();
    page
}

fn play_and_review(tab: &mut FakeTab, seed: u64) -> Page {
    let id = play_in(tab, &random_game(seed, 0));
    open(tab, &format!("{}&review", id.fragment()))
}

/// Returns the help that a game names, now and after one more move.
fn help(game: &Record) -> [Help; 2] {
    let mut playing = Playing::resume(game, 1).unwrap();
    let way = game.board.open_directions().next().unwrap();
    playing.act(Action::Move(way));
    [game.help_used(), playing.record().help_used()]
}

#[test]
fn a_later_review_keeps_the_focus_and_says_how_it_went() {
    let mut tab = FakeTab::default();
    let first = play_and_review(&mut tab, 1).focus().unwrap().habit;
    let mut page = play_and_review(&mut tab, 2);
    for _ in 0..2 {
        let games = &page.library.games;
        assert_eq!((games.focus(), games.listed().filter_map(Record::own_review).count()), (Some(first), 2));
        assert!(summary::trend(&page).unwrap().starts_with("Last game it was "));
        page.act(Msg::FileRead(random_game(2, 0).into()));
    }
    let share = FocusShare::of(&page.library.games).unwrap();
    let count = page.summary().unwrap().habits.of(first).count;
    assert_eq!(
        (share.latest, share.earlier.is_some()),
        (Some((100.0 * (1.0 - count.share())).round() as u32), true)
    );
}

#[test]
fn someone_elses_game_changes_nothing_about_the_player() {
    let mut tab = FakeTab::default();
    let mut page = play_and_review(&mut tab, 1);
    let games = page.library.games.clone();
    page.act(Msg::FileRead(random_game(2, 0).into()));
    assert_eq!((page.summary().is_some(), summary::trend(&page)), (true, None));
    assert_eq!(open(&tab, "#games").library.games.listed().count(), 1);
    assert_eq!(page.library.games, games);
}

#[test]
fn advice_is_help_by_whatever_way_it_was_reached_once_a_move_follows() {
    let (coached, link) = (Help { coach: true, ..Help::NONE }, "#run=1.42.0.0.0.0.4.4.yC.82193d75");
    for (fragment, after) in [
        (String::new(), Help::NONE),
        (format!("{link}&review"), coached),
        ("#position=3000200001000000&review".into(), coached),
        (random_game(1, 0) + "&review", Help::NONE),
    ] {
        let mut tab = FakeTab::default();
        let id = play_in(&mut tab, link);
        open(&tab, &fragment);
        assert_eq!(help(open(&tab, "").library.games.get(id).unwrap()), [Help::NONE, after], "{fragment}");
    }
}

#[test]
fn play_from_here_begins_a_new_game_and_leaves_the_old_one() {
    for is_own in [true, false] {
        let mut tab = FakeTab::default();
        let mut page = if is_own { play_and_review(&mut tab, 1) } else { open(&tab, &random_game(1, 0)) };
        let before = Vec::from_iter(open(&tab, "").library.games.listed().cloned());
        page.act(BrowseMsg::Jump(40));
        let [Effect::GoToGame(fragment)] = &page.send(Msg::PlayFromHere)[..] else { panic!() };
        let games = open(&tab, "").library.games.clone();
        let game = games.get(GameId::in_fragment(fragment).unwrap()).unwrap();
        assert_eq!((game.board, game.tally.moves, game.is_own()), (page.scene().snapshot.board, 40, is_own));
        assert_eq!(help(game)[1], Help { complete: is_own, coach: is_own, undo: is_own });
        assert!(games.listed().eq(&before));
    }
}

#[test]
fn a_game_that_autoplay_touched_is_listed_as_reviewed_and_sets_no_focus() {
    let mut tab = FakeTab::default();
    let id = play_in(&mut tab, &random_game(1, 0));
    let mut game = Playing::resume(open(&tab, "").library.games.get(id).unwrap(), 1).unwrap();
    game.act(Action::Undo);
    game.autoplay(game.record().board.open_directions().next().unwrap());
    tab.run(Request::Played(game.record().clone()));
    open(&tab, &format!("{}&review", id.fragment()));
    let list = open(&tab, "#games");
    assert!(rows::shown(&list.state).0[0].details.ends_with("with Undo, Autoplay · reviewed"));
    assert_eq!(list.library.games.focus(), None);
}

#[test]
fn a_deleted_game_keeps_its_row_and_can_be_taken_back_whole() {
    let mut tab = FakeTab::default();
    let ids = Vec::from_iter((0..35).map(|seed| play_in(&mut tab, &random_game(seed, 0))));
    let mut page = open(&tab, "#games");
    let (games, best) = (page.library.games.clone(), Overview::of(&page.library.games).best);
    assert_eq!((rows::shown(&page.state).0.len(), rows::shown(&page.state).1), (30, true));
    page.act(GamesMsg::ShowMore);
    let id = rows::shown(&page.state).0.iter().find(|row| row.is_best).unwrap().id;
    page.act(GamesMsg::ToggleDeleted(id));
    assert!(rows::shown(&page.state).0.iter().rev().map(|row| row.id).eq(ids));
    assert!(open(&tab, "#games").library.games.best() < best);
    page.act(GamesMsg::ToggleDeleted(id));
    assert_eq!(open(&tab, "#games").library.games, games);
}

#[test]
fn the_csv_has_a_line_for_each_game_and_is_known_when_it_comes_back() {
    let tab = FakeTab::default();
    let lists =
        [("results", "1\na 20261205 5480 512 0 1 1 1\nb 20270101 90 16 0 1 0 0"), ("reviews", "1\nb 256 0")];
    tab.texts.borrow_mut().extend(lists.map(|(name, text)| (name.into(), text.into())));
    let mut page = open(&tab, "#games");
    let csv = "Date,Score,Largest tile,Level,Help used\r\n2026-12-05,5480,512,,\"Undo, Coach\"\r\n2027-01-01,90,16,256,None\r\n";
    assert_eq!(page.send(GamesMsg::SaveCsv), [Effect::SaveCsv(csv.into())]);
    for file in [csv.into(), format!("\u{FEFF}{}", csv.replace(',', ";"))] {
        page.act(Msg::FileRead(file.into()));
        assert!(text::alert(page.alert.as_ref().unwrap()).starts_with("This is a list of scores"));
    }
}

#[test]
fn a_backup_is_opened_like_any_file_and_a_bad_one_changes_nothing() {
    let mut tab = FakeTab::default();
    play_in(&mut tab, &random_game(1, 0));
    let games = open(&tab, "").library.games.all().to_vec();
    let backup = Backup { games: games.clone(), progress: Vec::new() }.to_string();
    let mut page = Page::open("");
    assert_eq!(page.send(Msg::FileRead(backup[..backup.len() / 2].into())), []);
    assert!(
        text::alert(page.alert.as_ref().unwrap()).contains("cut short")
            && page.library.games.all().is_empty()
    );
    assert!(page.send(Msg::FileRead(backup.into())).contains(&Effect::Follow("#games".into())));
    assert_eq!((page.library.games.all(), &*page.said()), (&*games, "Backup restored: 1 game added."));
}
