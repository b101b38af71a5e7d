//! Every changing sentence that the app says, made from the model's enums. The coach's reasons
//! and a refusal's cause come worded from their crates.

pub mod board;
pub mod game;
pub mod numbers;
pub mod replay;

pub const COACH_FAILED: &str =
    "The coach could not be loaded. Check your connection and retry. You can play on.";

/// The name of a saved game's file.
pub fn file_name(score: u32, extension: &str) -> String {
    format!("2048-{score}.{extension}")
}
