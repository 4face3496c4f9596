//! Bytes to text, in the encodings that Notepad and PowerShell save.
//!
//! This is the only place that guesses an encoding. Stored cases depend on these guesses, so they
//! stay as they are, and no more are added.

pub struct Decoded {
    pub text: String,
    /// Whether U+FFFD in `text` stands for a character that could not be decoded.
    pub lossy: bool,
}

/// Decodes UTF-8, UTF-16, UTF-32, and as much of Windows' "ANSI" as surrounds an example.
pub fn decode(bytes: Vec<u8>) -> Result<Decoded, String> {
    let wide = decode_marked(&bytes).or_else(|| match bytes[..] {
        // Without a mark, the zero half of the first character gives UTF-16 away.
        [1..=127, 0, ..] => Some(decode_units(&bytes, 2, false)),
        [0, 1..=127, ..] => Some(decode_units(&bytes, 2, true)),
        _ => None,
    });
    let bytes = wide.transpose()?.unwrap_or(bytes);
    let error = match String::from_utf8(bytes) {
        Ok(text) => return Ok(Decoded { text, lossy: false }),
        Err(error) => error,
    };
    let bytes = error.as_bytes();
    match decode_western(bytes).or_else(|| decode_gbk(bytes)) {
        Some(text) => Ok(Decoded { text, lossy: true }),
        None => {
            let valid = &bytes[..error.utf8_error().valid_up_to()];
            let line = valid.split(|&byte| byte == b'\n').count();
            Err(format!("line {line}: the input is not UTF-8 or UTF-16 text; save it as UTF-8"))
        }
    }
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
    text.filter(|_| bytes.len().is_multiple_of(width))
        .map(String::into_bytes)
        .ok_or_else(|| format!("the input starts as UTF-{} but is broken or cut short", width * 8))
}

/// Windows-1252, if it holds nothing but the punctuation of a web page.
fn decode_western(bytes: &[u8]) -> Option<String> {
    let decode_byte = |&byte: &u8| match byte {
        0..=0x7F | 0xA0 => Some(char::from(byte)),
        0x91..=0x97 => "‘’“”•–—".chars().nth(usize::from(byte - 0x91)),
        _ => None,
    };
    bytes.iter().map(decode_byte).collect()
}

/// GBK's punctuation and the characters of the labels. The rest is prose, which is skipped anyway.
fn decode_gbk(bytes: &[u8]) -> Option<String> {
    const KNOWN: &str = "\u{3000}、‘’“”【】＃输入出解释示例样提预期结果复制说明";
    const CODES: &[u8] = b"\
        \xA1\xA1\xA1\xA2\xA1\xAE\xA1\xAF\xA1\xB0\xA1\xB1\xA1\xBE\xA1\xBF\xA3\xA3\
        \xCA\xE4\xC8\xEB\xB3\xF6\xBD\xE2\xCA\xCD\xCA\xBE\xC0\xFD\xD1\xF9\xCC\xE1\
        \xD4\xA4\xC6\xDA\xBD\xE1\xB9\xFB\xB8\xB4\xD6\xC6\xCB\xB5\xC3\xF7";
    let mut text = String::new();
    let mut bytes = bytes.iter().copied();
    while let Some(lead) = bytes.next() {
        text.push(match lead {
            0..=0x7F => char::from(lead),
            0x81..=0xFE => match [lead, bytes.next().filter(|trail| (0x40..0xFF).contains(trail))?]
            {
                [0xA3, trail @ 0xA5..=0xFD] => char::from_u32(0xFF00 + u32::from(trail - 0xA0))?,
                code => std::iter::zip(CODES.chunks(2), KNOWN.chars())
                    .find(|(known, _)| *known == code)
                    .map_or(char::REPLACEMENT_CHARACTER, |(_, character)| character),
            },
            _ => return None,
        });
    }
    Some(text)
}
