//! Accounts for each clause of a sentence, once the readers have marked what they used.
//!
//! A clause restricts nothing if it only lays out lines, tells what a value means, allows something
//! or gives advice. Any other clause with a word left over is open.

use spec::words::Text;

use super::clause::has_only;
use super::frame::{TYPES, has_a_fact, is_frame, shared_words, without_frame};
use super::sentence::{GUARANTEE, is_guarantee};
use super::variables::Variables;

/// What follows tells what a value means.
const MEANS: &str = "mean~|denot~|represent~|indicat~|describ~|correspond~|stand~ for|specify|specifies|specifying|showing|表明|\
    (is|are|be|equal) (equal to)? the !(same)|表示|代表|意味着|描述|对应|意为|含义|意义|即|指|单位|列出";
const CONDITION: &str = "if|when|otherwise|如果|若 !干|当|否则|时 $";
const ALLOWS: &str = "may !(safely? assume)|might|possibly|not (necessar~|guarant~)|allowed|is possible that|arbitrary|可以(为|是|有|重|相)|any order|\
    can (also|even)? (be (equal|empty|negative|zero|the same|more|multiple|several|repeated|any)|coincide|start|exceed|contain|have|repeat)|\
    (multiple|several|some|same) .. can|can .. (same|more than on~)|!(不|只) {any} 可能|^ 可能|不一定|不保证|允许|任意顺序";
/// It names things, and `pointers` keeps the input to those names.
const NUMBERING: &str = "(numbered|labeled|indexed|(编|标)号) ..7 {number}|{number} ..12 (编|标)号";
const ADVICE: &str = "print|output|(see|refer to|look at) ..3 (sample|example|note|statement)|\
    recommend~|prefer~|specifier|lld|cin|scanf|(32|64) - bit (integer)? type|i . e .|\
    输出|样例|建议|请使用|如题|(见|同)题|(如|见|同)上|所述|效率|long long";
/// These start a clause that has a subject of its own.
const NEW_CLAIM: &str = "^ which !(is the|are the|is equal|mean~|denot~|represent~|describ~)|^ (and|but|also)? (all|each|every|no|none|it|they|there|both)|^ (且|并且|而且|但|所有|任意|相邻|其中|每个|数据|输入)|\
    均|都|必须|一定|不会|满足";
const VERB: &str =
    "is|are|has|have|do|does|will|must|can|cannot|是|为|有|不|无|能|会|相|按|只|在|最多|至少";
/// These name a kind of value, so they restrict even among words that tell what it means.
pub const KINDS: &str = "distinct|pairwise|unique|permutation|sorted|prime|palindrom~|divisible|multiple of|power of ({number}|{Numeral})|\
    (regular|correct|valid|balanced) {word}|互不|各不|两两|不重复|有序|递增|递减|(is|are) (even|odd)|(是|为) (奇|偶)数|质数|素数|倍数|回文|合法";
/// Random characters do not make such a string.
pub const SYNTAX: &str = "expression|in the form|format|notation|表达式|算式|形如|的形式|格式(为|是|如)|嵌套|遍历|\
    (前|中|后|先)序|进制|日期";
/// With one of these, a clause that speaks of lines or of a meaning still limits something.
const LIMITS: &str = "{Not}|' t|{AtLeast}|{AtMost}|{Below}|{Above}|exactly|only (if|when)|equal|same|different|must|always|\
    相(同|等)|必须|恰好";
/// A value is what these say of it, whichever clause they stand in.
const PREDICATES: &str = "(such|so) that|(is|are) the (largest|smallest|greatest|least) (of|among|$|.)|是最 ..2 的 $|使得";
const COPULA: &str = "is|are|是|为";
const AMOUNT: &str = "(number|amount|count) of|个数|数量|数目";
const COUNT: &str = "a|an|{Numeral} !(行|{character})|{Variable} !{character}|个";
const HOLDS: &str = "(line|input|case|test) .. (contain|consist|has|have|give|follow|come|with|start|begin)|行|接下来";
const LINE: &str = "{Line}|follow~|given|input|接下来|输入|然后|随后";
/// Such a clause needs the one before it.
const GOES_ON: &str = "and|or|but|which|where|such|so|then|each|it|its|they|their|且|并|而|其|均|都|则|那|即|也|但|这|该|它";

