//! Traces.

notation::catalogue! {
    // Why there is no trace.
    interactive = "an interactive problem cannot be traced";
    empty_input = "the input is empty";
    does_not_compile = "it does not compile\n{report}";
    or = " or ";
    no_candidate = "no search was recognised: it has no recursive function, and takes nothing from a queue, a stack or a heap";
    no_visit = "no search was recognised: on this input, no call or item was seen in {names}";
    print_visits = "To draw your own visits, print each with `eprintln!(\"{{r}} {{c}}\")`, or a node's number alone";

    // What is traced, and how it ended.
    calls_of = "calls of `{name}`";
    items_from = "items taken from `{name}`";
    items_of_each = "items of each `{name}`";
    printed_lines = "lines printed on stderr";
    search_at = "{what}, at {location}";
    cut_off = "the search had not ended, and was cut off after {count|# step|# steps}";
    ended_early = "the run ended early: {fault}";
    not_drawn = "not drawn: {search} ({count|# visit|# visits}). For that, add `--search {name}`";

    // The pictures.
    one_search = "search {number}, first at {place}";
    order = "order of first visits";
    reached_by = "first reached by";
    number_of_visits = "number of visits";
    node_named = "node {name}";
    of_lines = "… of {count|#|#} lines";
    node = "node";

    // Under the pictures.
    cells = "{count|# cell|# cells}";
    nodes = "{count|# node|# nodes}";
    million_visits = "{millions} million visits";
    visits = "{count|# visit|# visits}";
    totals = "{places}, {visits}";
    none_twice = "{places}, {visits}; none was visited twice";
    most_visited = "{places}, {visits}; {place} was visited {times|#|#} times";
    separate_starts = "It was started {starts} times. Each picture has the order of one search";
    joined_starts = "It was started at least {starts} times. They are drawn in one picture";
    counts_from_one = "Nodes count from 1, as on the page. Your code counts them from 0";
    turned_back = "{count|# call|# calls} returned at once, at a check";
    no_cell_twice = "No cell got past the checks twice";
    no_node_twice = "No node got past the checks twice";
    turned_back_cell = "( ) marks a cell where every call returned at once";
    turned_back_node = "( ) marks a node where every call returned at once";
    wrong_cell = "[ ] marks 1 cell where the answer is wrong: {first}";
    wrong_cells = "[ ] marks {count|#|#} cells where the answer is wrong: the first is {first}";

    // The tree of calls.
    redone = "again (×{times|#|#}), with {below|# call|# calls}";
    folded_open = "… at least {below|# call|# calls}";
    folded = "… {below|# call|# calls}";
    again = "again (×{times|#|#})";
    show_more = "… `--play` and `--json` show more";
    calls = "{count|# call|# calls}";
    first_calls = "the first {count|# call|# calls}";
    work_redone = "{all|#|#} of {among} did the work of an earlier call again; {call} was worked out {times|#|#} times.";
    memo_helps = "{text} If the result depends only on these values, a memo saves that work.";
    quick_repeats = "{again|#|#} of {among} came again, and returned with no further call";
    items = "{count|# item|# items}";
    left_out = "not shown, and not compared: {names}";

    // The player.
    all_keys = "←/→ or space: 1 step  ↑/↓: 10  PgUp/PgDn: 100  g/G: first/last  q: quit";
    short_keys = "←→ 1  ↑↓ 10  PgUp PgDn 100  g G ends  q quit";
    fewest_keys = "←→ step  q quit";
    visit_of_first = "visit {number|#|#} of the first {kept|#|#}";
    visit_of_all = "visit {number|#|#} of {kept|#|#}";
    first_visit = "{position}: {place}";
    later_visit = "{position}: {place}, visited {times|#|#} times so far";
    path = "path of {length|#|#}: ";
    none_waiting = "waiting: nothing";
    waiting = "waiting: {places}";
    is_on_path = "on the path";
    is_waiting = "waiting";
    is_now = "[ ] now";
    is_visited = "visited";
}
