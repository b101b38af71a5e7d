//! Tracks the coach's download, and numbers the questions that a page asks it.

use coach::protocol::{Question, QuestionId, Reply, Request};
use engine::Board;
use solver::endgame::is_endgame;
use solver::grid::Grid;

/// A download that has been silent for this long has failed, whichever of its files hangs.
pub const STALL_MS: u32 = 15_000;

/// `R` is the type of an analysis or a review. The game's page asks for neither.
#[derive(Clone, Debug, PartialEq)]
pub enum CoachMsg<R> {
    Reply(Reply<R>),
    /// The worker broke, or its download stalled.
    Failed,
}

#[derive(Clone, Debug, PartialEq)]
pub enum CoachEffect {
    /// Starts the worker first, if there is none.
    Send(Request),
    /// Reports a failure unless this effect is repeated, or `Downloaded` arrives, within that many milliseconds.
    ExpectProgress(u32),
    /// Unpacking is silent, and may take a slow computer any time.
    Downloaded,
    Loaded,
    /// Has the worker fetch the endgame table again.
    RetryTable,
    /// Ends the worker, so that the next question starts a fresh one.
    Stop,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Download {
    #[default]
    NotStarted,
    Percent(u8),
    Done,
}

#[derive(Debug, Default)]
pub struct CoachClient {
    download: Download,
    last: QuestionId,
    /// Whether the coach has had to answer without the endgame table.
    lacks_table: bool,
}

impl CoachClient {
    /// The percentage that has arrived, while the coach is downloading.
    pub const fn loading(&self) -> Option<u8> {
        if let Download::Percent(percent) = self.download { Some(percent) } else { None }
    }

    pub fn lacks_endgame_table(&self, board: Board) -> bool {
        self.lacks_table && is_endgame(Grid::fitted(board))
    }

    /// Returns whether a message brings the table that earlier answers lacked.
    pub fn is_late_table<R>(&self, msg: &CoachMsg<R>) -> bool {
        self.lacks_table && matches!(msg, CoachMsg::Reply(Reply::Table(true)))
    }

    /// Opens a question, beside any that are open already.
    pub fn ask(&mut self, question: Question, effects: &mut Vec<impl From<CoachEffect>>) -> QuestionId {
        if self.download == Download::NotStarted {
            self.download = Download::Percent(0);
            effects.push(CoachEffect::ExpectProgress(STALL_MS).into());
        }
        self.last.0 = self.last.0.wrapping_add(1);
        effects.push(CoachEffect::Send(Request::Ask(self.last, question)).into());
        self.last
    }

    pub fn cancel(&self, id: QuestionId, effects: &mut Vec<impl From<CoachEffect>>) {
        if self.download != Download::NotStarted {
            effects.push(CoachEffect::Send(Request::Cancel(id)).into());
        }
    }

    pub fn follow_download<R>(&mut self, msg: &CoachMsg<R>, effects: &mut Vec<impl From<CoachEffect>>) {
        let (download, effect) = match *msg {
            CoachMsg::Reply(Reply::Loading(100)) => (Download::Percent(100), CoachEffect::Downloaded),
            CoachMsg::Reply(Reply::Loading(percent)) => {
                (Download::Percent(percent), CoachEffect::ExpectProgress(STALL_MS))
            }
            CoachMsg::Reply(Reply::ReadyForOpening) => (Download::Done, CoachEffect::Downloaded),
            CoachMsg::Reply(Reply::Ready) => (Download::Done, CoachEffect::Loaded),
            CoachMsg::Failed => (Download::NotStarted, CoachEffect::Stop),
            CoachMsg::Reply(Reply::Table(is_known)) => return self.lacks_table = !is_known,
            CoachMsg::Reply(Reply::Answer(..)) => return,
        };
        self.download = download;
        effects.push(effect.into());
    }
}
