/// The latest thing for a screen reader to say.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Announced<T> {
    pub what: T,
    /// This makes the same announcement a change when it is made again.
    count: u32,
}

impl<T> Announced<T> {
    pub fn set(&mut self, what: T) {
        *self = Self { what, count: self.count.wrapping_add(1) };
    }
}
