#include "models/game/mapping_proposal.h"

#include "engine/core/lists.h"
#include "engine/game/mapped_object.h"
#include "models/names.h"
#include "models/storage/character_store.h"

#include <QRegularExpression>

#include <map>
#include <set>
#include <tuple>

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

bool holdsOnly(const PythonValue &value, bool (*is)(const PythonValue &))
{
    return value.kind == Kind::Dict && !value.items.empty() && std::ranges::all_of(value.items, is);
}

/// None for what could be no tree, or is an empty one.
std::optional<GameShape> shapeOf(const PythonValue &value)
{
    if (holdsOnly(value, [](const PythonValue &item) { return item.kind == Kind::Number; }))
        return GameShape::Numbers;
    if (holdsOnly(value,
                  [](const PythonValue &item) { return item.find("trait_type") != nullptr; }))
        return GameShape::Traits;
    if (holdsDicts(value) && !value.items.empty())
        return GameShape::Dictionaries;
    return std::nullopt;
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

/// An attribute with the word in its name is a likelier tree than any that is merely larger.
auto likenessToTree(const GameAttribute &attribute)
{
    const QString name = squashedKey(qs(attribute.key));
    return std::tuple(name == "skills", name.contains("skill"),
                      shapeOf(attribute.value) != GameShape::Numbers, attribute.value.items.size());
}

void proposeTree(const GameObjects &sample, GameMapping &mapping)
{
    const bool isThere = std::ranges::any_of(
        sample, [&](const GameObject &object) { return object.treeIn(mapping); });
    const GameAttribute *best = nullptr;
    for (const GameObject &object : sample) {
        for (const GameAttribute &attribute : object.attributes) {
            if (shapeOf(attribute.value) && (!isThere || &attribute == object.treeIn(mapping))
                && (!best || likenessToTree(attribute) > likenessToTree(*best)))
                best = &attribute;
        }
    }
    if (!best)
        return;
    mapping.shape = shapeOf(best->value).value_or(mapping.shape);
    if (!isThere) {
        mapping.tree = best->key;
        mapping.category = best->category;
    }
}

/// The names under which the sample has a value, each with its attribute's category. Those within
/// a dictionary have dots, as a mapping writes them.
class Places
{
public:
    Places(const GameObjects &sample, const GameMapping &mapping)
    {
        for (const GameObject &object : sample) {
            for (const GameAttribute &attribute : object.attributes) {
                const bool holdsStatsToo = mapping.shape != GameShape::Dictionaries;
                if (!attribute.key.empty() && attribute.category != "skillwright"
                    && (attribute.key != mapping.tree || holdsStatsToo))
                    add(attribute.key, attribute.value, {attribute.key, attribute.category},
                        mapping);
            }
        }
    }

    /// The keys within a dictionary; with no name, the attributes.
    Keys within(const std::string &holder) const
    {
        return m_keys.contains(holder) ? m_keys.at(holder) : Keys();
    }
    /// First the attributes themselves, and then the shallowest.
    std::vector<std::string> holders() const
    {
        std::vector<std::string> names;
        for (const auto &each : m_keys)
            names.push_back(each.first);
        std::ranges::stable_sort(
            names, {}, [](const std::string &name) { return std::ranges::count(name, '.'); });
        return names;
    }

    void giveCategory(const std::string &path, GameMapping &mapping) const
    {
        if (const auto found = m_sources.find(path);
            found != m_sources.end()
            && mapping.categoryOf(found->second.key) != found->second.category)
            mapping.categories[found->second.key] = found->second.category;
    }

    static std::string pathOf(const std::string &holder, const std::string &key)
    {
        return holder.empty() ? key : holder + '.' + key;
    }

private:
    struct Source
    {
        std::string key;
        std::string category;
    };

    void add(const std::string &key, const PythonValue &value, const Source &source,
             const GameMapping &mapping, const std::string &holder = {}, int depth = 0)
    {
        const std::string path = pathOf(holder, key);
        m_keys[holder].insert(key);
        if (!m_sources.contains(path) || source.category == mapping.categoryOf(source.key))
            m_sources[path] = source;
        constexpr int deepest = 3;
        for (size_t index = 0;
             index < value.keys.size() && depth < deepest && !value.find("trait_type"); ++index)
            add(value.keys[index], value.items[index], source, mapping, path, depth + 1);
    }

    std::map<std::string, Keys> m_keys;
    std::map<std::string, Source> m_sources;
};

void proposeWord(std::string &name, const QString &likely, const Places &places,
                 GameMapping &mapping)
{
    for (const std::string &holder : places.holders()) {
        const std::string start = Places::pathOf(holder, "");
        if (std::string key = name.starts_with(start) ? name.substr(start.size()) : "";
            holder != mapping.tree && settle(key, places.within(holder), likely)) {
            name = start + key;
            places.giveCategory(name, mapping);
            return;
        }
    }
}

void proposeKeys(const GameObjects &sample, GameMapping &mapping)
{
    Keys present;
    Keys nesting;
    for (const GameObject &object : sample) {
        if (const GameAttribute *tree = object.treeIn(mapping))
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
    for (const Field field : {Field::St, Field::Max}) {
        if (present.contains(keys.of(Field::Curr)) && !present.contains(keys.of(field)))
            keys.fields.at(static_cast<size_t>(field)).clear();
    }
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
        // Rows that have neither a Max nor branches are from a game that knows nothing of trees.
        if (!settle(keys.children, present, "children branches subskills")
            && keys.of(Field::Max).empty()) {
            keys.children.clear();
            for (std::string &key : keys.fields)
                key = present.contains(key) ? key : "";
            for (std::string *key : {&keys.held, &keys.time})
                *key = present.contains(*key) ? *key : "";
        }
    }
}

/// By stat, the key that stands for it.
OrderedMap<std::string> statsAmong(const Keys &present, const Stats &stats,
                                   const GameMapping &mapping)
{
    const QStringList usual{"strength", "dexterity", "constitution", "intelligence", "wisdom",
                            "charisma", "agility",   "endurance",    "perception",   "willpower"};
    OrderedMap<std::string> names;
    for (const std::string &stat : stats.keys()) {
        QStringList likely{squashedKey(qs(stat))};
        likely << usual.filter(QRegularExpression('^' + QRegularExpression::escape(likely[0])));
        if (usual.contains(likely[0]))
            likely << likely[0].left(3);
        if (std::string name = mapping.nameOfStat(stat); settle(name, present, likely.join(' ')))
            names[stat] = name;
    }
    return names;
}

/// They are wherever most of them are found, and of two such places, in the one that says so.
void proposeStats(const Places &places, const Stats &stats, GameMapping &mapping)
{
    std::vector<std::string> holders = places.holders();
    const auto merit = [&](const std::string &holder) {
        return std::tuple(statsAmong(places.within(holder), stats, mapping).keys().size(),
                          holder == mapping.stats, holder.ends_with("stats"));
    };
    const auto best = std::ranges::max_element(holders, {}, merit);
    if (best == holders.end() || std::get<0>(merit(*best)) == 0)
        return;
    mapping.stats = *best;
    for (const auto &[stat, name] : statsAmong(places.within(*best), stats, mapping)) {
        if (name != mapping.nameOfStat(stat))
            mapping.statNames[stat] = name;
        places.giveCategory(Places::pathOf(*best, name), mapping);
    }
}

} // namespace

GameMapping MappingProposal::propose(const GameObjects &sample, const ProjectInfo &project)
{
    GameMapping mapping = project.game;
    proposeTree(sample, mapping);
    if (mapping.shape == GameShape::Dictionaries)
        proposeKeys(sample, mapping);
    const Places places(sample, mapping);
    proposeWord(mapping.lineage.classId, "charclass class characterclass guild profession", places,
                mapping);
    proposeWord(mapping.lineage.subclassId, "subclass charsubclass subguild", places, mapping);
    proposeWord(mapping.lineage.raceId, "race charrace species", places, mapping);
    proposeStats(places, project.rules.stats, mapping);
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
    if (before.shape != after.shape)
        found << QStringList{tr("Each skill: a dictionary"), tr("Each skill: a number"),
                             tr("Each skill: a trait")}
                     .at(static_cast<int>(after.shape));
    compare(tr("Category"), before.category, after.category);
    for (const std::string &attribute : after.categories.keys())
        compare(tr("Category of '%1'").arg(qs(attribute)),
                before.category == after.category ? before.categoryOf(attribute) : after.category,
                after.categoryOf(attribute));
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
