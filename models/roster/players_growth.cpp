#include "models/roster/players_growth.h"

#include "engine/core/lists.h"
#include "engine/skills/branching.h"
#include "engine/skills/trainer.h"
#include "models/storage/character_store.h"
#include "models/storage/reading_tables.h"
#include "models/strings.h"
#include <algorithm>
#include <cmath>

namespace skillwright {

namespace {

using GainsById = std::map<std::string, std::vector<PlayersGain>>;

GainsById gainsSince(CharacterStore &store, Instant since, const std::string &id = {})
{
    GainsById gains;
    store.database().read(
        [&](sql::Database &database) { gains = tables::readGains(database, since, id); });
    return gains;
}

/// The most that the rules let a skill rise by, if its first gain comes at once.
Hundredths mostIn(std::chrono::seconds span, const Character &character, const std::string &skill,
                  Trainer &trainer)
{
    // Clocks differ a little, and the wait may have been shorter when the character was another.
    const double seconds = 1.05 * static_cast<double>(span.count()) + 60;
    double bestRate = 0;
    int largest = 0;
    for (const Outcome outcome : {Outcome::Success, Outcome::Failure, Outcome::Teach}) {
        const int amount = trainer.ruleFor(skill, outcome).amount.raw();
        largest = std::max(largest, amount);
        bestRate = std::max(
            bestRate,
            amount
                / std::max(static_cast<double>(trainer.delayFor(character, skill, outcome).count()),
                           1e-3));
    }
    return Hundredths::fromRaw(static_cast<int>(std::min(largest + bestRate * seconds, 1e8)));
}

/// The longest run of one skill's gains that rose by more than its time allows; empty if none did.
QString tooFast(const std::vector<const PlayersGain *> &gains, const Character &character,
                Trainer &trainer)
{
    constexpr size_t longestRun = 20;
    QString worst;
    Hundredths worstExcess;
    for (size_t first = 0; first < gains.size(); ++first) {
        const Instant start = gains[first]->since.value_or(gains[first]->at);
        Hundredths risen;
        for (size_t last = first; last < std::min(gains.size(), first + longestRun); ++last) {
            risen = risen + (gains[last]->after - gains[last]->before);
            const std::chrono::seconds span = gains[last]->at - start;
            if (const Hundredths most = mostIn(span, character, gains[first]->skill, trainer);
                risen - most > worstExcess) {
                worstExcess = risen - most;
                worst = PlayersGrowth::tr(
                            "It rose by %1 between %2 and %3, in which the rules allow %4")
                            .arg(qs(risen.toString()), localTime(start), localTime(gains[last]->at),
                                 qs(most.toString()));
            }
        }
    }
    return worst;
}

QString whyItNeverOpens(const SkillTree &tree, int position, const Catalogue &catalogue)
{
    const SkillRow &row = tree[position];
    const std::optional<Hundredths> point = openingPoint(tree, position);
    if (!point || row.isKnown() || row.held)
        return {};
    const SkillRow &parent = tree[tree.parentOf(position)];
    if (!parent.isKnown() || parent.curr < *point)
        return {};
    if (!row.values.st.isPositive())
        return PlayersGrowth::tr("It is due, but its St is 0");
    return parent.curr < parent.values.max
               ? QString()
               : PlayersGrowth::tr(
                     "It is due, but %1 is at its Max and will not gain again. Branch Now opens it")
                     .arg(qs(catalogue.nameOf(parent.skill)));
}

} // namespace

CharacterTable PlayersGrowth::fastest(const Content &content, CharacterStore &store, Instant since)
{
    struct Total
    {
        const CharacterSummary *character;
        Hundredths all;
        std::map<std::string, Hundredths> bySkill;
    };
    const GainsById gains = gainsSince(store, since);
    const std::vector<CharacterSummary> roster = store.list();
    std::vector<Total> totals;
    for (const CharacterSummary &character : roster) {
        if (!gains.contains(character.id) || (character.facts && character.facts->isGone))
            continue;
        Total &total = totals.emplace_back(Total{&character});
        for (const PlayersGain &gain : gains.at(character.id)) {
            total.all = total.all + (gain.after - gain.before);
            total.bySkill[gain.skill] = total.bySkill[gain.skill] + (gain.after - gain.before);
        }
    }
    std::ranges::stable_sort(totals, std::greater(), &Total::all);
    CharacterTable result{
        {.header = {tr("Character"), tr("Most in"), tr("Skills"), tr("Gained")}, .textColumns = 2}};
    for (const Total &total : totals) {
        const auto best = std::ranges::max_element(total.bySkill, {},
                                                   [](const auto &each) { return each.second; });
        result.table.rows << QStringList{
            qs(total.character->name), qs(content.skills.nameOf(best->first)),
            QString::number(total.bySkill.size()), qs(total.all.toString())};
        result.ids.push_back(total.character->id);
    }
    return result;
}

CharacterTable PlayersGrowth::findings(const Content &content, CharacterStore &store, Instant since,
                                       const Progress &progress)
{
    GainsById gains = gainsSince(store, since);
    // Only those need be read for whom there may be something to say.
    store.database().read([&](sql::Database &database) {
        sql::Statement suspects(
            database,
            "SELECT DISTINCT id FROM character_skills AS own JOIN characters ON key = "
            "own.character WHERE own.curr > own.max OR "
            "(own.curr = 0 AND NOT own.held AND EXISTS (SELECT 1 FROM character_skills AS parent "
            "WHERE parent.character = own.character AND parent.skill = own.parent "
            "AND parent.curr >= coalesce(own.opens_at, parent.go_on) AND (parent.curr >= "
            "parent.max OR own.st = 0)))");
        while (suspects.step())
            gains.try_emplace(suspects.text(0));
    });
    const Ladders ladders(content);
    Trainer trainer(content.rules(), content.skills, ladders);
    CharacterTable result{
        {.header = {tr("Character"), tr("Skill"), tr("Finding")}, .textColumns = 3}};
    for (int done = 0; const CharacterSummary &summary : store.list()) {
        if (summary.isDeleted || summary.isOutOfPlay() || !gains.contains(summary.id))
            continue;
        progress.part(done++, countOf(gains)).report(0);
        const Character character = store.load(qs(summary.id));
        std::map<std::string, std::vector<const PlayersGain *>> bySkill;
        for (const PlayersGain &gain : gains[summary.id])
            bySkill[gain.skill].push_back(&gain);
        for (int position = 0; position < character.skills.size(); ++position) {
            const SkillRow &row = character.skills[position];
            const QString aboveMax =
                row.curr > row.values.max
                    ? tr("Curr is %1, above its Max of %2")
                          .arg(qs(row.curr.toString()), qs(row.values.max.toString()))
                    : QString();
            for (const QString &finding :
                 {tooFast(bySkill[row.skill], character, trainer), aboveMax,
                  whyItNeverOpens(character.skills, position, content.skills)}) {
                if (finding.isEmpty())
                    continue;
                result.table.rows << QStringList{qs(character.name),
                                                 qs(content.skills.nameOf(row.skill)), finding};
                result.ids.push_back(character.id);
            }
        }
    }
    return result;
}

std::map<std::string, PlayersGrowth::Line>
PlayersGrowth::linesOf(const std::string &id, CharacterStore &store, Instant since)
{
    std::map<std::string, Line> lines;
    GainsById gains = gainsSince(store, since, id);
    for (const PlayersGain &gain : gains[id]) {
        Line &line = lines[gain.skill];
        const Instant start = gain.since > Instant() ? *gain.since : gain.at;
        line.emplace_back(std::max({start, since, line.empty() ? since : line.back().first}),
                          gain.before);
        line.emplace_back(gain.at, gain.after);
    }
    const SkillTree tree = store.load(qs(id)).skills;
    for (auto &[skill, line] : lines) {
        if (const SkillRow *row = tree.find(skill))
            line.emplace_back(std::max(currentInstant(), line.back().first), row->curr);
    }
    return lines;
}

} // namespace skillwright