struct Part {
    text: Text,
    /// The sign before it.
    opener: Text,
    after: Text,
}

/// What the clauses so far make of the next one.
#[derive(Default)]
struct Context {
    /// A gloss has begun, and it runs on over commas.
    in_gloss: bool,
    follows_line: bool,
}

impl Context {
    /// Says whether the clause only tells what a value means.
    fn enter(&mut self, Part { text, opener, after }: &Part) -> bool {
        let is_condition =
            text.has(CONDITION) && !text.has("only (if|when)") || after.starts_with(",? if");
        let is_phrase = !text.has(VERB) && !opener.is("(;)?");
        let goes_on = self.in_gloss && !opener.is(";") && !text.starts_with(LINE);
        let begins = opener.is("—|-") || is_phrase && (text.starts_with("the") || text.has(AMOUNT));
        let is_apposition = self.follows_line && is_phrase && !text.has(LIMITS);
        let is_new = text.has(NEW_CLAIM);
        self.in_gloss = (goes_on || begins) && !is_new || is_condition;
        self.follows_line |= text.has(LINE) || text.has(COUNT) && !text.has(VERB);
        self.in_gloss || is_apposition && !is_new
    }
}

/// What is left of a sentence once the readers have marked what they used.
pub struct Leftover<'a> {
    pub rest: &'a Text,
    pub variables: &'a Variables,
    /// What the Input section said before it. Its words are names for the data.
    pub earlier: &'a Text,
}

impl Leftover<'_> {
    /// The clauses that are neither read nor known to restrict nothing.
    pub fn open_clauses(&self) -> Vec<Text> {
        let promised_from = self.rest.find(GUARANTEE).filter(|_| is_guarantee(self.rest));
        let promised_from = promised_from.map_or(usize::MAX, |it| it.text.places().start);
        let mut open = Vec::new();
        if self.rest.has("pretest|in hacks") {
            return open;
        }
        let mut context = Context::default();
        for part in parts(self.rest) {
            let text = &part.text;
            if text.starts_with("i . e .|that is $|in other words|也就是") {
                break;
            }
            let is_gloss = context.enter(&part);
            let is_harmless = self.is_read(text) || text.is("-? {number} .?") || text.has(ALLOWS);
            let is_promised = text.places().end > promised_from;
            if !is_harmless && (is_promised || self.claims(text, is_gloss)) {
                open.push(text.clone());
            }
            context.in_gloss |=
                [MEANS, ALLOWS, ADVICE].iter().any(|it| text.has(it)) || self.defines(text);
        }
        open
    }

    /// The words beside a fact may name its subject as the Input section did.
    fn is_read(&self, clause: &Text) -> bool {
        if self.names_a_kind(clause) && !clause.has("{Valid}") {
            return false;
        }
        let mut rest = without_frame(clause, self.variables);
        if has_a_fact(clause) && !rest.has(LIMITS) {
            let before = Text::new(self.rest.slice(..clause.places().start).written());
            for word in [self.earlier, &before].iter().flat_map(|it| shared_words(clause, it)) {
                rest.mark_used(&word);
            }
        }
        rest.unused().is_empty()
    }

    fn claims(&self, clause: &Text, is_gloss: bool) -> bool {
        if clause.has(ADVICE) {
            return false;
        }
        let head = &clause.before(MEANS);
        let tells_meaning = head.len() < clause.len();
        if self.names_a_kind(clause)
            || clause.has(PREDICATES) && (!is_gloss || clause.starts_with(PREDICATES))
        {
            return true;
        }
        if clause.has(NUMBERING) && !clause.has(LIMITS) {
            return false;
        }
        if is_gloss {
            return !tells_meaning && !clause.has(CONDITION) && self.describes_data(clause);
        }
        let own_words = without_frame(head, self.variables);
        if own_words.has(LIMITS) || head.has("{AtLeast}|{AtMost}") {
            return true;
        }
        if tells_meaning || introduces(&own_words, head) {
            return has_unknown_kind(head, self.variables);
        }
        !self.defines(clause)
    }

    /// "The numbers are consecutive" says so even after a condition.
    fn describes_data(&self, clause: &Text) -> bool {
        let Some(copula) = clause.find(COPULA) else { return false };
        let subject = &copula.before;
        subject.has(&format!("{TYPES}|they|它们"))
            && is_frame(subject, self.variables)
            && !self.defines(clause)
    }

    fn names_a_kind(&self, clause: &Text) -> bool {
        clause.has(KINDS) && !clause.has(AMOUNT) && !clause.has(CONDITION)
            || self.variables.has_text() && clause.has(SYNTAX)
    }

    /// "n 为灯的数量" and "高度为 h" give a value its name.
    fn defines(&self, clause: &Text) -> bool {
        let Some(copula) = clause.find(COPULA) else { return false };
        let is_name = |side: &Text| side.has("{Variable}") && is_frame(side, self.variables);
        let is_definite = copula.after.has("的 {character}|{Count}|(数|{Variable}) $")
            && !copula.before.has("不|均|都");
        let is_type = copula.after.ends_with(TYPES)
            && is_frame(&copula.after, self.variables)
            && !has_a_fact(clause);
        (is_name(&copula.after) || is_type) && !copula.before.has("不")
            || is_definite && is_frame(&copula.before, self.variables)
    }
}

