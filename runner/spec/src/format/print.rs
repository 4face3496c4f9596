//! Writes fields in the `layout` notation.

use notation::Type;

use super::field::{Alternative, Field, Length};
use crate::formula;

/// What [`parse_layout`](super::parse_layout) reads as these fields.
pub fn print_layout(fields: &[Field]) -> String {
    let mut text = String::new();
    for field in fields {
        if !text.is_empty() && *field != Field::LineBreak {
            text.push(' ');
        }
        text += &print(field);
    }
    text
}

fn print(field: &Field) -> String {
    match field {
        Field::Word(Type::Text) => ":str".into(),
        Field::Word(Type::Char) => ":char".into(),
        Field::Word(Type::Float) => ":real".into(),
        Field::Word(_) => String::new(),
        Field::LineBreak => ";".into(),
        Field::Variable { name, field, .. } => format!("{name}{}", print(field)),
        Field::Tuple(fields) => format!("({})", print_layout(fields)),
        Field::Choice(kinds) => {
            format!("({})", Vec::from_iter(kinds.iter().map(query)).join(" | "))
        }
        Field::List { .. } => list(field),
    }
}

/// The innermost item, and then the lengths from the outermost list inwards.
fn list(mut field: &Field) -> String {
    let mut lengths = String::new();
    while let Field::List { item, length } = field {
        lengths += &match length {
            Length::Formula(formula) => format!("[{}]", formula::text(formula)),
            Length::Prefixed => "[]".into(),
            Length::ToEnd => "[..]".into(),
            Length::Until(words) => format!("[until {}]", words.join(" ")),
        };
        field = item;
    }
    print(field) + &lengths
}

fn query(Alternative { tag, fields }: &Alternative) -> String {
    let is_number = tag.bytes().all(|it| it.is_ascii_digit());
    let tag = if is_number { tag.clone() } else { format!("\"{tag}\"") };
    let gap = if fields.first().is_none_or(|first| *first == Field::LineBreak) { "" } else { " " };
    format!("{tag}{gap}{}", print_layout(fields))
}

#[cfg(test)]
mod tests {
    use notation::random::Random;

    use super::*;
    use crate::fact::{Expr, Op};
    use crate::format::parse::parse_layout;

    const NAMES: [&str; 7] = ["n", "N", "len", "a_1", "x'", "q2", "α"];

    fn formula(random: &mut Random, counts: &[&str], depth: usize) -> Expr {
        use Op::{Add, Divide, Multiply, Power, Remainder, Subtract};
        if depth > 0 && random.chance(0.5) {
            let op = random.pick(&[Add, Subtract, Multiply, Divide, Remainder, Power]);
            let left = formula(random, counts, depth - 1);
            let right = formula(random, counts, depth - 1);
            Expr::Binary(op, Box::new([left, right]))
        } else if counts.is_empty() || random.chance(0.3) {
            Expr::at(random.number(0..=99))
        } else {
            Expr::named(random.pick(counts))
        }
    }

    fn in_lists(random: &mut Random, mut item: Field, counts: &[&str], least: usize) -> Field {
        for _ in 0..random.number(least..=2) {
            item = Field::list(item, Length::Formula(formula(random, counts, 3)));
        }
        item
    }

    fn choice(random: &mut Random, counts: &[&'static str], depth: usize) -> Field {
        let mut kinds = Vec::new();
        for tag in random.shuffled(["1", "02", "ADD", "?", "-1"]).into_iter().take(3) {
            let fields = match random.number(0..=2) {
                0 => Vec::new(),
                1 => fields(random, counts, depth),
                _ => [vec![Field::LineBreak], fields(random, counts, depth)].concat(),
            };
            kinds.push(Alternative { tag: tag.into(), fields });
        }
        Field::Choice(kinds)
    }

    fn fields(random: &mut Random, counts: &[&'static str], depth: usize) -> Vec<Field> {
        let mut counts = counts.to_vec();
        let mut all = Vec::new();
        for _ in 0..random.number(1..=3) {
            if !all.is_empty() && random.chance(0.5) {
                all.push(Field::LineBreak);
            }
            if depth > 0 && random.chance(0.3) {
                let item = match random.chance(0.3) {
                    true => choice(random, &counts, depth - 1),
                    false => Field::Tuple(fields(random, &counts, depth - 1)),
                };
                all.push(in_lists(random, item, &counts, 1));
                continue;
            }
            let name = random.pick(&NAMES);
            let kind = random.pick(&[Type::Integer("i64"), Type::Text, Type::Char, Type::Float]);
            let variable = Field::variable(name, in_lists(random, Field::Word(kind), &counts, 0));
            counts.extend(variable.as_count().map(|_| name));
            all.push(variable);
        }
        all
    }

    #[test]
    fn what_is_printed_is_parsed_as_it_was() {
        for seed in 0..1000 {
            let mut random = Random::new(seed);
            let mut layout = fields(&mut random, &[], 2);
            if random.chance(0.2) {
                layout.push(Field::list(Field::Tuple(fields(&mut random, &[], 0)), Length::ToEnd));
            }
            let text = print_layout(&layout);
            assert_eq!(parse_layout(&text), Ok(layout), "seed {seed}: {text}");
        }
    }

    #[test]
    fn a_layout_is_printed_as_the_manual_writes_it() {
        for text in [
            "n; a[n][i]",
            "(n m; a[n])[until 0 0]; b[until -1]",
            "n m; a[n][2*m-1]",
            "t; (h; (s:str)[h])[t]",
            "q; (1 x | 2; y | \"END\")[q]",
        ] {
            assert_eq!(print_layout(&parse_layout(text).unwrap()), text);
        }
    }
}
