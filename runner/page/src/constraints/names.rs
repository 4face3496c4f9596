//! Finds the columns and lengths that only the description names.

use itertools::Itertools;
use notation::same_name;
use spec::fact::Path;
use spec::words::Text;
use spec::{Expr, Fact, Relation, Spec};

use super::parameters::{self, Parameter};

/// One name stands for all of it, as in `grid.length == m`. Several are its columns, as in
/// `edges[i] = [u, v]`.
struct Definition {
    meaning: Expr,
    names: Vec<String>,
    /// The description gives it. Any other is a guess at which list is meant.
    is_stated: bool,
}

impl Definition {
    fn length(list: &Path, name: &str, is_stated: bool) -> Self {
        Self { meaning: Expr::Length(list.clone()), names: vec![name.into()], is_stated }
    }
}

pub fn define(sentences: &[Text], spec: &mut Spec) {
    let lists = Vec::from_iter(parameters::all(&spec.format).into_iter().filter(|it| it.has_items));
    let mut definitions = Vec::from_iter(sentences.iter().flat_map(|it| columns(it, &lists, spec)));
    for list in &lists {
        definitions.extend(sides(sentences, list, lists.len() == 1, spec).into_iter().flatten());
    }
    // Statements mostly name the lengths in the order of the lists, so that is tried first.
    let in_order = ["n", "m"].into_iter().zip(&lists);
    let lengths = in_order.chain(["n", "m", "N"].into_iter().cartesian_product(&lists));
    definitions.extend(lengths.map(|(name, list)| Definition::length(&list.path, name, false)));
    for definition in definitions {
        add_if_useful(definition, spec);
    }
    for definition in short_names(spec) {
        add_if_useful(definition, spec);
    }
    add_lengths_that_are_parameters(sentences, spec);
}

/// Each `[u, v]` in the sentence, as the row of the list before its `=`, or else of any list.
fn columns(sentence: &Text, lists: &[Parameter], spec: &Spec) -> Vec<Definition> {
    const ROW: &str = "(row=({word} ([ {any} ])*) =)? ([|'(') name={word} (, name={word})+ (]|')')";
    let mut definitions = Vec::new();
    for found in sentence.find_all(ROW) {
        let names = Vec::from_iter(found.all("name").map(|name| name.written().to_owned()));
        let of = |meaning, is_stated| Definition { meaning, names: names.clone(), is_stated };
        let stated = found.get("row").and_then(|row| spec.terms(row.written())?.pop());
        definitions.extend(stated.filter(|it| matches!(it, Expr::Value(_))).map(|it| of(it, true)));
        let rows = lists.iter().filter_map(|list| spec.format.items(&list.path));
        definitions.extend(rows.map(|row| of(Expr::Value(row), false)));
    }
    definitions
}

/// The rows and columns of "an m x n grid".
fn sides(text: &[Text], list: &Parameter, is_alone: bool, spec: &Spec) -> Option<[Definition; 2]> {
    let mut about_it = text.iter().filter(|it| is_alone || it.words().contains(&*list.name));
    let size = about_it.find_map(|it| it.find("rows=(m|n) x columns=(m|n)"))?;
    let side = |list, name| Some(Definition::length(list, size.get(name)?.written(), true));
    Some([side(&list.path, "rows")?, side(&spec.format.items(&list.path)?, "columns")?])
}

/// A formula may shorten a parameter's name, as `val` for `value`, if no line has the whole name.
fn short_names(spec: &Spec) -> Vec<Definition> {
    let lines = Vec::from_iter(spec.lines().iter().map(|line| Text::new(&line.text)));
    let parameters = parameters::all(&spec.format);
    let definition = |word: &str| {
        let meant = parameters.iter().filter(|it| it.name.starts_with(word)).exactly_one().ok()?;
        let is_used = lines.iter().flat_map(Text::words).any(|it| same_name(it, &meant.name));
        let meaning = Expr::Value(meant.path.clone());
        let definition = Definition { meaning, names: vec![word.into()], is_stated: false };
        (word.len() > 1 && !is_used).then_some(definition)
    };
    let formulas = lines.iter().filter(|line| line.has("<|≤"));
    formulas.flat_map(Text::words).filter_map(definition).collect()
}

/// A guess is added only if it defines a name that an unread line has.
fn add_if_useful(Definition { meaning, names, is_stated }: Definition, spec: &mut Spec) {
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
    let is_useful = names.iter().any(is_wanted) || is_stated && !names.iter().any(is_defined);
    if is_useful && let Some(meaning) = spec.print(&meaning) {
        // A guess may not fit the list's type, or the examples.
        _ = spec.add_line(&match &names[..] {
            [name] => format!("{meaning} == {name}"),
            columns => format!("{meaning} = [{}]", columns.join(", ")),
        });
    }
}

/// Where `n` is a parameter, only the description may say that it is also a length.
fn add_lengths_that_are_parameters(sentences: &[Text], spec: &mut Spec) {
    let Some(n) = parameters::all(&spec.format).into_iter().find(|it| it.name == "n") else {
        return;
    };
    for sentence in sentences.iter().filter(|it| it.has("of (length|size) n|(长度|大小)为n")) {
        for list in parameters::lists_in(sentence, &spec.format) {
            let fact =
                Fact::compare(Expr::Length(list), Relation::Equal, Expr::Value(n.path.clone()));
            // The sentence may speak of another of its lists, which the examples then show.
            _ = spec.add(&[fact]);
        }
    }
}
