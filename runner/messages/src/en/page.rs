//! What was read from a page, and what was not.

notation::catalogue! {
    // The examples of a LeetCode page.
    unusual_example = "Example {number} is not in the usual form, so check the case that was made of it.";
    skipped_example = "Skipped example {number}: {error}.";
    only_prose = "it has no `Input` and `Output`";
    in_input = "in its input, {error}";
    in_output = "in its output, {error}";
    too_many_values = "its input has more values than the function has arguments";
    no_calls = "it has no calls";
    uneven_calls = "its calls, their arguments and their results differ in number";
    unknown_method = "it calls {name}, which {class} does not have";
    unfit_arguments = "the arguments of call {number}, {name}, do not fit it";

    // The samples of a stdin page.
    no_output = "Skipped sample {number}: it has no output.";
    empty_output = "Skipped sample {number}: its output is empty.";
    unclear_heading = "In sample {number}, several lines could be the heading of its output; check the stored case.";
    answer_cut = "In sample {number}, the copy does not show where the answer ends, and the text from {line} on was taken for an explanation. Check that the stored answer has the same lines as the page's box.";
    answer_uncut = "In sample {number}, the copy does not show where the answer ends, and all of the text was taken for the answer. Check that the stored answer has the same lines as the page's box.";

    // What was guessed. These are stored as promises.
    guessed_layout = "the layout is guessed from the samples";
    guessed_length = "the page does not say how long a list is, so the samples decided";
    guessed_line = "the page does not say what a line holds, so the samples decided";
    other_kind = "a word of the samples is not of the kind that the page says";
    guessed_lines = "the page does not say how many lines there are, so the samples decided";
    guessed_repeat = "the page does not say that its lines repeat, so the samples decided";
    unsaid_end = "the page does not say that the lines go on to the end of the input";
    left_out = "the layout leaves out \"{start}\"";
    unsaid_order = "the page does not say in which order {names} come";
    unseen_query = "the layout has a query that starts with {tag}, which no sample shows";
    brackets_match = "In every sample, the brackets in {name} match.";
    single_mark = "Every sample has exactly one '{mark}'.";
}
