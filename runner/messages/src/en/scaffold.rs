//! New problems and workspaces, and the comments of their templates.

notation::catalogue! {
    // A new problem.
    interactive = "It is interactive: write the judge's side in {file}. A case is what that reads.";
    interactive_with_samples = "It is interactive: write the judge's side in {file}. A case is what that reads, so the statement's samples are only kept to look at, as dialogue-N.txt.";
    guessed_time = "The page gives no time limit, so {time} ms is a guess. You can set time_limit_ms in problem.toml.";
    guessed_memory = "The page gives no memory limit, so {memory} MB is a guess. You can set memory_limit_mb in problem.toml.";
    guessed_limits = "The page gives no limits, so {time} ms and {memory} MB are a guess. You can set time_limit_ms and memory_limit_mb in problem.toml.";
    has_checker = "Its checker is {file}; it accepts nothing until you fill it in.";
    dialogue = "The solution reads:\n{input}\nIt prints:\n{answer}";
    no_name = "the text does not give the problem a name; add one, as in `judge new p1`";
    cannot_finish = "cannot finish {name}";

    // Names.
    invalid_approach_name = "{name} is not a valid approach name: use up to 64 of a-z, 0-9 and _, starting with a letter";
    invalid_problem_name = "{name} is not a valid problem name: use up to 64 of a-z, 0-9 and _-, starting with a letter";
    reserved_name = "the name {name} is reserved; choose another";
    name_taken = "the name {name} is taken by {owner}; give another, as in `judge new {name}b`";
    name_of_package = "the name {name} is taken by a package in Cargo.lock; choose another";

    // Adding to a problem.
    has_approach = "{problem} already has the approach {name}";
    approach_exists = "{place} exists; to register it as it is, give no text";
    not_approach = "{place} exists and is not an approach";
    no_signature_in = "cannot find the problem's signature in {file}";
    no_main = "there is no `fn main`";
    cannot_list = "cannot add {name} to the list of approaches; add it by hand";
    cannot_add = "cannot add {file}";
    needs_no_oracle = "an interactive problem needs no oracle: its interactor knows what is right";
    no_oracle_code = "there is no code; name a file, or give it on stdin or with --clipboard";
    not_oracle_language = "this is not Python, C++ or Java. A solution in Rust goes in with `judge new {name} --approach brute`";
    delete_first = "{file} exists. To replace it, delete it first";
    no_code = "there is no code";
    not_validator_language = "this is not Rust, Python, C++ or Java";
    exists = "{file} already exists";
    command_wins = "problem.toml names a command as `{role}`, which would win; remove that first";
    interactor_needs_stdin = "only a problem that reads stdin can have an interactor";
    no_signature = "cannot find the problem's signature";

    // The comments and tasks in templates. A task stands in a string of Rust.
    solve = "solve it";
    solve_for = "solve it for {values}";
    query = "do this query";
    query_for = "do this query for {values}";
    local_feature = "marks the lines that a judge never compiles";
    cargo_test_purpose = "Makes `cargo test` judge the stored cases.";
    cargo_test_remedy = "if this is not found, run `judge upgrade`";
    generator_heading = "Inputs for `judge stress` and `judge bench`.";
    generator_largest = "The size of the judge's largest input.";
    generator_promises = "What the statement promises. Other inputs are passed over, also while shrinking.";
    validator_heading = "Says whether the input on stdin is legal. To refuse it, panic.";
    validator_of_call = "The input is one call, with one argument a line, in JSON.";
    validator_of_stdin = "The input is as the solution gets it.";
    validator_not_text = "the input is not text";
    validator_promises = "A failure on an input that passes here is certain, so check every promise too.";
    validator_task = "check the statement's rules, and then remove this line";
    checker_heading = "Decides whether an answer is right. This file is never pasted.";
    checker_purpose = "Returns why the answer is wrong. A generated input may have no `expected` one.";
    checker_task = "fill in the checker";
    interactor_heading = "The judge's side of the dialogue. This file is never pasted.";
    interactor_purpose = "Returns why the solution is wrong. `input` is a case's `.in` file, which the solution never sees.";
    interactor_guess = "a guess";
    interactor_task = "fill in the interactor";

    // A new workspace.
    not_a_folder = "cannot use {place} as a folder";
    not_empty = "{place} is not empty; name a folder that is, or one that does not exist yet";
    members = "Each folder in problems/ that has a src/, and the harness.";
    exclude = "With no problem yet, cargo would look for a folder named `*`. No real one is left out.";

    // The comments of files that `init` copies. The English is as those files have it.
    rust_version = "the judges' compiler, so clippy flags newer std calls";
    crate_versions = "The versions that the judges have.";
    lints = "Signatures are the judge's choice, and grids read best with indices.";
    release_profile = "Solutions are judged with this profile. After an overflow, they are judged again with wrapping.";
    one_unit = "These are small, and build sooner in one piece.";
    bench_profile = "`judge bench` times what a judge would run.";
    windows_stack = "Windows gives a program 1 or 2 MiB of stack. With these, `cargo run` has the judge's stack.";
    line_ends = "Code has LF on every system.";
    exact_cases = "Cases are compared byte for byte.";
    make_judge = "The `judge` on your PATH, or else the one that made this workspace.";
    make_fetch = "With the judges' crates fetched once, a solution can use them offline.";
    make_empty = "There are no problems yet; `judge new --help` shows how to add one.";
    make_test = "judge every problem, or one with P=p1; ARGS=\"…\" passes flags on";
    make_paste = "print the checked text of P for its judge";
    make_stress = "look for an input on which P fails, and shrink it";
    make_watch = "judge again on every save";
    make_bench = "time the approaches of P";
    make_help = "list the targets";
}
