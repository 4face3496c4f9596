//! What a stdin input must be like beyond its facts: a query has just the columns of its kind, a word
//! has no space, a decimal has no more digits than the samples show, and no item of a list looks
//! like its closing words.

use notation::Type;

use super::decimals::Decimals;
use super::field::{Field, Length, parts};
use super::queries::columns_of;
use super::write::by_lines;
use crate::data::Data;

/// `None` if a part that is written is missing.
pub fn form(field: &Field, variable: &str, data: &mut Data, decimals: &Decimals) -> Option<()> {
    match (field, data) {
        (Field::Variable { name, field, .. }, data) => form(field, name, data, decimals)?,
        (Field::Word(Type::Float), Data::Number(number)) => {
            *number -= *number % decimals.of(variable).step()
        }
        (Field::Word(Type::Text), Data::List(characters)) => {
            characters.iter().try_for_each(is_visible)?
        }
        (Field::Word(Type::Char), data) => is_visible(data)?,
        (Field::Word(Type::Integer(_)), Data::Number(_)) => {}
        (Field::List { item, length }, Data::List(items)) => {
            for data in items {
                form(item, variable, data, decimals)?;
                let Length::Until(closing) = length else { continue };
                let text = by_lines(item, data, decimals);
                if text.split_whitespace().take(closing.len()).eq(closing) {
                    return None;
                }
            }
        }
        (Field::Tuple(fields), Data::List(items)) if parts(fields).count() == items.len() => {
            for (field, data) in parts(fields).zip(items) {
                form(field, "", data, decimals)?;
            }
        }
        (Field::Choice(alternatives), Data::List(row)) => {
            let columns = columns_of(alternatives);
            let used = columns.places.get(usize::try_from(row.first()?.number()?).ok()?)?;
            for (place, field) in (1..).zip(columns.fields) {
                let data = row.get_mut(place)?;
                if used.contains(&place) {
                    form(field, "", data, decimals)?;
                } else {
                    *data = Data::Pending;
                }
            }
        }
        _ => return None,
    }
    Some(())
}

/// Input is read by words, so a space would split one.
fn is_visible(character: &Data) -> Option<()> {
    let character = char::from_u32(character.number()?.try_into().ok()?)?;
    (!character.is_whitespace() && !character.is_control()).then_some(())
}
