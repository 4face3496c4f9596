//! Starting and confining programs.

notation::catalogue! {
    // The console.
    titled = "{title}: {text}";
    not_found = "{cause}";
    not_permitted = "{cause}";
    cannot_print = "cannot write to stdout: {error}";
    progress = "{activity}{steps}, {seconds}s";
    judging = "judging";

    // Checkers and interactors.
    generator = "generator";
    validator = "validator";
    checker = "checker";
    interactor = "interactor";
    asked_checker_not_run = "{name} is not run, since this system cannot confine it ({why}). Once you have read it, move it beside problem.toml, and set `checker = \"python3 checker.py\"` there";
    checker_fails_on_answer = "the checker is at fault, not the solution: it fails on the stored answer too: {said}";
    checker_at_fault = "the checker is at fault";
    one_answer_a_call = "each call must have one answer";
    no_interactor = "there is no interactor";
    no_dialogue = "there was no dialogue";
    tool_does_not_compile = "the {role} of {name} does not compile:\n{message}";
    rests_on_asked_checker = "where an output differs from the expected one, the verdict rests on the checker {file}, which an assistant wrote";
    tool_is_confined = "{file} is the {role}. It runs confined: it has no network, and none of your files";
    tool_is_free = "{file} is the {role}. It runs with all your rights, since it cannot be confined here ({why})";
    tool_at_fault = "the {role} is at fault, not the solution";

    // Starting programs.
    bad_command = "the command {command} is empty, or has an open quote";
    cannot_create_scratch = "cannot create a scratch file";
    cannot_write_scratch = "cannot write a scratch file";
    no_output_file = "there is no file for the output";
    empty_command = "empty command";
    judge_cannot_confine = "this judge cannot confine a program";
    cannot_start = "cannot start {program}";
    interrupted = "interrupted";
    cannot_start_launcher = "cannot start a launcher process";
    launcher_stopped = "the launcher process has stopped";
    fork_server_ended = "the fork server has ended";
    no_fork_server = "the program is no fork server";
    broken_message = "a message is broken";
    no_thread = "it has no thread";
    windows_cannot_confine = "Windows cannot confine a program";

    // What ends a program.
    signal = "{name} (signal {number})";
    a_signal = "a signal";
    status = "{name} (status {status})";
    crash = "a crash";
    access_violation = "an access violation";
    stack_overflow = "a stack overflow";
    abort = "an abort";
    division_by_zero = "a division by zero";
    integer_overflow = "an integer overflow";
    illegal_instruction = "an illegal instruction";
    corrupted_heap = "a corrupted heap";
    breakpoint = "a breakpoint";
    bad_dll = "a missing or wrong DLL";
    ended_by_judge = "the judge";
    cpp_exception = "an uncaught C++ exception";

    // Why a program cannot be confined.
    needs_linux = "that needs Linux, on x86-64 or ARM64";
    shell_does_not_start = "a confined shell does not start";
    shell_fails = "a confined shell ends with {status}";
    no_filter = "cannot build a seccomp filter";
    no_landlock = "Landlock is missing or switched off; Linux has it since 5.13";
}
