// What LeetCode puts before a solution, and the part of the driver that follows its types.
//
// Nodes are known by their members, since a solution may define them itself. They are never
// freed, since a solution may delete them.

#include <bits/stdc++.h>

#include "call.hpp"
#include "dialect.hpp"

namespace judge_driver {

// The numbers of shape.rs.
enum { NUMBER = 1, TEXT, TREE, LINKED, NODE, LIST = 10, UNKNOWN = -1000 };

template <class T, class = void> constexpr int node_shape = UNKNOWN;
template <class N> constexpr int node_shape<N*, std::void_t<decltype(N::left)>> = TREE;
template <class N> constexpr int node_shape<N*, std::void_t<decltype(N::next)>> = LINKED;

template <class T> constexpr int shape = std::is_arithmetic_v<T> ? NUMBER : node_shape<T>;
template <> inline constexpr int shape<char> = TEXT;
template <> inline constexpr int shape<std::string> = TEXT;
template <> inline constexpr int shape<std::string_view> = TEXT;
template <class T> constexpr int shape<std::vector<T>> = LIST + shape<T>;

template <class T> T read(const Value& value);

template <class N> N* new_node(const Value& value) {
    if (value.is_null()) return nullptr;
    N* node;
    if constexpr (std::is_default_constructible_v<N>) node = new N();
    else node = new N(0);
    node->val = read<decltype(node->val)>(value);
    if constexpr (shape<N*> == TREE) node->left = node->right = nullptr;
    else node->next = nullptr;
    return node;
}

template <class N> N* read_nodes(const std::vector<Value>& values) {
    N* first = nullptr;
    std::vector<void*> links{&first};
    for (std::size_t at = 0; at < values.size() && at < links.size(); ++at) {
        N* node = *static_cast<N**>(links[at]) = new_node<N>(values[at]);
        if (!node) continue;
        if constexpr (shape<N*> == TREE) links.push_back(&node->left), links.push_back(&node->right);
        else links.push_back(&node->next);
    }
    return first;
}

template <class T> T read(const Value& value) {
    if constexpr (shape<T> > LIST) {
        T items(value.list().size());
        for (std::size_t at = 0; at < items.size(); ++at) {
            items[at] = read<typename T::value_type>(value.items[at]);
        }
        return items;
    } else if constexpr (std::is_pointer_v<T>) {
        return read_nodes<std::remove_pointer_t<T>>(value.list());
    } else if constexpr (std::is_same_v<T, char>) {
        if (value.text.size() != 1) fail("@wide_character@");
        return value.text[0];
    } else if constexpr (shape<T> == TEXT) {
        return value.text;
    } else if constexpr (std::is_floating_point_v<T>) {
        return value.real();
    } else if constexpr (std::is_unsigned_v<T> && sizeof(T) == 8) {
        return value.natural();
    } else {
        long long number = value.integer();
        if (T(number) != number) fail("@wide_number@");
        return T(number);
    }
}

template <class N> N* find_node(N* node, long long value) {
    if (!node || node->val == value) return node;
    N* found = find_node(node->left, value);
    return found ? found : find_node(node->right, value);
}

template <class N> void write_tree(Call& call, N* root) {
    // Subtrees may be shared, so only the size tells a cycle.
    constexpr std::size_t MOST_PLACES = 1 << 22;
    std::vector<void*> places{root};
    std::size_t end = call.out.size();
    for (std::size_t at = 0; at < places.size(); ++at) {
        if (at > MOST_PLACES) fail("@tree_cycle@");
        if (N* node = static_cast<N*>(places[at])) {
            call.write_integer(node->val);
            end = call.out.size();
            places.push_back(node->left), places.push_back(node->right);
        }
        call.write_word(places[at] ? "," : "null,");
    }
    call.out.resize(end);
}

template <class N> void write_linked(Call& call, N* node) {
    N* behind = node;
    for (bool moves = false; node; moves = !moves) {
        call.write_integer(node->val);
        call.write_word(",");
        node = node->next;
        if (moves) behind = behind->next;
        if (node == behind) fail("@list_cycle@");
    }
}

template <class T> void write(Call& call, const T& value) {
    if constexpr (std::is_same_v<T, bool>) call.write_word(value ? "true" : "false");
    else if constexpr (std::is_same_v<T, char>) call.write_text(&value, 1);
    else if constexpr (shape<T> == TEXT) call.write_text(value.data(), value.size());
    else if constexpr (std::is_floating_point_v<T>) call.write_real(value);
    else if constexpr (std::is_unsigned_v<T>) call.write_natural(value);
    else if constexpr (std::is_integral_v<T>) call.write_integer(value);
    else {
        call.write_word("[");
        if constexpr (shape<T> == TREE) write_tree(call, value);
        else if constexpr (shape<T> == LINKED) write_linked(call, value);
        else for (const typename T::value_type& item : value) {
            judge_driver::write(call, item);
            call.write_word(",");
        }
        call.close_list();
    }
}

template <class T> void write_changed(Call& call, const long long* length) {
    T& value = *static_cast<T*>(call.changed);
    if constexpr (shape<T> > LIST) {
        if (length && std::size_t(*length) > value.size()) fail("@long_length@");
        if (length) value.resize(*length);
    }
    judge_driver::write(call, value);
}

// Becomes whatever the parameter is. Unlike a method's address, this also serves constructors,
// overloads and default arguments.
template <int Shape, bool MayBeAnswer> struct Argument {
    Call& call;
    std::size_t index;

    template <class Wanted, class T = std::remove_const_t<Wanted>,
              class = std::enable_if_t<shape<T> == (Shape == NODE ? TREE : Shape)>>
    operator Wanted&() const {
        T* value = new T(make<T>());
        call.own(value, [](void* value) { delete static_cast<T*>(value); });
        if constexpr (MayBeAnswer && shape<T> != NUMBER) {
            call.changed = value;
            call.write_changed = write_changed<T>;
        }
        return *value;
    }

    // Arguments are made in any order, so whichever needs the first tree builds it.
    template <class T> T root() const {
        if (!call.root) call.root = read<T>(call.argument(0));
        return static_cast<T>(call.root);
    }

    template <class T> T make() const {
        if constexpr (Shape == NODE) {
            T node = find_node(root<T>(), call.argument(index).integer());
            if (!node) fail("@no_such_node@");
            return node;
        } else if constexpr (Shape == TREE) {
            if (index == 0) return root<T>();
        }
        return read<T>(call.argument(index));
    }
};

// Members that the constructor leaves alone are zero.
template <class T> struct Object {
    void* place = std::calloc(1, sizeof(T));
    T* made = nullptr;

    ~Object() {
        if (made) made->~T();
        std::free(place);
    }
};

// Each of these four runs a method, and writes its answer.
template <class Run> void ignore(Call& call, Run run) {
    run();
    call.write_nothing();
}

template <class Run> void write_result(Call& call, Run run) {
    if constexpr (std::is_void_v<decltype(run())>) ignore(call, run);
    else judge_driver::write(call, run());
}

template <class Run> void write_value(Call& call, Run run) {
    if (auto* node = run()) call.write_integer(node->val);
    else call.write_word("null");
}

template <class Run> void keep_first(Call& call, Run run) {
    long long length = run();
    call.write_changed(call, &length);
}

}

using namespace std;
