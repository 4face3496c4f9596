//! The text for the assistant. Of the user's code, it has only a LeetCode problem's signature.

use std::sync::Arc;

use anyhow::Result;
use itertools::Itertools;
use messages::Language;
use notation::{Signature, camel_case, shorten};

use super::class;
use super::reply::{Files, file_name};
use crate::files::read_text;
use crate::judge::Judge;
use crate::problem::Problem;
use crate::stress::{Constraints, Sample, samples_of};

const SAMPLE_CHARACTERS: usize = 4000;
/// So many of the user's own cases stand in for a page that had no samples.
const OTHER_CASES: usize = 3;

const TASK: &str = "\
I test my solution to the programming problem below on random inputs. Please write the small \
programs that I need for that. The problem comes first, and then the exact form of each file.";

const NO_PAGE: &str = "\
The problem's page was not kept, so this is all that I have. If you do not know the problem from \
it, say so and ask me for the page. Do not guess.";

const VALIDATOR: &str = "\
It reads one input on stdin. If the input is legal, it exits with 0. If not, it prints the reason \
on stderr and exits with 1.

- Check every rule: the layout, each limit, and each guarantee, also those that only the story \
gives, such as \"the graph is connected\" or \"an answer exists\".
- Refuse an input that ends too soon, or has more after its end.
- Be lenient about white space: extra spaces, blank lines at the end, CRLF, no final newline.
- Add no rule that the problem does not have. Where subtasks have different limits, an input is \
legal if it fits any of them. Every sample must be accepted.
- It should take at most a few seconds on the largest input.";

const GENERATOR: &str = "\
It is run as `python3 generator.py SEED SIZE`, with two integers, and prints one legal input. The \
same arguments must give the same input, so seed `random` with SEED.

- SIZE goes from 1 to 1000000. The input's main dimension (a length, a number of nodes, a side, a \
number of queries) is at most about SIZE, and often near it. Clamp it to the problem's limits at \
both ends. If the input is only a few numbers, SIZE bounds them while it is under 1000, and from \
there on they use their whole range.
- Every input must keep every rule, and pass validator.py. Build it so; do not retry without end.
- Let SEED choose among varied shapes that break wrong solutions: random, all equal, sorted, \
many ties, chains and stars, the smallest and the largest values, and each kind of answer.
- With a small SIZE, mostly use small values, so that a brute force can answer. Sometimes use \
the extreme ones.
- It should take at most a few seconds at the largest size.";

const ORACLE: &str = "\
It is a solution that is simple and plainly right. A brute force that follows the statement is \
best: it gets mostly small inputs, and may be slow on large ones. It must answer the samples \
within 2 seconds each, and must never guess or approximate to save time.";

const CHECKER: &str = "\
It is run as `python3 checker.py INPUT ACTUAL EXPECTED`, with the paths of three files: the input, \
the output to be judged, and one right output. If ACTUAL is right, it exits with 0. If not, it \
prints the reason on stderr and exits with 1. ACTUAL may be empty, cut short, too long or not of \
the right form: exit with 1 then too, and raise no exception. Check ACTUAL in full against INPUT, \
and use EXPECTED only for the best value, or for whether an answer exists.";

const REPLY: &str = "\
Use Python 3.8 and only its standard library. Each file stands alone: it imports none of the \
others, and has no network and no other files. Give each file whole, in one fenced code block, \
with its name alone on the line before the block, as in `### validator.py`. Give no other code \
blocks.";

const IN_CHINESE: &str =
    "Write your explanations and the comments in the code in simplified Chinese.";

/// It is English in every language, since its wording was measured.
pub fn request(problem: &Arc<Problem>) -> Result<String> {
    let judge = Judge::of(problem)?;
    let samples = samples_of(problem, &judge)?;
    let mut parts = vec![TASK.to_owned(), "# The problem".into(), page(problem)?];
    parts.extend(problem.signature().map(calls));
    parts.extend(shown_samples(&samples));
    parts.extend(Language::English.during(|| unread(problem, &samples)));
    parts.push("# The files".into());
    parts.push(format!("## validator.py\n\n{VALIDATOR}"));
    parts.push(format!("## generator.py\n\n{GENERATOR}"));
    // A hidden API knows the answer itself.
    if problem.api().is_none() {
        parts.push(format!("## oracle.py\n\n{ORACLE}\n\n{}", oracle_form(problem)));
        parts.extend(checker(problem, &judge));
    }
    parts.push(format!("# Your reply\n\n{REPLY}\n"));
    parts.extend((Language::current() == Language::Chinese).then(|| format!("{IN_CHINESE}\n")));
    Ok(parts.join("\n\n"))
}

/// A command remembers nothing, so it gets the request again, with what it answered.
pub fn second_request(request: &str, files: &Files, complaint: &str) -> String {
    let mut blocks = files
        .iter()
        .map(|(&tool, code)| format!("### {}\n{}", file_name(tool), fenced("python", code)));
    let earlier = blocks.join("\n\n");
    format!("{request}\n# Your earlier reply\n\n{earlier}\n\n# What was wrong\n\n{complaint}")
}

