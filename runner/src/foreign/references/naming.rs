//! Decides how surely a path names a problem.

#[cfg(test)]
mod tests;

use super::books::Exercise;
use super::id::{Id, Key};
use super::words::{Word, is_among, range, squashed, words};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sureness {
    /// The number may be another judge's, or may count something else.
    Possible,
    Likely,
    /// The number, with the title or the judge.
    Sure,
}
use Sureness::{Likely, Possible, Sure};

/// Each judge, and the words that mark its problems.
const SITES: [(&str, &str); 4] = [
    ("leetcode", "leetcode lc 力扣"),
    ("luogu", "luogu lg 洛谷"),
    ("atcoder", "atcoder abc arc agc"),
    ("codeforces", "codeforces cf"),
];
/// Judges and series that count their problems from the start again.
const OTHER_NUMBERINGS: &str = "lcof lcci lcp lcr lcs 剑指 面试题 lintcode nowcoder acwing poj hdu \
    uva bzoj loj uoj zoj spoj cses aoj boj baekjoon timus yukicoder euler aoc";
/// What may stand before a problem's number.
const LABELS: &str =
    "p s q n no id num prob problem question task contest gym easy medium hard 第 题";
/// What may stand between a contest and its task.
const BEFORE_TASK: &str = "problem task";
/// Files that are kept beside a solution, and are none.
const NO_SOLUTIONS: &str = "test tests init gen generator checker validator build wa wrong";

/// `path` is below the folder of references, whose own name is `top`.
pub fn sureness(id: &Id, top: &str, path: &str) -> Option<Sureness> {
    let without_extension = path.rsplit_once('.').map_or(path, |(start, _)| start);
    let mut names: Vec<Vec<Word>> = without_extension.split('/').map(words).collect();
    let file = names.pop()?;
    names.retain(|folder| range(folder).is_none());
    names.push(file);

    if let Some(Key::Exercise(own)) = &id.key {
        let is_own =
            |depth: &usize| Exercise::named(&names[*depth], &names[..*depth]).as_ref() == Some(own);
        if let Some(depth) = (0..names.len()).find(is_own) {
            return (!has_tool(&names[depth + 1..])).then_some(Sure);
        }
    }
    let own_series = match &id.key {
        Some(Key::Number { series, .. }) => series,
        _ => "",
    };
    let site_of = |name: &Vec<Word>| site_in(name, id, own_series);
    let is_own_site = match names.iter().rev().find_map(site_of) {
        Some(false) => return None,
        Some(true) => true,
        None => site_of(&words(top)) == Some(true),
    };
    let (sureness, depth) = match &id.key {
        Some(Key::Task { contest, task }) => of_task(id, contest, task, &names, is_own_site)?,
        _ => of_problem(id, &names, is_own_site)?,
    };
    (!has_tool(&names[depth + 1..])).then_some(sureness)
}

fn has_tool(names: &[Vec<Word>]) -> bool {
    names.iter().flatten().any(|word| is_among(&word.text, NO_SOLUTIONS))
}

/// Whether the judge that a name tells of is the problem's. `None` if it tells of none.
fn site_in(name: &[Word], id: &Id, own_series: &str) -> Option<bool> {
    // After a number comes a title, which may have any word.
    let mut found = None;
    for word in name.iter().take_while(|word| word.number.is_none()) {
        let site = SITES.iter().find(|(_, marks)| is_among(&word.text, marks));
        if word.text == id.site || site.is_some_and(|(site, _)| *site == id.site) {
            found = Some(true);
        } else if is_among(&word.text, OTHER_NUMBERINGS) {
            found = Some(word.text == own_series);
        } else if site.is_some() && found.is_none() {
            found = Some(false);
        }
    }
    found
}

fn is_label(word: &Word, id: &Id) -> bool {
    let is_site = |(site, marks): &(&str, &str)| *site == id.site && is_among(&word.text, marks);
    is_among(&word.text, LABELS) || word.text == id.site || SITES.iter().any(is_site)
}

/// What one name in a path says.
enum Claim {
    Own(Sureness),
    Another,
    /// A number alone, which may also count the attempts at a problem.
    Digit,
    Nothing,
}

/// Also gives the index of the name that decides.
fn of_problem(id: &Id, names: &[Vec<Word>], is_own_site: bool) -> Option<(Sureness, usize)> {
    let claims: Vec<Claim> = names.iter().map(|name| claim(id, name, is_own_site)).collect();
    let sureness_at = |(depth, claim): (usize, &Claim)| {
        let Claim::Own(sureness) = *claim else { return None };
        let above = &claims[..depth];
        let below = &claims[depth + 1..];
        let is_another = |claim: &Claim| matches!(claim, Claim::Another);
        // `0300/0322.py` and `binary-search/33.py` are sorted into folders.
        if below.iter().any(is_another) {
            return None;
        }
        // `1162/A.cpp` is a contest's task.
        let is_letter = |word: &Word| word.number.is_none() && word.text.len() == 1;
        if sureness == Possible
            && names.get(depth + 1).and_then(|it| it.first()).is_some_and(is_letter)
        {
            return None;
        }
        let is_attempt = is_digit(&names[depth]) && above.iter().any(is_another);
        let is_group = sureness < Sure && below.iter().any(|it| matches!(it, Claim::Digit));
        Some((if is_attempt || is_group { Possible } else { sureness }, depth))
    };
    claims.iter().enumerate().filter_map(sureness_at).max()
}

