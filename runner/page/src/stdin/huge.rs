//! Numbers that no integer type holds. A layout has them as strings.

use spec::words::Text;

const MOST_DIGITS: i128 = 38;
/// A number with no more digits than this fits a layout's integer.
const INTEGER_DIGITS: i128 = 18;
/// 位 is also a bit, and then a type is meant.
const DIGITS: &str = "{AtMost}? !((32|64|128) 位 ..3 (符号|整)) digits={number} (位|-? decimal? digit) !(小数|after)|\
    (位数|number of digits) ..4 ({AtMost}|≤) digits={number}";
const DECIMALS: &str = "小数|二进制|decimal point|after the|binary";

/// Whether a text says that its number is too long for an integer type.
pub fn is_of_huge_number(text: &Text) -> bool {
    text.has("高精度?|大整数|(big|huge|long) (integer|number)") || text.has(DIGITS)
}

/// Each name, as written, that has a bound such as `10^{1000}` or "at most 1000 digits", with its
/// number of digits. The name is empty where the page gives none.
pub fn huge_numbers(lines: &[Text]) -> Vec<(String, i128)> {
    let chain = "(name={word} ({joined} '{' ..12 '}')? (,|≤|<))+ 10 '^' '{'? digits={number}";
    let mut all = Vec::new();
    for line in lines.iter().filter(|line| line.has("(≤|<) 10 '^'")) {
        for found in line.find_all(chain) {
            if let Some(digits) = found.get("digits").and_then(Text::number)
                && digits > MOST_DIGITS
            {
                all.extend(found.all("name").map(|name| (name.written().into(), digits)));
            }
        }
    }
    for line in lines.iter().filter(|line| !line.has(DECIMALS)) {
        for found in line.find_all(DIGITS) {
            let digits = found.get("digits").and_then(Text::number);
            let Some(digits) = digits.filter(|digits| *digits > INTEGER_DIGITS) else { continue };
            let after = found.after.at_start("的? 正? (整数|integer|number) name={letter}");
            let before = found.before.find(
                "(name={letter} (,|和|and))* name={letter} (!({letter}|,|{number}) {any})* $",
            );
            let named = after.or(before);
            let names = named.iter().flat_map(|it| it.all("name")).map(|it| it.written().into());
            all.extend(names.chain([String::new()]).map(|name| (name, digits)));
        }
    }
    all
}
