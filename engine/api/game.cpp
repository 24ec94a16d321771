#include "engine/api/data.h"
#include "engine/characters/new_character.h"
#include "engine/checks/checks.h"
#include "engine/combat/rolls.h"
#include "engine/core/version.h"
#include "engine/game/patch_writer.h"
#include "engine/narration/narration.h"
#include "engine/skills/character_rules.h"
#include "engine/skills/loadout.h"
#include "engine/skills/player_sheet.h"
#include "engine/skills/skill_check.h"

#include "engine/checks/reporter.h"
#include "engine/records/own_fields.h"
#include "engine/skills/merge.h"
#include <nlohmann/json.hpp>

namespace skillwright::api {

namespace {

RecordKind recordKindOf(Kind kind)
{
    constexpr std::array kinds{RecordKind::Class, RecordKind::Subclass, RecordKind::Race,
                               RecordKind::Skill, RecordKind::Item};
    return kinds.at(static_cast<size_t>(kind));
}

/// A game's tree may hold skills that are no business of the project's.
SkillTree listedSkills(SkillTree tree, const Catalogue &catalogue)
{
    for (int position = tree.size() - 1; position >= 0; --position) {
        if (!catalogue.contains(tree[position].skill))
            tree.eraseRow(position);
    }
    return tree;
}

} // namespace

std::string version()
{
    return releaseNumber();
}

std::vector<std::string>
Game::Data::gain(Character &character, const std::string &skill,
                 const std::function<Gain(Trainer &, skillwright::Character &)> &train) const
{
    auto changed = std::make_shared<Character::Data>(*character.m_data);
    followEquipment(changed->record, content);
    if (!changed->record.skills.find(skill))
        requireUsable(content, {RecordKind::Skill, skill});
    requireMeans(changed->record, skill, content);
    const std::scoped_lock lock(training);
    const Gain gained = train(trainer, changed->record);
    character.m_data = std::move(changed);
    return trainer.tell(gained, false);
}

Game::Game(const std::map<std::string, std::string> &files)
    : m_data(std::make_shared<Data>(files))
{}

std::string Game::name() const
{
    return m_data->content.project.name;
}

std::chrono::seconds Game::lengthOfRound() const
{
    return std::chrono::seconds(m_data->content.rules().combat.roundSeconds);
}

std::map<std::string, std::string> Game::names(Kind kind) const
{
    std::map<std::string, std::string> found;
    for (const std::string &id : m_data->content.idsOf(recordKindOf(kind)))
        found[id] = m_data->content.nameOf({recordKindOf(kind), id});
    return found;
}

std::optional<std::string> Game::find(Kind kind, const std::string &word) const
{
    return m_data->storage.find(recordKindOf(kind), word);
}

std::map<std::string, std::string> Game::bundle() const
{
    return bundleOf(m_data->content);
}

std::string Game::digest() const
{
    return m_data->digest;
}

Character Game::makeCharacter(const std::string &name, const std::string &classId,
                              const std::string &subclassId, const std::string &raceId,
                              bool insist) const
{
    if (!insist)
        requireAllowed(m_data->content, {classId, subclassId, raceId});
    return Character(std::make_shared<Character::Data>(Character::Data{
        skillwright::makeCharacter(m_data->content, {classId, subclassId, raceId}, name)}));
}

bool Game::allows(const std::string &classId, const std::string &subclassId,
                  const std::string &raceId) const
{
    return whyBarred(m_data->content, {classId, subclassId, raceId}).empty();
}

std::string Game::fields(Kind kind, const std::string &id) const
{
    const RecordKey key{recordKindOf(kind), id};
    if (!m_data->content.contains(key))
        throw Error(noSuchRecord(m_data->content, key));
    return ownValuesOf(m_data->content, key).dump();
}

std::vector<std::string> Game::groups() const
{
    std::vector<std::string> names;
    for (const SkillGroup &group : m_data->content.rules().groups)
        names.push_back(group.name);
    return names;
}

std::vector<KnownSkill> Game::skillsOf(const Character &character) const
{
    std::vector<KnownSkill> known;
    const auto acting = asItActs(character.m_data->record, m_data->content);
    for (const SkillRow &row : acting.skills) {
        if (row.isKnown())
            known.push_back({row.skill, m_data->content.skills.nameOf(row.skill),
                             row.curr.toDouble(), m_data->ladders.rankNameOf(row.skill, row.curr)});
    }
    return known;
}

std::vector<PlayerLine> Game::playerSheet(const Character &character, Time now) const
{
    const Catalogue &catalogue = m_data->content.skills;
    const SkillTree tree =
        listedSkills(asItActs(character.m_data->record, m_data->content).skills, catalogue);
    std::vector<PlayerLine> lines;
    for (const skillwright::PlayerLine &line :
         skillwright::playerSheet(tree, catalogue, m_data->ladders, now))
        lines.push_back({line.name, line.rank, line.timerRuns, line.group});
    return lines;
}

std::vector<StaffLine> Game::staffSheet(const Character &character) const
{
    const Catalogue &catalogue = m_data->content.skills;
    std::vector<StaffLine> lines;
    for (const SkillRow &row : listedSkills(character.m_data->record.skills, catalogue))
        lines.push_back(
            {row.skill, dottedName(row, catalogue), row.curr.toDouble(), row.values.st.toDouble(),
             row.values.max.toDouble(),
             row.values.goOn ? std::optional(row.values.goOn->toDouble()) : std::nullopt,
             row.isKnown() ? m_data->ladders.rankNameOf(row.skill, row.curr) : "", row.held,
             row.timerEnds, groupOf(row.skill, catalogue)});
    return lines;
}

int Game::maxHealthOf(const Character &character) const
{
    const Content &content = m_data->content;
    const skillwright::Character &record = character.m_data->record;
    for (const std::string &item : record.equipment)
        requireUsable(content, {RecordKind::Item, item});
    return maximumFrom(termsOf(Maximum::Health, record,
                               Loadout::of(record, record.equipment, content), content.rules(),
                               content.skills),
                       1);
}

std::vector<std::string> Game::exercise(Character &character, const std::string &skill,
                                        Attempt attempt, Time now) const
{
    return m_data->gain(character, skill, [&](Trainer &trainer, skillwright::Character &record) {
        return trainer.exercise(
            record, skill, attempt == Attempt::Success ? Outcome::Success : Outcome::Failure, now);
    });
}

std::vector<std::string> Game::teach(Character &pupil, const Character &teacher,
                                     const std::string &skill, Time now) const
{
    return m_data->gain(pupil, skill, [&](Trainer &trainer, skillwright::Character &record) {
        return trainer.teach(record, teacher.m_data->record, skill, now);
    });
}

Check Game::check(Character &character, const std::string &skill,
                  const std::map<std::string, int> &modifiers, std::uint64_t seed, Time now) const
{
    Check check;
    check.lines =
        m_data->gain(character, skill, [&](Trainer &trainer, skillwright::Character &record) {
            const int die = m_data->content.rules().die;
            std::vector<Modifier> terms = termsOfCheck(record, skill, m_data->content);
            for (const auto &[reason, amount] : modifiers)
                terms.push_back({reason, amount});
            KeyedDice dice(seed, 0);
            const CheckRoll roll = rollCheck(dice, {}, Purpose::Hit, die, sumOf(terms));
            check = {roll.succeeded(), roll.roll, roll.target,
                     showCheck({roll.roll, roll.target, terms}, die)};
            return trainer.exercise(record, skill,
                                    check.succeeded ? Outcome::Success : Outcome::Failure, now);
        });
    return check;
}

std::string Game::mapping() const
{
    return PatchWriter::mappingOf(m_data->content.project).dump();
}

Character Game::fromAttributes(const std::string &name, const std::string &attributes) const
{
    return Character(std::make_shared<Character::Data>(
        Character::Data{m_data->storage.read(name, parseJson(attributes))}));
}

std::string Game::toAttributes(const Character &character) const
{
    return toFileText(m_data->storage.attributesOf(character.m_data->record));
}

std::string Game::changesBetween(const Character &read, const Character &wanted) const
{
    return toFileText(m_data->storage.changesBetween(read.m_data->record, wanted.m_data->record));
}

} // namespace skillwright::api
