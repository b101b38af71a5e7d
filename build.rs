//! Writes a struct for each message, so that a missing key or argument is a compile error.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let own = ["common", "game", "guide", "learn", "replay", "study"];
    catalogue::write_keys("locales/en", &own, &["coach", "lessons"])
}
