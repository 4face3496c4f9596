//! Appends the libraries that a solution uses and its judge lacks, each as a module that has only
//! what the solution reaches.

mod fate;
mod mentions;
mod outline;
mod parts;
mod paths;
mod prune;
mod scope;
mod solution;

use std::collections::HashSet;

use anyhow::{Result, bail};
use itertools::Itertools;
use messages::{explained, say, sentences};

use crate::build::{self, Dependency, Edges, Libraries, Library, MachineFault, Paste};
use crate::problem::sites::SITES;
use crate::problem::{Problem, Site};
use crate::rust_source::imports::GLOB;
use crate::rust_source::minify;
use crate::text::escape;
use fate::{Crate, Fate};
use outline::{Outline, STAND_IN};
use parts::{Kind, Part};
use paths::{Paths, exported_name};
use solution::Solution;

const PROCONIO: &str = "proconio";

pub fn append(problem: &Problem, text: &str) -> Result<Paste> {
    let solution = Solution::read(text)?;
    let site = problem.site();
    let declared = build::dependencies(&problem.manifest, &problem.folder);
    let is_published =
        |package: &str| declared.iter().any(|it| it.key == package && it.requirement.is_some());
    let has = |name: &str| site.crates().any(|it| it.name() == name && is_published(it.package));
    let is_plain = is_published(PROCONIO) && !has(PROCONIO) && !solution.goes_through("source");
    // Most solutions need no call of cargo. A library's name need not be its package's, so one that
    // is not known to be unused may be meant by any path.
    let is_wanted = |it: &Dependency| match &*it.key {
        _ if site.crates().any(|own| own.package == it.key && has(&own.name())) => false,
        PROCONIO if is_plain => false,
        PROCONIO | "itertools" => solution.names(&it.key),
        _ => true,
    };
    let names_own = build::own_library(problem).is_some_and(|name| solution.names(&name));
    let Libraries { all: mut libraries, mut direct, notes } =
        if names_own || declared.iter().any(is_wanted) {
            build::libraries(problem)?
        } else {
            Default::default()
        };
    direct.retain(|(name, _)| solution.names(name) && !has(name));
    // A library may need more of proconio, and must share its reader with the solution.
    let mut edges = libraries.iter().flat_map(|it| &it.dependencies);
    let is_shared = edges.any(|(_, index)| libraries[*index].package == PROCONIO);
    if is_plain && !is_shared && solution.names(PROCONIO) {
        direct.retain(|(name, _)| name != PROCONIO);
        direct.push((PROCONIO.into(), libraries.len()));
        libraries.push(Library { package: STAND_IN.into(), ..Library::default() });
    }
    let paste = assemble(&solution, settle(libraries, &direct, site)?, &direct, site)?;
    Ok(Paste { notes, ..paste })
}

/// Decides whether to inline each library that the `direct` ones depend on.
fn settle(libraries: Vec<Library>, direct: &Edges, site: &Site) -> Result<Vec<Crate>> {
    let unused = |library: Library| Crate { library, fate: Fate::Unused, module: String::new() };
    let mut crates = libraries.into_iter().map(unused).collect_vec();
    let mut waiting =
        direct.iter().rev().map(|(name, index)| (name.clone(), *index, true)).collect_vec();
    let mut taken = HashSet::new();
    while let Some((name, index, is_direct)) = waiting.pop() {
        let Crate { library, fate: fate @ Fate::Unused, module } = &mut crates[index] else {
            continue;
        };
        let mut same =
            site.crates().filter(|it| library.is_published && it.package == library.package);
        *fate = if same.any(|it| library.version.starts_with(&format!("{}.", it.series()))) {
            Fate::OnTheJudge
        } else if let Some(obstacle) = &library.obstacle {
            Fate::Refused(obstacle.clone())
        } else {
            let later = library.dependencies.iter().map(|(name, it)| (name.clone(), *it, false));
            waiting.splice(..0, later);
            match Outline::of(library) {
                Ok(outline) => Fate::Inlined(outline),
                Err(error) if MachineFault::behind(&error).is_some() => return Err(error),
                Err(error) => Fate::Refused(explained(&error)),
            }
        };
        // A module at the root would hide what the solution imports under the same name.
        *module = if is_direct { name } else { format!("__{name}") };
        while !taken.insert(module.clone()) {
            module.push('_');
        }
    }
    Ok(crates)
}

