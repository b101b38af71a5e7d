//! What any page says about the player's stored games.

use super::{date, t};
use crate::library::progress::Daily;
use crate::library::{Deletion, Fault, News};

pub fn fault(fault: Fault) -> String {
    match fault {
        Fault::NotSaved => t!(not_saved),
        Fault::Damaged => t!(stored_damaged),
        Fault::Newer => t!(stored_newer),
    }
}

pub fn question(deletion: Deletion) -> String {
    match deletion {
        Deletion::Remembered => t!(forget_question),
        Deletion::Everything => t!(delete_everything_question),
    }
}

pub fn news(news: News) -> String {
    match news {
        News::Remembering => t!(remember_is_on),
        News::Asking(deletion) => question(deletion),
        News::Deleted(Deletion::Remembered) => t!(forgotten),
        News::Deleted(Deletion::Everything) => t!(everything_deleted),
        News::BackupSaved(true) => t!(backup_saved),
        News::BackupSaved(false) => t!(download_refused),
        News::BackupCopied(true) => t!(backup_copied),
        News::BackupCopied(false) => t!(backup_copy_refused),
        News::Restored(games) => t!(backup_restored, games = games),
    }
}

/// Returns the news for the foot of a menu. A question has its own place, and a switch speaks for itself.
pub fn receipt(what: News) -> Option<String> {
    (!matches!(what, News::Asking(_) | News::Remembering)).then(|| news(what))
}

/// One day is no run yet, so it has no sentence.
pub fn in_a_row(days: u32) -> String {
    if days > 1 { t!(days_in_a_row, days = days) } else { String::new() }
}

/// Tells a friend of a day's puzzle.
pub fn solved_puzzle(day: u32, daily: Daily) -> String {
    let day = date(day);
    if daily.is_clean() { t!(shared_daily_clean, day = day) } else { t!(shared_daily_helped, day = day) }
}
