//! The page's side of the coach. The coach itself runs in a worker, fetched on first use.

mod assistant;
pub mod worker;

pub use assistant::{Assistant, Pace};
