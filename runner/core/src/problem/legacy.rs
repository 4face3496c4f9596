//! Releases 1 and 2 converted a stored case each time they read it. `judge upgrade` does the same
//! conversion once, and stores the result. Judging asks only whether a case still needs it.

use std::io;

use encoding_rs::{Encoding, GBK, UTF_16BE, UTF_16LE, WINDOWS_1252};
use exec::Span;
use notation::encoding::{decode, decode_marked};
use notation::examples::clean_text;
use notation::protocol::PASTED_BYTES;

/// What a stdin problem's file was read as.
pub enum Tidied {
    Same,
    /// Its lines end with CR alone, and nothing else changes.
    LineEnds(String),
    Changed(String),
}

/// A large file counted as pasted text only if its start looked so.
pub fn tidy_file(content: Span<'_>) -> io::Result<Tidied> {
    if content.length() > PASTED_BYTES {
        let mut start = content.part(0, 4096).to_vec()?;
        // UTF-8 may have been cut within a character.
        if let Err(error) = str::from_utf8(&start)
            && error.error_len().is_none()
        {
            start.truncate(error.valid_up_to());
        }
        if decode(start).is_ok_and(|text| clean_text(&text, false).0 == text) {
            return Ok(Tidied::Same);
        }
    }
    Ok(tidy(&content.to_vec()?))
}

pub fn tidy(bytes: &[u8]) -> Tidied {
    let Ok(text) = decode(bytes.to_vec()) else {
        let Some((text, encoding)) = guess_text(bytes) else { return Tidied::Same };
        let (tidied, _) = clean_text(&text, false);
        return if is_doubtful(&tidied, encoding) { Tidied::Same } else { Tidied::Changed(tidied) };
    };
    let (tidied, _) = clean_text(&text, false);
    if tidied == text {
        Tidied::Same
    } else if tidied == text.replace('\r', "\n") {
        Tidied::LineEnds(tidied)
    } else {
        Tidied::Changed(tidied)
    }
}

/// The text of a LeetCode case that is not UTF-8. Outside its strings, a wrong guess changes only
/// prose that is skipped, or is refused as bad input.
pub fn leetcode_text(bytes: &[u8]) -> Option<String> {
    let (text, encoding) = guess_text(bytes)?;
    let quotes = ['"', '\'', '“', '”', '‘', '’'];
    let mut strings = text.lines().flat_map(|line| line.split(quotes).skip(1).step_by(2));
    let is_in_doubt = strings.any(|string| is_doubtful(string, encoding));
    if is_in_doubt { None } else { Some(text) }
}

/// Tries the encodings that those releases knew, in their order.
fn guess_text(bytes: &[u8]) -> Option<(String, &'static Encoding)> {
    let unmarked = decode_marked(bytes).transpose().ok()?;
    let bytes = unmarked.as_deref().unwrap_or(bytes);
    let is_western = |byte: &u8| matches!(byte, 0..=0x7F | 0x91..=0x97 | 0xA0);
    let encoding = match bytes {
        [1..=127, 0, ..] => UTF_16LE,
        [0, 1..=127, ..] => UTF_16BE,
        // The punctuation of a web page.
        _ if bytes.iter().all(is_western) => WINDOWS_1252,
        _ => GBK,
    };
    let text = encoding.decode_without_bom_handling_and_without_replacement(bytes)?;
    if text.contains('\0') { None } else { Some((text.into_owned(), encoding)) }
}

/// Other encodings often pass for GBK, but then give its rare characters, which have a low byte.
fn is_doubtful(text: &str, encoding: &Encoding) -> bool {
    let is_rare = |character: char| {
        !character.is_ascii()
            && GBK.encode(&character.to_string()).0.iter().any(|&byte| byte < 0xA1)
    };
    encoding == GBK && text.chars().any(is_rare)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn changed(bytes: &[u8]) -> Option<String> {
        match tidy(bytes) {
            Tidied::Changed(text) => Some(text),
            Tidied::Same | Tidied::LineEnds(_) => None,
        }
    }

    #[test]
    fn line_ends_and_a_mark_are_no_change() {
        for text in ["1\r\n2\r\n", "1\r2\r", "1\r2\n", "\u{feff}1\n", "", "是，对\n"] {
            assert_eq!(changed(text.as_bytes()), None, "{text:?}");
        }
        assert!(matches!(tidy(b"1\r2\r"), Tidied::LineEnds(text) if text == "1\n2\n"));
    }

    #[test]
    fn a_guess_that_is_in_doubt_converts_nothing() {
        assert_eq!(changed(&GBK.encode("输入 #1\n你好\n").0).unwrap(), "你好\n");
        assert_eq!(leetcode_text(&GBK.encode("\"你好\"").0).unwrap(), "\"你好\"");
        assert_eq!(leetcode_text(b"\"a\x96b\"").unwrap(), "\"a–b\"");
        // Latin-1, binary data, and UTF-32 without its mark.
        for bytes in [&b"\"\xE9cole\""[..], b"\xFF\x00\x80", b"1\0\0\0"] {
            assert_eq!((changed(bytes), leetcode_text(bytes)), (None, None), "{bytes:?}");
        }
    }
}
