#pragma once

#include "engine/content/content.h"
#include "models/storage/character_store.h"

namespace skillwright {

/// A search of the roster, as staff type it. Terms are separated by commas, and all must hold:
/// part of a name, a template, a skill, "Archery at Master", "Archery >= 12", "customised",
/// "about to branch", "unsent" or "deleted".
class RosterSearch
{
    Q_DECLARE_TR_FUNCTIONS(RosterSearch)

public:
    /// The positions in `roster` that match. Throws an Error for a rank or a number that is none.
    static std::vector<int> run(const QString &text, const std::vector<CharacterSummary> &roster,
                                const Content &content, CharacterStore &store);
    /// Says which terms name nothing at all; empty if each does.
    static QString unknownTerms(const QString &text, const std::vector<CharacterSummary> &roster,
                                const Content &content);
    /// Whether it names the dead or the gone, which a change to all that are found else passes
    /// over.
    static bool reachesOutOfPlay(const QString &text);

    /// The words that are terms by themselves, in the user's language. English serves too.
    static QStringList words();

private:
    static QString inEnglish(const QString &term);
    using Test = std::function<bool(const CharacterSummary &)>;

    /// Null unless the term is one of the words in quotes above.
    static Test testForWord(const QString &term);
    static Test testFor(const QString &term, const Content &content, CharacterStore &store);
    static std::pair<Hundredths, Hundredths> rangeFor(const std::string &skill,
                                                      const QString &relation,
                                                      const QString &operand,
                                                      const Content &content);
};

} // namespace skillwright
