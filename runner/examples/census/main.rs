//! How much of LeetCode `judge new` and `judge generate` cover.
//!
//! `cargo run -p runner --example census -- PAGES.jsonl [EVERY_NTH]`
//!
//! Each line of the file has `id`, `starter`, and the statement as `en`, `zh` or both. Every
//! statement, followed by its starter, is given to the real `judge new`. Pages with the same types
//! share one crate, which must compile as it is. Its `todo!()`s are then filled in, and it must read
//! every stored input. `EVERY_NTH` builds only some of the crates.
//!
//! Each page's generated inputs are audited against its constraints. With `EVERY_NTH`, the input of
//! the largest size is left out.

mod audit;
mod constraints;

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Mutex, MutexGuard};

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use notation::apis::APIS;
use serde::Deserialize;

use constraints::Targets;

const LANGUAGES: [&str; 2] = ["English", "Chinese"];
const TARGET_PERCENT: f64 = 99.5;
/// By language.
const TARGETS: [Targets; 2] = [
    Targets { all_read: 75.0, free_of_doubt: 81.0 },
    Targets { all_read: 65.0, free_of_doubt: 75.0 },
];

#[derive(Deserialize)]
struct Problem {
    id: String,
    starter: String,
    en: Option<String>,
    zh: Option<String>,
}

/// What became of one statement.
struct Page {
    id: String,
    language: &'static str,

    created: Option<Created>,
    /// Why the page does not count as created with its cases.
    fault: Option<String>,
    constraints: constraints::Outcome,
}

struct Created {
    /// The package that pages with these types share.
    package: String,
    inputs: Vec<PathBuf>,
    config: toml::Table,
}

impl Page {
    fn setting(&self, key: &str) -> Option<&str> {
        self.created.as_ref()?.config.get(key)?.as_str()
    }
}

/// A workspace for the crates that are kept. Each language's pages are created in an empty one
/// within it, since both languages give a problem the same name.
struct Census {
    root: PathBuf,
    /// By the shape of their types.
    packages: Mutex<BTreeMap<String, String>>,
    with_largest: bool,
}

impl Census {
    fn new(root: &Path, with_largest: bool) -> Result<Self> {
        let repository = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
        let install = ["install", "--locked", "--profile=runner", "--path=runner", "--root"];
        run(Command::new("cargo").args(install).arg(root).current_dir(&repository))?;
        let copy = ["-R", "Cargo.toml", "Cargo.lock", "runner"];
        run(Command::new("cp").args(copy).arg(root).current_dir(&repository))?;
        for folder in ["problems", "data"] {
            fs::create_dir_all(root.join(folder))?;
        }
        for empty in LANGUAGES.map(|language| root.join(language)) {
            fs::create_dir_all(empty.join("problems"))?;
            fs::write(empty.join("Cargo.toml"), "")?;
        }
        Ok(Self { root: root.to_owned(), packages: Mutex::default(), with_largest })
    }

