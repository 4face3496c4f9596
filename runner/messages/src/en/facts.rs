//! The lines that are written for facts. The grammar must read each of them back.

notation::catalogue! {
    // Comparisons.
    even = "{name} is even";
    odd = "{name} is odd";
    multiple = "{name} is a multiple of {divisor}";
    for_indices = "{claim} for {conditions}";
    condition_separator = ", for ";
    given = "If {premise}, {claim}";
    or_power = " (or {power}?)";

    // Alphabets and choices.
    consists_of = "{name} consists of {members}";
    is_one_of = "{name} is {members}";
    all_of = "{others} and {last}";
    any_of = "{others} or {last}";
    run = "{first} to {last}";
    printable = "printable ASCII characters";
    lowercase = "lowercase English letters";
    uppercase = "uppercase English letters";
    digits = "digits";

    // Membership.
    is_in = "{name} is in {list}";
    is_not_in = "{name} is not in {list}";
    permutation = "{name} is a permutation of {other}";
    subsequence = "{name} is a subsequence of {other}";
    at_least_one = "{name} contains at least one {value}";
    at_least = "{name} contains at least {count} {value}";
    exactly_one = "{name} contains exactly one {value}";
    exactly = "{name} contains exactly {count} {value}";
    at_most_one = "{name} contains at most one {value}";
    at_most = "{name} contains at most {count} {value}";

    // Distinct values.
    values_distinct = "the values of {name} are distinct";
    characters_distinct = "the characters of {name} are distinct";
    rows_distinct = "the rows of {name} are distinct";
    column_distinct = "all {name} are distinct";
    pairs_distinct = "the pairs {columns} are distinct";
    tuples_distinct = "the tuples {columns} are distinct";
    at_least_values = "{name} has at least {count} distinct values";
    exactly_values = "{name} has exactly {count} distinct values";
    at_most_values = "{name} has at most {count} distinct values";

    // How often values occur.
    twice_but = "each value of {name} appears twice, except for {singles|one that appears|# that appear} once";
    thrice_but = "each value of {name} appears three times, except for {singles|one that appears|# that appear} once";
    majority = "{name} has a majority element";
    half = "one value of {name} is repeated {times} times";
    one_repeated = "each value of {name} appears only once, except for one that appears more than once";

    // The order and the form of a list.
    ascending = "{name} is sorted in ascending order";
    descending = "{name} is sorted in descending order";
    strictly_ascending = "{name} is sorted in strictly ascending order";
    strictly_descending = "{name} is sorted in strictly descending order";
    rotated = "{name} is sorted and rotated";
    mountain = "{name} is a mountain";
    palindrome = "{name} is a palindrome";
    rows_ascend = "the first value of each row of {name} is greater than the last of the previous row";
    disjoint = "the intervals of {name} are disjoint";
    symmetric = "{name} is symmetric";
    jumps = "the last index of {name} can be reached by jumps";
    one_pair = "exactly one pair of {name} adds up to {target}";
    some_pair = "at least one pair of {name} adds up to {target}";

    // Strings.
    no_leading_zeros = "{name} has no leading zeros";
    no_outer_spaces = "{name} has no leading or trailing spaces";
    single_spaces = "{name} has words separated by a single space";
    balanced = "{name} is a valid parentheses string";
    at_least_words = "{name} has at least {count} words";
    at_most_words = "{name} has at most {count} words";
    words_between = "the number of words in {name} is in the range [{low}, {high}]";
    up_to_words = "{number} is in the range [1, the number of words in {name}]";
    longest_word = "the length of each word in {name} is at most {most}";
    time = "{name} is in the format {format}";
    date = "{name} is a valid date";
    date_between = "{name} is a valid date between the years {first} and {last}";
    ipv4 = "{name} is a valid IPv4 address";
    numeral = "{name} represents an integer in the range [{low}, {high}]";

    // Trees.
    search_tree = "{name} is a binary search tree";
    complete_tree = "{name} is a complete binary tree";
    perfect_tree = "{name} is a perfect binary tree";
    full_tree = "{name} is a full binary tree";
    search_preorder = "{name} is the preorder traversal of a binary search tree";
    traversal = "{name} is a traversal of the tree";
    preorder = "{name} is the preorder of the tree whose inorder is {inorder}";
    postorder = "{name} is the postorder of the tree whose inorder is {inorder}";
    children = "{left} and {right} are the children in a binary tree, with {none} for none";
    parent = "{name} is the parent in a tree, with {none} for the root";

    // Graphs.
    the_graph = "the graph";
    graph_of = "the graph {columns}";
    tree = "{name} is a tree";
    connected = "{name} is connected";
    acyclic = "{name} is acyclic";
    simple = "{name} is simple";
    no_repeated_edges = "{name} has no repeated edges";
    none_repeated = "there are no repeated edges";
    both_ways = "if {name}[u] contains v, then {name}[v] contains u";
    path = "{name} has a path between {from} and {to}";

    // Calls.
    calls_to = "the number of calls to {method}";
    method_separator = " and ";
    called_after = "{later} is called only after {earlier} has been called at least once";
    valid_calls = "all the calls to {methods} are valid";
}
