//! The search for failures: its findings and doubts.

notation::catalogue! {
    // While a search runs.
    trying = "trying inputs";
    guiding = "changing the inputs that cost most";
    shrinking = "making the input smaller";
    heading_with_oracle = "{problem}: {approaches} against {oracle}, seed {seed}";
    heading = "{problem}: {approaches}, seed {seed}";
    passed_over = "{unused} is not used, since {used} comes first";
    set_aside = "set aside:";
    keeps_state = "{oracle} keeps something from one call to the next, such as a static or a global. It now gets a process for each input, which is slower";
    an_overflow = "an overflow";
    finds_at = "{fault} in {approach} at {sizes}";
    finds = "{fault} in {approach}";
    goes_on = "It is in doubt, so the search goes on";
    found = "found:";
    not_checked = "not checked on generated inputs: {why}";

    // A finding.
    doubt = "doubt: {text}";
    asked_generator = "This rests on {path}, which an assistant wrote";
    oracle_may_be_wrong = "An editorial can be wrong too. If this one is, delete the oracle's file and add another: the case then gets its answer";
    too_slow_at = "too slow at {sizes}: {reason}";
    too_slow = "too slow: {reason}";
    endless_loop = "On so small an input, a loop never ends, or counts through a large number";
    exponential_at = "Its time grows exponentially, or nearly so: {seconds} s at {sizes}";
    exponential = "Its time grows exponentially, or nearly so: {seconds} s";
    linear = "Its time grows in step with {size}, so this input needs about {time}";
    power_1_5 = "Its time grows as the power 1.5 of {size}, so this input needs about {time}";
    square = "Its time grows as the square of {size}, so this input needs about {time}";
    cube = "Its time grows as the cube of {size}, so this input needs about {time}";
    power_4 = "Its time grows as the power 4 of {size}, so this input needs about {time}";
    days = "{count} days";
    hours = "{count} hours";
    minutes = "{count} minutes";
    seconds = "{count} s";
    size = "size";

    // Doubts.
    may_wrap = "the judge lets an overflow wrap, which does no harm if the answer is still right";
    seen_once = "it failed once, and passed when it was run again. Its answer may depend on chance, such as the order of a HashMap";
    peer = "{peer} is not the oracle; name it so in problem.toml if you trust it";
    not_repeated = "the oracle was too slow to give its answer a second time";
    disputed = "{other} gives another answer than the oracle, so one of them is wrong, or the input is illegal";
    like_illegal = "it fails in the same way on {case}, which you have called illegal. This input may break the same rule";
    may_be_free = "several answers are right, and this may be one. But on the samples and on most inputs, it agrees with the oracle in this. If all right answers must, add \"{feature}\" to `shared` in problem.toml";
    untrue_invariant = "the invariant may be untrue. If it is, remove it from problem.toml";
    may_break_line = "the input may break \"{quoted}\" ({why})";
    may_break_promise = "the input may break the promise \"{quoted}\"";
    below_samples = "no constraint limits {name} from below, and here it is smaller than in the samples";
    beyond_samples = "no constraint limits {name} from above, and here it goes beyond the samples";
    new_character = "no constraint limits {name} to certain characters, and here it has one that no sample has";
    unlike_samples = "in every sample {text}, but not here. That is seldom chance, so it may be a rule";
    generator_breaks = "the generator's input breaks \"{quoted}\"";
    generator_unchecked = "no constraint and no validator has checked the generator's input";
    generator_layout = "the generator's input is not laid out like the samples";

    // What a search without a finding has checked.
    none_legal = "nothing was tested, since no input was legal";
    no_failure = "no failure on {count|# input|# inputs}";
    no_failure_with_repeats = "no failure on {count|# input|# inputs} ({distinct|#|#} different)";
    no_finding = "no finding on {count|# input|# inputs}";
    no_finding_with_repeats = "no finding on {count|# input|# inputs} ({distinct|#|#} different)";
    share_nothing = "Answers were not compared, since several are right, and they seem to share nothing";
    compared_in_part = "Since several are right, answers to {count|# input|# inputs} were compared with {oracle} only in: {features}";
    write_checker = "To check them fully, write the checker that `judge new {problem} --checker` starts";
    compared_on_some = "Answers were compared on the {count|# input|# inputs} that {oracle} could answer";
    oracle_silent = "Answers were not compared, since {oracle} answered no input";
    needs_checker = "Answers were not compared, since several are right; for that, write the checker that `judge new {problem} --checker` starts";
    oracle_set_aside = "Answers were not compared, since the oracle was set aside";
    needs_oracle = "Answers were not compared; for that, {how}";
    checked_limits = "checked: crashes, overflow, time and memory";
    checked_all = "checked: answers, crashes, overflow, time and memory";
    up_to = "{claim}, up to {sizes}";
    invariant_holds = "no answer breaks the invariant \"{line}\"";
    unread = "unread: {line}";

    // What a search has left out.
    cut_short = "The search was cut short by the clock, since a program is very slow. The same seed may try other inputs next time. To search for longer, use `judge stress --time SECONDS`";
    invariant_dismissed = "\"{line}\" fails on a sample and on most inputs, so it is probably untrue. If it is true, the solution is wrong";
    doubt_separator = ", and ";
    likely_illegal = "{approach} is {verdict} on many inputs, such as {input}. They are not counted, since {doubts}. If that input is legal, the solution is wrong";
    ignored = "Failures on {count|# input|# inputs} are not counted, since they are probably illegal: you have said so, right programs fail or disagree there, or a number does not fit that the statement says will fit";
    size_limited = "the constraints allow a size of {allowed|#|#}, but at most {made|#|#} items are made";
    layout_set_aside = "{why}\nThe layout is set aside, and what `input!` reads is used";
    nearest_form = "the nearest known form of \"{line}\" is \"{form}\"";
    unread_invariant = "the invariant \"{line}\" is unread ({why})";

    // Why there is no search.
    nothing_tested = "nothing was tested: no valid input was found. The constraints may contradict each other";
    interactive = "only its interactor knows the layout of an input";
    no_constraints = "problem.toml has no `constraints`, such as [\"1 <= n <= 10^5\"]";
    only_oracle = "{name} is the oracle, and there is nothing else to test";
    void_answers = "the oracle's answers are void";

    // Settling a doubt.
    question = "Does the statement allow this input? Answer with one of these:";
    tell_a_rule = "Other inputs may break the same rule. To keep them all out, add a constraint to problem.toml, or write the validator that `judge new {problem} --validator` starts";
    legal = "legal: {input}";
    legal_is_saved = "It is saved as {file}, and `judge test {problem}` judges it";
    illegal = "illegal: {input}";
    illegal_is_set_aside = "It is set aside as {file}. To undo that, run `judge settle {problem} {name} --legal`";
    sample_is_legal = "this is the input of {name}, which is from the problem's page. It is legal, and cannot be settled";
    none_shown = "no finding of {name} has been shown. Run `judge stress {name}`, or name a case";
    samples_changed = "the samples of {name} have changed since its last finding. Run `judge stress {name}` again";
    finding_changed = "the last finding was {stored}, which has been changed or removed. Run `judge stress {name}` again, or name a case";
    finding_unreadable = "the last finding cannot be read. Run `judge stress` again";
    in_the_way = "{file} is in the way. Give it another name";
    cannot_rename = "cannot rename the files of {case}";

    // The table of `bench`.
    shape = "shape";
    approach = "approach";
    median = "median";
    spread = "spread";
    ratio = "ratio";
    no_valid_input = "(no valid input)";
    bench_legend = "spread: half the interquartile range; ratio: time over the first approach's";

    // How a problem did when it was last judged.
    not_judged = "not judged yet";
    passed = "passed";
    passed_old_code = "the code has changed since it passed";
    passed_old_data = "the cases or settings have changed since it passed";
    unsure = "had an UNSURE answer";
    unsure_old_code = "the code has changed since it had an UNSURE answer";
    unsure_old_data = "the cases or settings have changed since it had an UNSURE answer";
    failed = "failed with {verdict}";
    failed_old_code = "the code has changed since it failed with {verdict}";
    failed_old_data = "the cases or settings have changed since it failed with {verdict}";
    unmet = "failed to give a verdict in `expect`";
    unmet_old_code = "the code has changed since it failed to give a verdict in `expect`";
    unmet_old_data = "the cases or settings have changed since it failed to give a verdict in `expect`";
    error = "could not be judged";
    error_old_code = "the code has changed since it could not be judged";
    error_old_data = "the cases or settings have changed since it could not be judged";
}
