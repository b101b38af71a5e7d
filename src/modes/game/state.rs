/// The speeds of playback, in moves a second.
pub const SPEEDS: [u32; 5] = [1, 4, 10, 50, 250];
const USUAL_SPEED: u32 = SPEEDS[1];

/// The game itself and the place in it are in the `Session`, because every mode uses them.
#[derive(Debug)]
pub struct GameMode {
    pub playing: bool,
    pub speed: u32,
}

impl Default for GameMode {
    fn default() -> Self {
        Self { playing: false, speed: USUAL_SPEED }
    }
}

impl GameMode {
    pub const fn is_too_fast_for_comments(&self) -> bool {
        self.playing && self.speed > USUAL_SPEED
    }
}
