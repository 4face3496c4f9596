//! Chooses problems, approaches and cases, builds them, and judges them.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Result, ensure};
use case_files::Source;
use itertools::{Itertools, izip};
use messages::{message, say};

use super::standing::Snapshot;
use crate::build::{Builds, Profile, Target, build, parse_command};
use crate::files::short_path;
use crate::judge::{Judge, Report, Submission, Suite, Tool};
use crate::problem::test_data::{self, TestData};
use crate::problem::testlib::testlib_role;
use crate::problem::{
    Archive, CONFIG_FILE, Case, Config, Problem, Role, Workspace, cases, unknown,
};
use crate::text::{escape, explained};

/// Makes a program for each of these approaches, with so many jobs at once.
pub type Build = fn(&[(&Problem, &str)], usize) -> Result<Builds>;

#[derive(Clone, Default)]
pub struct Test {
    /// Empty for that of the current folder, or the one that the zip is named after, or else all.
    pub problems: Vec<String>,
    pub approach: Option<String>,
    /// A folder to use in place of the stored cases.
    pub cases: Option<PathBuf>,
    /// The zip that `cases` was unpacked from.
    pub archive: Option<Arc<Archive>>,
    /// The name of the only case to judge.
    pub case: Option<String>,
    pub is_verbose: bool,
    /// Settings that win over problem.toml.
    pub overrides: Config,
    pub jobs: usize,
    /// Takes the place of cargo's build. An overflow wraps in its programs.
    pub other_build: Option<Build>,
    /// Calls [`Report::judge`], and does more round it.
    pub judging: Option<fn(&mut Report, usize) -> Result<()>>,
}

impl Test {
    /// Judges any program on the cases in `folder`.
    pub fn command(&self, command: &str, folder: &Path) -> Result<Report> {
        let data = TestData::read(folder, self.source())?;
        self.archive.iter().for_each(|archive| archive.lend_testlib(&data.folder, &[]));
        let program = Ok(parse_command(command)?);
        let name = folder.file_name().unwrap_or(folder.as_os_str()).to_string_lossy();
        let config = Config::load(folder)?;
        let judge = self.judge(None, &config, folder, &data)?;
        let mut report = Report::default();
        report.notes.extend(self.unasked_commands(&config, folder));
        let mut suite = self.new_suite(&name, judge, data, &mut report);
        suite.submissions.push(Submission::of_command(command, program));
        report.suites.push(suite);
        self.keep_chosen_case(&mut report)?;
        report.judge(self.jobs).map(|()| report)
    }

    /// Names the commands that run because a folder's problem.toml says so. It may be a download.
    fn unasked_commands(&self, config: &Config, folder: &Path) -> Vec<String> {
        let own = &self.overrides;
        let checker =
            config.checker.as_ref().filter(|_| own.checker.is_none() && own.compare.is_none());
        let interactor = config.interactor.as_ref().filter(|_| own.interactor.is_none());
        let file = short_path(&folder.join(CONFIG_FILE));
        let note = |command: &String| escape(&say!(problem.runs_command, file, command));
        checker.into_iter().chain(interactor).map(note).collect()
    }

    /// Judges the workspace's problems. Both `make test` and `judge test` come here.
    pub fn workspace(&self, workspace: &Workspace) -> Result<Report> {
        let zip = self.archive.as_ref().and_then(|archive| archive.zip.file_stem()?.to_str());
        if self.problems.is_empty()
            && let Some(name) = workspace.current_problem().or_else(|| workspace.find_problem(zip?))
        {
            return Self { problems: vec![name], ..self.clone() }.workspace(workspace);
        }

        // A problem with broken data is reported, and does not keep the others from being judged.
        let mut report = Report::default();
        let mut problems = Vec::new();
        for name in self.problem_names(workspace)? {
            match workspace.problem(&name) {
                Err(error) => report.errors.push((name, explained(&error))),
                Ok(problem) => problems.push(problem),
            }
        }
        if let Some(approach) = &self.approach {
            let known: Vec<String> =
                problems.iter().flat_map(|p| p.entry.approaches.clone()).collect();
            if !known.is_empty() && !known.contains(approach) {
                return Err(unknown(message!(problem.approach), approach, &known));
            }
            problems.retain(|p| !self.problems.is_empty() || p.entry.approaches.contains(approach));
        }
        report.warnings.extend(problems.iter().flat_map(|p| p.unregistered_approaches()));
        let mut snapshots = Vec::new();
        if self.is_as_stored() {
            snapshots.extend(problems.iter().map(Snapshot::of));
        }
        for problem in problems {
            match self.suite(&problem, &mut report) {
                Err(error) => report.errors.push((problem.name.clone(), explained(&error))),
                Ok(suite) => report.suites.push(suite),
            }
        }
        self.report_unclaimed(workspace, &mut report)?;
        self.keep_chosen_case(&mut report)?;
        let sources = self.submit(&mut report)?;
        snapshots.iter_mut().for_each(|snapshot| snapshot.add_sources(&sources));
        let judge = self.judging.unwrap_or(Report::judge);
        judge(&mut report, self.jobs)?;
        let is_whole = self.approach.is_none() && self.case.is_none();
        snapshots.into_iter().for_each(|snapshot| snapshot.record(&report, is_whole));
        Ok(report)
    }

