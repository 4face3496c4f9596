//! Constraints and layouts: why one is unread or broken.

notation::catalogue! {
    // Why a line is unread.
    not_understood = "not understood";
    contradicted = "an example contradicts it";
    may_be_power = "copying may have lost a power; in problem.toml, keep only the number that the page shows";
    invariants_need_function = "only a LeetCode function has invariants";
    too_many_invariants = "there are too many invariants";

    // What is wrong with a layout.
    layout_too_long = "the layout is longer than {most} characters";
    layout_empty = "the layout is empty";
    at_end = "at the end of the layout: {cause}";
    at_character = "at character {column} of the layout, {rest}: {cause}";
    sign_missing = "`{sign}` is missing";
    bar_outside_group = "`|` belongs in a group, as in `(1 x | 2 y)[q]`";
    never_opened = "this `)` has no `(`";
    brackets_too_deep = "brackets are nested too deep";
    after_the_end = "nothing can follow `[..]`, which takes all of the input";
    name_needed = "a name, `(` or `;` must come here";
    unknown_type = "the types are `int`, `str`, `char` and `real`";
    query_needs_tag = "each kind of query starts with a number or a quoted word";
    query_needs_one_tag = "each kind of query starts with a number or one quoted word";
    tag_repeated = "two kinds of query start with this";
    group_empty = "the group is empty";
    group_needs_count = "a group needs a count, as in `(u v)[m]`";
    inner_list_to_end = "only the outermost list can go to the end of the input";
    closed_list_of_lists = "a list with closing words cannot have lists as items";
    closing_words_unfit = "an item must start with one variable for each closing word";
    closing_words_missing = "the closing words are missing, as in `(a b)[until 0 0]`";
    never_closed = "a closing bracket is missing";
    length_too_large = "this length is too large";
    length_unknown_name = "a length is made of numbers, and of integers that come earlier";
    length_too_long = "this length is too long a formula";
    lists_too_deep = "the input's lists are nested too deep";
    length_not_formula = "a length is not a formula of earlier numbers";

    // Why a text does not fit a layout.
    goes_on = "it goes on after all is read, with {word}";
    ends_early = "it ends before `{name}` is read";
    ends_in_queries = "it ends before all queries are read";
    needs_character = "it has {word} where `{name}` needs one character";
    needs_number = "it has {word} where `{name}` needs a number";
    needs_integer = "it has {word} where `{name}` needs an integer";
    needs_length = "it has {word} where `{name}` needs a length";
    unknown_query = "no kind of query starts with {word}";
    input_too_large = "it is too large";
    impossible_length = "a length at `{name}` is impossible";
    other_arguments = "it does not have the signature's arguments";

    // Why no input can be made.
    unknown_kind = "inputs of the type {kind} cannot be made";
    contradiction = "the constraints contradict each other: no input keeps them all";
    too_many_items = "{name} would need {count} items, and at most {most} can be made";
    size_not_allowed = "the constraints allow no size above {most}";
    number_of_rows = "the number of `rows`";

    // What every example is like, though no line says so.
    search_tree = "{name} is a search tree";
    ascending = "{name} is in ascending order";
    descending = "{name} is in descending order";
    pairs_but_one = "{name} has all values but one twice";
    brackets_match = "{name} has brackets that match";
    columns_ascend = "{name} has its columns in ascending order";
    symmetric = "{name} is symmetric";
    one_length = "{name} has lists of one length";
    first_column_smaller = "{name} has two columns of which the first is never the larger";
    no_loops = "{name} has no edge from a node to itself";
    no_edge_twice = "{name} has no edge twice";
    no_parallel_edges = "{name} joins no two nodes twice";
    permutation = "{name} is a permutation";
}
