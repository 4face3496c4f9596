//! Turns the states of one search into visits of places.

use itertools::Itertools;
use notation::{TreeIndex, Value};

use super::hook::{Hook, Site};
use super::input::Input;
use super::log::{self, Log, Values};
use super::names::Uses;
use super::reading::{Evidence, Ground, Reading};
use super::{Count, Figure, Kind, Place, Step};

/// A figure that the input does not show is not made larger than this.
const MAX_PLACES: i64 = 4_000_000;
/// Of a level, so many places are said to wait.
const MAX_WAITING: usize = 300;

pub struct Tally<'a> {
    /// The index of its first site.
    pub search: usize,
    pub figure: Figure,
    pub order: Vec<Place>,
    pub counts: Vec<Count>,
    /// The search carries no place, and has only values to show.
    pub is_placeless: bool,
    /// By site.
    readings: Vec<Option<Reading<'a>>>,
}

/// A run, and what is known about its code and its input.
pub struct Record<'a> {
    pub log: &'a Log<'a>,
    pub sites: &'a [Site],
    pub uses: &'a Uses,
    pub input: &'a Input,
}

impl<'a> Record<'a> {
    fn evidence(&self, site: usize) -> Evidence<'a, 'a> {
        let Self { log, sites, uses, input } = *self;
        let states = log.states.iter().filter(|state| state.site == site).collect();
        Evidence { site: &sites[site], states, input, trees: &log.trees, uses }
    }

    /// The steps of one search, each with its index in the log.
    pub fn steps(&self, search: usize) -> impl Iterator<Item = (usize, &'a log::Step<'a>)> {
        let steps = self.log.steps.iter().enumerate();
        steps.filter(move |(_, step)| self.sites[step.site].search == search)
    }

    /// The number of calls or of items taken, with or without a place.
    pub fn visits(&self, search: usize) -> usize {
        let states = self.log.states.iter().filter(|it| self.sites[it.site].search == search);
        states.map(|state| state.visits).sum()
    }

    /// `None` if the search carries no place.
    pub fn tally(&self, search: usize) -> Option<Tally<'a>> {
        let read = |(index, site): (usize, &Site)| {
            if site.search == search { self.evidence(index).reading() } else { None }
        };
        let mut readings = Vec::from_iter(self.sites.iter().enumerate().map(read));
        let grounds = readings.iter().flatten().map(|reading| reading.ground);
        let ground = grounds.min_by_key(|it| matches!(it, Ground::EmptyGrid | Ground::Graph))?;
        for reading in &mut readings {
            reading.take_if(|reading| reading.ground != ground);
        }
        let mut tally = Tally::new(search, self.figure(ground, &readings)?, readings);
        for state in &self.log.states {
            let Some(place) = tally.place(state.site, &state.values) else { continue };
            let count = &mut tally.counts[place];
            if count.visits == 0 {
                tally.order.push(place);
            }
            count.visits += state.visits;
            // On a tree, such a check finds a leaf or the answer, and not a wall.
            if let Hook::Call { past_checks: Some(_), .. } = self.sites[state.site].hook
                && !matches!(ground, Ground::Tree(_))
            {
                count.turned_back += state.visits.saturating_sub(state.went_on);
            }
        }
        Some(tally)
    }

    pub fn without_visits(&self, search: usize) -> Tally<'a> {
        let figure = self.figure(Ground::Grid, &[]).unwrap_or(Figure::Graph { nodes: Vec::new() });
        Tally::new(search, figure, Vec::new())
    }

    pub fn without_places(&self, search: usize) -> Tally<'a> {
        Tally { is_placeless: true, ..self.without_visits(search) }
    }

    fn figure(&self, ground: Ground, readings: &[Option<Reading<'a>>]) -> Option<Figure> {
        let read = readings.iter().enumerate().filter_map(|(site, it)| Some((site, it.as_ref()?)));
        Some(match ground {
            Ground::Tree(tree) => Figure::Tree { level_order: (*self.log.trees.get(tree)?).into() },
            Ground::Grid => {
                let grid = self.input.grid.as_ref()?;
                Figure::Grid { width: grid.width, cells: grid.cells.clone() }
            }
            Ground::EmptyGrid => {
                let spots = read.flat_map(|(site, reading)| self.evidence(site).entered(reading));
                let last = spots.fold([0, 0], |[h, w], [r, c]| [r.max(h), c.max(w)]);
                let [height, width] = last.map(|it: i64| it.saturating_add(1));
                let size = height.checked_mul(width).filter(|size| *size <= MAX_PLACES)?;
                Figure::Grid { width: width as usize, cells: vec![String::new(); size as usize] }
            }
            Ground::Graph => {
                let states = self.log.states.iter();
                let spots =
                    states.filter_map(|it| readings.get(it.site)?.as_ref()?.spot(&it.values));
                let visited = spots.map(|[node, _]| node).filter(|node| *node >= 0);
                Figure::Graph { nodes: self.all_nodes(visited.sorted().dedup().collect())? }
            }
        })
    }

    /// With the nodes that were not visited, if the input says which those are.
    fn all_nodes(&self, visited: Vec<i64>) -> Option<Vec<i64>> {
        let (&lowest, &highest) = (visited.first()?, visited.last()?);
        let first = i64::from(lowest > 0 && !self.input.counts_from_zero);
        Some(match self.input.node_count {
            Some(count) if count <= MAX_PLACES && highest - first < count => {
                (first..first + count).collect()
            }
            _ => visited,
        })
    }
}

