//! Keeps a tree whole after a cut from the lists that give it. The caller checks the result.

use std::collections::HashSet;

use spec::data::Data;
use spec::fact::TreeTable;

/// Closes the gap that one run of rows has left in a table that was a tree. A link to a node that
/// is gone leads on to that node's parent, or to one of its children.
pub fn renumber_table(before: &[Data], rows: &mut [Data], table: &TreeTable) {
    let Some(lost @ 1..) = before.len().checked_sub(rows.len()) else { return };
    let start = before.iter().zip(&*rows).take_while(|(old, new)| old == new).count();
    let gap = start..start + lost;
    let columns = table.links.columns();
    let node_in = |row: &Data, column: Option<usize>| {
        usize::try_from(row.column(column)?.number()?.checked_sub(table.first)?).ok()
    };
    let next = |&node: &usize| columns.iter().find_map(|&it| node_in(before.get(node)?, it));
    for row in rows {
        for &column in &columns {
            let mut onward = std::iter::successors(node_in(row, column), next).take(lost + 1);
            let number = match onward.find(|node| !gap.contains(node)) {
                Some(node) if node < start => table.first + node as i64,
                Some(node) => table.first + (node - lost) as i64,
                None => table.none,
            };
            *row.at_mut(column.as_slice()) = Data::Number(number);
        }
    }
}

/// Takes from one traversal the nodes that the other has lost.
pub fn keep_shared_nodes(list: &mut Data, other: &Data) {
    let nodes: HashSet<&Data> = other.items().iter().collect();
    if let Data::List(items) = list {
        items.retain(|node| nodes.contains(node));
    }
}
