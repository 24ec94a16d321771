#include "models/game/mapping_proposal.h"

#include "engine/core/lists.h"
#include "models/game/mapped_object.h"
#include "models/names.h"
#include "models/storage/character_store.h"

#include <QRegularExpression>

#include <set>

namespace skillwright {
namespace {

using Kind = PythonValue::Kind;
using Keys = std::set<std::string>;

/// Keeps `name` if the sample has it, and else takes the first likely one. Returns whether the
/// sample has what `name` now is.
bool settle(std::string &name, const Keys &present, const QString &likely)
{
    if (present.contains(name))
        return true;
    for (const QString &word : likely.split(' ')) {
        if (const auto found = std::ranges::find(
                present, word, [](const std::string &key) { return squashedKey(qs(key)); });
            found != present.end()) {
            name = *found;
            return true;
        }
    }
    return false;
}

bool holdsDicts(const PythonValue &value)
{
    return value.kind == Kind::Dict
           && std::ranges::all_of(value.items,
                                  [](const PythonValue &item) { return item.kind == Kind::Dict; });
}

/// The keys of every skill in a tree; and among them, those that hold more skills.
void gatherKeys(const PythonValue &tree, Keys &keys, Keys &nesting)
{
    for (const PythonValue &skill : tree.items) {
        for (size_t index = 0; index < skill.keys.size(); ++index) {
            keys.insert(skill.keys[index]);
            if (holdsDicts(skill.items[index]) && !skill.items[index].items.empty()) {
                nesting.insert(skill.keys[index]);
                gatherKeys(skill.items[index], keys, nesting);
            }
        }
    }
}

void proposeTree(const GameObjects &sample, GameMapping &mapping)
{
    const auto hasTree = [&](const GameObject &object) {
        return MappedObject::treeOf(object, mapping);
    };
    if (std::ranges::any_of(sample, hasTree))
        return;
    size_t most = 0;
    for (const GameObject &object : sample) {
        for (const GameAttribute &attribute : object.attributes) {
            if (holdsDicts(attribute.value) && attribute.value.items.size() > most) {
                most = attribute.value.items.size();
                mapping.tree = attribute.key;
                mapping.category = attribute.category;
            }
        }
    }
}

void proposeKeys(const GameObjects &sample, GameMapping &mapping)
{
    Keys present;
    Keys nesting;
    for (const GameObject &object : sample) {
        if (const GameAttribute *tree = MappedObject::treeOf(object, mapping))
            gatherKeys(tree->value, present, nesting);
    }
    const std::array<QString, allFields.size()> likely{"curr current cur value level",
                                                       "st start starting initial base",
                                                       "max maximum cap limit",
                                                       "goon branchat branchesat branch threshold",
                                                       "opensat unlockat",
                                                       "minpower powermin lowestpower",
                                                       "maxpower powermax highestpower"};
    GameKeys &keys = mapping.keys;
    for (size_t field = 0; field < likely.size(); ++field)
        settle(keys.fields.at(field), present, likely.at(field));
    if (present.contains(keys.of(Field::Curr)) && !present.contains(keys.of(Field::St)))
        keys.fields.at(static_cast<size_t>(Field::St)).clear();
    settle(keys.held, present, "held locked");
    if (!present.contains(keys.time) && settle(keys.time, present, "lastgain lastgained gainedat"))
        mapping.timeIs = GameTime::LastGain;
    else if (!present.contains(keys.time)
             && settle(keys.time, present, "timerends timer nextgain cooldown cooldownuntil"))
        mapping.timeIs = GameTime::TimerEnd;

    if (settle(keys.children, nesting, "children branches subskills")) {
        keys.parent.clear();
    } else if (nesting.size() == 1) {
        keys.children = *nesting.begin();
        keys.parent.clear();
    } else if (!settle(keys.parent, present, "parent branchesfrom requires prerequisite")) {
        settle(keys.children, present, "children branches subskills");
    }
}

void proposeStats(const GameObjects &sample, const Keys &attributes, const Stats &stats,
                  GameMapping &mapping)
{
    std::string holder = mapping.stats;
    const bool hasHolder = settle(holder, attributes, "stats attributes abilityscores");
    Keys present = hasHolder ? Keys() : attributes;
    for (const GameObject &object : sample) {
        if (const GameAttribute *dict = hasHolder ? object.find(holder, mapping.category) : nullptr)
            present.insert(dict->value.keys.begin(), dict->value.keys.end());
    }
    const QStringList usual{"strength", "dexterity", "constitution", "intelligence", "wisdom",
                            "charisma", "agility",   "endurance",    "perception",   "willpower"};
    for (const std::string &stat : stats.keys()) {
        QStringList likely{squashedKey(qs(stat))};
        likely << usual.filter(QRegularExpression('^' + QRegularExpression::escape(likely[0])));
        if (usual.contains(likely[0]))
            likely << likely[0].left(3);
        if (std::string name = mapping.nameOfStat(stat); settle(name, present, likely.join(' '))) {
            mapping.stats = hasHolder ? holder : "";
            if (name != mapping.nameOfStat(stat))
                mapping.statNames[stat] = name;
        }
    }
}

} // namespace

GameMapping MappingProposal::propose(const GameObjects &sample, const ProjectInfo &project)
{
    GameMapping mapping = project.game;
    proposeTree(sample, mapping);
    proposeKeys(sample, mapping);
    Keys attributes;
    for (const GameObject &object : sample) {
        for (const GameAttribute &attribute : object.attributes) {
            if (attribute.category == mapping.category && !attribute.key.empty()
                && attribute.key != mapping.tree)
                attributes.insert(attribute.key);
        }
    }
    settle(mapping.lineage.classId, attributes, "charclass class characterclass guild profession");
    settle(mapping.lineage.subclassId, attributes, "subclass charsubclass subguild");
    settle(mapping.lineage.raceId, attributes, "race charrace species");
    proposeStats(sample, attributes, project.rules.stats, mapping);
    return mapping;
}

bool MappingProposal::isWelcome(const ProjectInfo &project, CharacterStore &store)
{
    return project.game == GameMapping() && !store.hasAnyFromGame();
}

QStringList MappingProposal::differences(const GameMapping &before, const GameMapping &after)
{
    QStringList found;
    const auto compare = [&](const QString &title, const std::string &old, const std::string &now) {
        if (old != now)
            found << (now.empty() ? tr("%1: none").arg(title) : tr("%1: '%2'").arg(title, qs(now)));
    };
    compare(tr("Skill tree"), before.tree, after.tree);
    compare(tr("Category"), before.category, after.category);
    for (const RecordKind kind : templateKinds)
        compare(Names::title(kind), before.lineage[kind], after.lineage[kind]);
    if (after.stats.empty() && !before.stats.empty())
        found << tr("Stats: each an attribute");
    else
        compare(tr("Stats"), before.stats, after.stats);
    for (const std::string &stat : after.statNames.keys())
        compare(qs(stat), before.nameOfStat(stat), after.nameOfStat(stat));
    for (const Field field : allFields)
        compare(qs(labelFor(field)), before.keys.of(field), after.keys.of(field));
    compare(tr("Held"), before.keys.held, after.keys.held);
    compare(after.timeIs == GameTime::LastGain ? tr("Last gain") : tr("Timer's end"),
            before.keys.time, after.keys.time);
    compare(tr("Branches"), before.keys.children, after.keys.children);
    compare(tr("Parent"), before.keys.parent, after.keys.parent);
    return found;
}

} // namespace skillwright
