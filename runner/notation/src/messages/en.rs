//! English.

pub mod input {
    crate::catalogue! {
        // Encodings.
        not_utf8 = "line {line}: the text is not UTF-8; save it as UTF-8";
        zero_bytes = "the text has zero bytes, as UTF-16 without a byte-order mark has; save it as UTF-8";
        broken_units = "the text starts as UTF-{bits} but is broken or cut short";

        // What was expected, and what was found.
        at_place = "line {line}, column {column}: {cause}";
        expected = "expected {wanted}, found {found}";
        expected_more = "expected {wanted}, found the end of the input";
        comma_or_closer = "',' or '{closer}'";
        a_list = "a list";
        an_integer = "an integer";
        a_number = "a number";
        a_bool = "true or false";
        a_string = "a string in quotes";
        a_node = "the value of a node";
        a_character = "one character";
        a_board = "a board";

        // Values.
        not_a_character = "{text} is not one character";
        row_or_column = "this could be one row or one column; write a board as a list of lists";
        ragged_rows = "row {number} has length {length}, but row 1 has {wanted}";
        board_goes_on = "a blank line ends the board";
        row_or_board = "this could be the next row or the next board; remove the blank line above, or write the boards as lists";
        not_a_row = "expected a row of cells, found {found}";
        open_list = "the list that opens here is not closed";
        does_not_fit = "the number {number} does not fit {name}";
        open_string = "the string that opens here is not closed on its line";
        bad_escape = "this escape is unknown, or half of a pair";
        no_parent = "the value {value} has no parent in the tree";
        several_nodes = "more than one node has the value {wanted}";
        no_node = "no node has the value {wanted}";
        too_deep = "it is nested more than {max_depth} deep";

        // Arguments and calls.
        argument_missing = "argument {number} ({name}) is missing";
        argument_twice = "{name} comes twice, and argument {wanted} is missing";
        unknown_argument = "unknown argument {name}";
        after_arguments = "{text} is left over after the last argument";
        in_this_case = "in this case, {cause}";
        first_call = "the first call must be {class}";
        more_lists = "there are {calls} calls, but more lists of arguments";
        fewer_lists = "there are {calls} calls, but fewer lists of arguments";
        unknown_method = "there is no method {name}";
        many_arguments = "call {number}, {name}, has too many arguments";
        few_arguments = "call {number}, {name}, has too few arguments";

        // A problem's own rules. `what` is in the words of their author.
        bad_cell = "the cell in row {row}, column {column} is {cell}, not one of {allowed}";
        ended_early = "the input ended early: {what} is missing";
        impossible_value = "{word} is not a possible value for {what}";
        not_a_number = "{word} is not a number, as {what} must be";
        left_over = "input is left over, starting with {word}";
    }
}

pub mod program {
    crate::catalogue! {
        // Starting a solution.
        usage = "Usage: {name} [APPROACH] < input\nApproaches: {known}";
        unknown_approach = "no approach {argument}; choose from {known}";
        cannot_answer = "cannot write the answer: {error}";
        cannot_read_input = "cannot read the input: {error}";
        input_too_large = "the input is larger than {megabytes} MiB";
        expects_arguments = "{name} expects {names}, written as in LeetCode's examples";
        expects = "{name} expects {what}";
        expects_input = "{name} expects its input, as in the statement's examples";
        ended_by = "ended by {status}";
        cannot_restart = "cannot start again with the tidied input: {error}";

        // Panics that a solution causes.
        panicked_call = "note: the panic came in call {number}";
        endless_tree = "the returned tree has a cycle, or is too large";
        impossible_length = "the solution returned the length {length} for a list of {size}";

        // Generators, checkers and interactors.
        empty_range = "there is no number in {low}..={high}";
        nothing_to_pick = "there is nothing to pick from";
        generator_usage = "the arguments are SHAPE SIZE SEED, all numbers";
        cannot_read = "cannot read {path}: {error}";
        checker_usage = "the arguments are the files: input, output, expected";
        wrong_type = "{value} has the wrong type";
        in_answer = "in the answer, {error}";
        in_input = "in the input, {error}";
        unexpected_word = "{word} is not {what}";
        ended_early = "it ended without printing {what}";

        // `cargo test`.
        no_judge = "Nothing was judged, because `judge` was not found. {remedy}";
        get_a_judge = "Install it with `cargo install --path runner` in a clone of its repository, or put the `judge` of a release archive on your PATH. If you have it elsewhere, set JUDGE_PROGRAM to its full path.";
        judge_stopped = "The judge was stopped: {status}";
        judge_cannot_run = "Nothing was judged, because {program} cannot be run: {error}.";
    }
}

pub mod api {
    crate::catalogue! {
        // Why an answer is wrong.
        wrong_answer = "it answers {answer}, where {right} is right";
        too_many_guesses = "it makes more than the {allowed} guesses that are allowed";
        never_guessed = "it never guesses the secret word, {secret}";
        too_many_calls = "it calls MountainArray.get more than {allowed_calls} times";
        outside_array = "get({index}) is outside the length {length}";
        outside_ten = "rand10 returns {number}, which is not from 1 to 10";
        not_uniform = "rand10 is not uniform: in {draws} calls, 1 to 10 came {counts} times";

        // Why an input is illegal.
        draws_range = "n must be from 1 to 10^7";
        bad_range = "bad must be from 1 to n";
        function_range = "function_id must be from 1 to 9";
        z_range = "z must be from 1 to 1000";
        pick_range = "pick must be from 1 to n";
        secret_is_no_word = "secret must be one of the words";
        no_mountain = "the array must rise strictly, and then fall strictly";
        not_nested = "s must be an integer or a list, with no spaces";
    }
}
