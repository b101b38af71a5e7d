use coach::review::Habit;
use engine::{Action, Tally, Tile};
use proptest::prelude::*;
use saved::Help;

use super::{FOUR_MOVES, FakeTab, seeded};
use crate::library::record::{Moment, Unreadable};
use crate::library::{Fault, GameId, Offer, Place, Playing, Query, Record, Request};

pub const RECORD: &str = "1,77.1000.2000,20261225.0.8.3.1.4.16.8.501.3.10,77.5,1.1.512.0.90.100.55,0022200000000000,1.42.0.0.0.0.4.4.yC.82193d75,b9fa9101";

/// Golden data: add to it, and never change it.
#[test]
fn version_1_of_a_record_opens_and_is_written_the_same() {
    let game = Record::read(RECORD).unwrap();
    assert_eq!(game.to_string(), RECORD);
    assert_eq!(
        (game.id, game.began, game.played),
        (GameId(77), 1000, Moment { time: 2000, date: 20_261_225 })
    );
    assert_eq!((game.tally, game.made, game.highest), (Tally { score: 8, moves: 3 }, 4, 16));
    assert_eq!((game.largest, game.challenge, game.decided), (Tile::from_value(8), Some(500), 0));
    assert_eq!(game.help_used(), Help { complete: true, coach: true, undo: true });
    let review = game.review.clone().unwrap();
    assert_eq!((review.level, review.focus), (Tile::from_value(512), Some(Habit::NoCorner)));
    assert_eq!(review.habits.of(Habit::NoCorner).count.lapses, 90);

    let mut playing = Playing::resume(&game, 1).unwrap();
    assert_eq!(playing.record(), &game);
    playing.redo();
    assert_eq!(playing.run().to_string(), FOUR_MOVES);
}

/// Golden data: add to it, and never change it.
#[test]
fn version_1_of_a_tab_opens() {
    let mut tab = FakeTab::default();
    let texts = [("game 77", RECORD), ("place", "1.5.77.20"), ("progress", "streak.3\nstars.snake.2")];
    tab.texts.borrow_mut().extend(texts.map(|(name, text)| (name.into(), text.into())));
    let library = tab.load(Query::Everything);
    let offer = Some(Offer { id: GameId(77), ends_at: 20 });
    assert_eq!((library.place, library.games.best()), (Some(Place { current: GameId(5), offer }), 16));
    assert_eq!((library.progress.best_streak(), library.progress.stars("snake")), (3, 2));
}

#[test]
fn a_line_that_cannot_be_read_is_told_of_and_never_written_over() {
    for (line, fault) in
        [(RECORD.replace("yC", "yD"), Fault::Damaged), (format!("2{}", &RECORD[1..]), Fault::Newer)]
    {
        let mut tab = FakeTab::default();
        tab.device.borrow_mut().texts.insert("preferences".into(), "1 remember".into());
        tab.device.borrow_mut().games.insert(GameId(77), line.clone());
        assert_eq!(tab.load(Query::Everything).fault, Some(fault));
        tab.run(Request::Keep(Record::read(RECORD).unwrap()));
        assert_eq!(tab.device.borrow().games[&GameId(77)], line);
        assert_eq!(FakeTab::on(&tab.device).load(Query::Everything).games.best(), 16);
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn one_changed_byte_is_noticed(place in 0..RECORD.len(), symbol in "[ -~]") {
        let mut line = String::from(RECORD);
        line.replace_range(place..=place, &symbol);
        prop_assert_eq!(Record::read(&line).is_ok(), line == RECORD);
        prop_assert!(place == 0 || place == 1 || Record::read(&line) != Err(Unreadable::Newer));
    }

    /// A backup may be written by hand, with a checksum that holds.
    #[test]
    fn no_numbers_stop_play(counts in prop::collection::vec(prop_oneof![0..3_u32, Just(u32::MAX)], 11)) {
        let counts = Vec::from_iter(counts.iter().map(u32::to_string)).join(".");
        let most = u64::MAX;
        let body = format!("1,{most}.{most}.{most},{counts},{most}.{most},{most}.9.3.1.7.2.1,1000000000000000,{FOUR_MOVES}");
        let game = Record::read(&format!("{body},{}", saved::checksum(&body))).unwrap();
        let (mut tab, mut playing) = (FakeTab::default(), Playing::resume(&game, most).unwrap());
        let mut library = tab.load(Query::Everything);
        library.keep(game, &mut Vec::<Request>::new());
        let way = playing.run().game.board().open_directions().next().unwrap();
        playing.act(Action::Move(way));
        library.played(playing.record().clone(), &mut Vec::<Request>::new());
        tab.run(Request::Played(playing.record().clone()));
        let games = tab.load(Query::Everything).games;
 prop_assert_eq!(&games.all()[0].link, &playing.record().link);
    }
}