/// The page's samples, which are the first. Without any, a few of the user's cases stand in.
pub fn examples(samples: &[Sample]) -> &[Sample] {
    let published = samples.iter().filter(|it| it.is_published()).count();
    &samples[..if published == 0 { OTHER_CASES.min(samples.len()) } else { published }]
}

fn page(problem: &Problem) -> Result<String> {
    let config = &problem.config;
    let mut lines = Vec::new();
    lines.extend(config.title.iter().map(|title| format!("Title: {title}")));
    lines.extend(config.url.iter().map(|url| format!("Address: {url}")));
    let file = problem.statement_file();
    if file.is_file() {
        lines.push(fenced("text", &read_text(&file)?));
        return Ok(lines.join("\n\n"));
    }
    lines.push(NO_PAGE.into());
    lines.extend(config.layout.iter().map(|layout| format!("The input's layout: `{layout}`")));
    if let Some(constraints) = config.constraints.as_ref().filter(|it| !it.is_empty()) {
        lines.push(format!("Constraints:\n\n{}", bullets(constraints)));
    }
    Ok(lines.join("\n\n"))
}

/// How LeetCode's values are written.
fn calls(signature: &Signature) -> String {
    let names =
        signature.inputs().iter().map(|it| format!("`{}`", camel_case(&it.name))).join(", ");
    let design = match signature {
        Signature::Design { .. } => {
            " The first line lists the calls, starting with the class's name. The second has the \
             list of arguments of each call. The output lists their results."
        }
        _ => "",
    };
    format!(
        "# Inputs and outputs as text\n\n\
         An input has one JSON value a line, with no names, in this order: {names}.{design} An \
         output is one JSON value. Strings and characters are in double quotes. A linked list is \
         a list. A tree is a list in level order with `null`, as on LeetCode, and an argument that \
         is one of its nodes is that node's value."
    )
}

fn shown_samples(samples: &[Sample]) -> Vec<String> {
    let block = |text: &str| {
        if text.chars().count() <= SAMPLE_CHARACTERS {
            return fenced("text", text);
        }
        format!("(only its start)\n{}", fenced("text", &shorten(text, SAMPLE_CHARACTERS)))
    };
    let section = |(sample, number): (&Sample, usize)| {
        let output = sample.answer.as_deref().map(|it| format!("\n\nOutput:\n{}", block(it)));
        let input = block(&sample.input);
        format!("# Sample {number}\n\nInput:\n{input}{}", output.unwrap_or_default())
    };
    examples(samples).iter().zip(1..).map(section).collect()
}

fn unread(problem: &Problem, samples: &[Sample]) -> Option<String> {
    let mut lines = problem.config.promises.clone();
    lines.retain(|line| !page::stdin::marks_guessed_layout(line));
    if let Ok(constraints) = Constraints::of(problem, samples) {
        lines.extend(constraints.inputs.unread.into_iter().map(|(line, _)| line));
    }
    let lines = Vec::from_iter(lines.into_iter().unique());
    (!lines.is_empty()).then(|| {
        format!(
            "# What my tool could not read\n\n\
             These sentences may restrict the input, so take special care of them. There may be \
             more.\n\n{}",
            bullets(&lines)
        )
    })
}

fn oracle_form(problem: &Problem) -> String {
    if let Some(signature) = problem.signature() {
        return format!(
            "The file has only this class, as on LeetCode, and reads and prints nothing. `List`, \
             `Optional`, `ListNode` and `TreeNode` are already defined.\n\n{}",
            fenced("python", &class::starter(signature))
        );
    }
    let file = |name: &Option<String>, stream: &str| {
        name.as_ref().map_or(stream.into(), |name| format!("the file `{name}`"))
    };
    format!(
        "It is a whole program, which reads the input from {} and writes only the answer to {}.",
        file(&problem.config.input_file, "stdin"),
        file(&problem.config.output_file, "stdout")
    )
}

fn checker(problem: &Problem, judge: &Judge) -> Option<String> {
    let when = match problem.config.several_answers {
        _ if judge.checker.as_ref().is_some_and(|it| !it.is_asked()) => return None,
        Some(false) => return None,
        Some(true) => {
            "This problem seems to have several right outputs for one input. If so, write this file."
        }
        None => {
            "Write this file only if one input can have several right outputs, as with \"print \
             any of them\". A tolerance for real numbers is no such case. Otherwise leave it out."
        }
    };
    Some(format!("## checker.py\n\n{when}\n\n{CHECKER}"))
}

fn bullets(lines: &[String]) -> String {
    lines.iter().map(|line| format!("- {line}")).join("\n")
}

/// The fence is longer than any in `text`.
pub fn fenced(language: &str, text: &str) -> String {
    let longest = text.split(|it| it != '`').map(str::len).max().unwrap_or_default();
    let fence = "`".repeat(longest.max(2) + 1);
    format!("{fence}{language}\n{}\n{fence}", text.trim_end_matches(['\r', '\n']))
}
