#pragma once

#include <algorithm>
#include <any>
#include <initializer_list>
#include <typeindex>
#include <unordered_map>
#include <vector>

namespace skillwright {

/// The one object of a class that has no state.
template<class Implementation>
const Implementation &theOne()
{
    static const Implementation one{};
    return one;
}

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

    /// Adds a pointer to the one object of a class that implements the interface.
    template<class Interface, class Implementation>
    void implement()
    {
        add<const Interface *>(&theOne<Implementation>());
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

/// What the rule systems add to the engine. It never changes once it is made.
const Registry &ruleSystems();

template<class Interface>
const std::vector<const Interface *> &implementationsOf()
{
    static const std::vector<const Interface *> &found = ruleSystems().all<const Interface *>();
    return found;
}

/// Names one of a list of constants that the rule systems can add to, as a value of an enum would.
template<class Spec>
class Ref
{
public:
    /// The first of them.
    Ref()
        : m_spec(Spec::all().front())
    {}
    constexpr Ref(const Spec &spec)
        : m_spec(&spec)
    {}

    static Ref at(int position) { return *Spec::all().at(position); }
    int position() const
    {
        return static_cast<int>(std::ranges::find(Spec::all(), m_spec) - Spec::all().begin());
    }

    constexpr const Spec *operator->() const { return m_spec; }
    friend constexpr auto operator<=>(Ref, Ref) = default;

private:
    const Spec *m_spec;
};

/// The core's constants, and then those that are registered.
template<class Spec>
std::vector<const Spec *> withRegistered(std::vector<const Spec *> specs)
{
    std::ranges::copy(ruleSystems().all<const Spec *>(), std::back_inserter(specs));
    return specs;
}

} // namespace skillwright