impl<'a> Tally<'a> {
    fn new(search: usize, figure: Figure, readings: Vec<Option<Reading<'a>>>) -> Self {
        let places = match &figure {
            Figure::Grid { cells, .. } => cells.len(),
            Figure::Tree { level_order } => TreeIndex::new(Value::first_in(level_order)).count(),
            Figure::Graph { nodes } => nodes.len(),
        };
        let counts = vec![Count::default(); places];
        Self { search, figure, order: Vec::new(), counts, readings, is_placeless: false }
    }

    pub fn visits(&self) -> usize {
        self.counts.iter().map(|count| count.visits).sum()
    }

    pub fn place(&self, site: usize, values: &Values<'_>) -> Option<Place> {
        let [row, column] = self.readings.get(site)?.as_ref()?.spot(values)?;
        let place = match &self.figure {
            Figure::Graph { nodes } => nodes.binary_search(&row).ok()?,
            Figure::Tree { .. } => usize::try_from(row).ok()?,
            Figure::Grid { width, .. } => {
                let column = usize::try_from(column).ok().filter(|column| column < width)?;
                usize::try_from(row).ok()?.checked_mul(*width)?.checked_add(column)?
            }
        };
        (place < self.counts.len()).then_some(place)
    }

    /// A step's line is the index of its site.
    pub fn steps(&self, log: &Log<'_>, kind: Kind) -> Vec<Step> {
        // The log's depth also counts calls that have no place. In a loop over levels, it is the level.
        let mut steps = Vec::new();
        let mut levels = Vec::new();
        let mut path = Vec::new();
        for (visit, step) in log.steps.iter().enumerate() {
            let state = &log.states[step.state];
            if self.readings.get(state.site).is_none_or(Option::is_none) {
                continue;
            }
            path.truncate(path.partition_point(|&depth| depth < step.depth));
            let Some(place) = self.place(state.site, &state.values) else { continue };
            let depth = if kind == Kind::Recursion { path.len() } else { 0 };
            path.push(step.depth);
            let waiting = step.waiting().filter_map(|item| self.place(state.site, &item)).collect();
            steps.push(Step { visit, place, line: state.site, depth, waiting });
            levels.push(step.depth);
        }
        if kind == Kind::Levels {
            for index in 0..steps.len() {
                let rest = (index + 1..steps.len()).take_while(|&it| levels[it] == levels[index]);
                steps[index].waiting = rest.take(MAX_WAITING).map(|it| steps[it].place).collect();
            }
        }
        steps
    }
}
