//! A problem's oracles, in the order of trust. One is in use, and the references check on it.
//!
//! An oracle is a witness and not the truth. Before its answer counts against a solution, it is
//! asked again in a process of its own, and the other references get a vote.

use std::collections::VecDeque;
use std::path::PathBuf;

use anyhow::Result;
use exec::Launcher;

use super::approach::{Approach, Subjects, build_all};
use super::oracle::Oracle;
use super::oracle_files::{MAX_REFERENCES, reference_files};
use super::report::{Dissent, SetAside, Unfit};
use super::samples::Sample;
use super::search::Reply;
use crate::build::parse_command;
use crate::foreign::{self, Tool, Trust};
use crate::judge::Judge;
use crate::problem::{Identity, Problem};

pub struct Oracles<'a> {
    pub problem: &'a Problem,
    pub judge: &'a Judge,
    samples: &'a [Sample],
    /// Approaches that need not be built again.
    built: &'a [Approach],
    /// The user's own, which come before the references.
    own: VecDeque<Identity>,
    /// `None` until the folder has been searched.
    untried_references: Option<VecDeque<PathBuf>>,
    fit_references: VecDeque<Oracle>,
    /// It comes after the references, which a judge has accepted.
    asked: Option<Identity>,
    peers: VecDeque<Identity>,
    pub in_use: Option<Oracle>,
    pub set_aside: Vec<SetAside>,
}

/// What becomes of an answer when it is checked.
pub enum Ruling {
    Stands,
    /// The oracle has no time to give it again.
    NotRepeated,
    /// One reference is against it, and either of the two may be at fault.
    Disputed(Identity),
    /// The references are split, or most programs fail. This is one that does not give the answer.
    Illegal(Identity),
    /// The oracle in use has changed, or is now asked in another way. Its earlier answers are void.
    Void,
}

/// What the oracles together say of one input.
pub enum Testimony {
    Answer(String),
    Disputed(Identity),
    Fails,
    /// There is no oracle, or it is too slow.
    Unknown,
}

impl<'a> Oracles<'a> {
    /// None is in use before [`Self::take_next`].
    pub fn new(problem: &'a Problem, judge: &'a Judge, samples: &'a [Sample]) -> Self {
        let files = foreign::own_oracles(problem).into_iter().map(Identity::File);
        let approach = problem.oracle().map(|name| Identity::Approach(name.into()));
        let asked = Tool::Oracle.asked_file(problem);
        Self {
            problem,
            judge,
            samples,
            built: &[],
            own: files.chain(approach).collect(),
            untried_references: None,
            fit_references: VecDeque::new(),
            asked: asked.is_file().then_some(Identity::Asked(asked)),
            peers: VecDeque::new(),
            in_use: None,
            set_aside: Vec::new(),
        }
    }

    /// `command` is an oracle that the user has named.
    pub fn for_search(mut self, subjects: &'a Subjects<'_>, command: Option<&str>) -> Self {
        let tested = &subjects.names[..];
        // Nothing is evidence for itself.
        let is_alone = |name: &str| tested == [name];
        self.own.retain(|it| !matches!(it, Identity::Approach(name) if is_alone(name)));
        if let Some(command) = command {
            self.own.push_front(Identity::Command(command.into()));
        }
        if !tested.is_empty() || command.is_none() {
            let others = self.problem.correct_approaches();
            let peers =
                others.filter(|name| !is_alone(name) && Some(*name) != self.problem.oracle());
            self.peers = peers.map(|name| Identity::Peer(name.into())).collect();
        }
        Self { built: subjects.approaches(), ..self }
    }

    /// Puts the next oracle that passes the samples into use, if there is one.
    pub fn take_next(&mut self) -> Result<()> {
        let was_reference =
            self.in_use.take().is_some_and(|it| matches!(it.identity, Identity::Reference(_)));
        while let Some(identity) = self.own.pop_front() {
            if self.take(identity)? {
                return Ok(());
            }
        }
        let misfits = self.try_references(1)?;
        self.in_use = self.fit_references.pop_front();
        if self.in_use.is_none() && !was_reference {
            self.set_aside.extend(misfits);
        }
        if let Some(identity) = self.asked.take_if(|_| self.in_use.is_none()) {
            self.take(identity)?;
        }
        // Nobody has asked for a peer, so one that does not fit needs no word.
        while self.in_use.is_none()
            && let Some(identity) = self.peers.pop_front()
        {
            self.in_use = self.tried(identity)?.ok();
        }
        Ok(())
    }

    /// Says whether it is now in use.
    fn take(&mut self, identity: Identity) -> Result<bool> {
        match self.tried(identity.clone())? {
            Ok(oracle) => self.in_use = Some(oracle),
            Err(unfit) => self.set_aside.push(SetAside::Oracle(identity, unfit)),
        }
        Ok(self.in_use.is_some())
    }

