//! Bytes to text. Text is UTF-8, or what its byte-order mark says. Nothing is guessed.

use crate::say;

/// The text in `bytes`, or why there is none.
pub fn decode(bytes: Vec<u8>) -> Result<String, String> {
    let bytes = decode_marked(&bytes).unwrap_or(Ok(bytes))?;
    check_start(&bytes)?;
    String::from_utf8(bytes)
        .map_err(|error| not_utf8(&error.as_bytes()[..error.utf8_error().valid_up_to()]))
}

/// Text that came from another program. Windows' programs and PowerShell's pipes turn LF into CRLF.
pub fn as_printed(text: String) -> String {
    if cfg!(windows) { text.replace("\r\n", "\n") } else { text }
}

/// UTF-16 and UTF-32 without their mark are often valid UTF-8, but no text has their zero bytes.
pub fn check_start(bytes: &[u8]) -> Result<(), String> {
    if bytes[..bytes.len().min(64)].contains(&0) {
        return Err(say!(input.zero_bytes));
    }
    Ok(())
}

/// The message for a text that stops being UTF-8 after its `valid` start.
pub fn not_utf8(valid: &[u8]) -> String {
    let line = valid.split(|&byte| byte == b'\n').count();
    say!(input.not_utf8, line)
}

/// The UTF-8 form of bytes that start with a byte-order mark; `None` if they have none.
pub fn decode_marked(bytes: &[u8]) -> Option<Result<Vec<u8>, String>> {
    Some(match bytes {
        [0xEF, 0xBB, 0xBF, rest @ ..] => Ok(rest.to_vec()),
        [0xFF, 0xFE, 0, 0, rest @ ..] => decode_units(rest, 4, false),
        [0, 0, 0xFE, 0xFF, rest @ ..] => decode_units(rest, 4, true),
        [0xFF, 0xFE, rest @ ..] => decode_units(rest, 2, false),
        [0xFE, 0xFF, rest @ ..] => decode_units(rest, 2, true),
        _ => return None,
    })
}

fn decode_units(bytes: &[u8], width: usize, big_endian: bool) -> Result<Vec<u8>, String> {
    let append = |unit: u32, byte: &u8| unit << 8 | u32::from(*byte);
    let units = bytes.chunks(width).map(|unit| {
        if big_endian { unit.iter().fold(0, append) } else { unit.iter().rfold(0, append) }
    });
    let text: Option<String> = match width {
        2 => char::decode_utf16(units.map(|unit| unit as u16)).map(Result::ok).collect(),
        _ => units.map(char::from_u32).collect(),
    };
    match text {
        Some(text) if bytes.len().is_multiple_of(width) => Ok(text.into_bytes()),
        _ => Err(say!(input.broken_units, bits = width * 8)),
    }
}
