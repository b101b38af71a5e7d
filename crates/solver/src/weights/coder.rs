//! An adaptive binary range coder. The writer and the reader share one trait, so that the file's
//! probability model is written once and is always the same for both.

/// The probability that a bit is set, out of 2^16, as learned from the bits before it.
#[derive(Clone, Copy)]
pub struct Probability {
    set: u16,
    seen: u16,
}

impl Default for Probability {
    fn default() -> Self {
        Self { set: 1 << 15, seen: 0 }
    }
}

impl Probability {
    /// After this many bits, each new one counts the same.
    const SETTLED: u16 = 250;

    fn learn(&mut self, bit: bool) {
        let gap = if bit { 0xFFF0 } else { 0x10 } - i32::from(self.set);
        // Nearly every bit meets a settled probability, and dividing by a constant is much faster.
        let step = if self.seen < Self::SETTLED {
            self.seen += 1;
            gap / (i32::from(self.seen) + 1)
        } else {
            gap / (i32::from(Self::SETTLED) + 2)
        };
        self.set = (i32::from(self.set) + step) as u16;
    }
}

/// The span of codes that the bits so far allow.
struct Range {
    low: u32,
    high: u32,
}

impl Range {
    const WHOLE: Self = Self { low: 0, high: u32::MAX };

    fn split(&self, probability: Probability) -> u32 {
        self.low + ((u64::from(self.high - self.low) * u64::from(probability.set)) >> 16) as u32
    }

    fn narrow(&mut self, split: u32, bit: bool) {
        if bit {
            self.high = split;
        } else {
            self.low = split + 1;
        }
    }

    /// Removes and returns the leading byte, once both ends of the range have the same one.
    fn settled_byte(&mut self) -> Option<u8> {
        let byte = (self.low >> 24 == self.high >> 24).then_some((self.low >> 24) as u8)?;
        (self.low, self.high) = (self.low << 8, self.high << 8 | 0xFF);
        Some(byte)
    }
}

pub trait Coder {
    /// A writer encodes `bit` and returns it. A reader ignores `bit` and returns the decoded bit.
    fn bit(&mut self, probability: &mut Probability, bit: bool) -> bool;

    /// Writes or reads a number from 0 to `steps.len()` in unary, in the same way as
    /// [`bit`](Self::bit).
    fn count(&mut self, steps: &mut [Probability], count: usize) -> usize {
        let limit = steps.len();
        (0..limit).find(|&step| !self.bit(&mut steps[step], count > step)).unwrap_or(limit)
    }
}

pub struct Writer {
    range: Range,
    bytes: Vec<u8>,
}

impl Writer {
    pub fn new() -> Self {
        Self { range: Range::WHOLE, bytes: Vec::new() }
    }

    pub fn finish(mut self) -> Vec<u8> {
        self.bytes.extend(self.range.low.to_be_bytes());
        self.bytes
    }
}

impl Coder for Writer {
    fn bit(&mut self, probability: &mut Probability, bit: bool) -> bool {
        self.range.narrow(self.range.split(*probability), bit);
        probability.learn(bit);
        while let Some(byte) = self.range.settled_byte() {
            self.bytes.push(byte);
        }
        bit
    }
}

pub struct Reader<'a> {
    range: Range,
    code: u32,
    rest: std::slice::Iter<'a, u8>,
}

impl<'a> Reader<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        let mut reader = Self { range: Range::WHOLE, code: 0, rest: bytes.iter() };
        (0..4).for_each(|_| reader.pull());
        reader
    }

    fn pull(&mut self) {
        self.code = self.code << 8 | u32::from(self.rest.next().copied().unwrap_or(0));
    }
}

impl Coder for Reader<'_> {
    fn bit(&mut self, probability: &mut Probability, _: bool) -> bool {
        let split = self.range.split(*probability);
        let bit = self.code <= split;
        self.range.narrow(split, bit);
        probability.learn(bit);
        while self.range.settled_byte().is_some() {
            self.pull();
        }
        bit
    }
}
