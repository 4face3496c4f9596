//! Finds the columns and lengths that only the description names.

use itertools::Itertools;
use notation::same_name;
use spec::fact::Path;
use spec::words::Text;
use spec::{Expr, Fact, Relation, Spec};

use super::parameters::{self, Parameter};

enum Definition {
    /// `edges[i] = [u, v]`.
    Columns { row: Path, names: Vec<String> },
    /// `grid.length == m`.
    Quantity { meaning: Expr, name: String },
}

/// Whether the description gives a definition, or it is a guess at which list is meant.
#[derive(Clone, Copy, PartialEq)]
enum Source {
    Stated,
    Guessed,
}

impl Definition {
    fn length(list: &Path, name: &str) -> Self {
        Self::Quantity { meaning: Expr::Length(list.clone()), name: name.into() }
    }

    fn names(&self) -> &[String] {
        match self {
            Self::Columns { names, .. } => names,
            Self::Quantity { name, .. } => std::slice::from_ref(name),
        }
    }

    fn line(&self, spec: &Spec) -> Option<String> {
        Some(match self {
            Self::Columns { row, names } => {
                let row = spec.print(&Expr::Value(row.clone()))?;
                format!("{row} = [{}]", names.join(", "))
            }
            Self::Quantity { meaning, name } => {
                format!("{} == {name}", spec.print(meaning)?)
            }
        })
    }
}

pub fn define(sentences: &[Text], spec: &mut Spec) {
    let lists = Vec::from_iter(parameters::all(&spec.format).into_iter().filter(|it| it.has_items));
    let mut definitions = Vec::new();
    for sentence in sentences {
        definitions.extend(columns(sentence, &lists, spec));
    }
    for list in &lists {
        definitions.extend(sides(sentences, list, lists.len() == 1, spec).into_iter().flatten());
    }
    definitions.extend(lengths(&lists));
    for (definition, source) in definitions {
        add_if_useful(&definition, source, spec);
    }
    for definition in short_names(spec) {
        add_if_useful(&definition, Source::Guessed, spec);
    }
    add_lengths_that_are_parameters(sentences, spec);
}

/// Each `[u, v]` in the sentence, as the row of the list before its `=`, or else of any list.
fn columns(sentence: &Text, lists: &[Parameter], spec: &Spec) -> Vec<(Definition, Source)> {
    const ROW: &str = "(row=({word} ([ {any} ])*) =)? ([|'(') name={word} (, name={word})+ (]|')')";
    let mut definitions = Vec::new();
    for found in sentence.find_all(ROW) {
        let names = Vec::from_iter(found.all("name").map(|name| name.written().to_owned()));
        let of = |row: Path| Definition::Columns { row, names: names.clone() };
        let stated = found.get("row").and_then(|row| spec.terms(row.written())?.pop());
        if let Some(Expr::Value(row)) = stated {
            definitions.push((of(row), Source::Stated));
        }
        let rows = lists.iter().filter_map(|list| spec.format.items(&list.path));
        definitions.extend(rows.map(|row| (of(row), Source::Guessed)));
    }
    definitions
}

/// The rows and columns of "an m x n grid".
fn sides(
    sentences: &[Text],
    list: &Parameter,
    is_only_list: bool,
    spec: &Spec,
) -> Option<[(Definition, Source); 2]> {
    let is_about_it = |sentence: &&Text| is_only_list || sentence.words().contains(&*list.name);
    let size = sentences
        .iter()
        .filter(is_about_it)
        .find_map(|it| it.find("rows=(m|n) x columns=(m|n)"))?;
    let row = spec.format.items(&list.path)?;
    Some([
        (Definition::length(&list.path, size.get("rows")?.written()), Source::Stated),
        (Definition::length(&row, size.get("columns")?.written()), Source::Stated),
    ])
}

/// Statements mostly name the lengths in the order of the lists, so that is tried first.
fn lengths(lists: &[Parameter]) -> impl Iterator<Item = (Definition, Source)> {
    let in_order = ["n", "m"].into_iter().zip(lists);
    let any = ["n", "m", "N"].into_iter().cartesian_product(lists);
    in_order.chain(any).map(|(name, list)| (Definition::length(&list.path, name), Source::Guessed))
}

/// A formula may shorten a parameter's name, as `val` for `value`, if no line has the whole name.
fn short_names(spec: &Spec) -> Vec<Definition> {
    let lines = Vec::from_iter(spec.lines().iter().map(|line| Text::new(&line.text)));
    let parameters = parameters::all(&spec.format);
    let definition = |word: &str| {
        let meant = parameters.iter().filter(|it| it.name.starts_with(word)).exactly_one().ok()?;
        let is_used = lines.iter().flat_map(Text::words).any(|it| same_name(it, &meant.name));
        let meaning = Expr::Value(meant.path.clone());
        (word.len() > 1 && !is_used).then(|| Definition::Quantity { meaning, name: word.into() })
    };
    let formulas = lines.iter().filter(|line| line.has("<|≤"));
    formulas.flat_map(Text::words).filter_map(definition).collect()
}

/// A guess is added only if it defines a name that an unread line has.
fn add_if_useful(definition: &Definition, source: Source, spec: &mut Spec) {
    let known = spec.names();
    let unread = spec.lines().iter().filter(|line| line.unread.is_some());
    let unread = Vec::from_iter(unread.map(|line| Text::new(&line.text)));
    let is_wanted = |name: &String| {
        // The line may have it with a subscript, as `ui`.
        let is_it =
            |word: &str| matches!(word.strip_prefix(name), Some("" | "i" | "j" | "k" | "1" | "2"));
        unread.iter().flat_map(Text::words).any(is_it)
            && !known.iter().any(|it| same_name(it, name))
    };
    let is_defined = |name: &String| spec.aliases().iter().any(|(alias, _)| alias == name);
    let names = definition.names();
    let is_wanted = names.iter().any(is_wanted);
    let is_new = source == Source::Stated && !names.iter().any(is_defined);
    if (is_wanted || is_new)
        && let Some(line) = definition.line(spec)
    {
        // A guess may not fit the list's type, or the examples.
        _ = spec.add_line(&line);
    }
}

/// Where `n` is a parameter, only the description may say that it is also a length.
fn add_lengths_that_are_parameters(sentences: &[Text], spec: &mut Spec) {
    let Some(n) = parameters::all(&spec.format).into_iter().find(|it| it.name == "n") else {
        return;
    };
    for sentence in sentences.iter().filter(|it| it.has("of (length|size) n|(长度|大小)为n")) {
        for list in parameters::lists(parameters::named_in(sentence, &spec.format)) {
            let fact =
                Fact::compare(Expr::Length(list), Relation::Equal, Expr::Value(n.path.clone()));
            // The sentence may speak of another of its lists, which the examples then show.
            _ = spec.add(&[fact]);
        }
    }
}
