//! Rewrites a page's formula with the layout's names, until the grammar reads it.

use itertools::Itertools;

use super::bounds;
use super::formulas::{Formula, formulas};
use super::found::{Outcome, Side};
use super::reader::Reader;
use super::variables::{Variable, Variables, names};

impl Reader<'_, '_> {
    pub fn formulas_of(&self, text: &str) -> Vec<Formula> {
        let is_capped = |name: &str| {
            let variable = self.found.variables.meaning(name);
            let is_earlier =
                text.contains(&format!("{name} ≤")) || text.contains(&format!("{name}≤"));
            is_earlier || variable.is_some_and(|it| self.found.is_limited(it, Side::Above))
        };
        formulas(text, &is_capped)
    }

    /// Says whether the formula is kept, in the page's spelling or in the layout's.
    pub fn add_formula(
        &mut self,
        formula: &Formula,
        sentence: &str,
        introduced: &[Variable],
    ) -> bool {
        let (variables, text) = (&self.found.variables, &formula.text);
        // In "a_i = 0 or a_i = 5", neither holds alone.
        if let Some(choice) =
            pattern!(r"(\w+) ?= ?(-?\d+),? ?(?:or|或) ?\w+ ?= ?(-?\d+)").captures(sentence)
            && formula.is_equation()
        {
            let name = variables.respelled(&choice[1]);
            return self.found.add(&format!("{name} is {} or {}", &choice[2], &choice[3]))
                == Outcome::Kept;
        }
        // The grammar's division rounds down, which would loosen the limit.
        let text = pattern!(r"^\((\w+)\)/\((\w+)\) ?([≤<]) ?(\w+)$").replace(text, "$1 $3 $4 × $2");
        let text = &without_bars(&text, variables);
        let is_unknown =
            |word: &&str| variables.meaning(word).is_none() && !is_match!("^(min|max|[ij]$)", word);
        let unknown = names(text)
            .into_iter()
            .map(|span| &text[span])
            .filter(is_unknown)
            .unique()
            .collect_vec();
        let mut wordings = [text.clone(), variables.respelled(text)];
        // The grammar would take `b_i` for the number `b`, where the layout has a list `b2` as well.
        if variables
            .named_in(text)
            .iter()
            .any(|it| it.name.ends_with('2') && !text.contains(&it.name))
        {
            wordings[0] = wordings[1].clone();
        }
        if unknown.is_empty() || !self.found.has_layout() {
            let is_kept = self.found.add_first(&wordings) == Outcome::Kept;
            self.repeat_for_namesakes(&wordings[1]);
            return is_kept;
        }
        // The page names a variable only here, so the layout has another name for it.
        let mut unnamed =
            introduced.iter().filter(|it| it.is_unnamed).map(Variable::measure).collect_vec();
        if let [only] = introduced
            && only.is_text()
            && unknown == ["n"]
        {
            unnamed = vec![only.measure()];
        }
        let open = self.open_unnamed();
        let is_one_row =
            open.iter().map(Variable::owner).all_equal() && open.iter().all(|it| it.depth == 0);
        if unnamed.is_empty() && is_one_row {
            unnamed = open.iter().map(Variable::measure).collect();
        }
        let renamed = |new: &[String]| {
            let mut renamed = text.clone();
            for span in names(text).into_iter().rev() {
                if let Some(place) = unknown.iter().position(|word| **word == text[span.clone()]) {
                    renamed.replace_range(span, &new[place]);
                }
            }
            renamed
        };
        if unknown.len() == unnamed.len() && self.found.add(&renamed(&unnamed)) == Outcome::Kept {
            return true;
        }
        if let [name] = unknown[..]
            && name.ends_with('i')
            && !sentence.contains('(')
            && unnamed.len() > 1
            && is_one_row
        {
            return self.found.add(&renamed(&[unnamed.join(", ")])) == Outcome::Kept;
        }
        self.found.add_first(&wordings) == Outcome::Kept
    }

    /// A page may use `w` for two things, which the layout calls `w` and `w2`.
    fn repeat_for_namesakes(&mut self, line: &str) {
        let mut second = line.to_owned();
        for mention in self.found.variables.mentions(line).into_iter().rev() {
            let name = format!("{}2", mention.variable.name);
            if self.found.variables.all.iter().any(|it| it.name == name && it.is_unnamed) {
                second.replace_range(mention.span, &name);
            }
        }
        if second != line {
            self.found.add(&second);
        }
    }
}

/// `|x|, |y| ≤ 9` as `-9 ≤ x, y ≤ 9`. Round a string, bars are its length.
fn without_bars(formula: &str, variables: &Variables) -> String {
    let absolute = pattern!(r"^((?:\|[\w{}, ]+\| ?,? ?)+)([≤<]) ?([^≤<|]+)$").captures(formula);
    let named = variables.named_in(formula);
    match absolute {
        Some(parts)
            if named.iter().all(|it| it.is_number() && !it.path.is_empty())
                && !named.is_empty() =>
        {
            let limit = format!("{} {}", &parts[2], &parts[3]);
            format!("{} {} {limit}", bounds::mirrored(&limit), parts[1].replace('|', "").trim())
        }
        _ => formula.into(),
    }
}