fn assemble(
    solution: &Solution<'_>,
    mut crates: Vec<Crate>,
    direct: &Edges,
    site: &Site,
) -> Result<Paste> {
    let absent = absent_crates(solution, &crates, direct, site);
    let mut mentions = solution.mentions.clone();
    let imports = solution.imports().filter(|import| !absent.contains(&&*import.path[0]));
    mentions.extend(imports.flat_map(|import| mentions::of_import(&import.path)));
    let mut roots = direct.iter().map(|(_, index)| *index).collect_vec();
    let kept = prune::prune(&mut crates, &roots, &mentions);
    roots.retain(|index| crates[*index].refusal().is_none());

    let mut hints = Vec::new();
    for (name, index) in direct {
        let Some(cause) = crates[*index].refusal() else { continue };
        let refusal = say!(paste.cannot_be_pasted, site = site.name, name, cause);
        if solution.needs(name) || solution.mentions.contains(&format!("{name}::")) {
            bail!(refusal);
        }
        hints.push(refusal);
    }
    let inlines_proconio =
        direct.iter().any(|(name, index)| name == PROCONIO && !crates[*index].parts().is_empty());
    if inlines_proconio && solution.mentions.contains("derive_readable") {
        bail!(say!(paste.derive_readable, site = site.name));
    }
    hints.extend(absent.iter().map(|name| say!(paste.imports_dropped, name)));

    let names = |is_wanted: fn(&Crate) -> bool| {
        let wanted = direct.iter().filter(|(_, index)| is_wanted(&crates[*index]));
        wanted.map(|(name, _)| &**name).collect_vec()
    };
    let absent = [absent, names(|it| it.refusal().is_some())].concat();
    let text = solution.tidied(&absent, &names(|it| matches!(it.fate, Fate::Inlined(_))));
    let text = paths(&crates, &kept, direct).mend(&text);

    let reached = crates.iter().zip(&kept).filter(|(_, kept)| kept.is_some()).map(|(it, _)| it);
    let on_the_judge = reached.filter(|it| matches!(it.fate, Fate::OnTheJudge));
    let packages = on_the_judge.map(|it| it.library.package.clone()).collect();
    let order = roots.into_iter().chain(0..crates.len()).unique();
    let modules = order.filter_map(|index| module(&crates, &kept, index)).collect_vec();
    let joined = |form: fn(&str) -> String| {
        modules.iter().fold(text.clone(), |all, (notice, code)| {
            format!("{all}\n// {notice}\n{}\n", form(code))
        })
    };
    let whole = Some(joined(str::to_owned))
        .filter(|whole| site.source_bytes.is_none_or(|limit| whole.len() <= limit));
    Ok(Paste { text: whole.unwrap_or_else(|| joined(minify)), packages, hints, notes: Vec::new() })
}

/// The crates that the solution imports from, although neither the problem nor its judge has them.
fn absent_crates<'a>(
    solution: &'a Solution<'_>,
    crates: &[Crate],
    direct: &Edges,
    site: &Site,
) -> Vec<&'a str> {
    let is_unknown = |name: &str| {
        let is_judges = site.crates().any(|it| it.name() == name);
        solution.may_be_crate(name) && !is_judges && direct.iter().all(|(known, _)| known != name)
    };
    // A glob may bring in a module, whose name then starts a path as a crate's does.
    let has_globs =
        solution.imports().any(|import| import.name == GLOB && !is_unknown(&import.path[0]));
    let is_famous =
        |name: &str| SITES.iter().flat_map(|site| site.crates()).any(|it| it.name() == name);
    let is_module = |name: &str| {
        let kind = Kind::Module(name.into());
        crates.iter().flat_map(Crate::parts).any(|part| part.kind == kind)
    };
    let roots = solution.imports().map(|import| &*import.path[0]).unique();
    roots
        .filter(|name| is_unknown(name) && (!has_globs || (is_famous(name) && !is_module(name))))
        .collect()
}

/// For code that has these dependencies.
fn paths<'a>(crates: &'a [Crate], kept: &prune::Kept, dependencies: &Edges) -> Paths<'a> {
    let mut paths = Paths::default();
    for (name, index) in dependencies {
        let path = match &crates[*index] {
            Crate { fate: Fate::Inlined(_), module, .. } => format!("crate::{module}"),
            Crate { fate: Fate::OnTheJudge, library, .. } if library.name != *name => {
                format!("::{}", library.name)
            }
            _ => continue,
        };
        paths.crates.insert(name.clone(), path);
        let macros = crates[*index].exported(kept[*index].as_deref().unwrap_or_default());
        paths.macros_of.insert(name.clone(), macros);
    }
    paths
}

/// The notice and the code of a crate that is inlined and reached.
fn module(crates: &[Crate], kept: &prune::Kept, index: usize) -> Option<(String, String)> {
    let Crate { library, fate: Fate::Inlined(outline), module } = &crates[index] else {
        return None;
    };
    let own = kept[index].as_ref()?;
    let exported = crates[index].exported(own);
    let export = |name| format!("\npub use crate::{} as {name};", exported_name(module, name));
    let exports: String = exported.iter().copied().map(export).collect();
    let paths =
        Paths { module: Some(module), exported, ..paths(crates, kept, &library.dependencies) };
    let code = paths.mend(outline.pruned(own).trim());
    let lints = if code.contains("static mut") { "warnings, static_mut_refs" } else { "warnings" };
    let title = match &*library.package {
        STAND_IN => say!(paste.stand_in),
        package => format!("{package} {}", library.version).trim_end().to_owned(),
    };
    let licence = library.licence.iter().map(|licence| say!(paste.licence, licence));
    let copyrights = outline.copyrights.iter().map(|line| line.trim_end_matches('.').into());
    let notice = sentences([title].into_iter().chain(licence).chain(copyrights));
    Some((escape(&notice), format!("#[allow({lints})]\npub mod {module} {{\n{code}{exports}\n}}")))
}

impl Crate {
    fn parts(&self) -> &[Part] {
        if let Fate::Inlined(outline) = &self.fate { &outline.parts } else { &[] }
    }

    fn refusal(&self) -> Option<&str> {
        if let Fate::Refused(cause) = &self.fate { Some(cause) } else { None }
    }

    /// Its exported macros that are `kept`.
    fn exported(&self, kept: &[bool]) -> Vec<&str> {
        let names = self.parts().iter().zip(kept).filter_map(|(part, kept)| match &part.kind {
            Kind::ExportedMacro(name) if *kept => Some(&**name),
            _ => None,
        });
        names.unique().collect()
    }
}