    /// Tries references until so many fit. Gives what is to be said of those that do not.
    fn try_references(&mut self, wanted: usize) -> Result<Option<SetAside>> {
        // A path may name the problem by chance, so only an answer to a sample shows that it is meant.
        if self.samples.iter().all(|sample| sample.answer.is_none()) {
            return Ok(None);
        }
        let mut untried = match self.untried_references.replace(VecDeque::new()) {
            Some(untried) => untried,
            None => match reference_files(self.problem) {
                Ok(files) => files.into(),
                Err(error) => return Ok(Some(SetAside::ReferenceFolder(error))),
            },
        };
        let mut tried = Vec::new();
        let mut obstacle = None;
        while self.fit_references.len() < wanted
            && let Some(file) = untried.pop_front()
        {
            match self.tried(Identity::Reference(file.clone()))? {
                Ok(oracle) => self.fit_references.push_back(oracle),
                Err(Unfit::Unusable(it)) if it.is_obstacle() => {
                    obstacle = obstacle.or(Some((file.clone(), it)));
                }
                Err(_) => {}
            }
            tried.push(file);
        }
        self.untried_references = Some(untried);
        Ok((!tried.is_empty()).then_some(SetAside::References { tried, obstacle }))
    }

    pub fn tried(&self, identity: Identity) -> Result<Result<Oracle, Unfit>> {
        let Self { problem, judge, samples, .. } = self;
        let foreign = |file, trust| {
            foreign::solver(problem, judge, file, trust)
                .map_err(|error| error.downcast().map_or_else(Unfit::CannotStart, Unfit::Unusable))
        };
        let solver = match &identity {
            Identity::Command(command) => Ok(judge.foreign_solver(&parse_command(command)?)),
            Identity::File(file) => foreign(file, Trust::Own),
            Identity::Reference(file) | Identity::Asked(file) => foreign(file, Trust::Stranger),
            Identity::Approach(name) | Identity::Peer(name) => {
                let solver = match self.built {
                    [] => build_all(problem, judge, &[name])?.remove(0).ok().map(|it| it.solver),
                    // If it is not among them, it was built with them and has failed.
                    built => built.iter().find(|it| it.name == *name).map(|it| it.solver.clone()),
                };
                solver.ok_or(Unfit::DoesNotCompile)
            }
        };
        match solver {
            Ok(solver) => Oracle::tried_on(samples, identity, solver, judge),
            Err(unfit) => Ok(Err(unfit)),
        }
    }

    /// Asks about one input. The oracle in use may change on the way, and is the one that answers.
    pub fn ask(&mut self, input: &str) -> Result<Testimony> {
        let launcher = &mut Launcher::start()?;
        while let Some(oracle) = &self.in_use {
            let answer = match oracle.ask_alone(self.judge, launcher, input)? {
                Reply::Answer(answer) => answer,
                Reply::Fails => return Ok(Testimony::Fails),
                Reply::TooSlow | Reply::NotAsked => break,
            };
            match self.vote(launcher, input, &answer, None)? {
                Ruling::Stands | Ruling::NotRepeated => return Ok(Testimony::Answer(answer)),
                Ruling::Disputed(other) | Ruling::Illegal(other) => {
                    return Ok(Testimony::Disputed(other));
                }
                Ruling::Void => {}
            }
        }
        Ok(Testimony::Unknown)
    }

    /// Checks an `answer` that the oracle in use gave among many. `output` is the solution's.
    pub fn examine(
        &mut self,
        input: &str,
        answer: Option<&str>,
        output: Option<&str>,
    ) -> Result<Ruling> {
        let launcher = &mut Launcher::start()?;
        let Some(answer) = answer else { return self.confirm_failure(launcher, input) };
        let Some(oracle) = &mut self.in_use else { return Ok(Ruling::Void) };
        let again = match oracle.ask_alone(self.judge, launcher, input)? {
            Reply::Answer(again) => Some(again),
            Reply::Fails => None,
            Reply::TooSlow | Reply::NotAsked => return Ok(Ruling::NotRepeated),
        };
        if let Some(again) = &again
            && self.judge.accepts(launcher, input, again, answer)?
        {
            return self.vote(launcher, input, answer, output);
        }
        if oracle.takes_many() {
            oracle.keeps_state = true;
        } else {
            self.replace(Unfit::Unsteady { input: input.into() })?;
        }
        Ok(Ruling::Void)
    }