    fn packages(&self) -> MutexGuard<'_, BTreeMap<String, String>> {
        self.packages.lock().expect("no thread has panicked")
    }

    fn create(&self, id: &str, language: &'static str, text: &str) -> Result<Page> {
        let empty = self.root.join(language);
        let page = empty.join("page");
        fs::write(&page, text)?;
        let mut judge = self.judge();
        let mut constraints = constraints::Outcome::default();
        let (message, created) =
            match run(judge.arg("new").current_dir(&empty).stdin(File::open(page)?)) {
                Ok(message) => {
                    let name = message.split(' ').nth(1).context("`judge new` named no problem")?;
                    constraints = self
                        .examine(&empty, name, text)
                        .with_context(|| format!("{language} {id}"))?;
                    let created = self.keep(name, language)?;
                    (message, Some(created))
                }
                Err(refusal) => (refusal.to_string(), None),
            };
        let has_cases = created.as_ref().is_some_and(|created| !created.inputs.is_empty());
        let skipped = message.lines().find(|line| line.starts_with("Skipped"));
        let fault = skipped.or(message.lines().next().filter(|_| !has_cases)).map(String::from);
        Ok(Page { id: id.into(), language, created, fault, constraints })
    }

    /// Its words are read here, so they are English in every locale.
    fn judge(&self) -> Command {
        let mut judge = Command::new(self.root.join("bin/judge"));
        judge.env("JUDGE_LANG", "en");
        judge
    }

    /// Audits the inputs of a new problem, while it is in the empty workspace.
    fn examine(&self, empty: &Path, name: &str, page: &str) -> Result<constraints::Outcome> {
        let (config, examples) = stored(&empty.join("judge-data").join(name))?;
        let examples: Vec<String> = examples.iter().map(fs::read_to_string).try_collect()?;
        let judge = || {
            let mut judge = self.judge();
            judge.args(["generate", name]).current_dir(empty);
            judge
        };
        let signature = match APIS.iter().find(|api| api.is_used_by(page)) {
            Some(api) => {
                let mut inputs = api.inputs.iter().map(|(name, kind)| format!("{name}: {kind}"));
                format!("fn play({})", inputs.join(", "))
            }
            None => config["signature"].as_str().unwrap_or_default().into(),
        };
        constraints::examine(judge, &signature, &config, &examples, self.with_largest)
    }

    /// Moves a new problem out of the empty workspace. Its crate stays if its types are new.
    fn keep(&self, name: &str, language: &str) -> Result<Created> {
        let empty = self.root.join(language);
        let data = self.root.join(format!("data/{name}-{language}"));
        fs::rename(empty.join("judge-data").join(name), &data)?;
        let (config, inputs) = stored(&data)?;

        let folder = empty.join("problems").join(name);
        let signature = config.get("signature").and_then(|it| it.as_str()).unwrap_or_default();
        let shape = shape(signature, &fs::read_to_string(folder.join("src/main.rs"))?);
        let mut packages = self.packages();
        if packages.contains_key(&shape) {
            fs::remove_dir_all(folder)?;
        } else {
            fs::rename(folder, self.root.join("problems").join(name))?;
        }
        let package = packages.entry(shape).or_insert(name.into()).clone();
        Ok(Created { package, inputs, config })
    }

    /// Builds every `step`th crate, and gives their number.
    fn build(&self, step: usize) -> Result<usize> {
        let mut sources = Vec::new();
        for (index, package) in self.packages().values().enumerate() {
            let folder = self.root.join("problems").join(package);
            // A hidden API would reject the answers of a solution that is only filled in.
            if index % step == 0
                && !fs::read_to_string(folder.join("src/main.rs"))?.contains("api:")
            {
                sources.push(folder.join("src/solution.rs"));
            } else {
                fs::remove_dir_all(folder)?;
            }
        }
        let cargo = |action: &str| {
            let mut cargo = Command::new("cargo");
            cargo.args([action, "--quiet", "--workspace", "--exclude=runner"]);
            cargo.arg("--config=profile.dev.debug=false").current_dir(&self.root);
            run(cargo.env("CARGO_TARGET_DIR", "target").env("RUSTFLAGS", "-Awarnings"))
        };
        cargo("check").context("a new crate does not compile")?;
        for source in &sources {
            let text = fs::read_to_string(source)?;
            let text = text.replace("Self {\n        todo!()", "Self { Self {}");
            fs::write(source, text.replace("todo!()", "Default::default()"))?;
        }
        cargo("build").map(|_| sources.len())
    }

    /// Runs the page's crate on its cases, if that crate was built.
    fn read_cases(&self, created: &Created) -> Result<()> {
        let binary = self.root.join("target/debug").join(&created.package);
        for input in created.inputs.iter().filter(|_| binary.exists()) {
            run(Command::new(&binary).stdin(File::open(input)?))?;
        }
        Ok(())
    }
}

