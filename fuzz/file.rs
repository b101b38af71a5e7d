//! Checks that any file is either refused, or opens a game that can be saved and read back.

#![no_main]

mod sentence;

use crc::{CRC_32_ISO_HDLC, Crc};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // A fuzzer would almost never find a valid checksum, so the input is also tried as RPL1 with one added.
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
