//! What a format gives to constraints: the type of an input, its names, and what holds unsaid.

use messages::{message, say};
use notation::Type;

use super::field::{Alternative, Field, Length, ROW, parts};
use super::queries::columns_of;
use crate::fact::{Comparison, Expr, Fact, INDICES, Path, Relation, within};

/// The index variable that counts the calls of a method, or the rounds of a loop. A loop within a
/// loop has the one before.
pub const ROUND: usize = INDICES - 1;

/// [`Format`](super::Format) explains the parts.
#[derive(Default)]
pub struct Declarations {
    pub names: Vec<(String, Path)>,
    pub methods: Vec<(String, Path)>,
    pub implied: Vec<Fact>,
    pub query_kinds: Vec<Path>,
}

/// The index variables that the next list and the next loop get.
#[derive(Clone, Copy)]
struct FreeIndices {
    list: usize,
    round: usize,
}

/// The id and the path of each integer that a length may use here.
type Counts<'a> = Vec<(&'a str, Path)>;

impl Declarations {
    pub fn of_fields(whole: &Field) -> Result<Self, String> {
        let mut all = Self::default();
        let free = FreeIndices { list: 0, round: ROUND };
        all.declare(whole, Vec::new(), free, &mut Counts::new())?;
        Ok(all)
    }

    fn declare<'a>(
        &mut self,
        field: &'a Field,
        path: Path,
        free: FreeIndices,
        counts: &mut Counts<'a>,
    ) -> Result<(), String> {
        match field {
            Field::Word(Type::Text) => self.imply_at_most(Expr::at(1), Expr::Length(path)),
            Field::Word(_) | Field::LineBreak => {}
            Field::Variable { name, field: inner, .. } => {
                let named = (name.clone(), path.clone());
                if !self.names.contains(&named) {
                    self.names.push(named);
                }
                counts.extend(field.as_count().map(|id| (id, path.clone())));
                self.declare(inner, path, free, counts)?;
            }
            Field::Tuple(fields) => {
                for (index, field) in parts(fields).enumerate() {
                    self.declare(field, within(&path, Expr::at(index)), free, counts)?;
                }
            }
            Field::Choice(kinds) => self.declare_query(kinds, &path, free, counts)?,
            Field::List { .. } if free.list >= free.round => {
                return Err(say!(constraints.lists_too_deep));
            }
            Field::List { item, length } => {
                self.imply_length(&path, length, counts)?;
                let (index, free) = if is_loop_body(item) {
                    (free.round, FreeIndices { round: free.round - 1, ..free })
                } else {
                    (free.list, FreeIndices { list: free.list + 1, ..free })
                };
                let row = within(&path, Expr::Index(index));
                if let Length::Until(closing) = length {
                    self.implied.extend(differs_from_closing(item, &row, closing));
                }
                self.declare(item, row, free, &mut counts.clone())?;
            }
        }
        Ok(())
    }

    fn declare_query<'a>(
        &mut self,
        kinds: &'a [Alternative],
        path: &[Expr],
        free: FreeIndices,
        counts: &Counts<'a>,
    ) -> Result<(), String> {
        let column = within(path, Expr::at(0));
        self.imply_at_most(Expr::at(0), Expr::Value(column.clone()));
        self.imply_at_most(Expr::Value(column.clone()), Expr::at(kinds.len() - 1));
        self.query_kinds.push(column);
        for (kind, places) in kinds.iter().zip(columns_of(kinds).places) {
            let mut counts = counts.clone();
            for (field, place) in parts(&kind.fields).zip(places) {
                self.declare(field, within(path, Expr::at(place)), free, &mut counts)?;
            }
        }
        Ok(())
    }

    fn imply_length(
        &mut self,
        list: &[Expr],
        length: &Length,
        counts: &Counts,
    ) -> Result<(), String> {
        let own = Expr::Length(list.to_vec());
        match length {
            Length::Formula(formula) => {
                let index = list.iter().rfind(|step| step.is_index());
                let row = index.map(|index| index.clone().plus(1));
                let value_of = |name: &str| match counts.iter().rfind(|(id, _)| *id == name) {
                    Some((_, path)) => Some(Expr::Value(path.clone())),
                    None => row.clone().filter(|_| name == ROW),
                };
                let length = formula.simplified().with_names(&value_of);
                let length = length.ok_or(message!(constraints.length_not_formula).text())?;
                self.implied.push(Fact::equal(own, length));
            }
            Length::Prefixed => {}
            Length::ToEnd | Length::Until(_) => self.imply_at_most(Expr::at(1), own),
        }
        Ok(())
    }

    fn imply_at_most(&mut self, low: Expr, high: Expr) {
        self.implied.push(Fact::at_most(low, high));
    }
}

/// That the item at `row` does not start with the closing words, if those are integers.
fn differs_from_closing(item: &Field, row: &[Expr], closing: &[String]) -> Option<Fact> {
    let mut equations = Vec::new();
    for (column, (kind, word)) in item.leading_words().into_iter().zip(closing).enumerate() {
        let number = word.parse().ok().filter(|_| matches!(kind, Type::Integer(_)))?;
        let path = match item {
            Field::Tuple(_) => within(row, Expr::at(column)),
            _ => row.to_vec(),
        };
        let sides = [Expr::Value(path), Expr::Number(number)];
        equations.push(Comparison { sides, relation: Relation::Equal });
    }
    let last = equations.pop()?;
    Some(Fact::Compare(Comparison { relation: Relation::Unequal, ..last }, equations))
}

/// The variables of a loop's body hide its index.
fn is_loop_body(item: &Field) -> bool {
    match item {
        Field::Tuple(fields) => fields.iter().any(|field| field.name().is_some()),
        Field::Choice(_) => true,
        _ => false,
    }
}

/// The type of a field's data.
pub fn kind_of(field: &Field) -> Type {
    match field {
        Field::Word(kind) => kind.clone(),
        Field::List { item, .. } => kind_of(item).list(),
        Field::Tuple(fields) => Type::Tuple(parts(fields).map(kind_of).collect()),
        Field::Variable { field, .. } => kind_of(field),
        Field::LineBreak => Type::Nothing,
        Field::Choice(alternatives) => {
            let columns = columns_of(alternatives).fields.into_iter().map(kind_of);
            Type::Tuple([Type::Integer("usize")].into_iter().chain(columns).collect())
        }
    }
}
