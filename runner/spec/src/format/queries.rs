//! The data of a query is one tuple, whatever its kind.

use super::field::{Alternative, Field, parts};

/// How the variables of all kinds of query make up one tuple.
pub struct Columns<'a> {
    /// From place 1 on, since the kind comes first.
    pub fields: Vec<&'a Field>,
    /// For each kind, the place of each of its parts.
    pub places: Vec<Vec<usize>>,
}

pub fn columns_of(alternatives: &[Alternative]) -> Columns<'_> {
    let mut columns = Columns { fields: Vec::new(), places: Vec::new() };
    for alternative in alternatives {
        let mut places = Vec::new();
        for field in parts(&alternative.fields) {
            let is_shared =
                |at: &usize| is_same_word(columns.fields[at - 1], field) && !places.contains(at);
            let shared = (1..=columns.fields.len()).find(is_shared);
            if shared.is_none() {
                columns.fields.push(field);
            }
            places.push(shared.unwrap_or(columns.fields.len()));
        }
        columns.places.push(places);
    }
    columns
}

/// Whether both are a single word, of one name and one type.
fn is_same_word(one: &Field, other: &Field) -> bool {
    one == other
        && matches!(one, Field::Variable { field, .. } if matches!(**field, Field::Word(_)))
}
