#pragma once

#include "engine/content/item.h"
#include "engine/content/record_key.h"
#include "engine/content/records.h"

namespace skillwright {

/// A record of a kind that a rule system adds. What it says lies among its parts.
struct SystemRecord
{
    std::string id;
    std::string name;
    std::string description;
    Extra extra;
    Parts parts;

    bool operator==(const SystemRecord &) const = default;
};

/// A list for each RecordKindSpec.
class SystemRecords
{
public:
    Records<SystemRecord> &operator[](RecordKind kind) { return m_lists.at(placeOf(kind)); }
    const Records<SystemRecord> &operator[](RecordKind kind) const
    {
        return m_lists.at(placeOf(kind));
    }

    bool operator==(const SystemRecords &) const = default;

private:
    static size_t placeOf(RecordKind kind)
    {
        return RecordKindSpec::of(kind) - RecordKindSpec::all().data();
    }

    std::vector<Records<SystemRecord>> m_lists{RecordKindSpec::all().size()};
};

} // namespace skillwright
