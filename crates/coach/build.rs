//! Writes a struct for each message, so that a missing key or argument is a compile error.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    catalogue::write_keys("../../locales/en", &["coach"], &["common"])
}