/// `2` or `2_dp`, but not `0002`.
fn is_digit(name: &[Word]) -> bool {
    name.len() <= 2 && name.first().is_some_and(|it| it.number.is_some() && it.written.len() == 1)
}

fn claim(id: &Id, name: &[Word], is_own_site: bool) -> Claim {
    let is_title = |words: &[Word]| id.slug.as_ref().is_some_and(|slug| *slug == squashed(words));
    let at = name.iter().position(|word| word.number.is_some());
    let (series, own_number) = match &id.key {
        Some(Key::Number { series, number }) => (&**series, Some(*number)),
        _ => ("", None),
    };
    if is_title(name) {
        return Claim::Own(Likely);
    }
    if let [title @ .., last] = name
        && own_number.is_some()
        && last.number == own_number
        && is_title(title)
    {
        return Claim::Own(Sure);
    }
    let Some(at) = at else { return Claim::Nothing };
    let before = &name[..at];
    let number = &name[at];
    let after = &name[at + 1..];
    let is_own = number.number == own_number;
    if is_title(after) {
        // Some tools write LeetCode's internal number, which is not the one on the page.
        return Claim::Own(if is_own { Sure } else { Likely });
    }
    let last = before.last().map_or("", |word| &word.text);
    let is_labelled = before.last().is_none_or(|word| is_label(word, id))
        // `Solution322` is a problem, and `Solution2` is a second attempt.
        || (last == "solution" && number.written.len() > 1);
    if !series.is_empty() && last == series {
        return if is_own { Claim::Own(Sure) } else { Claim::Another };
    }
    // `3Sum` is a title, and `1850A` is a task.
    let starts_a_word = after.first().is_some_and(|it| it.is_joined && it.text.is_ascii());
    let is_date = after.len() == 2 && after.iter().all(|word| word.number.is_some());
    if !is_labelled || is_date || (starts_a_word && number.written.len() == 1) {
        return Claim::Nothing;
    }
    if !is_own || !series.is_empty() {
        return if is_digit(name) { Claim::Digit } else { Claim::Another };
    }
    if starts_a_word && after[0].text.len() == 1 {
        return Claim::Another;
    }
    let has_luogu_form = last == "p" && number.written.len() >= 4 && number.written == number.text;
    let is_capital = before.last().is_some_and(|word| word.written == "P");
    let has_english_title = after.iter().filter(|word| word.text.is_ascii()).count() > 1;
    match &*id.site {
        "luogu" if is_own_site => Claim::Own(Sure),
        "luogu" if has_luogu_form && (is_capital || !has_english_title) => Claim::Own(Sure),
        "luogu" if has_english_title => Claim::Another,
        _ if is_own_site && !has_english_title => Claim::Own(Sure),
        "leetcode" if is_own_site || !has_luogu_form => Claim::Own(Likely),
        "leetcode" if is_capital => Claim::Another,
        _ if is_own_site => Claim::Own(Likely),
        _ => Claim::Own(Possible),
    }
}

fn of_task(
    id: &Id,
    contest: &[String],
    task: &[String],
    names: &[Vec<Word>],
    is_own_site: bool,
) -> Option<(Sureness, usize)> {
    // The contest's words may be in several names, as in `ABC/300`.
    let all: Vec<(usize, usize, &Word)> = (names.iter().enumerate())
        .flat_map(|(depth, name)| name.iter().enumerate().map(move |(at, word)| (depth, at, word)))
        .collect();
    let sureness_at = |window: &[(usize, usize, &Word)]| {
        if !window.iter().map(|(.., word)| &word.text).eq(contest) {
            return None;
        }
        let (first_depth, first_at, first) = window[0];
        let (depth, at, _) = window[window.len() - 1];
        // In `Round 886` and `abc300`, the number is not that of a contest on Codeforces.
        let before = names[first_depth][..first_at].last();
        if first.number.is_some() && before.is_some_and(|word| !is_label(word, id)) {
            return None;
        }
        let below = names[depth + 1..].iter().map(Vec::as_slice);
        let rests = [&names[depth][at + 1..]].into_iter().chain(below);
        let is_filler =
            |word: &&Word| contest.contains(&word.text) || is_among(&word.text, BEFORE_TASK);
        for (steps, rest) in rests.enumerate() {
            let rest = &rest[rest.iter().take_while(is_filler).count()..];
            let Some(first) = rest.first() else { continue };
            if first.text == task[0] {
                let sureness = sureness_of_task(id, task, rest)?;
                let is_marked = is_own_site || contest.len() > 1;
                let sureness = if is_marked { sureness } else { sureness.min(Likely) };
                return Some((sureness, depth + steps));
            }
            if first.number.is_some() || first.text.len() == 1 {
                return None;
            }
        }
        None
    };
    all.windows(contest.len()).filter_map(sureness_at).max()
}

/// `name` starts with the task's letter.
fn sureness_of_task(id: &Id, task: &[String], name: &[Word]) -> Option<Sureness> {
    if !name.iter().take(task.len()).map(|word| &word.text).eq(task) {
        return None;
    }
    match name.get(task.len()) {
        // On Codeforces `C2` is another task than `C`. Elsewhere it is a second attempt.
        Some(next) if next.is_joined && next.number.is_some() => {
            (id.site != "codeforces").then_some(Likely)
        }
        Some(next) if is_among(&next.text, NO_SOLUTIONS) && name.len() == task.len() + 1 => None,
        _ => Some(Sure),
    }
}
