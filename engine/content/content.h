#pragma once

#include "engine/content/design_settings.h"
#include "engine/content/game_mapping.h"
#include "engine/content/problem.h"
#include "engine/content/scenario.h"
#include "engine/content/skill_definition.h"
#include "engine/content/system_record.h"
#include "engine/core/lists.h"

namespace skillwright {

struct ProjectInfo
{
    std::string name;
    Rules rules;
    DesignSettings design;
    GameMapping game;
    Extra extra;

    bool operator==(const ProjectInfo &) const = default;
};

/// Everything in a project but its characters. It is a value, and cheap to copy.
struct Content
{
    Content() = default; ///< for the same reason as Rules()

    ProjectInfo project;
    Catalogue skills;
    Records<Item> items;
    Records<Template> classes;
    Records<Template> subclasses;
    Records<Template> races;
    Records<Template> bases;
    Records<Scenario> scenarios;
    SystemRecords systemRecords;
    /// Why each record that could not be read is missing. An empty id stands for a whole list.
    Problems unreadable;

    const Rules &rules() const { return project.rules; }
    Records<Template> &templates(RecordKind kind);
    const Records<Template> &templates(RecordKind kind) const;

    bool contains(const RecordKey &key) const;
    /// The record's name, or its id if the project lacks it.
    std::string nameOf(const RecordKey &key) const;
    std::vector<std::string> idsOf(RecordKind kind) const;
    /// False for a rule system's kind while that system is off.
    bool hasUseFor(RecordKind kind) const;
    /// Why the record could not be read; null if nothing is known against it.
    const Problem *whyUnreadable(const RecordKey &key) const;

    bool operator==(const Content &) const = default;
};

/// Calls `visit` with the Records of one of the listedKinds(), whatever their type.
template<class SomeContent, class Visit>
decltype(auto) visitRecords(SomeContent &content, RecordKind kind, Visit visit)
{
    if (kind == RecordKind::Skill)
        return visit(content.skills);
    if (kind == RecordKind::Item)
        return visit(content.items);
    if (kind == RecordKind::Scenario)
        return visit(content.scenarios);
    if (RecordKindSpec::of(kind))
        return visit(content.systemRecords[kind]);
    return visit(content.templates(kind));
}

/// The records that were added, removed or changed from one to the other.
std::vector<RecordKey> changedRecords(const Content &before, const Content &after);

/// The file that holds a record, relative to the project's folder: "classes/ranger.json".
std::string fileOf(const RecordKey &key);

/// Its own, or else its class's. It names a file in the project's portraits folder.
std::string portraitOf(const Character &character, const Content &content);

} // namespace skillwright
