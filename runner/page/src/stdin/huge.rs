//! Numbers that no integer type holds. A layout has them as strings.

use spec::words::{Match, Text};

const MOST_DIGITS: i128 = 38;
/// A number with no more digits than this fits a layout's integer.
const INTEGER_DIGITS: i128 = 18;
/// 位 is also a bit, and then a type is meant.
const DIGITS: &str = "{AtMost}? !((32|64|128) 位 ..3 (符号|整)) digits={number} (位|-? decimal? digit) !(小数|after)|\
    (位数|number of digits) ..4 ({AtMost}|≤) digits={number}";
const NAME_AFTER: &str = "的? 正? (整数|integer|number) name={letter}";
const NAMES_BEFORE: &str =
    "(name={letter} (,|和|and))* name={letter} (!({letter}|,|{number}) {any})* $";
const DECIMALS: &str = "小数|二进制|decimal point|after the|binary";

/// A name as written, with its number of digits. The name is empty where the page gives none.
pub type Huge = (String, i128);

/// Whether a text says that its number is too long for an integer type.
pub fn is_of_huge_number(text: &Text) -> bool {
    text.has("高精度?|大整数|(big|huge|long) (integer|number)") || text.has(DIGITS)
}

/// Each name that has a bound such as `10^{1000}` or "at most 1000 digits".
pub fn huge_numbers(lines: &[Text]) -> Vec<Huge> {
    let chain = "(name={word} ({joined} '{' ..12 '}')? (,|≤|<))+ 10 '^' '{'? digits={number}";
    let mut all = Vec::new();
    let digits = |found: &Match, most| found.get("digits")?.number().filter(|it| *it > most);
    let formulas = lines.iter().filter(|line| line.has("(≤|<) 10 '^'"));
    for found in formulas.flat_map(|line| line.find_all(chain)) {
        let Some(digits) = digits(&found, MOST_DIGITS) else { continue };
        all.extend(found.all("name").map(|name| (name.written().into(), digits)));
    }
    for found in lines.iter().filter(|it| !it.has(DECIMALS)).flat_map(|it| it.find_all(DIGITS)) {
        let Some(digits) = digits(&found, INTEGER_DIGITS) else { continue };
        let named = found.after.at_start(NAME_AFTER).or_else(|| found.before.find(NAMES_BEFORE));
        let names = named.iter().flat_map(|it| it.all("name")).map(|it| it.written().into());
        all.extend(names.chain([String::new()]).map(|name| (name, digits)));
    }
    all
}
