#include "engine/design/renaming.h"

#include "engine/checks/checks.h"
#include "engine/core/error.h"
#include "engine/design/name_walker.h"
#include "engine/design/switching.h"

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

std::vector<std::string> wordsOf(const Rules &rules)
{
    std::vector<std::string> words = rules.stats.keys();
    for (const std::string &id : rules.experience.ids())
        words.push_back(std::string(categoryPrefix) + id);
    return words;
}

std::optional<Renaming> fountainRenamed(const Rules &before, const Rules &after)
{
    const auto namesIn = [](const Rules &rules) {
        std::vector<std::string> names;
        for (const Fountain &fountain : rules.parties.fountains)
            names.push_back(std::string(fountainPrefix) + fountain.name);
        return names;
    };
    return soleDifference(namesIn(before), namesIn(after));
}

/// A stat that shares a word with some system is renamed to make way for it, so the word stays in
/// the systems' own formulas.
void restoreSystemWord(Formulas &formulas, const Formulas &before, const std::string &word)
{
    Rules allOn;
    for (const SystemSpec &spec : systemSpecs)
        allOn.systems.emplace_back(spec.key);
    for (const FormulaSpec &spec : formulaSpecs()) {
        if (spec.system && isSystemWord(word, allOn))
            formulas.*spec.text = before.*spec.text;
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
    const bool isCategory = renaming.from.starts_with(categoryPrefix);
    const std::string quoted =
        format("'{}'", renaming.to.substr(isCategory ? categoryPrefix.size() : 0));
    for (const Problem &problem : checkRecord(content, {})) {
        if (problem.location.pointer.starts_with(isCategory ? "/rules/experience" : "/rules/stats")
            && problem.message.find(quoted) != std::string::npos)
            throw Error(problem.message);
    }
    for (const SystemSpec &spec : systemSpecs) {
        if (content.rules().has(spec.id) && statsReadBy(spec.id).contains(renaming.from))
            throw Error(format("The rule system '{}' reads the stat '{}' by that name", spec.title,
                               renaming.from));
    }
    if (!content.unreadable.empty())
        throw Error(format("{} could not be read, and may use the old name. Mend it first",
                           fileOf(content.unreadable.front().record)));
}

} // namespace

std::optional<Renaming> renamingBetween(const Rules &before, const Rules &after)
{
    std::optional<Renaming> word = soleDifference(wordsOf(before), wordsOf(after));
    if (word && word->from.starts_with(categoryPrefix) != after.stats.contains(word->to))
        return word;
    return fountainRenamed(before, after);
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
