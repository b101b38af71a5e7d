/// One soft note. Its times are in seconds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tone {
    pub hertz: f32,
    pub delay: f64,
    pub length: f64,
}
