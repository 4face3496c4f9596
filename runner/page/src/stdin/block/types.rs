//! Whether a name stands for an integer, a decimal number, a character or a string.

/// As the notation writes it after a name. `seen` is what the samples have for the name.
pub fn suffix(name: &str, seen: &[String], text: &str) -> &'static str {
    let is_string = is_called_a_string(name, text) && !has_bound(name, text);
    let all = |test: fn(&str) -> bool| seen.iter().all(|word| test(word));
    if is_string || is_huge(name, text) {
        ":str"
    } else if all(is_integer) {
        ""
    } else if all(|word| is_integer(word) || is_decimal(word)) {
        ":real"
    } else if all(|word| word.chars().count() == 1) {
        ":char"
    } else {
        ":str"
    }
}

/// `007` is not, nor is a number that no machine word holds.
fn is_integer(word: &str) -> bool {
    word.parse::<i128>().is_ok_and(|number| number.to_string() == word)
}

fn is_decimal(word: &str) -> bool {
    let is_digits = |text: &str| !text.is_empty() && text.bytes().all(|it| it.is_ascii_digit());
    let parts = word.strip_prefix('-').unwrap_or(word).split_once('.');
    parts.is_some_and(|(whole, fraction)| is_digits(whole) && is_digits(fraction))
}

/// Each chain of comparisons that has the name as a term, from that term on.
fn comparisons<'a>(name: &'a str, text: &'a str) -> impl Iterator<Item = &'a str> {
    text.lines().flat_map(move |line| {
        let after_signs = line.match_indices(['≤', '<']).map(|(at, sign)| &line[at + sign.len()..]);
        after_signs.filter(move |rest| {
            let term = rest.split(['≤', '<']).next().unwrap_or(rest);
            term.split(',').any(|it| starts_with_name(it.trim(), name))
        })
    })
}

fn has_bound(name: &str, text: &str) -> bool {
    comparisons(name, text).next().is_some()
}

/// Whether it may have more digits than any integer type holds.
fn is_huge(name: &str, text: &str) -> bool {
    for chain in comparisons(name, text) {
        let bound = chain.rsplit(['≤', '<']).next().unwrap_or(chain).trim();
        if let Some(power) = bound.strip_prefix("10^") {
            let exponent = power.trim_start_matches('{').split(|it: char| !it.is_ascii_digit());
            if exponent.take(1).any(|digits| digits.parse().is_ok_and(|it: u32| it > 38)) {
                return true;
            }
        }
    }
    text.lines().any(|line| {
        let Some(rest) = line.strip_prefix(name) else { return false };
        let is_subject = [" is ", " has ", " は", "は"].iter().any(|verb| rest.starts_with(verb));
        let mut before_units =
            ["-digit", " digits", " 桁"].iter().filter_map(|it| rest.split_once(it));
        let is_counted =
            |(before, _): (&str, &str)| before.ends_with(|it: char| it.is_ascii_uppercase());
        is_subject && before_units.any(is_counted)
    })
}

/// The samples cannot tell a string of digits from a number.
fn is_called_a_string(name: &str, text: &str) -> bool {
    for sentence in text.lines().flat_map(|line| line.split(". ")).flat_map(|it| it.split('。')) {
        if subject_that_is_a_string(sentence).is_some_and(|subject| names(subject, name)) {
            return true;
        }
        for noun in ["string ", "strings ", "文字列"] {
            let mut after = sentence.split(noun).skip(1).map(str::trim_start);
            if after.any(|text| starts_with_name(text, name)) {
                return true;
            }
        }
    }
    false
}

/// `S and T` in "S and T are strings of length N".
fn subject_that_is_a_string(sentence: &str) -> Option<&str> {
    if let Some((subject, rest)) = sentence.split_once('は') {
        let rest = rest.split(['(', '（']).next()?.trim_end();
        let rest = rest.trim_end_matches("である").trim_end_matches("です");
        let is_string = rest.ends_with("文字列") || rest.ends_with("からなる");
        return if is_string { Some(subject) } else { None };
    }
    if let Some((subject, rest)) = sentence.split_once(" consist") {
        let is_of_characters =
            ["digit", "character", "letter", "`"].iter().any(|it| rest.contains(it));
        if is_of_characters && rest.trim_start_matches('s').starts_with(' ') {
            return Some(subject);
        }
    }
    let (subject, rest) = sentence.split_once(" is ").or(sentence.split_once(" are "))?;
    let mut noun = rest.split(' ').take(4).take_while(|word| !["of", "the", "in"].contains(word));
    noun.any(|word| word.starts_with("string")).then_some(subject)
}

/// Whether a subject is a few names, with this one among them.
fn names(subject: &str, name: &str) -> bool {
    let subject = subject.split(['(', '（']).next().unwrap_or(subject);
    let words: Vec<&str> = subject.split([' ', ',', '、', 'と']).collect();
    let is_filler = |word: &&str| {
        let letters = word.chars().take_while(|it| it.is_alphabetic()).count();
        letters < 2 || ["each", "of", "and", "both"].contains(&word.to_lowercase().as_str())
    };
    words.iter().all(is_filler) && words.iter().any(|word| starts_with_name(word, name))
}

fn starts_with_name(text: &str, name: &str) -> bool {
    let goes_on =
        |rest: &str| rest.starts_with(|it: char| it.is_ascii_alphanumeric() || it == '\'');
    text.strip_prefix(name).is_some_and(|rest| !goes_on(rest))
}
