//! A section's sentences, and which of them guarantee something.

use notation::examples::fold;
use spec::words::{self, Text};

use crate::constraints::{Powers, powers};

/// Anything longer is data.
const LONGEST_SENTENCE: usize = 1500;
/// No real section has a tenth of these.
const MAX_SENTENCES: usize = 500;

pub const GUARANTEE: &str = "(is|' s|are|be) (also|additionally)? guarant~|guaranteed ,? that|guarantee|\
    (may|can) safely? assume|additional constraint|it is known that|保证|保証|确保|可以假(设|定)|\
    不(存在|会出现|会有) ..16 的情况|没有任(意|何)两|你可以认为|\
    (数据|输入) (均|都)? (满足|有解|不会|不存在|中不|中没有)";
/// These sound like a guarantee, and are none.
const NO_GUARANTEE: &str = "(not|no) guarant~|不保证|保証されま?せ|can be (shown|proved|proven)|\
    constraints ..6 guarant~|制約 ..30 保証|guarant~ ..4 (by|under|from) the constraints|\
    (要|需|须|能|来|了|以|为|在|才|如何)保证";

pub struct Sentence {
    /// As the page has it, for a promise.
    pub written: String,
    pub text: Text,
    pub starts_paragraph: bool,
}

pub fn sentences(section: &str, powers: Powers) -> Vec<Sentence> {
    let mut all = Vec::new();
    for paragraph in section.lines() {
        for (place, written) in words::sentences(paragraph).into_iter().enumerate() {
            if written.len() >= LONGEST_SENTENCE || all.len() >= MAX_SENTENCES {
                continue;
            }
            let written = match powers {
                Powers::Lost => powers::restore_usual(written),
                Powers::Kept => written.into(),
            };
            // The comma of a list does not end a clause, and a dash is no minus.
            let narrow = |c: char| if matches!(c, '、' | '—') { c } else { fold(c) };
            let text =
                Text::new(&String::from_iter(written.trim_end_matches('。').chars().map(narrow)));
            all.push(Sentence { written, text, starts_paragraph: place == 0 });
        }
    }
    all
}

pub fn is_guarantee(text: &Text) -> bool {
    text.has(GUARANTEE)
        && (text.has("(数据|输入|题目|可以) (可以|能)? 保证") || !text.has(NO_GUARANTEE))
}
