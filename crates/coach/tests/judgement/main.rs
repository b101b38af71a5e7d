//! Tests of the coach's judgement. They share one binary, because loading the weights takes most of
//! a test's time.

mod choice;
mod endgames;
mod hints;
mod odds;
mod reasons;
mod review;
mod shown_odds;
mod summary;
mod support;
