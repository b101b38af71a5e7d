//! Trains the coach's files: the network's weights, the endgames' specialists, and then the odds,
//! which depend on both.

mod carousel;
pub mod endgame;
mod formations;
mod learner;
pub mod network;
pub mod odds;
mod openings;
