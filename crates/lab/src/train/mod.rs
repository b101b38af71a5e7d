//! Trains the coach's files: the network's weights, the endgame table, and then the odds,
//! which depend on both.

mod carousel;
pub mod endgame;
mod formations;
mod learner;
pub mod network;
pub mod odds;
mod openings;
pub mod rounds;
mod tries;
