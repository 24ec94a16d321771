#pragma once

#include <functional>
#include <memory>
#include <string>
#include <type_traits>
#include <utility>

namespace skillwright {

/// What the rule systems keep in a record or an event: at most one value of each type. It is copied
/// and compared with its owner, and a part that is absent equals one that is at its defaults.
class Parts
{
public:
    Parts() = default;
    Parts(const Parts &other)
        : m_first(other.m_first ? other.m_first->copy() : nullptr)
    {}
    Parts(Parts &&) noexcept = default;
    Parts &operator=(Parts other) noexcept
    {
        m_first = std::move(other.m_first);
        return *this;
    }
    ~Parts() = default;

    template<class... Each>
    static Parts of(Each... each)
    {
        Parts parts;
        ((parts.get<Each>() = std::move(each)), ...);
        return parts;
    }

    /// Null if it is absent.
    template<class Part>
    const Part *find() const
    {
        const Node *node = nodeOf(&typeTag<Part>);
        return node ? &static_cast<const NodeOf<Part> *>(node)->part : nullptr;
    }

    template<class Part>
    const Part &get() const
    {
        // The numbers of a fight have one part each, and are read for every blow.
        if (m_first && m_first->type == &typeTag<Part>) [[likely]]
            return static_cast<const NodeOf<Part> &>(*m_first).part;
        return search<Part>();
    }

    /// Adds it if it is absent. Adding another does not move it.
    template<class Part>
    Part &get()
    {
        if (const Part *part = find<Part>())
            return const_cast<Part &>(*part);
        auto node = std::make_unique<NodeOf<Part>>();
        Part &part = node->part;
        node->next = std::move(m_first);
        m_first = std::move(node);
        return part;
    }

    bool operator==(const Parts &other) const { return isAllIn(other) && other.isAllIn(*this); }

private:
    /// Its address stands for the type.
    template<class Part>
    static inline char typeTag = 0;

    template<class Part>
    [[gnu::noinline]] const Part &search() const
    {
        static const Part defaults{};
        const Part *part = find<Part>();
        return part ? *part : defaults;
    }

    struct Node
    {
        virtual ~Node() = default;
        /// With all that follow it.
        virtual std::unique_ptr<Node> copy() const = 0;
        virtual bool isAsIn(const Parts &parts) const = 0;

        const char *type = nullptr;
        std::unique_ptr<Node> next;
    };

    template<class Part>
    struct NodeOf final : Node
    {
        explicit NodeOf(Part value = {})
            : part(std::move(value))
        {
            type = &typeTag<Part>;
        }

        std::unique_ptr<Node> copy() const override
        {
            auto node = std::make_unique<NodeOf>(part);
            node->next = next ? next->copy() : nullptr;
            return node;
        }
        bool isAsIn(const Parts &parts) const override { return part == parts.get<Part>(); }

        Part part;
    };

    const Node *nodeOf(const char *type) const
    {
        const Node *node = m_first.get();
        while (node && node->type != type)
            node = node->next.get();
        return node;
    }

    bool isAllIn(const Parts &other) const
    {
        const Node *node = m_first.get();
        while (node && node->isAsIn(other))
            node = node->next.get();
        return !node;
    }

    std::unique_ptr<Node> m_first;
};

/// As std::invoke, but a pointer to a member may also be to one of a part of the owner.
template<class Owner, class Part, class Value>
auto &reach(Owner &owner, Value Part::*member)
{
    if constexpr (std::is_same_v<std::remove_const_t<Owner>, Part>)
        return owner.*member;
    else
        return owner.parts.template get<Part>().*member;
}

auto &reach(auto &owner, const auto &function)
    requires(!std::is_member_pointer_v<std::remove_cvref_t<decltype(function)>>)
{
    return function(owner);
}

/// Reaches one text of an owner, whether that is its own or a part's.
template<class Owner>
struct TextOf
{
    template<auto member>
    static constexpr TextOf at()
    {
        return {[](const Owner &owner) -> const std::string & { return reach(owner, member); },
                [](Owner &owner) -> std::string & { return reach(owner, member); }};
    }

    const std::string &operator()(const Owner &owner) const { return read(owner); }
    std::string &operator()(Owner &owner) const { return write(owner); }

    const std::string &(*read)(const Owner &);
    std::string &(*write)(Owner &);
};

} // namespace skillwright
