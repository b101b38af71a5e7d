//! The wasm of the replay page and of Learn.

use twenty48::{learn, replay};

fn main() {
    match learn::course() {
        Some(course) => learn::start(course),
        None => replay::start(),
    }
}
