//! Advises a move, and judges the move that was played.

mod advice;
mod analysis;
mod choice;
mod grade;
mod sequel;
mod verdict;

pub(crate) use self::advice::Aside;
pub use self::advice::{Advice, Grounds, advise};
pub use self::analysis::{Analysis, analyse, examine};
pub use self::choice::{best_move, own_move};
pub use self::grade::Grade;
pub(crate) use self::grade::MISTAKE;
pub use self::sequel::Sequel;
pub(crate) use self::verdict::SLIGHT;
pub use self::verdict::{Verdict, judge};
