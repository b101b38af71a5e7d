//! Any file is refused, or opens a game that survives being saved.

#![no_main]

mod sentence;

use crc::{CRC_32_ISO_HDLC, Crc};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // As signed RPL1 as well, since a fuzzer would hardly ever get past the checksum.
    let mut signed = [b"RPL1\x44", bytes].concat();
    signed.extend(Crc::<u32>::new(&CRC_32_ISO_HDLC).checksum(&signed).to_le_bytes());
    for bytes in [bytes, &signed] {
        match saved::read(bytes) {
            Ok(recording) => {
                if let Ok(file) = saved::verse::write(&recording) {
                    assert_eq!(saved::read(&file).unwrap().last().board, recording.last().board);
                }
            }
            Err(error) => sentence::check(&error.to_string()),
        }
    }
});
