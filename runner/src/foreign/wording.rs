//! Puts the user's language into the code of a driver, where `@key@` stands for a message.

use messages::say;

/// Each file's name and code.
pub fn worded<const N: usize>(files: [(&'static str, &str); N]) -> [(&'static str, String); N] {
    files.map(|(name, code)| {
        let mut pieces = code.split('@');
        let mut worded = pieces.next().unwrap_or_default().to_owned();
        while let Some(piece) = pieces.next() {
            match message(piece) {
                Some(text) => worded.extend([&text, pieces.next().unwrap_or_default()]),
                // Such as `@Override`.
                None => worded.extend(["@", piece]),
            }
        }
        (name, worded)
    })
}

fn message(key: &str) -> Option<String> {
    // The driver fills them in.
    let [name, class, value, kind, number] = ["%s"; 5];
    Some(match key {
        "no_class" => say!(drivers.no_class, name),
        "no_method" => say!(drivers.no_method, class, name),
        "no_method_for" => say!(drivers.no_method_for, class, name, number),
        "no_constructor" => say!(drivers.no_constructor, class, number),
        "no_main" => say!(drivers.no_main),
        "no_node" => say!(drivers.no_node, value),
        "line" => say!(drivers.line, number),
        "is_no" => say!(drivers.is_no, value, kind),
        "answer_is" => say!(drivers.answer_is, kind),
        "cycle" => say!(drivers.cycle),
        "tree_cycle" => say!(drivers.tree_cycle),
        "list_cycle" => say!(drivers.list_cycle),
        "bad_index" => say!(drivers.bad_index),
        "wide_number" => say!(drivers.wide_number),
        "wide_character" => say!(drivers.wide_character),
        "not_finite" => say!(drivers.not_finite),
        "threw" => say!(drivers.threw),
        "long_length" => say!(drivers.long_length),
        "no_such_node" => say!(drivers.no_such_node),
        "aborted" => say!(drivers.aborted),
        "undefined" => say!(drivers.undefined),
        "misfit" => say!(drivers.misfit, value, kind),
        "some" => say!(drivers.some, kind),
        "integer" => say!(drivers.integer, kind),
        "a_cycle" => say!(drivers.a_cycle),
        "tree" => say!(drivers.tree),
        "list" => say!(drivers.list),
        "number" => say!(drivers.number),
        "boolean" => say!(drivers.boolean),
        "string" => say!(drivers.string),
        "character" => say!(drivers.character),
        "linked_list" => say!(drivers.linked_list),
        "length" => say!(drivers.length),
        _ => return None,
    })
}
