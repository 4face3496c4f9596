//! Verdicts, their causes and their pictures.

notation::catalogue! {
    // Why a case failed.
    likely_overflow = "The likely cause is an overflow, which the judge lets wrap: {message} at {place}";
    likely_print = "The likely cause is a print that was left in: it printed {megabytes} MiB besides its answer. Remove the prints, and try again";
    answered_by = "The expected answer is that of {oracle}";
    answered_by_peer = "The expected answer is that of {oracle}, which may be the wrong one";
    needs_earlier_calls = "It passes alone, but LeetCode runs all cases in one process, where a static or a thread_local keeps its value: reset it at the start of each call";
    replay_differs = "A second run went otherwise, so there is no dialogue to show";
    deadlock = "it waits for the interactor, which waits for it. Flush stdout after each line, and read no further than the reply: proconio's `read_value!` waits for the end of the input, and `input!` does not";
    bad_input = "bad input: {cause}";
    answer_too_long = "an answer of more than {megabytes} MiB";
    no_output_file = "it did not write {name}";
    no_answer = "it ended without returning an answer";
    setting_accepts = "{difference}. If the statement allows it, `{setting}` in problem.toml accepts this";
    other_order = "only its order differs from the stored answer, and the statement names no order. If the judge takes any, `{setting}` in problem.toml accepts this";
    one_of_several = "it differs from the stored answer, which is one of several. A checker can decide";
    one_of_several_in = "it differs from the stored answer, which is one of several. The checker that `judge new {problem} --checker` starts can decide";
    only_asked_accepts = "it differs from the stored answer, but the assistant's checker accepts it. If the problem has several right answers, set `several_answers = true` in problem.toml. If not, delete asked/checker.py";
    fails_stale_case = "it fails this case, but {why}. If the case is right, rename it to make it your own; if not, delete it";
    rejected = "the {role} rejects it: {message}";
    rejected_silently = "the {role} rejects it: (no message)";
    breaks_invariant = "the answer breaks {line}";
    pair_breaks_invariant = "these two inputs give {one} and {other}, but {line}, so one is wrong";
    has_an_answer = "it says that there is no answer, but there is one";
    has_no_answer = "there is no answer, but it does not say so";
    other_cases_have_answers = "it differs in which test cases have an answer";
    other_first_number = "its first number is {actual}, and that of the expected answer is {expected}";
    other_length = "its length is {actual}, and that of the expected answer is {expected}";
    other_items = "its items are not those of the expected answer, in any order";

    // How a program ended.
    time = "more than {milliseconds} ms of processor time";
    asleep = "asleep or blocked, and not done after {milliseconds} ms";
    memory = "more than {megabytes} MB of memory";
    allocation = "it asked for more memory than the system has";
    too_much_output = "more than {megabytes} MiB on {stream}";
    stack_overflow = "stack overflow, with a stack of up to {megabytes} MB";
    killed = "killed by {signal}";
    exit_code = "exit code {code}";
    panicked = "panicked at {place}: {message}";
    overflow = "{message}";
    out_of_bounds = "{message}";
    by_zero = "{message}";
    unwrapped_none = "{message}";
    unwritten = "{message}";
    input_ended = "{message}";
    other_type = "{message}";

    // Where two answers differ.
    text_differs = "first difference at line {line}, column {column}";
    not_json = "the output is not JSON: {error}";
    other_count = "expected {expected|# value|# values}, but the output has {actual}";
    in_answer = "answer {number}: {difference}";
    other_item = "expected {expected}, got {actual}";
    item_is_missing = "{expected} is missing";
    item_is_extra = "{actual} is extra";
    item_differs = "first difference at {path}: {what}";
    items_missing = "in any order: missing {missing}";
    items_extra = "in any order: extra {extra}";
    items_differ = "in any order: missing {missing}; extra {extra}";
    more_items = "{items} and {more} more";
    at_line = "line {line}: {text}";

    // Warnings.
    unanswered = "{problem}: {case} has no answer, so it checks only for crashes and limits";
    harmless_overflow = "{place}: {message}. The judge lets it wrap, and the answer is then right; `wrapping_*` says so in code";
    unchecked_overflow = "{place}: {message}. The judge lets it wrap, which may make the answer wrong. This answer could not be checked";
    deep_stack = "it needs more than 8 MB of stack. `judge` allows that; for `cargo run`, first run `ulimit -s hard`";
    case_renewed = "{case} has a new answer: {text}";
    case_set_aside = "{case} is set aside: `judge stress` found it, but {text}. You may delete it";
    stale_breaks = "it breaks the constraint \"{line}\"";
    stale_refused = "the validator {validator} refuses it: {said}";
    stale_may_break = "its input may break \"{line}\", which is newer";
    stale_renewed = "{oracle} now gives another answer";
    stale_oracle_gone = "its answer is that of {oracle}, which is no longer an oracle";
    stale_oracle_fails = "its answer is that of {oracle}, which now fails on this input";
    stale_disputed = "{one} and {other} give different answers to it";

    // Oracles.
    reference_named = "the reference {file}";
    asked_named = "the assistant's {file}";
    oracle = "the oracle";
    reference = "the reference";
    asked_oracle = "the assistant's oracle";

    // Labels of the evidence, in at most nine columns.
    input = "input";
    read_as = "read as";
    answer = "answer";
    expected = "expected";
    actual = "actual";
    output = "output";
    dialogue = "dialogue";
    stdout = "stdout";
    stderr = "stderr";
    prints_at = "prints at";
    error = "error";

    // A failure in full.
    bytes_in_all = "… {count} bytes in all";
    nothing = "(nothing)";
    end = "(end)";
    does_not_compile = "it does not compile";
    save_as_utf8 = "Save the file as UTF-8";
    type_ascii = "The code has a full-width sign. Type the ASCII one in its place";
    prints_are_ignored = "what it prints is shown, and never compared";
    also_differs = "{name} also differs on {cases}";
    also_fails = "{name} also fails {cases}";
    usage = "time {time}, memory {memory}";
    repeat_with = "repeat with";
    trace_with = "see its search with";

    // The table of verdicts.
    problem = "problem";
    approach = "approach";
    verdict = "verdict";
    accepted = "AC";
    max_time = "max time";
    max_memory = "max memory";
    total = "{passed} passed, {failed} failed";
    total_with_unsure = "{passed} passed, {failed} failed, {unsure} unsure";
    subtask = "subtask {id}: {points}";
    score = "{name} {approach}: score {total}";
    score_by_subtask = "{name} {approach}: score {total} ({subtasks})";
    not_judged = "✗ not judged";
    not_as_declared = "✗ no {declared}";
    as_declared = "✓ {declared} as expected";
    unmet_declaration = "problem.toml expects {declared}, but no case gave it";
    more_errors = "and {more} more for this problem";
    nothing_confirmed = "nothing was confirmed: no answer is known to be right or wrong";

    // Pictures.
    no_rows = "(no rows here)";
    part_of_board = "rows {rows} and columns {across} of {height}×{breadth}, counted from {first}";
    call = "call";
    panics = "panics";
    part_of_calls = "calls {first}-{last} of {total}, counted from 0";
    member_of = "{title}[{index}] of {total}";
    answer_on = "answer, on {name}";
    expected_on = "expected, on {name}";
    missing = "missing";
    extra = "extra";
    no_such_cell = "the actual answer has {cell}, which is no cell of the grid";
    part_of_list = "{title}, items {first}-{last} of {total}";
    empty = "(empty)";
    directed = "{name}, directed";
    undirected = "{name}, undirected";
    as_children = "{name}, as each node's children";
    by_node = "{name}, by node";
    by_first_node = "{name}, by first node";
    part_of_tree = "{shown} of {total} nodes";
    part_of_subtree = "{shown} of {total} nodes, from depth {depth}";
}
