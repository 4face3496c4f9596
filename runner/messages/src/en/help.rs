//! `--help`, and mistakes in a command line.

notation::catalogue! {
    // The commands.
    about = "A local judge for LeetCode, Luogu and other online judges";
    no_command = "With no command, it runs `test`.";
    contests_forbid = "Contests may forbid this.";
    originals_kept = "What it replaces is kept in .before-upgrade.";
    example = "Example:";
    examples = "Examples:";
    test = "Judge every approach on every case";
    paste = "Print the text for the judge, after compiling and judging that very text";
    run = "Run a problem on any input, and show its answer, prints, time and memory";
    trace = "Draw the order in which a search visits a grid, a tree or a graph";
    new = "Create a problem from its address or its copied page, or add an approach or a tool to one";
    add = "Store cases: an example, the panel of a failed submission, or a zip of test data";
    generate = "Print inputs that keep the problem's constraints";
    stress = "Look for an input on which an approach fails; shrink and save it";
    validate = "Check that inputs are legal: the one on stdin, or the stored cases";
    ask = "Have a chat assistant write a problem's validator, generator, oracle and checker";
    settle = "Say whether the input of a finding is legal";
    references = "Name a folder of right solutions to use as oracles, or see which problems have one there";
    bench = "Time the correct approaches on each shape of input";
    show = "Draw a case, or list the problems and which of them passed";
    watch = "Judge a problem again whenever one of its files is saved";
    init = "Make an empty workspace of your own";
    init_folder = "A folder that is empty, or does not exist yet";
    upgrade = "Give the workspace this judge's harness, and convert cases that an older release stored";
    completions = "Print a shell's completion script";

    // `test`.
    test_problems = "The problems or contests to judge [default: that of the current folder, or all]";
    test_approach = "Judge only this approach";
    test_cases = "Take the cases from a zip, from DIR, or from its folders named after problems";
    test_case = "Judge only this case";
    test_verbose = "Show every case that is judged, with nothing cut";
    test_command = "Judge any program, with no workspace; split as a shell would, and run directly";
    test_pasted = "Judge each approach's paste, compiled as its judge would compile it";
    test_jobs = "How many cases run at once [default: the number of cores]";
    test_json = "Print one JSON object in place of the table";
    test_junit = "Also write a JUnit report";
    overrides = "In place of problem.toml's settings";
    time_limit = "Processor time for one case [default: 2000]";
    memory_limit = "Peak memory, stack included [default: 256]";
    output_limit = "The most that stdout or stderr may take [default: 64]";
    compare = "How outputs are compared [default: json for LeetCode, tokens for AtCoder and Codeforces, else lines]";
    float_tolerance = "The absolute or relative error that floats may have, such as 1e-6";
    ignore_case = "Let `Yes` equal `YES`";
    checker = "Decide with `COMMAND input actual expected`, where exit 0 is AC";
    interactor = "Talk to the solution with `COMMAND input output`, where exit 0 is AC";
    input_file = "The file that the program reads in place of stdin";
    output_file = "The file that the program writes in place of stdout";

    // `new` and `add`.
    new_name = "The crate's name [default: from the title's number], the problem's address, or `daily`";
    new_url = "The address, or `daily`, after a name of your own";
    new_cn = "Take the problem of the day from leetcode.cn";
    new_judge = "The problem's judge [default: leetcode, or from the URL]";
    new_approach = "Add this approach to an existing problem, or name a new LeetCode problem's first";
    new_generator = "Start the input generator of an existing problem";
    new_checker = "Start a checker in Rust, for a problem with several right answers";
    new_interactor = "Start the judge's side of an interactive problem, in Rust";
    new_oracle = "Store a right solution in Python, C++ or Java, with which `stress` compares answers [default: from stdin]";
    new_validator = "Store a program that says whether an input is legal [default: from stdin, or start one in Rust]";
    new_listen = "Receive problems from the Competitive Companion browser extension, until Ctrl-C";
    new_port = "The port to listen on";
    clipboard = "Take the text from the clipboard, and not from stdin";
    add_problem = "The problem that gets the case [default: that of the current folder]";
    add_file = "A zip of test data, or a file with the text [default: stdin]";
    add_no_answer = "The text is only an input. The case checks for crashes and limits";

    // `paste`, `run` and `trace`.
    paste_problem = "The problem to paste [default: that of the current folder]";
    paste_approach = "Paste this approach [default: the first]";
    paste_copy = "Also put the text on the clipboard";
    paste_force = "Print the text even if it fails here";
    run_problem = "The problem to run [default: that of the current folder]";
    run_approach = "Run this approach, or `oracle` for the problem's oracle [default: the first]";
    run_case = "Take the input from this stored case";
    run_save = "Store the oracle's answer with that case, which must have none";
    trace_problem = "The problem to trace [default: that of the current folder]";
    trace_case = "The stored case to run [default: the input on stdin, or else the first sample]";
    trace_approach = "Trace this approach [default: the first]";
    trace_search = "Of several searches, draw the one with this function or queue";
    trace_play = "Step through the visits in the terminal, forwards and back";
    trace_json = "Print the order of the visits and their number as JSON";

    // `generate`, `stress` and their tools.
    generate_problem = "The problem to make inputs for [default: that of the current folder]";
    generate_count = "How many inputs to make";
    generate_size = "The length of the longest list, or `max` [default: small]";
    seed = "Repeat an earlier run [default: a new seed]";
    json = "Print one JSON object";
    generate_copy = "Also put the inputs on the clipboard, for the site's test box";
    stress_problem = "The problem to test [default: that of the current folder]";
    stress_approach = "Test only this approach [default: all that are not wrong on purpose]";
    stress_command = "Test this program, in any language, in place of the approaches";
    stress_runs = "Try exactly so many inputs, however long that takes";
    stress_time = "Search for about this long [default: under 10]";
    stress_size = "The size of the largest input [default: max, which is the judge's limit]";
    stress_generator = "Take inputs from `CMD SEED SIZE`";
    stress_oracle = "Take answers from this program";
    stress_save = "Also store a finding that is in doubt";
    validate_problem = "The problem whose rules apply [default: that of the current folder]";
    validate_cases = "Check the cases in this folder [default: the input on stdin, or else the stored cases]";
    ask_problem = "The problem to ask about [default: that of the current folder]";
    ask_copy = "Also put the request on the clipboard";
    ask_reply = "Take the assistant's reply from stdin, and keep the files that pass their checks";
    ask_clipboard = "Take the reply from the clipboard, and not from stdin";
    ask_command = "Ask this program, which reads the request on stdin and prints the reply";
    settle_problem = "The problem [default: that of the current folder, or else that of the last finding]";
    settle_case = "A stored case [default: the last finding that was shown]";
    settle_legal = "The statement allows the input: store it as a case";
    settle_illegal = "The statement forbids the input: set it aside";
    references_folder = "A folder of solutions in Python, C++, Java or Rust, whose paths have the problem's number or id";
    references_off = "Forget the folder. Its files stay";

    // `bench`, `show` and `watch`.
    bench_problem = "The problem to time [default: that of the current folder]";
    bench_size = "The sizes to time, in the generator's unit [default: the judge's largest]";
    show_problem = "The problem to describe, or the contest to list [default: that of the current folder, or all]";
    show_case = "The case to draw [default: list the cases, and draw the first sample]";
    show_tag = "List only the problems that have this tag; may be repeated";
    watch_problem = "Judge this problem or contest now, and watch only it [default: that of the current folder, or all]";

    // clap's words. In English it prints its own.
    usage = "Usage:";
    commands = "Commands";
    arguments = "Arguments";
    options = "Options";
    help_command = "Print this message or the help of the given subcommand(s)";
    print_help = "Print help";
    short_help = "Print help (see more with '--help')";
    long_help = "Print help (see a summary with '-h')";
    print_version = "Print version";
    default_value = "[default: {value}]";
    possible_values = "possible values: {values}";
    try_help = "For more information, try `{command} --help`";
    did_you_mean = "Did you mean {name}?";
    unknown_command = "there is no command `{name}`";
    unknown_argument = "`{argument}` is not expected here";
    missing_value = "`{argument}` needs a value";
    invalid_value = "`{value}` is not a value for `{argument}`";
    extra_value = "`{value}` is one value too many for `{argument}`";
    repeated = "`{argument}` may be given only once";
    conflict = "`{argument}` cannot be used with {others}";
    missing_arguments = "these arguments are required: {argument}";
    not_utf8 = "an argument is not UTF-8";
    invalid_line = "the command line is not valid";
    zero = "It must not be 0";
    too_large = "It is too large";
    not_whole = "It must be a whole number that is not negative";
    not_number = "It must be a number";
    out_of_range = "{value} is not in {least}..={most}";
    not_size = "it must be a number, or `max`";
}
