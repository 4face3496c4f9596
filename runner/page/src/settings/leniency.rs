//! The error and the letter case that a stdin judge allows in an answer.

use spec::words::Text;

use crate::sentences::Sentence;

const ERROR: &str = "(relative|absolute|with an) (error|precision|accuracy|tolerance)|误差|誤差";
/// A copy may have lost the power's `^`, and spread the formula over lines.
const SMALL_NUMBER: &str = "(10 '^'? ('{'|'(')?|1 e) - exponent={number}|{number}";
/// How many tokens after and before a word for "error" its size may stand.
const NEAR: [usize; 2] = [70, 16];
const ANY_CASE: &str = "in (any|either) (case|register) !,|any letter case|arbitrary case|case -? insensitive|\
    not case -? sensitive|upper -? or (lowercase|lower case)|\
    不区分大小写|大小写(均可|任意|不限)|小文字(は|を)問";
const ANSWER: &str = "print~|output~|the answer|judge~|checker|输出|答案|出力|判定|ジャッジ";

/// "In any case, print…" is only a turn of speech.
pub fn ignores_case(description: &[Sentence]) -> bool {
    description.iter().any(|Sentence { text, .. }| {
        (text.has(ANY_CASE) && text.has(ANSWER))
            || text.has("(letter (can be)?|answer) in any case")
    })
}

/// The first small number near a word for "error".
pub fn tolerance(statement: &str) -> Option<f64> {
    let [after, before] = NEAR;
    Text::new(&statement.replace('`', "")).find_all(ERROR).find_map(|error| {
        let earlier = error.before.slice(error.before.len().saturating_sub(before)..);
        small_numbers(&error.after.slice(..after)).next().or_else(|| small_numbers(&earlier).last())
    })
}

/// Such as `10^{-6}`, `10-6`, `1e-6` or `0.000001`.
fn small_numbers(text: &Text) -> impl Iterator<Item = f64> + use<> {
    let values = text.find_all(SMALL_NUMBER).filter_map(|number| {
        let Some(exponent) = number.get("exponent").map(Text::written) else {
            return number.text.written().parse().ok().filter(|value| *value < 0.1);
        };
        // A page that draws its formulas copies each twice, as `10-610-6`.
        let once = exponent.strip_suffix("10").filter(|once| !once.is_empty()).unwrap_or(exponent);
        format!("1e-{once}").parse().ok()
    });
    values.filter(|value| *value > 1e-20 && *value < 1.0)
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
            ("Any value with a relative precision of 10^{-7} passes.", Some(1e-7)),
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
