#pragma once

#include <any>
#include <initializer_list>
#include <typeindex>
#include <unordered_map>
#include <vector>

namespace skillwright {

/// What the rule systems add to one layer: for each type, a list in the order of adding. The core
/// defines such a type where it takes additions, and goes through the list without knowing whose
/// they are.
class Registry
{
public:
    using Register = void (*)(Registry &);

    explicit Registry(std::initializer_list<Register> systems)
    {
        for (const Register system : systems)
            system(*this);
    }

    template<class Entry>
    void add(Entry entry)
    {
        std::any &list = m_lists.try_emplace(typeid(Entry), std::vector<Entry>()).first->second;
        std::any_cast<std::vector<Entry> &>(list).push_back(std::move(entry));
    }

    template<class Entry>
    const std::vector<Entry> &all() const
    {
        static const std::vector<Entry> none;
        const auto found = m_lists.find(typeid(Entry));
        return found == m_lists.end() ? none
                                      : std::any_cast<const std::vector<Entry> &>(found->second);
    }

private:
    std::unordered_map<std::type_index, std::any> m_lists;
};

} // namespace skillwright