    /// Whether it judges the problem's own code, on its own cases, with its own settings.
    fn is_as_stored(&self) -> bool {
        self.cases.is_none() && self.other_build.is_none() && self.overrides == Config::default()
    }

    /// Where cases are in folders that are named after problems, those beside them have no problem.
    fn report_unclaimed(&self, workspace: &Workspace, report: &mut Report) -> Result<()> {
        let Some(folder) = &self.cases else { return Ok(()) };
        let has_own_folder = |suite: &Suite| folder.join(&suite.name).is_dir();
        if self.case.is_some() || !report.suites.iter().all(has_own_folder) {
            return Ok(());
        }
        let Some(suite) = report.suites.first() else { return Ok(()) };
        // One who names a problem does not mean the other folders, unless they came in its zip.
        let is_for_all = self.problems.is_empty() || self.archive.is_some();
        let is_claimed = |subfolder: &str| !is_for_all || workspace.has_problem(subfolder);
        if let Some(fault) = test_data::unclaimed(folder, self.source(), is_claimed)? {
            report.errors.push((suite.name.clone(), fault));
            report.suites.iter_mut().for_each(|suite| suite.is_part = true);
        }
        Ok(())
    }

    fn source(&self) -> Source {
        match (&self.archive, &self.cases) {
            (Some(_), _) => Source::Zip,
            (None, Some(_)) => Source::Folder,
            (None, None) => Source::Stored,
        }
    }

    pub fn problem_names(&self, workspace: &Workspace) -> Result<Vec<String>> {
        if !self.problems.is_empty() {
            let names = self.problems.iter().map(|typed| workspace.find_problems(typed));
            let names: Vec<String> = names.flatten_ok().try_collect()?;
            return Ok(names.into_iter().unique().collect());
        }
        let mut names = workspace.problem_names()?;
        ensure!(!names.is_empty(), say!(problem.no_problems));
        if let Some(folder) = &self.cases {
            names.retain(|name| folder.join(name).is_dir() || folder.ends_with(name));
            let folder = short_path(folder);
            ensure!(!names.is_empty(), say!(problem.no_problem_folder, folder));
        }
        Ok(names)
    }

    fn case_folder(&self, problem: &Problem) -> PathBuf {
        let Some(folder) = &self.cases else { return problem.data_folder.clone() };
        let own = folder.join(&problem.name);
        if own.is_dir() { own } else { folder.clone() }
    }

    /// The suite of a problem, still without its submissions.
    fn suite(&self, problem: &Arc<Problem>, report: &mut Report) -> Result<Suite> {
        problem.approach(self.approach.as_deref())?;
        if self.cases.is_none() {
            // Its error says how to add a first case.
            problem.stored_cases()?;
        }
        let data = TestData::read(&self.case_folder(problem), self.source())?;
        let judge = self.judge(Some(problem), &problem.config, &problem.data_folder, &data)?;
        let folders = [problem.data_folder.clone(), problem.workspace.data_folder("")];
        self.archive.iter().for_each(|archive| archive.lend_testlib(&data.folder, &folders));
        Ok(self.new_suite(&problem.name, judge, data, report))
    }

    /// What is wrong with the data goes to `report`. The rest is judged, but gets no score.
    fn new_suite(&self, name: &str, judge: Judge, data: TestData, report: &mut Report) -> Suite {
        let is_stored = self.cases.is_none();
        let archive = self.archive.clone();
        let is_part = !data.faults.is_empty();
        report.errors.extend(data.faults.into_iter().map(|fault| (name.to_owned(), fault)));
        report.warnings.extend(data.warning);
        let ignored = archive.as_ref().and_then(|archive| archive.warning());
        report.warnings.extend(ignored.filter(|_| report.suites.is_empty()));
        Suite { is_stored, is_part, archive, ..Suite::new(name, judge, data.cases) }
    }

