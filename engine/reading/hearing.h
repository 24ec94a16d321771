#pragma once

#include "engine/combat/encounter.h"
#include "engine/combat/events.h"
#include "engine/content/report.h"
#include "engine/core/text.h"

#include <map>
#include <unordered_map>

namespace skillwright {

/// Something that the rules would tell the player.
struct Said
{
    int text = -1; ///< the same number as each of the log's lines that reads so
    int topic = 0;
    std::optional<int> number; ///< the first that is filled in

    auto operator<=>(const Said &) const = default;
};

/// What is counted as one sort of message: its words, but for numbers and parts of the body.
struct Topic
{
    std::string words;
    std::optional<int> actor; ///< none for news such as a fall, which is nobody's doing
};

/// The chance that the rules say something else where the log has that line.
using DeadEnds = std::map<std::pair<int, Said>, double>;

/// Holds the messages of a log, and follows what the rules say along them. A place in the log is
/// the number of messages that have been heard.
class Hearing
{
public:
    /// The place in a log from mid-fight until its first message is heard.
    static constexpr int notBegun = -1;

    Hearing(const std::vector<std::string> &messages, const Encounter &encounter,
            std::vector<int> maxHealth, int viewer);

    int viewer() const { return m_viewer; }
    int end() const { return countOf(m_messages); }
    int textAt(int place) const { return m_messages[place]; }

    Said said(const std::string &text, const Topic &topic, std::optional<int> number = {});
    /// None if the viewer is not told of it.
    std::optional<Said> newsOf(const Event &event);
    std::string narrated(const Event &event) const;

    /// The places that can follow: none at a dead end, and two where the log may or may not begin.
    /// Past the end all is let by, and the place is end() + 1.
    std::vector<int> after(int place, const Said &said, double chance, DeadEnds &deadEnds) const;
    /// The same for several things in a row.
    std::vector<int> afterAll(int place, const std::vector<Said> &all, double chance,
                              DeadEnds &deadEnds) const;

    const std::vector<Topic> &topics() const { return m_topics; }
    /// None unless the rules have come to say that message.
    std::optional<int> topicAt(int place) const { return m_topicOfText[m_messages[place]]; }

private:
    const Encounter &m_encounter;
    FightLog m_log;
    int m_viewer;
    std::vector<int> m_messages;
    std::unordered_map<std::string, int> m_texts;
    std::vector<std::optional<int>> m_topicOfText;
    std::vector<Topic> m_topics;
    std::unordered_map<std::string, int> m_topicNumbers;
};

/// It is comparable(), with an ellipsis for each number, as a Topic has it.
std::string withoutNumbers(std::string_view text);

} // namespace skillwright
