//! Whatever the bytes are, reading ends with a value or a one-line error.

use super::*;

pub fn read_as_every_type(bytes: &[u8]) {
    let readers: [Reader; 8] = [
        reprint::<Tree>,
        reprint::<List>,
        reprint::<Board>,
        reprint::<Vec<String>>,
        reprint::<Vec<Vec<f64>>>,
        reprint::<u64>,
        reprint::<bool>,
        |parser| parser.any_value(),
    ];
    for reader in readers {
        for parameters in [&[("a", reader)][..], &[("a", reader), ("b", reprint::<i32>)], &[]] {
            if let Err(error) = read(parameters, bytes) {
                assert!(error.len() < 1000 && !error.contains(char::is_control), "{error:?}");
            }
        }
    }
    clean_text(&String::from_utf8_lossy(bytes), true);
}

#[test]
fn depth_and_length_are_no_danger() {
    for unit in ["[", "\"", "#", "\n", "`", "9", "a = ", "Output: x\na = 1\n"] {
        read_as_every_type(unit.repeat(3000).as_bytes());
    }
}