    /// One program that fails may be broken. If the references all fail too, the input is at fault.
    fn confirm_failure(&mut self, launcher: &mut Launcher, input: &str) -> Result<Ruling> {
        self.try_references(MAX_REFERENCES)?;
        let mut ruling = Ruling::Stands;
        for reference in &self.fit_references {
            match reference.ask_alone(self.judge, launcher, input)? {
                Reply::Answer(_) => return Ok(Ruling::Stands),
                Reply::Fails => ruling = Ruling::Illegal(reference.identity.clone()),
                Reply::TooSlow | Reply::NotAsked => {}
            }
        }
        if let (Ruling::Illegal(_), Some(oracle)) = (&ruling, &self.in_use)
            && oracle.ask_alone(self.judge, launcher, input)? != Reply::Fails
        {
            return Ok(Ruling::Stands);
        }
        Ok(ruling)
    }

    /// The answer that most programs give wins. The solution's `output` only breaks a tie between
    /// references. The user's own oracle wins a tie, unless the solution is against it too.
    fn vote(
        &mut self,
        launcher: &mut Launcher,
        input: &str,
        answer: &str,
        output: Option<&str>,
    ) -> Result<Ruling> {
        let Some(identity) = self.in_use.as_ref().map(|it| it.identity.clone()) else {
            return Ok(Ruling::Void);
        };
        let is_reference = matches!(identity, Identity::Reference(_));
        let own = Party { answer: answer.into(), voters: vec![identity] };
        let (mut parties, trapped) = self.parties(launcher, input, own)?;
        let answered: usize = parties.iter().map(|party| party.voters.len()).sum();
        // One reference that fails may be broken. Where no solution is accused, the answer stands.
        if trapped.len() > answered && output.is_some() {
            return Ok(Ruling::Illegal(trapped[0].clone()));
        }
        let own = parties.remove(0);
        let mut rivals = Vec::new();
        for party in &parties {
            let has_solution = match output {
                Some(output) => self.judge.accepts(launcher, input, &party.answer, output)?,
                None => false,
            };
            rivals.push((party.voters.len(), has_solution, party));
        }
        let best = rivals.into_iter().max_by_key(|&(votes, has_solution, _)| (votes, has_solution));
        let Some((votes, has_solution, rival)) = best else { return Ok(Ruling::Stands) };

        let is_tie = votes == own.voters.len();
        if votes > own.voters.len() || (is_tie && has_solution && is_reference) {
            self.dismiss(&own, rival, input);
            self.replace(Unfit::Outvoted(own.dissent(rival, input)))?;
            return Ok(Ruling::Void);
        }
        if is_tie && is_reference {
            return Ok(Ruling::Illegal(rival.voters[0].clone()));
        }
        if is_tie && has_solution {
            return Ok(Ruling::Disputed(rival.voters[0].clone()));
        }
        parties.iter().for_each(|party| self.dismiss(party, &own, input));
        Ok(Ruling::Stands)
    }

    /// Groups the references by their answers. The first party is that of the oracle in use.
    /// Also gives those that fail on the input.
    fn parties(
        &mut self,
        launcher: &mut Launcher,
        input: &str,
        own: Party,
    ) -> Result<(Vec<Party>, Vec<Identity>)> {
        self.try_references(MAX_REFERENCES)?;
        let mut parties = vec![own];
        let mut trapped = Vec::new();
        'references: for reference in &self.fit_references {
            let reply = reference.ask_alone(self.judge, launcher, input)?;
            if reply == Reply::Fails {
                trapped.push(reference.identity.clone());
            }
            let Reply::Answer(answer) = reply else { continue };
            for party in &mut parties {
                if self.judge.accepts(launcher, input, &party.answer, &answer)? {
                    party.voters.push(reference.identity.clone());
                    continue 'references;
                }
            }
            parties.push(Party { answer, voters: vec![reference.identity.clone()] });
        }
        Ok((parties, trapped))
    }

    /// Sets aside the references that have lost a vote, other than the one in use.
    fn dismiss(&mut self, losers: &Party, winners: &Party, input: &str) {
        for loser in &losers.voters {
            if let Some(index) = self.fit_references.iter().position(|it| it.identity == *loser) {
                self.fit_references.remove(index);
                let unfit = Unfit::Outvoted(losers.dissent(winners, input));
                self.set_aside.push(SetAside::Oracle(loser.clone(), unfit));
            }
        }
    }

    fn replace(&mut self, unfit: Unfit) -> Result<()> {
        if let Some(oracle) = &self.in_use {
            self.set_aside.push(SetAside::Oracle(oracle.identity.clone(), unfit));
        }
        self.take_next()
    }
}

/// The programs that give one answer.
struct Party {
    answer: String,
    voters: Vec<Identity>,
}

impl Party {
    fn dissent(&self, winners: &Self, input: &str) -> Box<Dissent> {
        Box::new(Dissent {
            input: input.into(),
            answer: self.answer.clone(),
            winners: winners.voters.clone(),
            their_answer: winners.answer.clone(),
        })
    }
}
