#pragma once

#include "engine/content/record_key.h"
#include <algorithm>
#include <functional>
#include <vector>

namespace skillwright {

/// What has just changed in a project.
struct ProjectChange
{
    /// Those that were added, removed, edited or saved. There are none if only characters changed.
    std::vector<RecordKey> records;

    /// Whether anything changed but records of those kinds, and of the rule systems' own.
    bool goesBeyond(std::initializer_list<RecordKind> kinds) const
    {
        return std::ranges::any_of(records, [&](const RecordKey &key) {
            return std::ranges::count(kinds, key.kind) == 0 && !RecordKindSpec::of(key.kind);
        });
    }

    bool touchesContent() const { return !records.empty(); }
    bool touchesRules() const { return std::ranges::count(records, RecordKey()) > 0; }
    /// The rules, the skills or the templates: all that merged trees and ranks are made from.
    bool touchesTrees() const { return goesBeyond({RecordKind::Item, RecordKind::Scenario}); }
    /// Those or the items: all that a character draws on outside a fight.
    bool touchesDesign() const { return goesBeyond({RecordKind::Scenario}); }
    /// Anything but the other scenarios.
    bool touchesScenario(const std::string &id) const
    {
        return std::ranges::any_of(records, [&](const RecordKey &key) {
            return key.kind != RecordKind::Scenario || key.id == id;
        });
    }
};

/// A slot for Project's signals, which acts only on the changes that concern it:
///     connect(&project, &Project::changed, this, when(&ProjectChange::touchesRules, refresh));
inline auto when(std::function<bool(const ProjectChange &)> concerns, std::function<void()> act)
{
    return [concerns = std::move(concerns), act = std::move(act)](const ProjectChange &change) {
        if (concerns(change))
            act();
    };
}

} // namespace skillwright
