//! Numbers that no integer type holds. A layout has them as strings.

use spec::words::Text;

const MOST_DIGITS: i128 = 38;

/// Each name, as written, that has a bound such as `10^{1000}`, and the exponent of that bound.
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
    all
}
