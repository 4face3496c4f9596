//! Reads a sentence that is a restriction from end to end.
//!
//! The grammar reads the claim in the page's own words, without what only introduces or explains it.

use itertools::Itertools;
use spec::words::Text;
use spec::{Expr, Fact, Relation, Spec};

use super::parameters;
use crate::facts::one_of;

/// The claim follows these, if what stands before them only says who promises.
const OPENINGS: &str =
    "((guaranteed|assume|such) that|you (may|can) assume that?|可以假设|可以假定|保证) ,?";
const SPEAKERS: &str =
    "it is|it's|the? (input|test~)|you|note|also|题目|数据|输入|测试|生成|你|注意";
/// What follows these only explains what was said.
const EXPLANATIONS: &str = "'(' (in other words|i.e|e.g|that is|excluding the quotes|也就是说|换句话说|不包括引号|即) .. ')' .? $|\
    , (i.e|that is|也就是说|即)";
/// What follows these allows something, and so forbids nothing.
const PERMISSIONS: &str = "may (contain|have|be)|can contain|might|not necessarily|可能|不一定";
/// With these, a permission is a restriction after all.
const LIMITS: &str = "{AtMost}|{AtLeast}|only|but|not !necessarily|no|letter|digit|character|range|<|≤|\
    只|仅|但|不可能|不会|字母|数字|字符|范围";

/// Adds what a sentence says. Says whether all of it was read.
pub fn add(sentence: &Text, spec: &mut Spec) -> bool {
    // The grammar passes over "valid", which in prose stands for rules that are given elsewhere.
    if sentence.has("{Valid}") {
        return add_idiom(sentence, spec);
    }
    if spec.add_line(sentence.written()).is_ok() || add_bare(&bare(sentence), spec) {
        return true;
    }
    // "It is guaranteed that this holds, and that that holds."
    let Some(joint) = sentence.find(",? and that|, 并? 且") else { return false };
    let has_topic = is_clear(&joint.after, spec) || joint.after.has("{Edges}");
    has_topic && add(&joint.before, spec) && add(&joint.after, spec)
}

/// An idiom takes no topic from elsewhere and passes over no claim, so any prose may be tried.
pub fn add_idiom(text: &Text, spec: &mut Spec) -> bool {
    spec.read(text.written()).is_idiom && spec.add_line(text.written()).is_ok()
}

/// For one of the page's constraints that is unread as it stands. Says whether it may now go.
pub fn replace(line: &Text, spec: &mut Spec) -> bool {
    let claim = bare(line);
    only_allows(line) || is_clear(&claim, spec) && add_bare(&claim, spec)
}

fn add_bare(claim: &Text, spec: &mut Spec) -> bool {
    match choices(claim, spec).or_else(|| unequal_names(claim, spec)) {
        Some(facts) => spec.add(&facts).is_ok(),
        None => spec.add_line(claim.written()).is_ok(),
    }
}

/// Without a name or a formula, a part of a line may be read as something that it does not mean.
fn is_clear(text: &Text, spec: &Spec) -> bool {
    text.has("<|≤|≥|≠|=|[|{Graph}|每行|每列")
        || parameters::is_any_in(text, &spec.format)
        || text.words().any(|word| word.len() > 1 && spec.terms(word).is_some())
}

pub fn only_allows(sentence: &Text) -> bool {
    let Some(permission) = sentence.find(PERMISSIONS) else { return false };
    let is_one_claim = !permission.before.has(",|and|is|are|且") && !permission.after.has(",|;");
    is_one_claim && !sentence.has(LIMITS)
}

/// The claim alone.
fn bare(sentence: &Text) -> Text {
    let mut claim = sentence.clone();
    if let Some(opening) = claim.find(OPENINGS)
        && (opening.before.is_empty() || opening.before.starts_with(SPEAKERS))
        && !opening.before.has("and|且")
    {
        claim = opening.after;
    }
    claim = claim.before(EXPLANATIONS);
    // "s has only digits and may have leading zeros".
    if let Some(joint) = claim.find("(,? and|, (并? 且)?) rest=((may|可能) .. $)")
        && joint.get("rest").is_some_and(only_allows)
    {
        claim = joint.before;
    }
    // Of a string, "representing a date" is a restriction, unless its values are listed.
    if let Some(meaning) = claim.find(",? (representing|denoting|indicating)|, (分别)? 表示")
        && meaning.before.has("one of|either|or|或|之一")
    {
        claim = meaning.before;
    }
    claim
}

/// `x == 0 or 1`.
fn choices(claim: &Text, spec: &Spec) -> Option<Vec<Fact>> {
    let found = claim.find("= (choice=(-? {number}) (,? (or|或)|,)?)+ .? $")?;
    let choices = found.all("choice").map(|choice| choice.written().parse().ok());
    let choices = choices.collect::<Option<Vec<i64>>>().filter(|all| all.len() > 1)?;
    let is_one_of = |term: Expr| match term {
        Expr::Value(path) if matches!(spec.format.kind_of(&path), notation::Type::Integer(_)) => {
            Some(one_of(path, choices.clone()))
        }
        _ => None,
    };
    spec.terms(found.before.written())?.into_iter().map(is_one_of).collect()
}

/// "x, y and z are distinct", of single values.
fn unequal_names(claim: &Text, spec: &Spec) -> Option<Vec<Fact>> {
    let found = claim.at_start(
        "name={word} ((,? (and|和)|,) name={word})+ (are (pairwise? {Distinct}|not equal)|两两不同|互不相同) .? $",
    )?;
    let terms: Option<Vec<_>> = found.all("name").map(|name| spec.terms(name.written())).collect();
    Some(all_unequal(&terms?.concat(), spec))
}

pub fn all_unequal(terms: &[Expr], spec: &Spec) -> Vec<Fact> {
    let unequal = |(one, other): (&Expr, &Expr)| match (one, other) {
        (Expr::Value(one), Expr::Value(other)) if spec.format.items(one).is_some() => {
            Fact::Differs(one.clone(), other.clone())
        }
        _ => Fact::compare(one.clone(), Relation::Unequal, other.clone()),
    };
    terms.iter().tuple_combinations().map(unequal).collect()
}
