//! Makes the coach's two files: the network's weights, and then the odds that suit them.

mod carousel;
mod learner;
pub mod network;
pub mod odds;
mod openings;
