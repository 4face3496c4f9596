//! What the commands report.

notation::catalogue! {
    // `new`.
    created_problem = "created {name} with {count|# case|# cases}";
    how_to_add_case = "To add a case, run `{add}`.";
    solution_goes_in = "The solution goes in {file}; judge it with `{test}`.";
    created_generator = "created {file}; fit it to the statement's constraints";
    created_tool = "created {file}; it accepts nothing until you fill it in";
    registered = "registered {file}";
    listening = "listening on 127.0.0.1:{port}; click the extension's button, and stop with Ctrl-C";
    cn_needs_daily = "--cn goes with `daily`; an address names its site itself";
    not_address = "{url} is not an address; to read a page from a file, write `< {url}`";
    leetcode_needs_no_judge = "{url} is a LeetCode problem, so leave out --judge";
    approach_comes_later = "create the problem, then add --approach";
    tool_comes_later = "create the problem, then add its checker or interactor";
    interactive_needs_judge = "an interactive problem needs --judge luogu, atcoder or codeforces";
    wanted_unfetched_page = "the page, since this site's are not fetched";
    wanted_page = "the page";
    wanted_starter = "the statement and the Rust starter code";
    not_fetched = "only LeetCode, Luogu and AtCoder are fetched. Copy the page, and give it on stdin or with --clipboard";
    site_unknown = "only LeetCode, Luogu and AtCoder are fetched. Copy the page, and give it on stdin or with --clipboard, with --judge luogu, atcoder or codeforces";
    not_companion = "it is not Competitive Companion's JSON";

    // `add`.
    saved_cases = "saved {new|# case|# cases} in {folder}";
    saved_new_cases = "saved {new|# case|# cases} in {folder}; {known} already stored";
    wanted_example = "an example, or the judge's Input, Output and Expected";

    // Text from stdin, and the clipboard.
    paste_label = "paste";
    waiting_label = "waiting";
    cannot_read_text = "cannot read the text";
    text_too_large = "the text is larger than {most} MiB";
    prompt = "{wanted}, then press Enter and Ctrl-D";
    prompt_on_windows = "{wanted}, then press Enter, Ctrl-Z and Enter";
    waiting = "for text on stdin; to give none, add `< /dev/null`";
    waiting_on_windows = "for text on stdin; to give none, put `$null |` before the command";
    no_clipboard = "there is no clipboard here (tried {tools}); the text is on stdout";
    clipboard_empty = "the clipboard has no text";
    no_clipboard_text = "there is no clipboard with text here (tried {tools}); give the text on stdin";
    cannot_copy = "cannot write to the clipboard ({error}); the text is on stdout";
    cannot_paste = "cannot read the clipboard ({error}); give the text on stdin";

    // `paste`, `test` and `run`.
    not_printed = "not printed:";
    force_prints = "{objection}; --force prints it anyway";
    copied = "copied:";
    text_copied = "the text is on the clipboard";
    unsure_cases = "the answer is UNSURE on {count|# case|# cases}, so only the judge can tell if it is right";
    not_a_report = "{path} exists and is not a report of judge; name another file";
    save_needs_oracle = "--save goes with `--approach oracle`";
    has_answer = "{case} has an answer already";
    wanted_input = "an input";
    not_run = "it was not run";

    // `trace --play`.
    no_terminal = "--play needs a terminal, and stdout is not one";
    dumb_terminal = "--play needs a terminal that can move its cursor, and TERM is `dumb`";
    no_keyboard = "--play cannot read keys from {keyboard}";
    cannot_read_terminal = "cannot read the terminal";
    cannot_write_terminal = "cannot write to the terminal";
    without_play = "Without --play, the whole trace is printed as one picture";

    // Oracles and references.
    wanted_oracle = "a solution in Python, C++ or Java";
    created_oracle = "created {file}, in {language}";
    oracle_untried = "There is no case with an answer to try it on.";
    oracle_unused = "`stress` will not use it: the problem is interactive, or is a class with several right answers and no checker.";
    oracle_in_part = "It does not fail on {count|# case|# cases}. Several answers are right, so `stress`, `paste` and `watch` compare with it only in what they share, such as whether there is one, or its length.";
    oracle_passes = "It passes {count|# case|# cases}. `stress`, `paste` and `watch` now compare answers with it.";
    until_mended = "not used until it is mended:";
    no_oracle = "{problem} has no oracle that passes the samples; {advice}";
    no_answer = "no answer:";
    from = "from";
    in_doubt = "in doubt:";
    disputed = "{other} gives another answer";
    disputed_unsaved = "{other} gives another answer, so this one is not saved";
    cannot_save_answer = "cannot save the answer";
    saved_as = "saved as";
    references_found = "{found|#|#} of {all|# problem|# problems} {found|has|have} a reference there";
    a_reference = "a reference";
    references_off = "references are no longer used";
    references_were_unset = "no folder of references was set";
    references_unset = "no folder of references is set. `judge references DIR` names a folder of right solutions, which are then used as oracles";
    references_folder = "references: {folder}";
    references_missing = "none for {names}";

    // `validate`, `generate` and `stress`.
    input_empty = "the input is empty";
    input = "input";
    not_checked = "not checked: {rule}";
    no_case_in = "there is no case in {folder}";
    validating = "validating";
    started_validator = "created {file}; it is not used until you fill it in";
    created = "created {file}";
    validator_adopted = "It refuses no sample. It now decides which inputs are legal.";
    values_guessed = "Its values are guessed from the samples";
    none_accepted = "no input was found that the validator accepts";
    few_accepted = "the validator accepted only {count} of the inputs";
    seed = "seed";
    inputs_copied = "the inputs are on the clipboard";
    does_not_compile = "{problem} does not compile\n{message}";
    named_tool_unusable = "a tool that the command names could not be used; see \"set aside\" above";

    // `ask`.
    cannot_ask_interactive = "an interactive problem cannot be asked about: only its interactor knows what an input is";
    wanted_reply = "the assistant's reply";
    request_copied = "the request is on the clipboard";
    next = "next:";
    asking_again = "asking once more:";
    cannot_start = "cannot start {command}";
    command_failed = "the command {command} failed ({status})";
    kept = "ok:";
    left_out = "left out:";

    // `show`, `watch` and `bench`.
    title = "{title} ({count|# case|# cases})";
    title_with_site = "{title} ({site}, {count|# case|# cases})";
    tag = "tag";
    untitled = "untitled";
    cases = "cases: {names}";
    watching = "watching for saves; stop with Ctrl-C";
    cannot_watch = "cannot watch {folder}";
    cannot_time_interactive = "an interactive problem cannot be timed alone";
    cannot_time_uncompiled = "{problem} does not compile:\n{message}";
    timing = "timing";
    approach_on_shape = "{approach} on {shape}";
    no_time = "it reported no time: its main must call `harness::stdin!`, and return";

    // `init` and `upgrade`.
    created_workspace = "created a workspace in {place}; there, add a problem with `judge new`";
    replaced_harness = "replaced the harness in runner";
    updated_manifest = "updated Cargo.toml";
    replaced_makefile = "replaced the Makefile, because this clone's own judge needs the old harness; from now on, type `judge` in place of `cargo judge`";
    converted = "converted {file}";
    set_format = "set format = {format} in {file}";
    added_test = "added {file}, for `cargo test`";
    left_alone = "{file} was left as it is: {why}";
    unknown_encoding = "its encoding is not known. If it is text, save it as UTF-8";
    may_be_data = "its punctuation or heading may be part of the right answer. If that came from pasting, edit the file";
    no_config = "a folder without problem.toml is exact. If its cases are pasted text, write `format = 1` in a problem.toml there, and run `judge upgrade` again";
    originals = "The originals are in {folder}.";
    nothing_to_upgrade = "nothing to upgrade";
    cannot_replace_harness = "cannot replace the harness";
    cannot_upgrade = "cannot upgrade {name}";
    cannot_rewrite = "cannot rewrite {path}";
    no_workspace_table = "it has no [workspace]";
}
