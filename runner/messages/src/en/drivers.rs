//! What the drivers say of a solution in Python, C++ or Java. An entry goes into a string in their
//! code, so it has no `"`, `\` or `%`, and its arguments have the same order in each language.

notation::catalogue! {
    no_class = "there is no class {name}";
    no_method = "the class {class} has no method {name}";
    no_method_for = "{class} has no method for {name} with {number} parameters";
    no_constructor = "{class} has no constructor with {number} parameters";
    no_main = "no class has a main method";
    no_node = "no node has the value {value}";
    line = "line {number}: ";
    is_no = "{value} is no {kind}";
    answer_is = "the answer is a {kind}";
    cycle = "the answer has a cycle";
    tree_cycle = "the answer's tree has a cycle";
    list_cycle = "the answer's list has a cycle";
    bad_index = "an index is out of range";
    wide_number = "a number does not fit its parameter";
    wide_character = "a character does not fit a char";
    not_finite = "the answer is not a finite number";
    threw = "it threw an exception";
    long_length = "the length is beyond the list";
    no_such_node = "no node has this value";
    aborted = "it aborted: an index may be out of range, a container empty, or an exception not caught";
    undefined = "undefined behaviour: an overflow, a division by zero, a bad index or a missing return";
    misfit = "the answer has {value} in place of {kind}";
    some = "a {kind}";
    integer = "an {kind}";
    a_cycle = "a cycle";
    tree = "a tree";
    list = "a list";
    number = "a number";
    boolean = "true or false";
    string = "a string";
    character = "a character";
    linked_list = "a linked list";
    length = "a length of the list";
}
