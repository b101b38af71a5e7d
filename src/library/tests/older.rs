//! What the releases before the library stored. All of it is golden data: add to it, and never change it.

use coach::review::Habit;
use engine::{Action, Game, Seed, Start, Tile};
use saved::{Help, Run};

use super::{FOUR_MOVES, FakeTab, TAKEN_OVER};
use crate::library::progress::{Daily, DrillTally};
use crate::library::{Deletion, Fault, Library, Playing, Query, Request};

const RESULTS: &str = "1\n7..1 20261224 90 16 1 1 0 0\n42..419 20261225 5480 512 0 1 0 1";
const REVIEWS: &str = "1\n42..419 512 0 90 100 55 1 9 0 2 8 0 3 7 0 4 6 0 5 50 0 3 12 40 0 4 0 0 0 0";

fn with(in_tab: &[(&str, &str)], on_device: &[(&str, &str)]) -> FakeTab {
    let (tab, owned) =
        (FakeTab::default(), |&(name, text): &(&str, &str)| (name.to_owned(), text.to_owned()));
    tab.texts.borrow_mut().extend(in_tab.iter().map(owned));
    tab.device.borrow_mut().texts.extend(on_device.iter().map(owned));
    tab
}

fn moves(library: &Library) -> Vec<u32> {
    library.games.listed().map(|game| game.tally.moves).collect()
}

fn version_3() -> String {
    format!("3 900 20 1 5 77\n4000000001 6 0 1 1 0 0 {TAKEN_OVER}\n77 7 1 1 0 500 1 {FOUR_MOVES}")
}

#[test]
fn versions_1_and_2_of_a_tabs_visit_come_back() {
    let version_2 = format!("2 16 1\n1 0 0 {TAKEN_OVER}\n1 500 0 {FOUR_MOVES}");
    for (texts, challenge) in
        [(&[("offer", TAKEN_OVER), ("run", FOUR_MOVES)][..], None), (&[("visit", &version_2)], Some(500))]
    {
        let mut tab = with(texts, &[]);
        for _ in 0..2 {
            let library = tab.load(Query::Everything);
            let place = library.place.unwrap();
            let [current, offered] =
                [place.current, place.offer.unwrap().id].map(|id| library.games.get(id).unwrap());
            assert_eq!(
                (&*current.link, &*offered.link, current.challenge),
                (FOUR_MOVES, TAKEN_OVER, challenge)
            );
            assert_eq!((moves(&library), library.games.best(), library.fault), (vec![481, 4], 16, None));
            assert!(tab.device.borrow().games.is_empty());
        }
    }
}

#[test]
fn version_3_comes_from_the_device_with_its_best_its_challenge_and_its_redo() {
    let tab = with(&[], &[("preferences", "1 remember"), ("remembered", &version_3())]);
    tab.clone().load(Query::Progress);
    assert!(!tab.device.borrow().texts.contains_key("remembered"));
    let library = FakeTab::on(&tab.device).load(Query::Everything);
    let latest = library.games.last_played().unwrap();
    assert_eq!((moves(&library), library.games.best(), latest.challenge), (vec![481, 3], 900, Some(500)));
    let mut playing = Playing::resume(latest, 1).unwrap();
    playing.redo();
    assert_eq!(playing.run().to_string(), FOUR_MOVES);
}

#[test]
fn results_reviews_and_the_focus_become_rows_that_cannot_be_opened() {
    let lists = [("results", RESULTS), ("reviews", REVIEWS), ("focus", "1\nfocus takes-risks")];
    let mut tab = with(&lists, &[lists.as_slice(), &[("preferences", "1 remember")]].concat());
    let games = tab.load(Query::Everything).games;
    let [by_autoplay, own] = Vec::from_iter(games.listed())[..] else { panic!("{games:?}") };
    assert_eq!((by_autoplay.tally.score, by_autoplay.is_own()), (90, false));
    assert_eq!(
        (own.tally.score, own.played.date, own.board.largest()),
        (5480, 20_261_225, Tile::from_value(512))
    );
    assert_eq!((own.help, own.has_moves()), (Help { complete: true, coach: false, undo: true }, false));
    let review = own.own_review().unwrap();
    assert_eq!((review.level, review.habits.of(Habit::NoCorner).count.lapses), (Tile::from_value(512), 90));
    assert_eq!((games.best(), games.focus()), (5480, Some(Habit::TakesRisks)));
}

