//! Structures for a graph. Node 0 is where a search starts, and the last node is its goal.

use std::collections::HashSet;

use notation::random::Random;

#[derive(Clone, Copy, PartialEq)]
pub enum Network {
    Path,
    PathBackwards,
    ShuffledPath,
    /// Layers of two nodes, each joined to both of the next. The paths double with each layer.
    Ladder,
    LadderBackwards,
    /// The last node has no edge, if the graph may be in parts.
    LadderToNowhere,
    /// A ladder with wider layers.
    Layers,
    /// Its edges point in and out by turns. So a union-find that always hangs one end's root below
    /// the other's grows a long chain, whichever end that is.
    Star,
    /// A long path with many leaves at its end.
    Broom,
    /// A path, and before it an edge from node 0 to every other, the farthest first. If those are
    /// heavy, a search that takes nodes in any order but the best improves each again and again.
    Fan,
    Clique,
    Cycle,
    /// A long, narrow grid in any order. If the edges across it are light and those along it have
    /// any weight, a search with a plain queue (SPFA) improves each node again and again. With
    /// too few nodes for a grid, it is a path with a short cycle on it and a short cut past it.
    Lattice,
}

/// How many nodes lie across a lattice.
const LATTICE_WIDTH: usize = 10;

/// What the constraints ask of a graph.
#[derive(Clone, Copy)]
pub struct Demands {
    /// It is at least 2.
    pub nodes: usize,
    pub least_edges: usize,
    pub most_edges: usize,
    pub is_connected: bool,
    pub is_acyclic: bool,
}

type Edge = [usize; 2];

impl Network {
    /// The edges, and how many are the structure's own. The rest only make up the number. No edge
    /// comes twice for as long as others are left.
    pub fn edges(self, demands: Demands, random: &mut Random) -> (Vec<Edge>, usize) {
        let Demands { nodes, least_edges, most_edges, is_connected, is_acyclic } = demands;
        let is_cut = self == Self::LadderToNowhere
            && !is_connected
            && (nodes - 1) * (nodes - 2) / 2 >= least_edges.max(1);
        let free = nodes - usize::from(is_cut);
        // With few edges, a structure keeps its form on fewer nodes.
        let at_most = |wanted: usize| if is_connected { free } else { wanted.clamp(2, free) };
        let mut edges = match self {
            Self::Path | Self::PathBackwards | Self::ShuffledPath => path(at_most(most_edges + 1)),
            Self::Ladder | Self::LadderBackwards | Self::LadderToNowhere => {
                layers(at_most(most_edges / 2 + 2), 2, most_edges)
            }
            Self::Layers => {
                let width = (most_edges / nodes).min(nodes.isqrt()).max(3);
                layers(at_most(most_edges / width + 2), width, most_edges)
            }
            Self::Star => Vec::from_iter((1..at_most(most_edges + 1)).map(|node| [0, node])),
            Self::Broom => {
                let used = at_most(most_edges + 1);
                Vec::from_iter((1..used).map(|node| [(node - 1).min(used / 2), node]))
            }
            Self::Fan => fan(at_most(most_edges / 2 + 1), most_edges),
            Self::Lattice if nodes <= LATTICE_WIDTH && !is_acyclic => {
                slow_cycle(at_most(most_edges.saturating_sub(1)))
            }
            Self::Lattice => lattice(at_most(most_edges * 10 / 19 + 1), most_edges),
            Self::Clique => clique(at_most((2 * most_edges).isqrt() + 1), most_edges),
            Self::Cycle => {
                let used = at_most(most_edges);
                let closing = (used > 2).then_some([0, used - 1]);
                Vec::from_iter(path(used).into_iter().chain(closing))
            }
        };
        edges.truncate(most_edges);
        let own = edges.len();
        add_short_edges(&mut edges, free, least_edges);
        if !is_cut {
            end_at(&mut edges, nodes - 1);
        }
        match self {
            Self::PathBackwards | Self::LadderBackwards => {
                edges.iter_mut().for_each(|edge| edge.reverse())
            }
            Self::Star if !is_acyclic => {
                edges.iter_mut().skip(1).step_by(2).for_each(|edge| edge.reverse())
            }
            Self::Cycle if !is_acyclic && own > 2 && edges[own - 1][0] == 0 => {
                edges[own - 1].reverse()
            }
            // In this order, one pass over the edges gets only one step further.
            Self::Cycle => edges.reverse(),
            Self::Lattice => edges = random.shuffled(edges),
            Self::ShuffledPath => {
                let mut labels = vec![0];
                labels.extend(random.shuffled(1..nodes - 1));
                labels.push(nodes - 1);
                edges = random.shuffled(edges.iter().map(|edge| edge.map(|node| labels[node])));
            }
            _ => {}
        }
        (edges, own)
    }

