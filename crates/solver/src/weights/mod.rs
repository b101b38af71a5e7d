//! The weights file, version 1: `N2W1`, a checksum of the rest, then the range-coded weights.
//!
//! The file has its own compression because static hosts seldom compress binary files, and because a
//! coder that knows the network's structure does much better than gzip.

mod coder;
mod model;

pub use self::model::{GRADES, OPENING_SUM};

use self::model::Part;
use crate::network::{Network, UNIT};

const MAGIC: &[u8] = b"N2W1";
const OPENING_MAGIC: &[u8] = b"N2O1";

/// The file is truncated, corrupt, or not a weights file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the weights file is damaged")]
pub struct Damaged;

/// Returns the 32-bit FNV-1a hash of `bytes`.
fn checksum(bytes: &[u8]) -> [u8; 4] {
    let mix = |hash: u32, &byte: &u8| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    bytes.iter().fold(0x811C_9DC5, mix).to_le_bytes()
}

/// Returns a file made of `magic`, the checksum of `body`, and then `body`.
pub(crate) fn seal(magic: &[u8], body: &[u8]) -> Vec<u8> {
    [magic, &checksum(body), body].concat()
}

pub(crate) fn unseal<'a>(magic: &[u8], file: &'a [u8]) -> Result<&'a [u8], Damaged> {
    let (sum, body) = file.strip_prefix(magic).and_then(<[u8]>::split_first_chunk).ok_or(Damaged)?;
    (*sum == checksum(body)).then_some(body).ok_or(Damaged)
}

/// Returns the contents of a weights file. For each index, `source` returns the weight's grade and
/// its value in points of score. A higher grade keeps more precision, and grade 0 drops the weight.
pub fn write(source: impl Fn(usize) -> (usize, f32)) -> Vec<u8> {
    let mut writer = coder::Writer::new();
    model::code(&mut writer, Part::Whole, |index| {
        let (grade, points) = source(index);
        (grade.min(GRADES - 1), ((points / UNIT).round() as i16).into())
    });
    seal(MAGIC, &writer.finish())
}

pub fn read(file: &[u8]) -> Result<Network, Damaged> {
    Ok(model::code(&mut coder::Reader::new(unseal(MAGIC, file)?), Part::Whole, |_| (0, 0)))
}

/// Returns a far smaller file, which gives the same values while the tiles add up to less than [`OPENING_SUM`].
pub fn write_opening(network: &Network) -> Vec<u8> {
    let mut writer = coder::Writer::new();
    model::code(&mut writer, Part::Opening, |index| {
        (usize::from(network.0[index] != 0), network.0[index].into())
    });
    seal(OPENING_MAGIC, &writer.finish())
}

pub fn read_opening(file: &[u8]) -> Result<Network, Damaged> {
    Ok(model::code(&mut coder::Reader::new(unseal(OPENING_MAGIC, file)?), Part::Opening, |_| (0, 0)))
}
