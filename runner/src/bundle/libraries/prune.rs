//! Finds the parts of the libraries that the solution reaches.

use std::collections::{HashMap, HashSet};

use super::mentions::Mentions;
use super::parts::{ALWAYS, Kind, Part};
use super::{Crate, Fate};

/// For each crate that is reached, which of its parts are kept.
pub type Kept = Vec<Option<Vec<bool>>>;

/// `roots` are the crates that the solution names. A crate that needs a refused one is refused too.
pub fn prune(crates: &mut [Crate], roots: &[usize], solution: &Mentions) -> Kept {
    loop {
        match reach(crates, roots, solution) {
            Ok(kept) => return kept,
            Err((index, cause)) => crates[index].fate = Fate::Refused(cause),
        }
    }
}

fn reach(crates: &[Crate], roots: &[usize], solution: &Mentions) -> Result<Kept, (usize, String)> {
    let methods = methods_of_traits(crates);
    let mut mentioned: HashSet<&str> =
        solution.iter().map(String::as_str).chain([ALWAYS]).collect();
    let mut kept: Kept = vec![None; crates.len()];
    let mut reached = roots.to_vec();
    loop {
        let mut has_grown = false;
        for index in reached.clone() {
            let own = &crates[index];
            let parts = own.parts();
            let kept = kept[index].get_or_insert_with(|| vec![false; parts.len()]);
            let edges = &own.library.dependencies;
            let dependency = |name: &str| Some(edges.iter().find(|(known, _)| known == name)?.1);
            let refusal = |name: &str| crates[dependency(name)?].refusal();
            for (number, part) in parts.iter().enumerate() {
                let is_visible = part.parent.is_none_or(|parent| kept[parent]);
                let is_impossible = matches!(&part.kind, Kind::Import { root, .. } if !kept[number] && refusal(root).is_some());
                if kept[number] || !is_needed(part, is_visible, is_impossible, &mentioned, &methods)
                {
                    continue;
                }
                has_grown = true;
                for holder in std::iter::successors(Some(number), |inner| parts[*inner].parent) {
                    kept[holder] = true;
                }
                mentioned.extend(part.mentions.split(' '));
                let named =
                    part.mentions.split(' ').filter_map(|mention| mention.strip_suffix("::"));
                for name in named {
                    let Some(other) = dependency(name) else { continue };
                    if let Some(cause) = crates[other].refusal() {
                        return Err((index, cause.into()));
                    } else if !reached.contains(&other) {
                        reached.push(other);
                    }
                }
            }
        }
        if !has_grown {
            return Ok(kept);
        }
    }
}

/// An import that `is_impossible` is from a refused crate, so it is kept only if the code mentions
/// its name.
fn is_needed(
    part: &Part,
    is_visible: bool,
    is_impossible: bool,
    mentioned: &HashSet<&str>,
    methods: &HashMap<&str, Vec<&str>>,
) -> bool {
    let any = |mentions: &str| mentions.split_whitespace().any(|it| mentioned.contains(it));
    // A method's call does not name its trait.
    let is_called = || {
        part.triggers.split(' ').filter_map(|name| methods.get(name)).flatten().any(|it| any(it))
    };
    let is_triggered = || match part.kind {
        _ if is_impossible => any(&part.triggers),
        Kind::Import { is_assumed: true, .. } => true,
        Kind::Import { .. } | Kind::Trait(_) if is_called() => true,
        _ => part.triggers.is_empty() || any(&part.triggers),
    };
    (any(&part.remote_triggers) || (is_visible && is_triggered()))
        && part.conditions.split_whitespace().all(|it| mentioned.contains(it))
}

fn methods_of_traits(crates: &[Crate]) -> HashMap<&str, Vec<&str>> {
    let mut methods: HashMap<&str, Vec<&str>> = HashMap::new();
    for parts in crates.iter().map(Crate::parts) {
        for part in parts {
            if let Some(Kind::Trait(name)) = part.parent.map(|parent| &parts[parent].kind) {
                methods.entry(name).or_default().push(&part.triggers);
            }
        }
    }
    methods
}
