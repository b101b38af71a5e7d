//! Asks the coach to review the open game, and holds its report.

use std::fmt::Write;
use std::rc::Rc;

use engine::Direction;
use leptos::prelude::*;
use saved::Recording;

use super::player::Player;
use crate::browser;
use crate::coach::worker::{self, Reply};
use crate::reactive::watch;
use crate::words::counted;

/// A move that decided much.
#[derive(Clone, Debug, PartialEq)]
pub struct Moment {
    /// How many moves came before it.
    pub at: usize,
    /// The better move, or `None` where the move was fine and its new tile unlucky.
    pub better: Option<Direction>,
    pub reason: String,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Report {
    pub prospects: Vec<u32>,
    pub moments: Vec<Moment>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Review {
    Idle,
    /// What is going on, and how many percent of it are done.
    Busy(&'static str, String),
    Failed,
    Done(Report),
}

impl Report {
    /// Reads the form that `coach::Report` displays.
    fn parse(text: &str) -> Option<Self> {
        let mut lines = text.lines();
        let prospects =
            lines.next()?.split_whitespace().map(|value| value.parse().ok()).collect::<Option<_>>()?;
        let moment = |line: &str| {
            let mut fields = line.splitn(3, ' ');
            let (at, better) = (fields.next()?.parse().ok()?, Direction::named(fields.next()?));
            Some(Moment { at, better, reason: fields.next()?.into() })
        };
        Some(Self { prospects, moments: lines.map(moment).collect::<Option<_>>()? })
    }

    pub fn summary(&self) -> String {
        let mistakes = self.moments.iter().filter(|moment| moment.better.is_some()).count();
        let unlucky = self.moments.len() - mistakes;
        let (mistakes, unlucky) =
            (counted(mistakes as u32, "costly move"), counted(unlucky as u32, "unlucky tile"));
        if self.moments.is_empty() {
            "The coach found no costly mistake and no great bad luck.".into()
        } else {
            format!("The coach picked out {mistakes} and {unlucky}.")
        }
    }
}

/// Each board and the move made on it, then the last board. The seed never leaves the page.
fn question(recording: &Recording) -> String {
    let mut question = String::from("review");
    for frame in recording.frames() {
        if let Some((direction, _)) = frame.step {
            _ = write!(question, " {}", direction.name());
        }
        _ = write!(question, " {}", frame.board.code());
    }
    question
}

#[derive(Clone, Copy)]
pub struct Reviewer {
    player: Player,
    pub review: RwSignal<Review>,
    /// The recording that `review` is of.
    subject: StoredValue<Option<std::sync::Arc<Recording>>>,
}

impl Reviewer {
    pub fn new(player: Player) -> Self {
        Self { player, review: RwSignal::new(Review::Idle), subject: StoredValue::new(None) }
    }

    /// Drops a review once another game is opened.
    pub fn attend(self) {
        watch(move || {
            if self.player.recording.get() != self.subject.get_value() {
                self.drop_review();
            }
        });
    }

    pub fn begin(self) {
        let Some(recording) = self.player.require() else { return };
        self.player.notices.clear();
        self.player.notices.say("Reviewing the game.".into());
        self.review.set(Review::Busy("Reviewing", "0".into()));
        // The panel is hidden until the page has caught up.
        browser::after(0, || {
            browser::focus("#review");
            browser::find("#review").inspect(|panel| panel.scroll_into_view());
        });
        let question = question(&recording);
        self.subject.set_value(Some(recording));
        worker::ask(&question, Rc::new(move |reply| self.hear(reply)));
    }

    pub fn cancel(self) {
        self.drop_review();
        self.player.notices.say("Review cancelled.".into());
    }

    fn drop_review(self) {
        worker::withdraw();
        self.review.set(Review::Idle);
    }

    fn hear(self, reply: Reply) {
        let review = match reply {
            Reply::Loading(percent) => Review::Busy("Loading the coach", percent),
            Reply::Working(percent) => Review::Busy("Reviewing", percent),
            Reply::Answer(report) => Report::parse(&report).map_or(Review::Failed, Review::Done),
            Reply::Failed => Review::Failed,
        };
        if let Review::Done(report) = &review {
            self.player.notices.say(format!("Review finished. {}", report.summary()));
        }
        self.review.set(review);
    }
}
