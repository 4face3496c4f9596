//! Workspaces, settings and cases.

notation::catalogue! {
    // Cases.
    not_a_file = "it is not a file";
    not_utf8 = "it is not UTF-8 text; save it as UTF-8";
    no_answer = "this is no answer: {cause}";
    answer_is_missing = "{input} has no answer: add {name}.out or {name}.ans";
    cannot_write_in = "cannot write in {folder}";
    cannot_store = "cannot store {path}";
    unanswered_file = "This case has no answer. It checks only for crashes and limits.";
    none_stored = "no cases in {folder}: add one with `{add}`";
    none_stored_but = "no cases in {folder} (skipped: {skipped}): add one with `{add}`";
    stored_encoding = "{path}: {cause}, or run `judge upgrade`";
    old_case_not_utf8 = "{path} is not UTF-8";
    old_case_is_pasted = "{path} has a heading or look-alike characters, as pasted text has";
    convert_old_case = "Run `judge upgrade` to convert it. If it is the judge's own data, set `format = {format}` in problem.toml instead";

    // Test data.
    no_folder = "no cases in {folder}, which does not exist: a case is NAME.in with NAME.out or NAME.ans";
    no_cases = "no cases in {folder}: a case is NAME.in with NAME.out or NAME.ans";
    no_cases_but = "no cases in {folder} (skipped: {skipped}): a case is NAME.in with NAME.out or NAME.ans";
    unread_files = "not judged in {place}: {names}. Rename them or move them away: a case is NAME.in with NAME.out or NAME.ans, and no two have one name";
    misplaced_files = "not used in {place}: {names}. Such a file has to be directly in {folder}";
    skipped_files = "skipped in {place}, as backups, archives or halves of cases: {names}";
    unclaimed_files = "not judged in {folder}, since they are not in a folder that is named after a problem: {names}";
    linked_library = "{file} has code, so Luogu links it with a solution in C++ and calls that solution's functions. Such a problem cannot be judged here";
    two_versions = "{first} and {second} are both there, and differ. Keep only one";
    settings_in_zip = "ignored: {names}. Settings can start commands, so they are never taken from a zip. Give those that you want as flags, or in your own {config_file}";
    needs_full_judge = "this data needs the full judge: run `cargo judge test`";
    runs_command = "{file} runs the command `{command}`";
    no_problem_folder = "no folder in {folder} is named after a problem; say which problem the cases are for";

    // The workspace and its problems.
    no_problems = "there are no problems to judge; add one with `judge new`";
    is_a_contest = "{contest} is a contest; name one of {names}";
    name_a_problem = "name a problem, or run this in its folder";
    unknown_name = "there is no {kind} {name}; did you mean {nearest}?";
    none_at_all = "there is no {kind} {name}, nor any other";
    problem = "problem";
    approach = "approach";
    case = "case";
    search = "search";
    old_harness = "the harness in runner/ is too old for this judge, or is not whole. Run `judge upgrade`";
    no_current_folder = "cannot read the current folder";
    no_workspace = "no workspace here: neither this folder nor one above has Cargo.toml and problems/. `judge init DIR` makes one. To judge any program, use `judge test --command PROGRAM --cases DIR`";
    cannot_fit_members = "cannot fit the members in {path} to the workspace's path";
    escaped_members = "# Cargo misreads the brackets in this path, so `judge` escapes them in `members`.\n";
    local_settings = "Settings of this machine only.";
    no_prelude = "{path} lacks the prelude, which defines what LeetCode would. Put these lines above its code:\n#[cfg(feature = \"local\")]\nharness::prelude!();\n";
    bad_signature = "{line} is not a signature such as `fn f(n: i32) -> bool`";
    changed_signature = "LeetCode calls {function} as {wanted_type}, but {approach} has {own_type}. If the starter code does too, correct `signature` in problem.toml";
    unregistered = "{file} is not registered, so it was not judged. Register it with `judge new {problem} --approach {name}`";
    unknown_oracle = "`{kind}` is no kind of oracle";

    // problem.toml. The TOML parser speaks only English, so Chinese says first what it is about.
    bad_toml = "{cause}";
    bad_setting = "{cause}";
    full_width_sign = "`{sign}` is a full-width sign; type `{ascii}` in its place";
    not_a_whole_number = "{key} must be a whole number, with no unit";
    leetcode_has_no_files = "a LeetCode problem uses no files";
    unknown_key = "unknown field `{key}`, expected one of {known}";
    unknown_value = "unknown variant `{name}`, expected one of {known}";
    unknown_judge = "unknown judge `{name}`, expected one of {known}";
    unknown_format = "format must be 1 or {latest}; a later one needs a newer judge";
    zero_limit = "{key} must be at least 1";
    bad_tolerance = "float_tolerance must be a number that is not negative";
    huge_tolerance = "float_tolerance is {tolerance}, which accepts almost any number. It must be less than 1, as in 1e-6";
    huge_memory = "memory_limit_mb is {megabytes}, which is more than any judge gives. It counts MB: 262144 KB is 256";
    file_has_folder = "{key} must be a file's name, with no folder";
    file_with_interactor = "{key} cannot be used with an interactor";
    unknown_feature = "shared has {name}, which is none of these: {known}";
    same_files = "output_file must differ from input_file";
    expects_no_failure = "expect.{approach} must be WA, TLE, MLE, OLE or RE";
    oracle_must_fail = "{approach} cannot be both the oracle and expected to fail";

    // Ways to compare.
    by_lines = "Luogu's rule: only line-end spaces, CR and final newlines are ignored";
    by_tokens = "The same words, whatever separates them";
    by_json = "The same JSON values";
    unordered = "The top-level list as a multiset";
    unordered_inner = "The top-level list in order, and the lists within it as multisets";
    unordered_deep = "Every list as a multiset";
}
