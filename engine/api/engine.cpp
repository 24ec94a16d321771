#include <skillwright/engine.h>

#include "engine/characters/new_character.h"
#include "engine/checks/checks.h"
#include "engine/core/error.h"
#include "engine/core/text.h"
#include "engine/narration/narration.h"
#include "engine/records/codec.h"
#include "engine/records/project_files.h"
#include "engine/skills/character_rules.h"
#include "engine/skills/trainer.h"

#include <nlohmann/json.hpp>

#include <map>

namespace skillwright::api {
namespace {

bool isSameName(const std::string &one, const std::string &other)
{
    const auto small = [](char letter) {
        return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
    };
    return std::ranges::equal(one, other, {}, small, small);
}

} // namespace

struct Character::Data
{
    skillwright::Character record;
};

struct Game::Data
{
    Content content;
    Ladders ladders;

    /// `train` acts on a copy, so that a refusal changes nothing.
    std::vector<std::string> gain(Character &character, const std::string &skill,
                                  const auto &train) const
    {
        auto changed = std::make_shared<Character::Data>(*character.m_data);
        followEquipment(changed->record, content);
        if (!changed->record.skills.find(skill))
            requireUsable(content, {RecordKind::Skill, skill});
        requireMeans(changed->record, skill, content);
        Trainer trainer(content.rules(), content.skills, ladders);
        const Gain gained = train(trainer, changed->record);
        character.m_data = std::move(changed);
        return trainer.tell(gained, false);
    }
};

Character::Character(std::shared_ptr<const Data> data)
    : m_data(std::move(data))
{}

Character Character::fromJson(const std::string &text)
{
    return Character(std::make_shared<Data>(Data{characterFromJson(parseJson(text))}));
}

std::string Character::toJson() const
{
    return toFileText(characterToJson(m_data->record));
}

std::string Character::name() const
{
    return m_data->record.name;
}

Game::Game(const std::map<std::string, std::string> &files)
{
    if (!files.contains(fileOf({})))
        throw Error(format("This is not a project: it has no {}", fileOf({})));
    Content content;
    for (const auto &file : files) {
        if (const std::optional<RecordKey> key = keyOfFile(file.first))
            readProjectFile(content, *key, [&] { return file.second; });
    }
    for (const Problem &problem : checkProject(content)) {
        if (problem.severity == Severity::Error)
            throw Error(format("{}: {}", fileOf(problem.record), problem.text()));
    }
    m_data = std::make_shared<Data>(Data{content, Ladders(content)});
}

Character Game::makeCharacter(const std::string &name, const std::string &classId,
                              const std::string &subclassId, const std::string &raceId) const
{
    return Character(std::make_shared<Character::Data>(Character::Data{
        skillwright::makeCharacter(m_data->content, {classId, subclassId, raceId}, name)}));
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

FightResult Game::fight(const std::string &scenario, std::uint64_t seed,
                        const std::vector<Character> &cast, std::uint64_t index) const
{
    const Encounter encounter =
        makeEncounter(m_data->content, scenario, [&](const std::string &wanted) {
            for (const Character &each : cast) {
                if (isSameName(each.name(), wanted) || each.m_data->record.id == wanted)
                    return each.m_data->record;
            }
            throw Error(format("The scenario needs the character '{}'", wanted));
        });
    const FightLog log = runFight(encounter, {seed, index});
    FightResult result{.rounds = log.outcome.rounds};
    if (log.outcome.winner)
        result.winner = encounter.sideName(*log.outcome.winner);
    for (const Event &event : log.events) {
        if (isNarrated(event, {}))
            result.narration.push_back(narrate(event, encounter, log, {}));
    }
    return result;
}

} // namespace skillwright::api
