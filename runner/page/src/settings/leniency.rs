//! The error and the letter case that a stdin judge allows in an answer.

use notation::examples::fold_text;

use crate::phrases::has;
use crate::sentences::Sentence;

const ERROR: [&str; 7] = [
    "relativeerror",
    "absoluteerror",
    "precisionerror",
    "withanerror",
    "toleranceof",
    "误差",
    "誤差",
];
const ANY_CASE: &str = "in any case|any letter case|in either case|arbitrary case|case-insensitive|\
    case insensitive|not case-sensitive|not case sensitive|in any register|upper- or lowercase|upper or lower case|\
    \
    不区分大小写|大小写不敏感|任意大小写|大小写均可|大小写任意|大小写不限|\
    小文字は区別しない|小文字を区別しない|小文字は区別されません|小文字は問|小文字を問|小文字のどちらで";
const ANSWER: &str = "print|output|the answer|judge|checker|输出|答案|出力|判定|ジャッジ";

pub fn ignores_case(description: &[Sentence]) -> bool {
    description.iter().any(|Sentence { text, .. }| {
        // "In any case, print…" is only a turn of speech.
        let is_idiom = has(text, "in any case,|in either case,");
        (has(text, ANY_CASE) && has(text, ANSWER) && !is_idiom)
            || has(text, "letter in any case|letter can be in any case|answer in any case")
    })
}

/// The first small number near a word for "error". A copied formula may be spread over lines.
pub fn tolerance(statement: &str) -> Option<f64> {
    const NEAR: usize = 160;
    let is_markup = |c: char| c.is_whitespace() || "${}^()\\".contains(c);
    let text = fold_text(statement).to_lowercase().replace(is_markup, "");
    let mut places = ERROR.iter().flat_map(|word| text.match_indices(word));
    places.find_map(|(start, _)| {
        let after = (start..text.len()).take(NEAR);
        let before = (0..start).rev().take(NEAR / 8);
        after.chain(before).find_map(|offset| small_number(text.get(offset..)?))
    })
}

/// `10-6`, `1e-6` or `0.000001`, at the start of `text`.
fn small_number(text: &str) -> Option<f64> {
    let digits = |text: &str| text.bytes().take(20).take_while(u8::is_ascii_digit).count();
    if text.starts_with("0.0") {
        return text[..2 + digits(&text[2..])].parse().ok().filter(|number| *number > 0.0);
    }
    let rest = text.strip_prefix("10-").or(text.strip_prefix("1e-"))?;
    let exponent = &rest[..digits(rest)];
    // A page that draws its formulas copies each twice, as `10-610-6`.
    let once = exponent.strip_suffix("10").filter(|once| !once.is_empty()).unwrap_or(exponent);
    format!("1e-{once}").parse().ok().filter(|number| *number > 1e-20 && *number < 1.0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sentences::sentences;

    #[test]
    fn a_tolerance_is_read_however_its_formula_was_copied() {
        for (statement, wanted) in [
            ("It is correct if its absolute or relative error is at most 10 \n−6\n .", Some(1e-6)),
            ("The relative error must not exceed 10−910−9.", Some(1e-9)),
            ("与标准答案的误差不超过 $10^{-4}$ 即可。", Some(1e-4)),
            ("絶対誤差が 0.001 以下なら正解。", Some(1e-3)),
            ("Each weight is at least 10^{-6}. Print Error if none fits.", None),
        ] {
            assert_eq!(tolerance(statement), wanted, "{statement}");
        }
    }

    #[test]
    fn letter_case_is_free_only_in_the_answer() {
        for (statement, wanted) in [
            ("You can print each letter in any case (upper or lower).", true),
            ("Each letter can be in any case.", true),
            ("You may print it in upper- or lowercase.", true),
            ("输出不区分大小写。", true),
            ("In any case, print the sum.", false),
            ("Names are case-insensitive. Print them as given.", false),
        ] {
            assert_eq!(ignores_case(&sentences(statement)), wanted, "{statement}");
        }
    }
}
