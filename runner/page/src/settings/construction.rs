//! Whether a page asks for a construction: anything that keeps some conditions.
//!
//! Such a page need not say that any will do. It shows in what is asked: "a path" and not "the
//! length", limits on the numbers to print, or a witness after a YES or after the best value.

use spec::words::Text;

use crate::sentences::{Sections, Sentence};

const PRINTS: &str = "(print|output|contain) !{joined}|输出|出力";
const BUILDS: &str =
    "find|construct|build|create|design|come up with|构造|设计|给出|找出|找到|求出";
const SEEKS: &str = "return|find|construct|返回|构造|找出";
const BEST: &str = "minimum|maximum|minimal~|maximal~|minimiz~|maximiz~|smallest|largest|greatest|\
    shortest|longest|optimal~|最";
const AMOUNTS: &str = "(number|sum|length|value) of|how many|total|modulo|answers|\
    方案数|总数|个数|数量|数目|取模|何通り|個数";
const STRUCTURES: &str =
    "permutation|order~|arrangement|sequence|array|string|set|subset|path|route";
/// "A list of the lamps that…" is a set, and no choice.
const COLLECTIONS: &str = "(list|array) of|contain~|所有|包含";
const LATER_LINE: &str = "second line|next|following|then|followed by";
const VERDICTS: [&str; 8] = ["yes", "no", "y", "n", "possible", "impossible", "tak", "nie"];
/// The story puts its question in so many sentences at its end.
const QUESTION_LENGTH: usize = 4;

/// The parts of a page that say what to print.
pub struct Task<'a> {
    pub description: &'a [Sentence],
    pub output: &'a [Sentence],
    /// Its other sentences.
    pub rest: &'a [Sentence],
    /// Those of the samples.
    pub answers: &'a [&'a str],
}

impl<'a> Task<'a> {
    /// The sentence that asks for a construction, if the page does not single one out.
    pub fn construction(&self) -> Option<&'a Sentence> {
        let mut printed = self.answers.iter().flat_map(|answer| answer.split_whitespace());
        let mut all = self.description.iter().chain(self.output).chain(self.rest);
        if printed.all(is_verdict) || all.any(|sentence| singles_one_out(&sentence.text)) {
            return None;
        }
        let is_value = self.output.iter().any(|sentence| names_value(&sentence.text));
        if is_value && !self.has_rows() {
            return None;
        }
        self.in_output(limits_its_numbers)
            .or_else(|| self.in_output(|text| asks_for_any(text, PRINTS)))
            .or_else(|| self.witness())
            .or_else(|| if is_value { None } else { self.asked_in_story() })
    }

    fn in_output(&self, is_it: impl Fn(&Text) -> bool) -> Option<&'a Sentence> {
        self.output.iter().find(|sentence| is_it(&sentence.text))
    }

    /// Whether some line of an answer has several words.
    fn has_rows(&self) -> bool {
        let mut lines = self.answers.iter().flat_map(|answer| answer.lines());
        lines.any(|line| line.trim().contains(' '))
    }

    /// Rows that show how something is possible, or how the best value is reached.
    fn witness(&self) -> Option<&'a Sentence> {
        if !self.has_rows() {
            return None;
        }
        let has_proof = self.answers.iter().any(|answer| has_data_after_yes(answer));
        let is_proved = has_proof && self.in_output(|text| text.has(BEST)).is_none();
        let is_list = |Sentence { text, .. }: &&Sentence| {
            text.has(LATER_LINE) && !text.find(BEST).is_some_and(|it| it.before.ends_with("the"))
        };
        let after_best = self.output.split_first().filter(|(first, _)| first.text.has(BEST));
        self.in_output(|text| is_proved && text.has("yes"))
            .or_else(|| after_best?.1.iter().find(is_list))
            .or_else(|| self.in_output(|text| is_best_structure(text) || is_choice(text)))
            .or_else(|| {
                self.description.iter().chain(self.output).find(|it| admits_others(&it.text))
            })
    }

    /// For an Output section that only gives the format.
    fn asked_in_story(&self) -> Option<&'a Sentence> {
        let question = &self.description[self.description.len().saturating_sub(QUESTION_LENGTH)..];
        let says = |is_it: &dyn Fn(&Text) -> bool| question.iter().any(|it| is_it(&it.text));
        // "A string whose i-th letter is…" defines the string.
        let is_defined = says(&|text| text.has("for (each|every) i~"));
        if is_defined || (!self.has_rows() && says(&names_value)) {
            return None;
        }
        let asks = |Sentence { text, .. }: &&Sentence| {
            asks_for_any(text, BUILDS)
                || asks_for_any(text, PRINTS)
                || text.has("(一つ|1つ|ひとつ|一例を)(求め|出力|構築|構成|示し|見つけ)")
                || (self.has_rows()
                    && text.find_all(BUILDS).any(|verb| verb.after.starts_with("a|an")))
        };
        // A list that may not exist is sought, and not computed.
        let is_sought = |sentence: &&Sentence| self.has_rows() && doubts_existence(&sentence.text);
        question.iter().find(asks).or_else(|| self.output.iter().chain(question).find(is_sought))
    }
}

