//! A reading of the Input section, and how it is written in the layout notation.

use itertools::Itertools;

use super::count::Count;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Kind {
    Integer,
    Real,
    Text,
    Char,
    /// The prose does not say, so the samples do.
    #[default]
    Unsaid,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Repeat {
    #[default]
    Once,
    Times(Count),
    ToEnd,
}

/// A word of a line, or a list of them.
#[derive(Clone, Debug, Default)]
pub struct Item {
    /// Empty until it is given one, if the prose has none.
    pub name: String,
    pub kind: Kind,
    pub repeat: Repeat,
    /// The length of a string.
    pub width: Option<Count>,
}

/// One type of query.
#[derive(Clone, Debug)]
pub struct Variant {
    pub tag: String,
    pub items: Vec<Item>,
}

/// A line, or several that are alike. It has either items or variants.
#[derive(Clone, Debug, Default)]
pub struct Row {
    pub items: Vec<Item>,
    pub variants: Vec<Variant>,
    pub repeat: Repeat,
    /// The index of the part that describes it.
    pub part: usize,
}

/// The rows from `start` on are one test case.
#[derive(Clone, Debug)]
pub struct Cases {
    pub start: usize,
    pub count: Count,
}

#[derive(Clone, Debug, Default)]
pub struct Plan {
    pub rows: Vec<Row>,
    pub cases: Option<Cases>,
    /// How far it strays from the plainest reading of the prose.
    pub cost: u32,
    pub doubts: Vec<String>,
}

impl Row {
    pub fn all_items(&self) -> impl Iterator<Item = &Item> {
        self.items.iter().chain(self.variants.iter().flat_map(|variant| &variant.items))
    }

    pub fn all_items_mut(&mut self) -> impl Iterator<Item = &mut Item> {
        self.items.iter_mut().chain(self.variants.iter_mut().flat_map(|variant| &mut variant.items))
    }

    fn notation(&self) -> String {
        let words = |items: &[Item]| items.iter().map(Item::notation).join(" ");
        let variant = |Variant { tag, items }: &Variant| {
            let tag = if tag.parse::<u32>().is_ok() { tag.clone() } else { format!("\"{tag}\"") };
            format!("{tag} {}", words(items)).trim_end().to_string()
        };
        let line = words(&self.items) + &self.variants.iter().map(variant).join(" | ");
        match (&self.repeat, &self.items[..]) {
            (Repeat::Once, _) => line,
            (Repeat::Times(_), [item]) if item.repeat != Repeat::Once => {
                let single = Item { repeat: Repeat::Once, ..item.clone() };
                single.notation() + &self.repeat.notation() + &item.repeat.notation()
            }
            _ => format!("({line}){}", self.repeat.notation()),
        }
    }
}

impl Repeat {
    fn notation(&self) -> String {
        match self {
            Self::Once => String::new(),
            Self::Times(count) => format!("[{count}]"),
            Self::ToEnd => "[..]".into(),
        }
    }
}

impl Item {
    fn notation(&self) -> String {
        let kind = match self.kind {
            Kind::Integer | Kind::Unsaid => "",
            Kind::Real => ":real",
            Kind::Text => ":str",
            Kind::Char => ":char",
        };
        format!("{}{kind}{}", self.name, self.repeat.notation())
    }
}

impl Plan {
    pub fn notation(&self) -> String {
        let lines = |rows: &[Row]| rows.iter().map(Row::notation).join("; ");
        match &self.cases {
            None => lines(&self.rows),
            Some(Cases { start, count }) => {
                let (before, case) = self.rows.split_at(*start);
                format!("{}; ({})[{count}]", lines(before), lines(case))
            }
        }
    }

    pub fn items(&self) -> impl Iterator<Item = &Item> {
        self.rows.iter().flat_map(Row::all_items)
    }

    /// The numbers that a count may use.
    pub fn scalars(&self) -> impl Iterator<Item = &Item> {
        let rows = self.rows.iter().filter(|row| row.repeat == Repeat::Once);
        rows.flat_map(|row| &row.items).filter(|item| {
            item.repeat == Repeat::Once && matches!(item.kind, Kind::Integer | Kind::Unsaid)
        })
    }
}