#[test]
fn progress_reaches_the_device_even_if_games_are_not_remembered() {
    let mut tab = with(
        &[
            ("lessons", "1\nstars.make-room.3"),
            (
                "puzzles",
                "1\nstreak.1\nstreak.2\ndaily 20261229 clean\ndaily 20261228 helped\ndaily 20261227 tried",
            ),
            ("drills", "1\n9900000000000000 1024 2 5"),
        ],
        &[],
    );
    tab.load(Query::Progress);
    let progress = FakeTab::on(&tab.device).load(Query::Progress).progress;
    assert_eq!((progress.stars("make-room"), progress.best_streak()), (3, 2));
    let days = [20_261_227, 20_261_228, 20_261_229].map(|day| progress.daily(day).unwrap());
    assert_eq!(days, [Daily::Tried, Daily::Helped, Daily::Clean]);
    assert_eq!(progress.drill("9900000000000000.1024"), DrillTally { made: 2, tries: 5 });
}

#[test]
fn the_old_data_stays_until_the_device_has_taken_the_new() {
    let mut tab = with(&[], &[("preferences", "1 remember"), ("remembered", &version_3())]);
    tab.device.borrow_mut().is_full = true;
    let library = tab.load(Query::Everything);
    assert_eq!((moves(&library), library.fault), (vec![481, 3], Some(Fault::NotSaved)));
    assert_eq!(tab.device.borrow().texts["remembered"], version_3());
    tab.device.borrow_mut().is_full = false;
    assert_eq!(moves(&FakeTab::on(&tab.device).load(Query::Everything)), [481, 3]);
    assert_eq!(
        (moves(&tab.load(Query::Everything)), tab.device.borrow().texts.get("remembered")),
        (vec![481, 3], None)
    );
}

#[test]
fn a_tab_of_the_older_release_may_write_again() {
    let mut tab = with(&[], &[("preferences", "1 remember")]);
    let mut game = Game::new(Start::seeded(Seed(1)));
    let mut write = |tab: &FakeTab, revision: u32, moves: u32| {
        while game.tally().moves < moves {
            game.apply(Action::Move(game.board().open_directions().next().unwrap()));
        }
        let visit = format!("3 0 0 0\n77 {revision} 0 1 0 0 0 {}", Run::from(game.clone()));
        tab.device.borrow_mut().texts.insert("remembered".into(), visit);
    };
    for (revision, played) in [(1, 35), (2, 40)] {
        write(&tab, revision, played);
        assert_eq!(moves(&tab.load(Query::Everything)), [played]);
    }
    tab.run(Request::DeleteAll(Deletion::Everything));
    write(&tab, 2, 40);
    assert!(moves(&tab.load(Query::Everything)).is_empty(), "what the player deleted must not come back");
}

#[test]
fn what_cannot_be_read_is_told_of_and_left_as_it_is() {
    for (name, text, fault, kept) in [
        ("remembered", version_3().replace(".480.", ".4<b>."), Fault::Damaged, 1),
        ("remembered", "{]".into(), Fault::Damaged, 0),
        ("remembered", format!("4{}", &version_3()[1..]), Fault::Newer, 0),
        ("results", RESULTS.replace(" 90 ", " x "), Fault::Damaged, 1),
        ("lessons", "2\nstars.snake.3".into(), Fault::Newer, 0),
    ] {
        let mut tab = with(&[], &[("preferences", "1 remember"), (name, &text)]);
        let library = tab.load(Query::Everything);
        assert_eq!((library.fault, moves(&library).len()), (Some(fault), kept), "{text}");
        assert_eq!(tab.device.borrow().texts[name], text);
    }
}

#[test]
fn games_on_the_device_bring_back_a_remember_that_a_killed_browser_lost() {
    let mut tab = with(&[], &[("preferences", "1 remember"), ("remembered", &version_3())]);
    let kept = moves(&tab.load(Query::Everything));
    for (left, expected) in [("1 dark", kept), ("1 dark asked", vec![])] {
        tab.device.borrow_mut().texts.insert("preferences".into(), left.into());
        let library = FakeTab::on(&tab.device).load(Query::Everything);
        assert_eq!((library.preferences.remember, moves(&library)), (!expected.is_empty(), expected));
    }
}
