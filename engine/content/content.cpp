#include "engine/content/content.h"

#include <cassert>

namespace skillwright {
namespace {

template<class Record>
void addChanged(std::vector<RecordKey> &keys, RecordKind kind, const Records<Record> &before,
                const Records<Record> &after)
{
    if (before == after)
        return;
    for (const Record &record : after) {
        const Record *old = before.find(record.id);
        if (!old || (old != &record && *old != record))
            keys.push_back({kind, record.id});
    }
    for (const Record &record : before) {
        if (!after.contains(record.id))
            keys.push_back({kind, record.id});
    }
}

} // namespace

Records<Template> &Content::templates(RecordKind kind)
{
    return const_cast<Records<Template> &>(std::as_const(*this).templates(kind));
}

const Records<Template> &Content::templates(RecordKind kind) const
{
    assert(isTemplate(kind));
    if (kind == RecordKind::Class)
        return classes;
    if (kind == RecordKind::Base)
        return bases;
    return kind == RecordKind::Subclass ? subclasses : races;
}

bool Content::contains(const RecordKey &key) const
{
    if (!skillwright::contains(listedKinds(), key.kind))
        return key.kind == RecordKind::Project;
    return visitRecords(*this, key.kind, [&](const auto &list) { return list.contains(key.id); });
}

std::string Content::nameOf(const RecordKey &key) const
{
    if (!skillwright::contains(listedKinds(), key.kind))
        return key.kind == RecordKind::Project ? project.name : key.id;
    return visitRecords(*this, key.kind, [&](const auto &list) { return list.nameOf(key.id); });
}

std::vector<std::string> Content::idsOf(RecordKind kind) const
{
    return visitRecords(*this, kind, [](const auto &list) { return list.ids(); });
}

bool Content::hasUseFor(RecordKind kind) const
{
    const RecordKindSpec *spec = RecordKindSpec::of(kind);
    return !spec || rules().has(spec->system);
}

const Problem *Content::whyUnreadable(const RecordKey &key) const
{
    const auto found = std::ranges::find_if(unreadable, [&](const Problem &problem) {
        return problem.record == key
               || (problem.record == RecordKey{key.kind, {}} && !contains(key));
    });
    return found == unreadable.end() ? nullptr : &*found;
}

std::vector<RecordKey> changedRecords(const Content &before, const Content &after)
{
    std::vector<RecordKey> keys;
    if (before.project != after.project)
        keys.push_back({RecordKind::Project, {}});
    for (const RecordKind kind : templateKindsAndBase)
        addChanged(keys, kind, before.templates(kind), after.templates(kind));
    addChanged(keys, RecordKind::Skill, before.skills, after.skills);
    addChanged(keys, RecordKind::Item, before.items, after.items);
    addChanged(keys, RecordKind::Scenario, before.scenarios, after.scenarios);
    for (const RecordKindSpec &spec : RecordKindSpec::all())
        addChanged(keys, spec.kind, before.systemRecords[spec.kind],
                   after.systemRecords[spec.kind]);
    return keys;
}

std::string fileOf(const RecordKey &key)
{
    if (const RecordKindSpec *spec = RecordKindSpec::of(key.kind))
        return std::string(spec->plural) + '/' + key.id + ".json";
    switch (key.kind) {
    case RecordKind::Class:
        return "classes/" + key.id + ".json";
    case RecordKind::Subclass:
        return "subclasses/" + key.id + ".json";
    case RecordKind::Race:
        return "races/" + key.id + ".json";
    case RecordKind::Base:
        return "bases/" + key.id + ".json";
    case RecordKind::Scenario:
        return "scenarios/" + key.id + ".json";
    case RecordKind::Skill:
        return "skills.json";
    case RecordKind::Item:
        return "items.json";
    case RecordKind::Character:
        return "characters.db";
    case RecordKind::Project:
        break;
    }
    return "project.json";
}

std::string portraitOf(const Character &character, const Content &content)
{
    const Template *profession = content.classes.find(character.lineage.classId);
    return character.portrait.empty() && profession ? profession->portrait : character.portrait;
}

} // namespace skillwright