/// The same for a function whose answer is a list or a string.
pub fn of_function(sections: &Sections) -> Option<&Sentence> {
    let description = sections.description();
    // "An array such that ans[i] is…" defines the array.
    let is_defined = |text: &Text| text.has("for (each|every)|ith|i-th|[i] (is|=)|] denotes");
    if sections.all().iter().any(|sentence| singles_one_out(&sentence.text)) {
        return None;
    }
    let is_sought = |wanted: &Text| {
        is_indefinite(wanted)
            && wanted.has("such that|so that|satisf~|whose|满足|可行")
            && !wanted.has(COLLECTIONS)
            && !names_value(wanted)
            && !wanted.has("order~|顺序")
    };
    let asks = |it: &Sentence| it.text.find_all(SEEKS).any(|verb| is_sought(&verb.after));
    let from_request = &description[description.iter().position(asks)?..];
    from_request.first().filter(|_| !from_request.iter().any(|it| is_defined(&it.text)))
}

fn names_value(text: &Text) -> bool {
    text.has(BEST) || text.has(AMOUNTS)
}

fn is_verdict(word: &str) -> bool {
    VERDICTS.contains(&&*word.to_lowercase())
}

fn has_data_after_yes(answer: &str) -> bool {
    let words: Vec<&str> = answer.split_whitespace().collect();
    words.windows(2).any(|pair| pair[0].eq_ignore_ascii_case("yes") && !is_verdict(pair[1]))
}

/// A promise of one answer, or a rule for ties.
fn singles_one_out(text: &Text) -> bool {
    let is_unique = text.has("unique~|(only|exactly) one|唯一|惟一|一意|ただ(一|1)")
        && text.has("answer|solution|such|determined|解|答案|方案|确定|定ま|存在")
        && !admits_others(text);
    let several = text.find("several|multiple|more than one|多(种|个|组|解)|複数");
    let breaks_tie = several.is_some_and(|several| {
        let rule = several.after;
        (several.before.has("if|如果|若|如有") || rule.has("場合"))
            && (rule.has(BEST) || rule.has("first|last|least|earliest|尽可能|尽量|较|靠前|优先"))
    });
    is_unique || breaks_tie || text.has("lexicographical~|字典序|辞書順")
}

/// "You need not minimise the number of moves", or "the plan may not be unique".
fn admits_others(text: &Text) -> bool {
    text.has("(not|' t) ..2 (minimiz~|minimis~|maximiz~|maximis~|unique~)|不(唯|惟)一")
}

/// "Print integers x and y (1 ≤ x, y ≤ n)". Numbers that the input decides need no limits.
fn limits_its_numbers(text: &Text) -> bool {
    fn letter(name: &str) -> Option<&str> {
        name.split('_').next().filter(|letter| letter.len() == 1)
    }
    let Some(verb) = text.find(PRINTS).filter(|_| !text.has("modulo")) else { return false };
    verb.after.find_all("'('").any(|bracket| {
        let Some(noun) = bracket.before.find("integer|numbers") else { return false };
        let limits = &bracket.after.before("')'");
        let is_limited = |own| limits.words().any(|name| letter(name) == Some(own));
        limits.has("≤|<")
            && !noun.after.has("for|each|the|where|- th")
            && noun.after.words().filter_map(letter).any(is_limited)
    })
}

fn asks_for_any(text: &Text, verbs: &str) -> bool {
    text.find_all(verbs).any(|verb| is_indefinite(&verb.after))
}

