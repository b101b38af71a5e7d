//! The coach's judgement. One program, since reading the weights is most of a test's time.

mod choice;
mod deprecated;
mod endgames;
mod hints;
mod odds;
mod reasons;
mod review;
mod support;
