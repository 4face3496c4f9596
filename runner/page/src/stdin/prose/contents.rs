//! The items that a part of the prose may put on a line.

use itertools::Itertools;
use messages::{message, say};
use spec::{Expr, Length};

use super::groups::{Group, groups};
use super::parts::Lines;
use super::readings::Reader;
use super::roles::{Kind, Role};
use super::row::{Item, Reading, times};
use super::terms::{Term, role_at};

/// More numbers than this, under one name or none, are a list.
const MOST_SCALARS: i128 = 8;
const MOST_GROUPS: usize = 6;
const MOST_CONTENTS: usize = 12;

/// What a line may hold.
type Content = Reading<Vec<Item>>;

impl Reader<'_> {
    pub fn contents(&self) -> Vec<Content> {
        let groups = self.own_groups();
        let mut all = Vec::new();
        let early = groups.iter().filter(|group| !group.is_late).count();
        for first in 0..groups.len().min(2) {
            let mut so_far = vec![Content::new(Vec::new(), 3 * first as u32)];
            for (index, group) in groups.iter().enumerate().take(MOST_GROUPS).skip(first) {
                let longer = so_far.iter().flat_map(|before| self.extended(before, group, &groups));
                so_far = longer.take(MOST_CONTENTS).collect();
                let left_out = u32::from(index + 1 < early);
                let priced = |it: &Content| Content { cost: it.cost + left_out, ..it.clone() };
                all.extend(so_far.iter().map(priced));
            }
        }
        let is_vague = groups.iter().all(Group::is_vague);
        for (names, cost) in self.bare_names() {
            // A row of a table is seldom one word, whatever name its description has.
            let cost = cost + if names.len() == 1 && self.is_table() { 3 } else { 0 };
            let items = names.into_iter().map(|name| Item::word(name, Kind::Unsaid));
            all.push(Content::new(items.collect(), cost + if is_vague { 1 } else { 3 }));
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
        all.into_iter().filter(|it| !it.0.is_empty()).unique_by(|it| it.0.clone()).collect()
    }

    /// A later sentence mostly speaks of the same items again, unless it says that more follow.
    fn own_groups(&self) -> Vec<Group> {
        let terms = &self.part.terms;
        let mut all = groups(terms);
        let Some(first) = all.iter().find(|group| !group.is_vague()).cloned() else {
            // They are mentions of one thing.
            return all.into_iter().take(1).collect();
        };
        all.retain(|group| {
            let before = &terms[group.end.saturating_sub(9)..group.end];
            let announcements = [Role::Next, Role::OrdinalMark, Role::And].map(Term::Role);
            let is_announced = before.iter().any(|term| announcements.contains(term));
            let mut counts = group.count.iter().flat_map(Expr::names);
            let is_counted = counts.any(|name| first.names.iter().any(|it| it == name));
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
                let list = Item::list(&name, times(count.clone()));
                for item in [list].into_iter().chain(is_table.then(|| Item::string(&name, count))) {
                    let content = Content::new(vec![item], cost + 1);
                    all.push(content.doubted_if(cost > 2, message!(page.guessed_length)));
                }
            }
        }
        let is_preface = self.part.lines == Lines::Opening && !self.later.is_empty();
        if self.part.terms.len() > 2 && !is_preface {
            let doubt = Some(say!(page.guessed_line));
            all.push(Content { meaning: vec![Item::default()], cost: 5, doubt });
        }
        all
    }

    /// Each way to add the group's items to those before it.
    fn extended(&self, before: &Content, group: &Group, groups: &[Group]) -> Vec<Content> {
        let joined = |added: Content| Content {
            meaning: [before.meaning.clone(), added.meaning].concat(),
            cost: before.cost + added.cost,
            doubt: added.doubt.or(before.doubt.clone()),
        };
        self.of_group(group, groups, &before.meaning).into_iter().map(joined).collect()
    }

    fn of_group(&self, group: &Group, groups: &[Group], before: &[Item]) -> Vec<Content> {
        let name = self.list_name(group, before);
        let one = |item, cost| Content::new(vec![item], cost);
        let list = |repeat, cost| one(Item { kind: group.kind, ..Item::list(&name, repeat) }, cost);
        let any_string = one(Item::word(name.clone(), Kind::Text), 2);
        let near = &self.part.terms[group.end.saturating_sub(6)..group.end];
        let is_several = near.contains(&Term::Role(Role::Several));
        let is_many = is_several || group.is_plural || self.part.has(Role::Sequence);
        let count = match &group.count {
            Some(count) => count.clone(),
            None if is_many && group.names.len() < 2 && !self.closings.is_empty() => {
                return self.closings.iter().map(|it| list(Some(it.clone()), 1)).collect();
            }
            None if is_several && !self.part.is_repeated() && group.kind != Kind::Char => {
                let rest = self.may_run_to_the_end().then(|| list(Some(Length::ToEnd), 2));
                return Vec::from_iter(rest);
            }
            None if group.is_plural && group.names.len() < 2 => {
                let guessed = self.guessed_counts().into_iter().map(|(count, cost)| Content {
                    doubt: Some(say!(page.guessed_length)),
                    ..list(times(count), cost + 1)
                });
                return guessed.chain((group.kind == Kind::Char).then_some(any_string)).collect();
            }
            None => Expr::at(group.names.len().max(1)),
        };
        let mut all = Vec::new();
        if let Some(number @ 1..=12) = count.constant() {
            let names = self.scalar_names(group, groups, number as usize, before);
            let is_named = names.iter().all(|name| !name.is_empty());
            // "7 integers, of which the i-th is a_i".
            let is_list = group.is_list || (number > 2 && !is_named && !name.is_empty());
            if !is_list && (number <= MOST_SCALARS || is_named) {
                all = self.scalars(group, &names);
                if number == 1 {
                    return all;
                }
            }
        }
        if all.is_empty() {
            all.push(list(times(count.clone()), 0));
        }
        if group.kind == Kind::Char && count.constant().is_some() {
            // "At most 32 letters".
            all.push(any_string);
        }
        if group.kind != Kind::Text && group.kind != Kind::Real {
            let cost = if group.kind == Kind::Char { 0 } else { 2 };
            all.insert(0, one(Item::string(&name, count), cost));
        }
        all
    }

    /// The group as one word for each name.
    fn scalars(&self, group: &Group, names: &[String]) -> Vec<Content> {
        let words = |kind| names.iter().map(|name| Item::word(name.clone(), kind)).collect();
        let mut all = Vec::new();
        if let (Kind::Text, Some(width)) = (group.kind, self.width(group)) {
            let strings = names.iter().map(|name| Item::string(name, width.clone()));
            all.push(Content::new(strings.collect(), 0));
        }
        all.push(Content::new(words(group.kind), all.len() as u32));
        // "Two integers" may be a letter and a number, and "a letter" may be a word.
        let loose = Content::new(words(Kind::Unsaid), 3);
        all.push(loose.doubted_if(names.len() == 1, message!(page.other_kind)));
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
        let is_bound = self.part.text.has("most|more than|least|exceed~|up to|from");
        letters.count.filter(|count| count.constant().is_none() || !is_bound)
    }
}
