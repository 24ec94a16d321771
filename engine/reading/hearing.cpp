#include "engine/reading/hearing.h"

#include "engine/narration/narration.h"

#include <utility>

namespace skillwright {

std::string withoutNumbers(std::string_view text)
{
    std::string plain;
    bool isInNumber = false;
    for (const char letter : comparable(text)) {
        const bool wasInNumber = std::exchange(isInNumber, letter >= '0' && letter <= '9');
        plain += !isInNumber ? std::string(1, letter) : wasInNumber ? "" : "\u2026";
    }
    return plain;
}

Hearing::Hearing(const std::vector<std::string> &messages, const Encounter &encounter,
                 std::vector<int> maxHealth, int viewer)
    : m_encounter(encounter)
    , m_log{.maxHealth = std::move(maxHealth)}
    , m_viewer(viewer)
{
    for (const std::string &message : messages)
        m_messages.push_back(
            m_texts.try_emplace(comparable(message), countOf(m_texts)).first->second);
    m_topicOfText.resize(m_texts.size());
}

Said Hearing::said(const std::string &text, const Topic &topic, std::optional<int> number)
{
    const auto [known, isNew] = m_topicNumbers.try_emplace(topic.words, countOf(m_topics));
    if (isNew)
        m_topics.push_back(topic);
    const auto found = m_texts.find(comparable(text));
    if (found == m_texts.end())
        return {.topic = known->second, .number = number};
    // Two topics that can read alike cannot be told apart in a log.
    std::optional<int> &first = m_topicOfText[found->second];
    first = first.value_or(known->second);
    return {found->second, *first, number};
}

std::string Hearing::narrated(const Event &event) const
{
    return narrate(event, m_encounter, m_log, m_viewer);
}

std::optional<Said> Hearing::newsOf(const Event &event)
{
    const std::string text = narrated(event);
    return trimmed(text).empty() ? std::nullopt : std::optional(said(text, {text}));
}

std::vector<int> Hearing::after(int place, const Said &said, double chance,
                                DeadEnds &deadEnds) const
{
    if (place >= end())
        return {end() + 1};
    if (place == notBegun)
        return said.text == m_messages[0] ? std::vector{notBegun, 1} : std::vector{notBegun};
    if (said.text == m_messages[place])
        return {place + 1};
    deadEnds[{place, {.topic = said.topic, .number = said.number}}] += chance;
    return {};
}

std::vector<int> Hearing::afterAll(int place, const std::vector<Said> &all, double chance,
                                   DeadEnds &deadEnds) const
{
    std::vector<int> places{place};
    for (const Said &said : all) {
        for (const int each : std::exchange(places, {}))
            appendAll(places, after(each, said, chance, deadEnds));
    }
    return places;
}

} // namespace skillwright
