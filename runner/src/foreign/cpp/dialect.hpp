// What the rewritten code of dialect.rs uses.

namespace judge_driver {

// `Recursion() + [&](auto&& self, …)` stands in for `[&](this auto&& self, …)`.
struct Recursion {
    template <class Lambda> struct Recursive {
        mutable Lambda lambda;

        template <class... Arguments>
        std::invoke_result_t<Lambda&, const Recursive&, Arguments...>
        operator()(Arguments&&... arguments) const {
            return lambda(*this, std::forward<Arguments>(arguments)...);
        }
    };

    template <class Lambda> Recursive<Lambda> operator+(Lambda lambda) const { return {lambda}; }
};

// A part of a table. `lengths` has that of each dimension from here on.
template <int Depth, class T> struct Rows {
    T* cells;
    const std::size_t* lengths;

    std::size_t count(int from = 0) const {
        return from == Depth ? 1 : lengths[from] * count(from + 1);
    }

    template <class Index> decltype(auto) operator[](Index index) const {
        if (std::size_t(index) >= lengths[0]) fail("@bad_index@");
        if constexpr (Depth == 1) return cells[index];
        else return Rows<Depth - 1, T>{cells + index * count(1), lengths + 1};
    }

    // For `memset`. Any other use as a pointer must not compile, since it would count in cells.
    operator void*() const { return cells; }
};

// `Table<2, int> f(m, n)` stands in for `int f[m][n]`.
template <int Depth, class T> struct Table : Rows<Depth, T> {
    std::size_t all_lengths[Depth];

    template <class... Lengths> Table(Lengths... each) : all_lengths{std::size_t(each)...} {
        this->lengths = all_lengths;
        this->cells = new T[this->count()]();
    }
    Table(const Table&) = delete;
    ~Table() { delete[] this->cells; }
};

template <int Depth, class T> std::size_t size_of(const Rows<Depth, T>& rows) {
    return rows.count() * sizeof(T);
}

}
