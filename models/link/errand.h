#pragma once

#include "models/link/game_sync.h"
#include <set>

namespace skillwright {

/// What the window wants of the game. Whatever is asked for while one is under way goes in the
/// next.
struct Errand
{
    bool greets = false;
    bool catchesUp = false;
    bool sendsOwn = false; ///< what this user has saved, and has not tried to send
    std::set<std::string> toRead;
    std::map<std::string, Ruling> toSend;
    bool holdsBack = false; ///< whatever is unsent now, until it is sent by hand or saved again

    Errand &operator|=(const Errand &other);

    bool operator==(const Errand &) const = default;
};

/// Runs an errand on another thread, with copies of all that it needs.
class Courier
{
public:
    enum class Trouble { None, Unreachable, Denied, Other };

    struct Report
    {
        GameInfo game; ///< empty if the game was not asked, or did not answer
        Trouble trouble = Trouble::None;
        QString why;
        std::vector<GameOutcome> outcomes;
        std::set<std::string> sent; ///< with whatever outcome
        Errand left;                ///< to be tried again in a while
        std::map<std::string, std::int64_t> tried;
        /// The errand has stopped, and can go on once the skills of this content are saved.
        std::optional<Content> withNewSkills;
    };

    Report run(const Errand &errand, const Progress &progress) const;

    LinkLogin login;
    Content content;
    QString projectPath;
    std::set<std::string> beingEdited;
    std::map<std::string, std::int64_t>
        tried; ///< by character, the last entry of its history that was

private:
    void carryOut(const Errand &errand, CharacterStore &store, GameSync &sync, Report &report,
                  const Progress &progress) const;
};

} // namespace skillwright
