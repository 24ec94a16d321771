#pragma once

#include <algorithm>

namespace skillwright {

template<class List, class Value>
bool contains(const List &list, const Value &value)
{
    return std::find(list.begin(), list.end(), value) != list.end();
}

template<class List, class Value>
void appendOnce(List &list, const Value &value)
{
    if (!contains(list, value))
        list.push_back(value);
}

template<class List, class More>
void appendAll(List &list, const More &more)
{
    list.insert(list.end(), more.begin(), more.end());
}

/// A list's length as an int, which is how the engine and Qt both count.
template<class List>
int countOf(const List &list)
{
    return static_cast<int>(list.size());
}

} // namespace skillwright