/// "A string that has…" or "two numbers whose…", but not "a number, the sum of those that…".
fn is_indefinite(wanted: &Text) -> bool {
    const CONDITIONS: &str = "(such|so)? that|satisfying|whose|for? which";
    if wanted.starts_with("一(种|组|条|个)") {
        let thing = &wanted.before(",");
        return thing.has("方案|解|满足|合法|可行|路径|排列|序列|顺序")
            && !thing.has("方案数|表示|整数|种数");
    }
    if wanted.starts_with("one ($|such|(of the)? possible)|such a~|a solution") {
        return !names_value(wanted);
    }
    let Some(link) = wanted.find(CONDITIONS) else { return false };
    let thing = link.before;
    let is_digit = thing.slice(..1).written().len() == 1 && thing.starts_with("{word}|{number}");
    (is_digit || thing.starts_with("an|one|two|three|some"))
        && !thing.has(":|!{joined} - !{joined}|(^|!of {any}) the|all|line|single")
        && !names_value(&thing)
        && !link.after.starts_with("is the|represent~|denote|is? equal|indicate")
        && !link.after.has("the (i-th|ith)")
}

/// "The permutation with the least cost": two may cost the same.
fn is_best_structure(text: &Text) -> bool {
    let Some(best) = text.find(BEST) else { return false };
    // Chinese names the thing last.
    best.after.before(",").ends_with("顺序|路径|方案")
        || best.before.find(STRUCTURES).is_some_and(|structure| {
            structure.after.has("with|having|that|which") && !structure.after.has("space")
        })
}

/// What is printed is the solver's own choice, or is known only by its conditions.
fn is_choice(text: &Text) -> bool {
    let is_chosen = text.has("chosen|you (choose|found|want)|satisfy~|satisfie~");
    let is_plan = text.has("方案") && !text.has("方案的|种");
    (is_chosen || is_plan) && !names_value(text) && !text.has("all|sorted|ascending|increasing")
}

fn doubts_existence(text: &Text) -> bool {
    text.has("always possible")
        || (text.has("solution|answer|such") && text.has("exist~|there (is|' s) no"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sentences::sentences;

    /// The story, the Output section and an answer, with ` | ` between them.
    fn is_construction(page: &str) -> bool {
        let parts: Vec<&str> = page.split(" | ").collect();
        let description = &sentences(parts[0]);
        let output = &sentences(parts[1]);
        Task { description, output, rest: &[], answers: &parts[2..] }.construction().is_some()
    }

    #[test]
    fn a_construction_is_known_by_what_is_asked() {
        for page in [
            "Light the lamps. | Print integers x and y (1 ≤ x, y ≤ n). | 1 2",
            "Find two lamps whose sum is n. | Print their places. | 1 2",
            "Construct a string that has no two equal neighbours. | Print it. | abab",
            "Join the towns. | Print YES and then the roads, or NO. | YES\n1 2",
            "Buy lamps. | Print the maximum count. In the second line print the lamps. | 2\n1 3",
            "Move the lamps. | Print the order with the minimum cost. | 2 1",
            "Share the lamps. | If there is no solution, print -1. Else print the shares. | 2 1",
            "You don't have to minimize the moves. | Print the number of moves and each. | 1\n1 2",
            "请构造一个满足条件的排列。 | 一行 n 个整数。 | 2 1",
            "条件を満たす列を 1 つ求めてください。 | 答えを出力せよ。 | 2 1",
        ] {
            assert!(is_construction(page), "{page}");
        }
    }

    #[test]
    fn a_function_may_ask_for_one_too() {
        for (page, wanted) in [
            ("Return a permutation of the lamps such that no two neighbours are lit.", true),
            ("Return a row such that no two neighbours are lit.", true),
            ("Return an array ans such that ans[i] is the price of lamp i.", false),
            ("Return a list of lamps that are lit.", false),
            ("Return a row that is lit. If there are several, return the shortest.", false),
        ] {
            assert_eq!(of_function(&Sections::of_leetcode(page)).is_some(), wanted, "{page}");
        }
    }

    #[test]
    fn a_value_or_a_settled_choice_is_none() {
        for page in [
            "Can you find two lamps whose sum is n? | Print YES or NO. | YES\nNO",
            "Find a path that is short. | Print the minimum length. | 7",
            "Find two lamps whose sum is n. The answer is unique. | Print their places. | 1 2",
            "Find a row that is lit. | Print it. If there are several, print the first. | 1 2",
            "Weigh the lamps. | Print n integers, for each k (1 ≤ k ≤ n) its weight. | 1 2",
            "Fill the cup. | Print YES, and then the time. | YES\n1.5",
            "Count. | Print the minimum. In the second line print the maximum. | 1 2\n3 4",
            "Sort the lamps. | Print the lamps after the moves. | 1 2",
            "求方案数。 | 输出一个整数，表示方案数。 | 3",
        ] {
            assert!(!is_construction(page), "{page}");
        }
    }
}
