#include "engine/game/bundle.h"
#include "engine/records/json_node.h"
#include "engine/skills/unsent.h"
#include "models/game/game_patch.h"
#include "models/game/unsent_entries.h"
#include "models/link/call_pages.h"
#include "models/link/game_sync.h"

#include <QScopedValueRollback>

#include <nlohmann/json.hpp>

#include <array>

/// The part of GameSync that sends.
namespace skillwright {
namespace {

/// How often a patch is worked out again for a player who goes on gaining.
constexpr int mostTries = 5;

} // namespace

std::vector<Character> GameSync::readyToSend(std::span<const std::string> ids)
{
    std::vector<Character> characters;
    for (const std::string &id : ids) {
        Character character = m_store.load(qs(id));
        if (!character.game || !character.game->object
            || m_unsettled.contains(*character.game->object) || !hasUnsentChanges(character))
            continue;
        if (const QString why = whyNotToSend(character); why.isEmpty())
            characters.push_back(std::move(character));
        else
            report({id, qs(character.name), GameOutcome::Kind::Refused, {why}});
    }
    return characters;
}

QString GameSync::whyNotToSend(const Character &character)
{
    if (const GameInfo &game = m_client.game(); !game.rights.contains("change"))
        return tr("The account %1 may not change characters.").arg(game.account);
    // An editor whose project is out of date would undo a rebalance.
    if (m_client.game().content
        && std::ranges::any_of(unsentEntriesOf(character.id, m_store), isUpdateFromTemplates)) {
        if (m_digest.empty())
            m_digest = digestOf(bundleOf(m_content));
        if (m_digest != m_client.game().digest)
            return tr("It was updated from a project that is not the one that the game has. "
                      "Publish yours, or drop the change and get the newest.");
    }
    for (const SkillRow &row : character.skills) {
        if (!m_published.empty() && !m_published.contains(row.skill)
            && !character.game->skills.find(row.skill))
            return tr("The game's rules have no skill %1 yet. Publish the project first.")
                .arg(qs(m_content.skills.nameOf(row.skill)));
    }
    return {};
}

void GameSync::send(const std::vector<std::string> &ids, const Progress &progress)
{
    std::map<QString, std::vector<std::string>> byReason;
    for (const std::string &id : ids)
        byReason[reasonFor(unsentEntriesOf(id, m_store), m_author)].push_back(id);
    for (int done = 0; const auto &[reason, all] : byReason) {
        for (const auto page : pagesOf<std::string>(all)) {
            const Progress part = progress.part(done, countOf(ids));
            done += countOf(page);
            std::vector<std::string> left(page.begin(), page.end());
            read(left, part);
            // Staff have chosen between the values that they were shown, and no later ones.
            const QScopedValueRollback forThatReadingAlone(m_ruling, Ruling());
            for (int tries = 0; tries < mostTries && !left.empty(); ++tries)
                left = sendOnce(readyToSend(left), reason, part);
        }
    }
}

std::vector<std::string> GameSync::sendOnce(const std::vector<Character> &characters,
                                            const QString &reason, const Progress &progress)
{
    if (characters.empty())
        return {};

    const GamePatch patch(m_content, m_store, characters, m_published);
    patch.recordAsSent(m_store);
    const Json json = m_client.call(
        "apply", {{"patch", patch.json()}, {"reason", reason.toStdString()}}, progress);
    const std::vector<JsonNode> answers = JsonNode(json)["outcomes"].elements();
    if (answers.size() != characters.size())
        fail(tr("The game's answer is not about the characters that were sent"));

    std::vector<std::uint64_t> objects;
    for (size_t index = 0; index < answers.size(); ++index) {
        const auto &[before, after] = patch.changes().at(index);
        objects.push_back(after.game.value().object.value());
        GameOutcome outcome{
            after.id,
            qs(after.name),
            GameOutcome::Kind::Applied,
            {ChangeWords(m_content).summary(changesBetween(before, after), INT_MAX) + '.'}};
        for (const QString &sentence : patch.leftOut()) {
            if (sentence.startsWith(outcome.name + ": "))
                outcome.lines << sentence;
        }
        if (!answers[index]["is_applied"].as<bool>())
            outcome = {after.id,
                       outcome.name,
                       answers[index].has("is_put_off") ? GameOutcome::Kind::Waiting
                                                        : GameOutcome::Kind::Refused,
                       {tr("The game says: %1.").arg(qs(answers[index]["outcome"].text()))}};
        report(std::move(outcome));
    }

    const ObjectVersions expected = m_read;
    readObjects(objects, progress);
    std::vector<std::string> overtaken;
    for (size_t index = 0; index < answers.size(); ++index) {
        if (answers[index]["is_applied"].as<bool>() || answers[index].has("is_put_off")
            || m_read[objects[index]] == expected.at(objects[index]))
            continue;
        const Character &character = characters[index];
        overtaken.push_back(character.id);
        if (!hasUnsentChanges(m_store.load(qs(character.id))))
            report({character.id,
                    qs(character.name),
                    GameOutcome::Kind::Applied,
                    {tr("It had these values already.")}});
    }
    return overtaken;
}

void GameSync::apply(const std::string &id,
                     const std::function<Character(const Character &)> &change, const Json &terms,
                     const Progress &progress)
{
    send({id}, progress);
    for (int tries = 1;; ++tries) {
        const Character now = m_store.load(qs(id));
        if (!now.game || !now.game->object || m_unsettled.contains(*now.game->object)
            || hasUnsentChanges(now))
            fail(m_outcomeByName.contains(qs(now.name))
                     ? m_outcomes[m_outcomeByName[qs(now.name)]].sentence()
                     : tr("%1 has other changes that must be sent first").arg(qs(now.name)));
        const Character wanted = change(now);
        if (const QString why = whyNotToSend(wanted); !why.isEmpty())
            fail(why);
        Json call = terms;
        call["patch"] = GamePatch(m_content, m_store, {wanted}, m_published).json();
        call["reason"] = "";
        const Json json = m_client.call("apply", call, progress);
        const JsonNode answer = JsonNode(json)["outcomes"].elements().at(0);
        const std::string expected = m_read[*now.game->object];
        readObjects(std::array{*now.game->object}, progress);
        if (answer["is_applied"].as<bool>())
            return;
        if (answer.has("is_put_off") || tries == mostTries || m_read[*now.game->object] == expected)
            fail(tr("The game has not applied it, since %1").arg(qs(answer["outcome"].text())));
    }
}

} // namespace skillwright
