use proptest::prelude::*;

use super::record::RECORD;
use super::{FakeTab, seeded};
use crate::library::backup::{Backup, BackupError, MAX_BYTES};
use crate::library::preferences::Choice;
use crate::library::progress::{Achievement, Daily, DrillTally};
use crate::library::{GameId, LibraryMsg, Query, Record, Request};

fn golden() -> String {
    let progress = "daily.20261229.clean;\ndrill.9900000000000000.1024.7.1.1;\nstars.make-room.3;\nstreak.2;";
    format!("2048-backup,1;\n{RECORD};\n{progress}\n2048-backup-end,61c5446b;\n")
}

fn read(text: &str) -> Option<Result<Backup, BackupError>> {
    Backup::read(text.as_bytes())
}

/// Golden data: add to it, and never change it.
#[test]
fn version_1_is_restored_once_and_written_the_same() {
    for remembers in [false, true] {
        let mut tab = FakeTab::default();
        tab.run(Request::Prefer(Choice::Remember(remembers)));
        for added in [1, 0] {
            assert!(
                tab.run(Request::Restore(read(&golden()).unwrap().unwrap()))
                    .contains(&LibraryMsg::Restored(added))
            );
            assert_eq!(tab.run(Request::MakeBackup), [LibraryMsg::BackupMade(golden())]);
        }
        let next = FakeTab::on(&tab.device).load(Query::Everything);
        assert_eq!(next.games.all().len(), usize::from(remembers));
        assert_eq!(
            (next.progress.stars("make-room"), next.progress.daily(20_261_229)),
            (3, Some(Daily::Clean))
        );
        assert_eq!(next.progress.drill("9900000000000000.1024"), DrillTally { made: 1, tries: 1 });
    }
}

#[test]
fn restoring_adds_to_what_is_there_and_keeps_both_ways_of_a_game() {
    let game = Record::read(RECORD).unwrap();
    let went = |sitting| {
        let mut game = game.clone();
        game.version.count_change(sitting);
        game
    };
    let mut tab = FakeTab::default();
    tab.run(Request::Keep(went(1)));
    tab.run(Request::Achieve(Achievement::Streak(9)));
    for _ in 0..2 {
        let games = vec![game.clone(), went(2), Record { id: GameId(3), ..game.clone() }];
        tab.run(Request::Restore(Backup { games, progress: vec![Achievement::Streak(2)] }));
        let library = tab.load(Query::Everything);
        assert_eq!((library.games.all().len(), library.progress.best_streak()), (3, 9));
        assert_eq!(library.games.get(game.id), Some(&went(1)));
    }
}

#[test]
fn it_opens_the_same_as_people_save_and_paste_it() {
    let (text, clean) = (golden(), read(&golden()));
    let wrapped = text.as_bytes().chunks(40).map(|line| format!("> {}\r\n", str::from_utf8(line).unwrap()));
    for pasted in [
        format!("\u{FEFF}{}", text.replace('\n', "\r\n")),
        format!("My backup: “{}” Sent from my phone", text.replace('\n', " ")),
        wrapped.collect(),
    ] {
        assert_eq!(read(&pasted), clean, "{pasted}");
    }
    assert_eq!(Backup::read(&Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes))), clean);
}

#[test]
fn a_refusal_names_its_cause() {
    assert_eq!(read(&golden().replace("backup,1", "backup,2")), Some(Err(BackupError::Newer)));
    assert_eq!(read(&golden().replace("streak.2", "streak.9")), Some(Err(BackupError::Damaged)));
    assert_eq!(read(&golden()[30..]), Some(Err(BackupError::Cut)));
    assert_eq!(Backup::read(&vec![b' '; MAX_BYTES + 1]), Some(Err(BackupError::TooLarge)));
    assert_eq!(read("4x4-1_00000g"), None);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_backup_that_is_cut_anywhere_is_refused(length in "2048-backup,".len()..golden().len() - 2) {
        prop_assert_eq!(read(&golden()[..length]), Some(Err(BackupError::Cut)));
    }
}