    /// Leaves out the other cases, and the problems that lack this one.
    fn keep_chosen_case(&self, report: &mut Report) -> Result<()> {
        let Some(typed) = self.case.as_ref().filter(|_| !report.suites.is_empty()) else {
            return Ok(());
        };
        let all = report.suites.iter().flat_map(|suite| &suite.cases);
        // `secret/1.in` must not be taken for a case `1`.
        let without_extension = Path::new(typed).with_extension("");
        let is_nested =
            |case: &&Case| case.name.contains('/') && without_extension.ends_with(&case.name);
        let chosen = match all.clone().find(is_nested) {
            Some(case) if all.clone().all(|case| case.name != *typed) => case.name.clone(),
            _ => cases::chosen(all, typed)?.name.clone(),
        };
        report.suites.retain_mut(|suite| {
            suite.is_part = true;
            suite.cases.retain(|case| case.name == chosen);
            !suite.cases.is_empty()
        });
        Ok(())
    }

    fn judge(
        &self,
        problem: Option<&Arc<Problem>>,
        base: &Config,
        folder: &Path,
        data: &TestData,
    ) -> Result<Judge> {
        let own = &self.overrides;
        let config = Config {
            time_limit_ms: own.time_limit_ms.or(base.time_limit_ms),
            memory_limit_mb: own.memory_limit_mb.or(base.memory_limit_mb),
            output_limit_mb: own.output_limit_mb.or(base.output_limit_mb),
            compare: own.compare.or(base.compare),
            float_tolerance: own.float_tolerance.or(base.float_tolerance),
            ignore_case: own.ignore_case.or(base.ignore_case),
            input_file: own.input_file.clone().or(base.input_file.clone()),
            output_file: own.output_file.clone().or(base.output_file.clone()),
            ..base.clone()
        };
        config.validate()?;
        let mut judge = Judge::new(problem, &config, folder)?;
        // Commands that are given as flags run in the current folder.
        let typed =
            |role: Role, command: &str| Tool::find(role, Some(command), None, Path::new("."));
        if data.folder != folder
            && let Some((role, file)) = testlib_role(&data.folder)?
        {
            let tool =
                if role == Role::Checker { &mut judge.checker } else { &mut judge.interactor };
            tool.take_if(|it| it.is_asked());
            tool.get_or_insert(Tool::testlib(role, file));
        }
        if let Some(command) = &own.checker {
            judge.checker = typed(Role::Checker, command)?;
        } else if own.compare.is_some() {
            judge.checker = None;
        }
        if let Some(command) = &own.interactor {
            judge.interactor = typed(Role::Interactor, command)?;
        }
        judge.terms = data.terms.clone().into();
        for terms in Arc::make_mut(&mut judge.terms).values_mut() {
            terms.time_limit_ms.take_if(|_| own.time_limit_ms.is_some());
            terms.memory_limit_kb.take_if(|_| own.memory_limit_mb.is_some());
        }
        Ok(if self.is_verbose { judge.verbose() } else { judge })
    }

    /// Builds the chosen approaches of each problem, and adds them to its suite.
    /// Gives the files that each problem was built from.
    fn submit(&self, report: &mut Report) -> Result<BTreeMap<String, Vec<PathBuf>>> {
        let problems =
            report.suites.iter().flat_map(|suite| suite.judge.problem.clone()).collect_vec();
        let mut suites = Vec::new();
        let mut chosen: Vec<(&Problem, &str)> = Vec::new();
        for (index, problem) in problems.iter().enumerate() {
            let is_chosen = |name: &&String| self.approach.iter().all(|only| only == *name);
            for name in problem.entry.approaches.iter().filter(is_chosen) {
                suites.push(index);
                chosen.push((problem, name));
            }
        }
        let builds = match self.other_build {
            Some(build) => build(&chosen, self.jobs)?,
            None => build_approaches(&chosen)?,
        };
        for (index, (problem, name), built) in izip!(suites, chosen, builds.programs) {
            let program = built.and_then(|it| problem.changed_signature(name).map_or(Ok(it), Err));
            let mut submission = Submission::new(problem, name, program);
            submission.checks_overflow = self.other_build.is_none();
            report.suites[index].submissions.push(submission);
        }
        report.notes = builds.notes;
        for (name, cause) in builds.broken {
            let is_wanted =
                self.problems.is_empty() || report.suites.iter().any(|suite| suite.name == name);
            report.suites.retain(|suite| suite.name != name);
            if is_wanted { report.errors.push((name, cause)) } else { report.warnings.push(cause) }
        }
        Ok(builds.sources)
    }
}

/// A problem's approaches share one binary, whose argument chooses among them.
fn build_approaches(chosen: &[(&Problem, &str)]) -> Result<Builds> {
    let targets = chosen.iter().map(|(problem, _)| (*problem, Target::Solver)).collect_vec();
    let mut builds = build(&targets, Profile::Checked)?;
    for ((problem, approach), built) in chosen.iter().zip(&mut builds.programs) {
        if let Ok(solver) = built {
            *solver = problem.program(solver, approach);
        }
    }
    Ok(builds)
}
