//! Oracles, validators, generators and `ask`.

notation::catalogue! {
    // Oracles that are set aside. `name` is that of a program, such as "the oracle brute".
    how_to_add = "give a right solution in Python, C++ or Java to `judge new {problem} --oracle`, or write one with `judge new {problem} --approach brute`";
    generator_replaced = "{error}\nThe inputs are made from the constraints instead";
    the_oracle = "the oracle {name}";
    references = "the references: {error}";
    no_reference_passes = "no reference passes the samples. Tried: {files}";
    does_not_compile = "{name} does not compile";
    unsteady = "{name} does not give the same answer twice to the input {input}";
    and = " and ";
    outvoted = "{name} is outvoted. To the input {input} it answers {answer}, against {theirs} from {winners}";
    cannot_be_compared = "{name} cannot be used: the problem is interactive, or is a class with several right answers and no checker";
    silent = "{name} has answered no generated input";
    fails_sample = "{name} is {verdict} on {case}: {reason}";

    // Why a program in any language cannot be used. `what` is a thing, and `remedy` a sentence.
    lacks = "{name} needs {what}: {remedy}";
    compiler_says = "{name} does not compile:";
    may_be_too_new = "{name} does not compile here. This machine has {installed}, and the judge has {judges}. If the judge takes this code, {remedy}";
    unreadable = "{name} cannot be read: {why}";
    unsupported = "{name} cannot be given {what}";
    oracle_unconfined = "{name} is not run, since this system cannot confine a stranger's code ({why}). Once you have read the file, `judge new --oracle FILE` makes it the problem's own oracle";
    cannot_be_run = "{name} cannot be run: {error}";
    it = "it";
    hidden_api = "a hidden API";
    unknown_types = "the first approach does not parse, so its types are unknown";
    unknown_language = "its language is unknown";
    the_type = "the type {kind}";
    compiling = "compiling the oracle";
    cannot_keep = "cannot keep the compiled oracle";
    compiler_stopped = "the compiler was stopped";
    needs_network = "the first use of a crate needs a network. {error}";
    unbuilt_libraries = "libraries that cargo cannot build";
    working_build = "a build that works";
    atcoder_library = "AtCoder's library";
    get_atcoder_library = "get it from https://github.com/atcoder/ac-library, and put its folder `atcoder` in /usr/local/include, or in a folder that CXX names: CXX='c++ -I/my/headers'";
    the_header = "the header {header}";
    get_header = "put it beside the file, or in /usr/local/include, or in a folder that CXX names: CXX='c++ -I/my/headers'";
    get_cpp_on_windows = "install MinGW-w64's g++, for example with MSYS2, and put it in PATH or name it in CXX";
    get_cpp = "install g++ (`sudo apt install g++`, or `xcode-select --install` on macOS), or name one in CXX";
    cpp_compiler = "a C++ compiler";
    part_of_cpp_23 = "{name} {major}, with only a part of C++23";
    newer_cpp = "install a newer compiler, and name it in CXX";
    get_jdk_on_windows = "install one, for example from adoptium.net, or name its folder in JAVA_HOME";
    get_jdk = "install one (`sudo apt install default-jdk`, or `brew install openjdk` on macOS), or name its folder in JAVA_HOME";
    jdk = "a JDK";
    newer_jdk = "install a newer JDK, and name its folder in JAVA_HOME";
    newer_python_on_windows = "install a newer Python, and put its python first in PATH";
    newer_python = "install a newer Python, and put its python3 first in PATH";
    get_python_on_windows = "install it from python.org";
    get_python = "install it, for example with `sudo apt install python3` or `brew install python`";
    python = "python3, version 3.8 or later";
    python_version = "Python {version} for {name} (this machine has 3.{installed})";
    get_pypy = "install it, and put its python3 first in PATH";
    python_package = "the Python package {package}";
    get_package = "install it, for example with `{python} -m pip install {package}`";

    // Asking the oracle for one answer.
    no_fitting_answer = "it gives no answer that fits the problem";
    fails_on_input = "it fails on this input";

    // The folder of references.
    folder_moved = "{error}. If the folder has moved, run `judge references DIR` again. `judge references --off` forgets it";
    odd_folder_name = "the path {path} must be one line of UTF-8; rename the folder";
    no_folder = "there is no folder {place}";
    cannot_read_folder = "cannot read the folder {place}";
    not_a_folder = "{place} is a file, and references are kept in a folder";

    // Generators.
    from_command = "from the command";
    generator_unconfined = "{name} is not run, since this system cannot confine a stranger's code ({why}). Once you have read it, move it to {folder} to make it your own";
    the_generator = "the generator {name}";
    generator_does_not_compile = "the generator does not compile:\n{message}";
    no_shapes = "{path} must run a `harness::generator::Generator` with a size and at least one shape";
    shape_at_size = "shape \"{shape}\" at size {size}";
    too_many_inputs = "the inputs would take more than {limit} MiB; ask for fewer";
    no_input_found = "no input was found that keeps all constraints; they may contradict each other";
    no_inputs = "cannot make inputs for {name} (`judge new {name} --generator` starts a generator of your own)";
    generator_cannot_run = "the generator cannot be run";
    generator_fails = "the generator fails: {fault}\n{said}";
    same_input = "the generator gives the same input for every seed and size";
    prints_nothing = "the generator prints nothing";
    input_refused = "the problem refuses a generated input: {why}\nThe input was:\n{input}";

    // Validators.
    validator_unconfined = "the validator {file} is not run, since this system cannot confine a stranger's code ({why}). Once you have read it, `judge new --validator {file}` makes it your own";
    the_validator = "the validator {file}";
    refuses_sample = "the validator {file} refuses {name}, so it is not used:\n{said}";
    breaks_on_sample = "the validator {file} fails on {name}, so it is not used: {why}";
    python_2 = "It looks like Python 2, and it is run with Python 3. Write `print(x)` for `print x`, `input` for `raw_input`, and `range` for `xrange`";
    refused_none = "{file} checked {checked|# input|# inputs}, and refused none";
    refused_some = "{file} checked {checked|# input|# inputs}, and refused {refused|#|#}, which are not counted";
    not_all_validated = "It had no time for all that passed, and about {likely_illegal|#|#} of those are illegal too";
    needs_generator = "A generator is needed that keeps its rules: `judge new {problem} --generator` starts one";
    refuses_nearly_all = "The validator {file} refuses nearly every generated input ({refused|#|#} of {checked|#|#}). {remedy}";
    refuses_large = "The validator {file} refuses every large input, so time and memory are hardly tested. {remedy}";
    validator_broke = "The validator {file} ran out of time or memory on {count|# input|# inputs}, so it is not known whether they are legal";
    asked_validator = "That this input is legal rests on {file}, which an assistant wrote. If the statement forbids the input, mend or delete that file";

    // What `validate` finds.
    other_layout = "it does not have the layout of an input: {why}";
    breaks = "it breaks the constraint \"{line}\"";
    refused = "the validator {file} refuses it: {said}";
    unknown = "the validator {file} could not check it: {why}";
    unchecked_constraints = "the constraints, since {why}";
    unchecked_line = "the line \"{line}\" ({why})";
    unchecked_promise = "the promise \"{promise}\"";
    no_lower_bound = "no constraint limits {name} from below";
    no_upper_bound = "no constraint limits {name} from above";
    no_alphabet = "no constraint limits {name} to certain characters";
    all_legal = "legal";
    seem_legal = "legal as far as is known";
    some_illegal = "{illegal|#|#} illegal";
    cases_checked = "{inputs|# stored case|# stored cases} checked: {result}";
    inputs_checked = "{inputs|# input|# inputs} checked: {result}";

    // Asking a chat assistant. What the assistant reads is English, and is not here.
    no_page = "the problem has no statement.md, so the request has only what problem.toml knows. Save the page's text as statement.md in the problem's folder, and ask again";
    no_files = "I found no file in the reply. Each must be in a fenced code block, after a line with its name: validator.py, generator.py, oracle.py or checker.py.";
    how_to_copy = "If the reply has them, copy it with the chat's own copy button, which keeps the fences.";
    next_step = "Give the text on stdout to the assistant. Then give its reply to `judge ask {name} --reply`.";
    saved_second = "saved {path}, which passes its checks. Your own comes first";
    saved = "saved {path}, which passes its checks";
    reply_unconfined = "this system cannot confine a stranger's code ({why}), so the files were not run or checked. They are in {folder}. Read each one, and if you trust it, move it to {own}, where it runs with all your rights. Move checker.py to {data} instead, and set `checker = \"python3 checker.py\"` in problem.toml there";
    files_cannot_run = "the files cannot be run";

    // Reading the layout of an input from problem.toml, or from `input!`.
    leetcode_has_no_layout = "a LeetCode problem has a signature, and no layout";
    misfits_layout = "{sample} does not fit the layout: {cause}";
    misfits_code = "{sample} does not fit what `input!` reads in main.rs: {cause}";
    no_layout = "problem.toml has no `layout`, such as \"n; a[n]\"";
    odd_declaration = "`{code}` in `input!` is not understood";
    no_type = "a variable in `input!` has no type";
    odd_length = "the length `{tokens}` is not a formula of earlier input";
    odd_type = "inputs of the type {name} cannot be made";
    conditional = "what `input!` reads depends on a condition; only `for` over a range can be followed";
    no_input_macro = "main.rs does not read with `input!`";
    recursive_reader = "`{name}` reads input and calls itself, which cannot be followed";
    too_many_calls = "main.rs calls its reading functions too often to follow";
    odd_range = "the range `{range}` is not a formula of earlier input";
    nested_length = "a length within an inner loop depends on the counter of an outer one";
    other_reader = "main.rs also reads stdin through `{name}`, and only `input!` can be followed";
}
