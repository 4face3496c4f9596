//! The items that a part of the prose may put on a line.

use itertools::Itertools;
use messages::{message, say};
use spec::{Expr, Length};

use super::groups::{Group, groups};
use super::parts::Lines;
use super::reader::Reader;
use super::roles::{Kind, Role};
use super::row::{Item, times};
use super::terms::{Term, role_at};

/// More numbers than this, under one name or none, are a list.
const MOST_SCALARS: i128 = 8;
const MOST_GROUPS: usize = 6;
const MOST_CONTENTS: usize = 12;

/// What a line may hold.
#[derive(Clone)]
pub struct Content {
    pub items: Vec<Item>,
    pub cost: u32,
    pub doubt: Option<String>,
}

impl Reader<'_> {
    pub fn contents(&self) -> Vec<Content> {
        let groups = self.own_groups();
        let mut all = Vec::new();
        let early = groups.iter().filter(|group| !group.is_late).count();
        for first in 0..groups.len().min(2) {
            let mut so_far =
                vec![Content { items: Vec::new(), cost: 3 * first as u32, doubt: None }];
            for (index, group) in groups.iter().enumerate().take(MOST_GROUPS).skip(first) {
                so_far = so_far
                    .iter()
                    .flat_map(|before| self.extended(before, group, &groups))
                    .take(MOST_CONTENTS)
                    .collect();
                let left_out = u32::from(index + 1 < early);
                all.extend(
                    so_far.iter().map(|content| Content {
                        cost: content.cost + left_out,
                        ..content.clone()
                    }),
                );
            }
        }
        let is_vague = groups.iter().all(Group::is_vague);
        for (names, cost) in self.bare_names() {
            // A row of a table is seldom one word, whatever name its description has.
            let cost = cost + if names.len() == 1 && self.is_table() { 3 } else { 0 };
            let items = names.into_iter().map(|name| Item { name, ..Item::default() });
            all.push(Content {
                items: items.collect(),
                cost: cost + if is_vague { 1 } else { 3 },
                doubt: None,
            });
        }
        if is_vague || self.part.has(Role::Sequence) {
            all.extend(self.undescribed());
        }
        all
    }

    /// "第一行：物品个数 N 和背包大小 M" has names and no noun.
    fn bare_names(&self) -> Vec<(Vec<String>, u32)> {
        let terms = &self.part.terms;
        let first = terms.iter().position(|term| matches!(term, Term::Name(_))).unwrap_or(0);
        let up_to = |role| {
            let end = (first..terms.len()).find(|&at| role_at(terms, at) == role);
            self.fresh_names(&terms[..end.unwrap_or(terms.len())], &[])
        };
        let all = [
            (up_to(Role::Stop), 0),
            (up_to(Role::Means), 1),
            (self.fresh_names(terms, &[]), 1),
            (self.fresh(self.part.asides.clone(), &[]), 2),
        ];
        all.into_iter()
            .filter(|(names, _)| !names.is_empty())
            .unique_by(|(names, _)| names.clone())
            .collect()
    }

    /// A later sentence mostly speaks of the same items again, unless it says that more follow.
    fn own_groups(&self) -> Vec<Group> {
        let terms = &self.part.terms;
        let mut all = groups(terms);
        let first_names =
            all.iter().find(|group| !group.is_vague()).map(|group| group.names.clone());
        let Some(first_names) = first_names else {
            // They are mentions of one thing.
            return all.into_iter().take(1).collect();
        };
        all.retain(|group| {
            let before = &terms[group.end.saturating_sub(9)..group.end];
            let is_announced = before
                .iter()
                .any(|term| matches!(term, Term::Role(Role::Next | Role::OrdinalMark | Role::And)));
            let is_counted = group
                .count
                .iter()
                .flat_map(Expr::names)
                .any(|name| first_names.iter().any(|first| first == name));
            let is_exact = group.is_list || (group.count.is_some() && !group.names.is_empty());
            !group.is_vague() && (!group.is_late || is_announced || is_counted || is_exact)
        });
        all
    }

    fn is_table(&self) -> bool {
        self.part.has(Role::Matrix) && self.part.is_repeated()
    }

    /// A line of which the prose says only what it means.
    fn undescribed(&self) -> Vec<Content> {
        let mut all = Vec::new();
        let is_table = self.is_table();
        if is_table || self.part.has(Role::Sequence) || self.part.has(Role::Each) {
            let name = self.list_name(&Group::default(), &[]);
            for (count, cost) in self.guessed_counts() {
                let doubt = (cost > 2).then(|| say!(page.guessed_length));
                let list =
                    Item { name: name.clone(), repeat: times(count.clone()), ..Item::default() };
                all.push(Content { items: vec![list], cost: cost + 1, doubt: doubt.clone() });
                if is_table {
                    let string = Item {
                        name: name.clone(),
                        kind: Kind::Text,
                        width: Some(count),
                        ..Item::default()
                    };
                    all.push(Content { items: vec![string], cost: cost + 1, doubt });
                }
            }
        }
        let is_preface = self.part.lines == Lines::Opening && !self.later.is_empty();
        if self.part.terms.len() > 2 && !is_preface {
            let doubt = message!(page.guessed_line).text();
            all.push(Content { items: vec![Item::default()], cost: 5, doubt: Some(doubt.into()) });
        }
        all
    }

    /// Each way to add the group's items to those before it.
    fn extended(&self, before: &Content, group: &Group, groups: &[Group]) -> Vec<Content> {
        let with = |items: Vec<Item>, cost: u32| Content {
            items: [before.items.clone(), items].concat(),
            cost: before.cost + cost,
            doubt: before.doubt.clone(),
        };
        let name = self.list_name(group, &before.items);
        let list = |count: &Expr| Item {
            name: name.clone(),
            kind: group.kind,
            repeat: times(count.clone()),
            width: None,
        };
        let string = |width: &Expr| Item {
            name: name.clone(),
            kind: Kind::Text,
            repeat: None,
            width: Some(width.clone()),
        };
        let any_string = Item { name: name.clone(), kind: Kind::Text, ..Item::default() };
        let is_several = self.part.terms[group.end.saturating_sub(6)..group.end]
            .contains(&Term::Role(Role::Several));
        let count = match &group.count {
            Some(count) => count.clone(),
            None if (is_several || group.is_plural || self.part.has(Role::Sequence))
                && group.names.len() < 2
                && !self.closings.is_empty() =>
            {
                let closed =
                    |closing: &Length| Item { repeat: Some(closing.clone()), ..list(&Expr::at(0)) };
                return self.closings.iter().map(|it| with(vec![closed(it)], 1)).collect();
            }
            None if is_several && !self.part.is_repeated() && group.kind != Kind::Char => {
                let rest = Item { repeat: Some(Length::ToEnd), ..list(&Expr::Number(0)) };
                return Vec::from_iter(self.may_run_to_the_end().then(|| with(vec![rest], 2)));
            }
            None if group.is_plural && group.names.len() < 2 => {
                let mut all = Vec::new();
                for (count, cost) in self.guessed_counts() {
                    let doubt = Some(say!(page.guessed_length));
                    all.push(Content { doubt, ..with(vec![list(&count)], cost + 1) });
                }
                if group.kind == Kind::Char {
                    all.push(with(vec![any_string], 2));
                }
                return all;
            }
            None => Expr::Number(group.names.len().max(1) as i128),
        };
        let mut all = Vec::new();
        if let Some(number @ 1..=12) = count.constant() {
            let names = self.scalar_names(group, groups, number as usize, &before.items);
            let is_named = names.iter().all(|name| !name.is_empty());
            // "7 integers, of which the i-th is a_i".
            let is_list = group.is_list || (number > 2 && !is_named && !name.is_empty());
            if !is_list && (number <= MOST_SCALARS || is_named) {
                let items: Vec<Item> = names
                    .into_iter()
                    .map(|name| Item { name, kind: group.kind, ..Item::default() })
                    .collect();
                if let (Kind::Text, Some(width)) = (group.kind, self.width(group)) {
                    let wide = items
                        .iter()
                        .map(|item| Item { width: Some(width.clone()), ..item.clone() });
                    all.push(with(wide.collect(), 0));
                }
                let cost = all.len() as u32;
                all.push(with(items.clone(), cost));
                // "Two integers" may be a letter and a number, and "a letter" may be a word.
                let loose = items.into_iter().map(|item| Item { kind: Kind::Unsaid, ..item });
                let mut loose = with(loose.collect(), 3);
                if number == 1 {
                    loose.doubt = Some(say!(page.other_kind));
                }
                all.push(loose);
                if number == 1 {
                    return all;
                }
            }
        }
        if all.is_empty() {
            all.push(with(vec![list(&count)], 0));
        }
        if group.kind == Kind::Char && count.constant().is_some() {
            // "At most 32 letters".
            all.push(with(vec![any_string], 2));
        }
        if group.kind != Kind::Text && group.kind != Kind::Real {
            all.insert(0, with(vec![string(&count)], if group.kind == Kind::Char { 0 } else { 2 }));
        }
        all
    }

    /// "Of length n", "consisting of n letters".
    fn width(&self, group: &Group) -> Option<Expr> {
        let terms = &self.part.terms;
        for at in group.end.saturating_sub(16)..terms.len() {
            if role_at(terms, at) != Role::Length {
                continue;
            }
            let is_equal = self.part.text.has("长度?均?(为|是)");
            let offset = if is_equal && role_at(terms, at + 1) == Role::Other { 2 } else { 1 };
            let is_limit = self.part.text.has("最大长度|maximum length");
            if let (Some(width), false) = (terms.get(at + offset).and_then(Term::count), is_limit) {
                return Some(width);
            }
        }
        let letters =
            groups(terms).into_iter().find(|other| other.kind == Kind::Char && other.is_plural)?;
        if letters.count.as_ref()?.constant().is_some()
            && self.part.text.has("most|more than|least|exceed~|up to|from")
        {
            return None;
        }
        letters.count
    }
}