/// A problem's settings, and the inputs of its examples.
fn stored(data: &Path) -> Result<(toml::Table, Vec<PathBuf>)> {
    let config: toml::Table = fs::read_to_string(data.join("problem.toml"))?.parse()?;
    let inputs = (1..).map(|number| data.join(format!("sample-{number}.in")));
    let inputs = inputs.take_while(|input| input.exists()).collect();
    Ok((config, inputs))
}

/// Equal for functions that differ only in their names. A class or a hidden API is like no other.
fn shape(signature: &str, main: &str) -> String {
    if signature.contains('\n') || signature.is_empty() {
        return format!("{signature}{main}");
    }
    let parameters = signature.split_once('(').map_or("", |(_, rest)| rest).split(", ");
    let types =
        parameters.map(|part| part.split_once(':').map_or(part, |(_, kind)| kind)).join(",");
    format!("{types} {} {}", main.matches(" node").count(), main.contains("->"))
}

fn run(command: &mut Command) -> Result<String> {
    let output = command.output()?;
    ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr).trim());
    Ok(String::from_utf8(output.stdout)?)
}

/// Prints one language's figures, and says whether they meet the targets.
fn report(language: &str, pages: &[&Page], targets: Targets) -> bool {
    let covered = pages.iter().filter(|page| page.fault.is_none()).count();
    let percent = 100.0 * covered as f64 / pages.len() as f64;
    println!("{language}: {covered} of {} pages have all their cases ({percent:.2}%)", pages.len());
    for page in pages {
        page.fault.iter().for_each(|fault| println!("  {}: {fault}", page.id));
    }
    let has_several = |page: &&&Page| {
        page.created.as_ref().is_some_and(|it| it.config.contains_key("several_answers"))
    };
    println!("  several_answers: {}", pages.iter().filter(has_several).count());
    let modes = pages.iter().filter_map(|page| page.setting("compare")).counts();
    modes.iter().sorted().for_each(|(mode, count)| println!("  compare = {mode:?}: {count}"));
    let outcomes = pages.iter().map(|page| (page.id.as_str(), &page.constraints)).collect_vec();
    constraints::report(&outcomes, targets) && percent >= TARGET_PERCENT
}

fn main() -> Result<()> {
    let mut arguments = std::env::args().skip(1);
    let lines = fs::read_to_string(arguments.next().context("give the file of pages")?)?;
    let step = arguments.next().map_or(Ok(1), |step| step.parse())?;
    let scratch = tempfile::tempdir()?;
    let census = Census::new(scratch.path(), step == 1)?;

    let problems: Vec<Problem> = lines.lines().map(serde_json::from_str).try_collect()?;
    let create_all = |side: usize| -> Result<Vec<Page>> {
        let create = |Problem { id, starter, en, zh }: &Problem| {
            let statement = [en, zh][side].as_ref()?;
            Some(census.create(id, LANGUAGES[side], &format!("{statement}\n{starter}")))
        };
        problems.iter().filter_map(create).collect()
    };
    let [english, chinese] = std::thread::scope(|scope| {
        let threads = [0, 1].map(|side| scope.spawn(move || create_all(side)));
        threads.map(|thread| thread.join().expect("it has not panicked"))
    });
    let mut pages = english?.into_iter().chain(chinese?).collect_vec();
    println!("built {} of {} crates", census.build(step)?, census.packages().len());
    for page in &mut pages {
        if let Some(Err(error)) = page.created.as_ref().map(|created| census.read_cases(created)) {
            page.fault = Some(format!("its crate cannot read a case: {error}"));
        }
    }

    let of = |language| pages.iter().filter(|page| page.language == language).collect_vec();
    let are_met = LANGUAGES.into_iter().zip(TARGETS);
    let are_met =
        are_met.map(|(language, targets)| report(language, &of(language), targets)).collect_vec();
    ensure!(!are_met.contains(&false), "a figure is below its floor in `TARGETS`");
    Ok(())
}
