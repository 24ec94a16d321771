#pragma once

#include <algorithm>
#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace skillwright {

/// A short list of named values that stays in the order in which its author wrote it.
template<class Value>
class OrderedMap
{
public:
    using Entry = std::pair<std::string, Value>;

    OrderedMap() = default;
    OrderedMap(std::initializer_list<Entry> entries)
        : m_entries(entries)
    {}

    const Value *find(std::string_view key) const
    {
        const auto found = std::ranges::find(m_entries, key, &Entry::first);
        return found == m_entries.end() ? nullptr : &found->second;
    }

    Value valueOr(std::string_view key, const Value &fallback) const
    {
        const Value *value = find(key);
        return value ? *value : fallback;
    }

    Value &operator[](std::string_view key)
    {
        const auto found = std::ranges::find(m_entries, key, &Entry::first);
        return found != m_entries.end() ? found->second
                                        : m_entries.emplace_back(key, Value()).second;
    }

    void erase(std::string_view key)
    {
        std::erase_if(m_entries, [&](const Entry &entry) { return entry.first == key; });
    }

    std::vector<std::string> keys() const
    {
        std::vector<std::string> result;
        result.reserve(m_entries.size());
        for (const Entry &entry : m_entries)
            result.push_back(entry.first);
        return result;
    }

    bool contains(std::string_view key) const { return find(key) != nullptr; }
    bool empty() const { return m_entries.empty(); }
    auto begin() const { return m_entries.begin(); }
    auto end() const { return m_entries.end(); }
    bool operator==(const OrderedMap &) const = default;

private:
    std::vector<Entry> m_entries;
};

} // namespace skillwright
