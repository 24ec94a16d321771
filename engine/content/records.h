#pragma once

#include <memory>
#include <string>
#include <unordered_map>
#include <vector>

namespace skillwright {

/// Records of one kind, in order, found by id.
///
/// Copies share their records until one is replaced, so a snapshot of a whole project, for an
/// undo step or a worker thread, costs a few pointers.
template<class Record>
class Records
{
    using Slots = std::vector<std::shared_ptr<const Record>>;
    using Index = std::unordered_map<std::string, size_t>;

public:
    struct Iterator
    {
        typename Slots::const_iterator slot;

        const Record &operator*() const { return **slot; }
        Iterator &operator++()
        {
            ++slot;
            return *this;
        }
        bool operator==(const Iterator &) const = default;
    };

    /// Null if there is none. Good for as long as some copy holds that version of the record.
    const Record *find(const std::string &id) const
    {
        const auto found = m_index->find(id);
        return found == m_index->end() ? nullptr : (*m_slots)[found->second].get();
    }

    /// Replaces the record that has the same id, or adds this one at the end.
    void put(Record record)
    {
        auto shared = std::make_shared<const Record>(std::move(record));
        Slots &list = detached(m_slots);
        if (const auto found = m_index->find(shared->id); found != m_index->end()) {
            list[found->second] = std::move(shared);
        } else {
            detached(m_index).emplace(shared->id, list.size());
            list.push_back(std::move(shared));
        }
    }

    /// Replaces a record by what `change` makes of a copy. Does nothing if there is none.
    template<class Change>
    void update(const std::string &id, Change change)
    {
        if (const Record *found = find(id)) {
            Record copy = *found;
            change(copy);
            put(std::move(copy));
        }
    }

    void remove(const std::string &id)
    {
        Records kept;
        for (const auto &slot : *m_slots) {
            if (slot->id != id) {
                kept.m_index->emplace(slot->id, kept.m_slots->size());
                kept.m_slots->push_back(slot);
            }
        }
        *this = std::move(kept);
    }

    std::vector<std::string> ids() const
    {
        std::vector<std::string> result;
        for (const Record &record : *this)
            result.push_back(record.id);
        return result;
    }

    /// The record's name, or the id itself when the project lacks the record.
    std::string nameOf(const std::string &id) const
    {
        const Record *record = find(id);
        return record ? record->name : id;
    }

    bool contains(const std::string &id) const { return m_index->contains(id); }
    size_t size() const { return m_slots->size(); }
    bool empty() const { return m_slots->empty(); }
    Iterator begin() const { return {m_slots->cbegin()}; }
    Iterator end() const { return {m_slots->cend()}; }

    bool operator==(const Records &other) const
    {
        return m_slots == other.m_slots
               || std::equal(m_slots->begin(), m_slots->end(), other.m_slots->begin(),
                             other.m_slots->end(),
                             [](const auto &a, const auto &b) { return a == b || *a == *b; });
    }

private:
    template<class Part>
    static Part &detached(std::shared_ptr<Part> &part)
    {
        // The count is read unordered. Dropping a copy puts this after another thread's last use.
        if (std::shared_ptr<Part>(part).use_count() > 2)
            part = std::make_shared<Part>(*part);
        return *part;
    }

    std::shared_ptr<Slots> m_slots = std::make_shared<Slots>();
    std::shared_ptr<Index> m_index = std::make_shared<Index>();
};

} // namespace skillwright