    pub fn is_backwards(self) -> bool {
        matches!(self, Self::PathBackwards | Self::LadderBackwards)
    }

    /// Whether it has many paths of one length, which equal weights make equally short.
    pub fn has_ties(self) -> bool {
        matches!(self, Self::Ladder | Self::LadderToNowhere)
    }
}

fn path(nodes: usize) -> Vec<Edge> {
    Vec::from_iter((1..nodes).map(|node| [node - 1, node]))
}

/// If the edges run out, the path is kept.
fn fan(nodes: usize, most_edges: usize) -> Vec<Edge> {
    let spare = most_edges.saturating_sub(nodes - 1);
    let spokes = (2..nodes).take(spare).rev().map(|node| [0, node]);
    spokes.chain(path(nodes)).collect()
}

/// If the path is light and the short cut heavy, the cycle shows at the goal only after many rounds.
fn slow_cycle(nodes: usize) -> Vec<Edge> {
    let extra = (nodes > 3).then_some([[0, nodes - 1], [2, 1]]);
    path(nodes).into_iter().chain(extra.into_iter().flatten()).collect()
}

/// The way across goes down and up by turns, so it is one path through all nodes, and a directed
/// graph has many ways too. If the edges run out, that path is kept.
fn lattice(nodes: usize, most_edges: usize) -> Vec<Edge> {
    let along = (LATTICE_WIDTH..nodes).filter(|node| node % LATTICE_WIDTH > 0);
    let along = along.map(|node| [node - 2 * (node % LATTICE_WIDTH) - 1, node]);
    path(nodes).into_iter().chain(along).take(most_edges).collect()
}

/// Node 0 is a layer of its own. If the edges run out, the later nodes get one each.
fn layers(nodes: usize, width: usize, most_edges: usize) -> Vec<Edge> {
    let mut spare = most_edges.saturating_sub(nodes - 1);
    let mut edges = Vec::new();
    for node in 1..nodes {
        let Some(layer_before) = ((node - 1) / width).checked_sub(1) else {
            edges.push([0, node]);
            continue;
        };
        let extra = spare.min(width - 1);
        spare -= extra;
        edges.extend((0..=extra).map(|place| [1 + layer_before * width + place, node]));
    }
    edges
}

/// If the edges run out, the later nodes make a path.
fn clique(nodes: usize, most_edges: usize) -> Vec<Edge> {
    let mut spare = most_edges.saturating_sub(nodes - 1);
    let mut edges = Vec::new();
    for node in 1..nodes {
        let extra = spare.min(node - 1);
        spare -= extra;
        edges.extend((node - 1 - extra..node).map(|from| [from, node]));
    }
    edges
}

/// Adds edges up to `count`. They join near nodes, so that long paths stay long.
fn add_short_edges(edges: &mut Vec<Edge>, nodes: usize, count: usize) {
    if edges.len() >= count {
        return;
    }
    let seen: HashSet<Edge> = edges.iter().copied().collect();
    let all = (1..nodes).flat_map(|gap| (gap..nodes).map(move |node| [node - gap, node]));
    let new = all.clone().filter(|edge| !seen.contains(edge));
    edges.extend(new.chain(all.cycle()).take(count - edges.len()));
}

/// Renames the highest node that has an edge.
fn end_at(edges: &mut [Edge], goal: usize) {
    let highest = edges.iter().map(|edge| edge[1]).max();
    edges.iter_mut().filter(|edge| Some(edge[1]) == highest).for_each(|edge| edge[1] = goal);
}