/// Whether a clause opens by saying what a line holds. `own_words` is the clause without its frame.
fn introduces(own_words: &Text, clause: &Text) -> bool {
    let start = clause.places().start;
    let end = own_words.unused().first().map_or(clause.len(), |it| it.places().start - start);
    let opening = clause.slice(..end).without("第 !(..4 行) ..3 (个|$)");
    let counts_values = clause.has(&format!("({COUNT}) (!(the|in) ..1)* ({TYPES})"));
    opening.has(HOLDS) && !clause.has("均|都") || opening.has(COUNT) && counts_values
}

/// In "n lucky numbers", "一个四位数" and "a string without gaps", the words after the count say which
/// values may come. A definite phrase only tells what they mean.
pub fn has_unknown_kind(clause: &Text, variables: &Variables) -> bool {
    let Some(count) = clause.without("第 !(..4 行) ..3 个").find(COUNT) else { return false };
    let counted = clause.slice(count.before.len()..);
    let phrase = &counted.before("the|for|(是|为) .. (的|{Variable})");
    let is_possessed = phrase.has("的 ({Count}|坐标|编号|值|{Variable})");
    // Any number may be a price, but not any string is a date.
    let is_of_values = phrase.has(TYPES) || variables.has_text();
    is_of_values && !is_possessed && !has_only(&without_frame(phrase, variables), "{Count}")
}

fn parts(sentence: &Text) -> Vec<Part> {
    // The commas of a subscript and the brackets of a count part nothing.
    let whole = sentence.without("'{' ..12 '}'|'(' {Formula} ')'|« ..3 »|[ ..7 ]|'(' {Formula} , {Formula} ')'|{number} (, {number})* , … ,?",
    );
    let mut all = Vec::new();
    let mut opener = sentence.slice(..0);
    for found in whole.find_all(",|;|:|'('|')'|—|!{joined} - !({joined}|{Operand})|$") {
        let text = sentence.slice(opener.places().end..found.text.places().start);
        let after = sentence.slice(text.places().end..);
        all.push(Part { text, opener, after });
        opener = found.text;
    }
    all.retain(|part| !part.text.is_empty());
    all
}

/// The sentence from its first open clause on, if that clause needs nothing before it.
pub fn cut_down(rest: &Text, open: &[Text]) -> Option<Text> {
    let first = open.first()?;
    let before = rest.slice(..first.places().start);
    let has_subject = !first.starts_with(&format!("{GOES_ON}|{VERB}|{{AtMost}}|{{number}}"));
    // The comma must end a fact, and not part the names of a list.
    let follows_fact =
        before.ends_with(",|;") && has_a_fact(&before.slice(before.len().saturating_sub(2)..));
    let stands_alone =
        follows_fact && has_subject && !before.has(&format!("{CONDITION}|for|任意|'('"));
    stands_alone.then(|| rest.slice(before.len()..))
}
