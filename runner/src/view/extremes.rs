//! Numbers at the end of a type's range, by name. `0 - 1` that has wrapped is `usize::MAX`.

/// Each end, and how far from it a number is still named. Real values come near the small ones.
const ENDS: [(&str, i128, i128); 6] = [
    ("usize::MAX", u64::MAX as i128, 1_000_000),
    ("i64::MAX", i64::MAX as i128, 1_000_000),
    ("i64::MIN", i64::MIN as i128, 1_000_000),
    ("u32::MAX", u32::MAX as i128, 9),
    ("i32::MAX", i32::MAX as i128, 9),
    ("i32::MIN", i32::MIN as i128, 9),
];

/// `value` is written as by `Debug`, and may be cut short with `…`.
pub fn named(value: &str) -> String {
    let mut shown = String::new();
    let mut rest = value;
    while !rest.is_empty() {
        let (token, after) = rest.split_at(token_length(rest));
        shown += &token.parse().ok().and_then(name).unwrap_or_else(|| token.into());
        rest = after;
    }
    shown
}

/// A string, a character, a float and a number that is cut are each one token, and no integer.
fn token_length(text: &str) -> usize {
    let is_in_word = |c: char| c.is_alphanumeric() || "-._…".contains(c);
    let mut characters = text.char_indices();
    let mut is_escaped = false;
    let end = match characters.next() {
        Some((_, quote @ ('"' | '\''))) => {
            let closing = characters.find(|&(_, c)| {
                let closes = c == quote && !is_escaped;
                is_escaped = c == '\\' && !is_escaped;
                closes
            });
            closing.and_then(|_| characters.next())
        }
        Some((_, first)) if is_in_word(first) => characters.find(|&(_, c)| !is_in_word(c)),
        _ => characters.next(),
    };
    end.map_or(text.len(), |(offset, _)| offset)
}

fn name(number: i128) -> Option<String> {
    ENDS.into_iter().find_map(|(name, end, reach)| {
        let distance = end.checked_sub(number)?.checked_mul(end.signum())?;
        let sign = if end > 0 { '-' } else { '+' };
        match distance {
            0 => Some(name.into()),
            _ => (1..=reach).contains(&distance).then(|| format!("{name} {sign} {distance}")),
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_whole_numbers_near_an_end_are_named() {
        let value = (usize::MAX, [usize::MAX - 1], Some(i64::MIN), '"', i32::MIN + 2, i32::MAX);
        let expected =
            "(usize::MAX, [usize::MAX - 1], Some(i64::MIN), '\"', i32::MIN + 2, i32::MAX)";
        assert_eq!(named(&format!("{value:?}")), expected);

        let others = format!("{:?}", (1u64 << 31, 2147483000, -1, i128::MIN, 2147483647.0));
        for same in [&others, r#""a\" 2147483647""#, "[1, 2147483647…", "\"2147483647 1…"] {
            assert_eq!(named(same), same);
        }
    }
}
