// Wraps GCC's header for `vector<bool>`, which checks its index only since version 15.
#pragma once
#include_next <bits/stl_bvector.h>

#if _GLIBCXX_RELEASE < 15 && defined(_GLIBCXX_ASSERTIONS) && !defined(_GLIBCXX_DEBUG)
namespace std {
template <> inline vector<bool>::reference vector<bool>::operator[](size_type __n) {
    if (__n >= size()) __builtin_abort();
    return begin()[__n];
}

template <> inline vector<bool>::const_reference vector<bool>::operator[](size_type __n) const {
    if (__n >= size()) __builtin_abort();
    return begin()[__n];
}
}
#endif
