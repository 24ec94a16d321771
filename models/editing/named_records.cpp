#include "models/editing/named_records.h"

#include "engine/core/lists.h"
#include "engine/design/name_walker.h"
#include "engine/design/uses.h"
#include "models/history/change_rules.h"

namespace skillwright {
namespace {

template<class Record>
void takeRecord(Records<Record> &into, const Records<Record> &from, const std::string &id)
{
    if (const Record *record = from.find(id))
        into.put(*record);
    else
        into.remove(id);
}

bool names(const Character &character, const RecordKey &key)
{
    if (ChangeRules::inAny(&ChangeRules::names, character, key))
        return true;
    if (key.kind == RecordKind::Skill)
        return character.skills.find(key.id) != nullptr;
    if (key.kind == RecordKind::Item)
        return contains(character.equipment, key.id);
    return isInLineage(key.kind) && character.lineage[key.kind] == key.id;
}

} // namespace

void takeRecord(Content &into, const Content &from, const RecordKey &key)
{
    if (key.kind == RecordKind::Project)
        into.project = from.project;
    else if (key.kind == RecordKind::Skill)
        takeRecord(into.skills, from.skills, key.id);
    else if (key.kind == RecordKind::Item)
        takeRecord(into.items, from.items, key.id);
    else if (key.kind == RecordKind::Scenario)
        takeRecord(into.scenarios, from.scenarios, key.id);
    else if (RecordKindSpec::of(key.kind))
        takeRecord(into.systemRecords[key.kind], from.systemRecords[key.kind], key.id);
    else
        takeRecord(into.templates(key.kind), from.templates(key.kind), key.id);
}

Content withRecordsNamedBy(const RosterChange &change, Content saved, const Content &current)
{
    const auto anyone = [&](const auto &test) {
        return std::ranges::any_of(change.revisions, test, &Revision::after)
               || std::ranges::any_of(change.newcomers, test);
    };
    Content taken;
    const auto isNamedByTaken = [&](const Subject &subject) {
        return std::ranges::any_of(usesOf(taken, subject), [](const Use &use) {
            return use.record.kind != RecordKind::Project;
        });
    };
    for (const std::string &id : saved.idsOf(RecordKind::Class)) {
        const Template *edited = current.classes.find(id);
        if (edited && anyone([&](const Character &each) {
                return ChangeRules::inAny(&ChangeRules::needsNewer, each, *saved.classes.find(id),
                                          *edited);
            })) {
            saved.classes.put(*edited);
            taken.classes.put(*edited);
        }
    }
    // What is taken may name more: a template its bases, which name items and skills.
    for (bool tookAny = true; std::exchange(tookAny, false);) {
        for (const RecordKind kind : {RecordKind::Class, RecordKind::Subclass, RecordKind::Race,
                                      RecordKind::Base, RecordKind::Item, RecordKind::Skill}) {
            for (const std::string &id : current.idsOf(kind)) {
                const RecordKey key{kind, id};
                if (saved.contains(key)
                    || !(anyone([&](const Character &each) { return names(each, key); })
                         || isNamedByTaken({kind, id})))
                    continue;
                takeRecord(saved, current, key);
                takeRecord(taken, current, key);
                tookAny = true;
            }
        }
    }
    Rules &rules = saved.project.rules;
    std::vector<std::string> statsNeeded;
    const auto isNamed = [&](const std::string &word) {
        return isNamedByTaken({std::nullopt, word});
    };
    for (const SkillGroup &group : current.rules().groups) {
        if (!rules.group(group.name) && isNamed(std::string(groupPrefix) + group.name))
            rules.groups.push_back(group);
    }
    for (const std::string &slot : current.rules().armourSlots) {
        if (!contains(rules.armourSlots, slot) && isNamed(std::string(slotPrefix) + slot))
            rules.armourSlots.push_back(slot);
    }
    for (const std::string &type : current.rules().damageTypes) {
        for (const Item &item : taken.items) {
            if (item.armour.contains(type) || (item.weapon && item.weapon->type == type))
                appendOnce(rules.damageTypes, type);
        }
    }
    for (const ChangeRules *system : ChangeRules::all())
        appendAll(statsNeeded, system->takeNamed(rules, current.rules(), isNamed));
    for (const std::string &stat : current.rules().stats.keys()) {
        if (!rules.stats.contains(stat)
            && (anyone([&](const Character &each) { return each.stats.contains(stat); })
                || isNamedByTaken({std::nullopt, stat}) || contains(statsNeeded, stat)))
            rules.stats[stat] = current.rules().stats.valueOr(stat, 0);
    }
    return saved;
}

} // namespace skillwright
