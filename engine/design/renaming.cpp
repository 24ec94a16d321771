#include "engine/design/renaming.h"

#include "engine/checks/checks.h"
#include "engine/core/error.h"
#include "engine/core/translation.h"
#include "engine/design/name_walker.h"

namespace skillwright {
namespace {

std::optional<Renaming> soleDifference(const std::vector<std::string> &old,
                                       const std::vector<std::string> &now)
{
    const auto [from, to] = std::ranges::mismatch(old, now);
    if (old.size() != now.size() || from == old.end() || contains(now, *from)
        || !std::equal(from + 1, old.end(), to + 1))
        return std::nullopt;
    return Renaming{*from, *to};
}

/// A stat that shares a word with some system is renamed to make way for it, so the word stays in
/// the systems' own formulas.
void restoreSystemWord(Formulas &formulas, const Formulas &before, const std::string &word)
{
    Rules allOn;
    for (const SystemSwitch *system : SystemSwitch::all())
        allOn.systems.emplace_back(system->key);
    for (const FormulaSpec *spec : FormulaSpec::all()) {
        if (spec->system && isSystemWord(word, allOn))
            spec->text(formulas) = spec->text(before);
    }
}

NameWalker walkerFor(const Renaming &renaming)
{
    return NameWalker(
        [&renaming](auto kind, std::string &word, const Location &, const std::string &) {
            if (!kind && word == renaming.from)
                word = renaming.to;
        },
        NameWalker::Reach::Everywhere);
}

/// An id that formulas cannot read would garble them beyond a second renaming's repair.
void requirePossible(const Content &content, const Renaming &renaming)
{
    const NamedInRules *family = NamedInRules::of(renaming.from);
    std::string fault;
    if (!family)
        fault = faultInStatId(renaming.to, content.rules());
    else if (family->faultIn)
        fault = family->faultIn(withoutPrefix(renaming.to), content.rules());
    if (!fault.empty())
        throw Error(fault);
    for (const SystemSwitch *system : SystemSwitch::all()) {
        if (content.rules().has(system) && system->statsRead().contains(renaming.from))
            throw Error(tr("The rule system '{}' reads the stat '{}' by that name",
                           translated(system->title), renaming.from));
    }
    if (!content.unreadable.empty())
        throw Error(tr("{} could not be read, and may use the old name. Mend it first",
                       fileOf(content.unreadable.front().record)));
}

std::vector<std::string> namesIn(const auto &list)
{
    std::vector<std::string> names;
    names.reserve(list.size());
    for (const auto &each : list)
        names.push_back(each.name);
    return names;
}

std::string faultInName(const std::string &name, const Rules &)
{
    return trimmed(name).empty() ? tr("A name is needed") : "";
}

} // namespace

const std::vector<NamedInRules> &NamedInRules::all()
{
    static const std::vector families = [] {
        std::vector<NamedInRules> list{
            {groupPrefix, trNoop("Group"), "/rules/groups",
             [](const Rules &rules) { return namesIn(rules.groups); }, faultInName},
            {slotPrefix, trNoop("Armour slot"), "/rules/armour_slots",
             [](const Rules &rules) { return rules.armourSlots; }, faultInName},
            {fieldPrefix, trNoop("Own field"), "/rules/fields",
             [](const Rules &rules) { return namesIn(rules.fields); }, faultInName}};
        appendAll(list, ruleSystems().all<NamedInRules>());
        return list;
    }();
    return families;
}

std::optional<Renaming> renamingBetween(const Rules &before, const Rules &after)
{
    for (const NamedInRules &family : NamedInRules::all()) {
        const std::string prefix(family.prefix);
        if (const std::optional<Renaming> found =
                soleDifference(family.names(before), family.names(after)))
            return Renaming{prefix + found->from, prefix + found->to};
    }
    return soleDifference(before.stats.keys(), after.stats.keys());
}

const NamedInRules *NamedInRules::of(const std::string &word)
{
    for (const NamedInRules &family : NamedInRules::all()) {
        if (word.starts_with(family.prefix))
            return &family;
    }
    return nullptr;
}

void follow(Content &content, const Renaming &renaming, bool isInGame)
{
    requirePossible(content, renaming);
    const Formulas formulas = content.rules().formulas;
    const NameWalker walker = walkerFor(renaming);
    forEachRecord(content, [&]<class Record>(const RecordKey &, Record &record) {
        walker.walk(record);
        if constexpr (std::is_same_v<Record, Scenario>)
            forEachFrozen(record, [&](Character &frozen) { walker.walk(frozen); });
    });

    restoreSystemWord(content.project.rules.formulas, formulas, renaming.from);

    GameMapping &game = content.project.game;
    const std::string nameInGame = game.nameOfStat(renaming.from);
    game.statNames.erase(renaming.from);
    if ((isInGame || nameInGame != renaming.from) && nameInGame != renaming.to
        && content.rules().stats.contains(renaming.to))
        game.statNames[renaming.to] = nameInGame;
}

void follow(Character &character, const Renaming &renaming)
{
    walkerFor(renaming).walk(character);
}

} // namespace skillwright
