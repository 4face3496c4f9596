//! Writes a new tree into a list that has one row for each node.

use crate::generate::fill::Filler;
use crate::generate::graph;
use spec::data::Data;
use spec::fact::{Links, TreeTable};

impl Filler<'_> {
    pub fn make_tree_table(&mut self, rows: &mut [Data], table: &TreeTable) {
        let nodes = rows.len();
        let labels = if table.is_root_first {
            graph::labels(nodes, self.random)
        } else {
            self.random.shuffled(0..nodes)
        };
        let growth = self.style.growth;
        let links: Vec<Vec<Option<usize>>> = match table.links {
            Links::Parent(_) => {
                let parents = graph::parents(nodes, growth, self.random).into_iter().map(Some);
                [None].into_iter().chain(parents).map(|parent| vec![parent]).collect()
            }
            Links::Children(_) => {
                let tree = graph::binary_tree(vec![Data::Pending; nodes], growth, self.random);
                let child = |child: usize| (child > 0).then_some(child);
                tree.children.iter().map(|sides| sides.map(child).into()).collect()
            }
        };
        for (node, links) in links.into_iter().enumerate() {
            for (column, link) in table.links.columns().into_iter().zip(links) {
                let number = link.map_or(table.none, |link| table.first + labels[link] as i64);
                *rows[labels[node]].at_mut(column.as_slice()) = Data::Number(number);
            }
        }
    }
}
