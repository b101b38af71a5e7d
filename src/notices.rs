//! What the page tells the player, apart from the board.

use leptos::prelude::*;

use crate::reactive::{Text, revise};

#[derive(Clone, Copy, Default)]
pub struct Notices {
    /// What just happened, for a screen reader.
    pub status: Text,
    /// Why something was refused or failed.
    pub alert: Text,
    /// A quiet line for the eye.
    pub note: Text,
    /// A link to copy by hand, after the clipboard refused it.
    pub link: Text,
}

impl Notices {
    pub fn say(self, words: String) {
        // A screen reader skips a status that has not changed, such as a second blocked move.
        let repeated = self.status.with_untracked(|last| *last == words);
        self.status.set(if repeated { words + "\u{A0}" } else { words });
    }

    /// Says it and shows it.
    pub fn tell(self, words: &str) {
        self.say(words.into());
        self.note.set(words.into());
    }

    pub fn clear(self) {
        for notice in [self.alert, self.note, self.link] {
            revise(notice, String::new());
        }
    }
}
