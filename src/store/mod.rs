//! One signal holds a page's state. Messages go in through `dispatch`, and typed memos come out.

mod game;
mod memo;
mod replay;
mod signal;

pub use game::GameStore;
pub use memo::scoped_memo;
pub use replay::ReplayStore;
