#pragma once

#include "engine/content/report.h"
#include "engine/reading/phrase.h"

#include <QHash>
#include <QRegularExpression>
#include <QStringList>

namespace skillwright {

/// Knows which lines of a player's log are a fight's, by the project's own wording.
class LineReader
{
public:
    /// `prompt` is the start of the player's prompt, with {health} or {percent}; it may be empty.
    /// Throws an Error if it has neither.
    LineReader(const Encounter &encounter, int viewer, const QString &prompt);

    static QString withoutColours(QString text);
    /// Without colours and the time of day.
    static QString plain(const QString &line);
    /// The prompt that has the number at that column of the line as its health. Empty if no number
    /// is there.
    static QString promptAt(const QString &line, qsizetype column);

    /// The health in a prompt at the start of a plain line.
    std::optional<ReportedLine> promptIn(const QString &line) const;

    struct Message
    {
        QString text; ///< with names in place of descriptions
        int times = 1;
        bool needsStart = false;
    };

    /// None unless the plain line, or what follows its prompt, is a sentence of the wording.
    std::optional<Message> messageIn(const QString &line) const;

    // These are for a line that has no message.
    /// What stands where a sentence of the wording has a fighter's name.
    QStringList strangersIn(const QString &line) const;
    /// A sentence of the wording that differs from it by a few letters; empty if there is none.
    QString nearestTo(const QString &line) const;

private:
    QString patternOf(const Phrase &phrase, bool capturesNames) const;
    void learnSpellings(const Encounter &encounter);
    QString respelt(const QString &line) const;
    QStringList formsOf(const QString &line) const;

    std::vector<Phrase> m_phrases;
    std::string m_possessive;
    QRegularExpression m_spelling;       ///< of any name, description, or word that is not in ASCII
    QHash<QString, QString> m_spellings; ///< what stands in place of each
    QStringList m_names;
    QList<QRegularExpression> m_messages; ///< each for several phrases
    QList<QRegularExpression> m_needingStart;
    QList<QRegularExpression> m_withAnyName;
    std::optional<QRegularExpression> m_prompt;
};

} // namespace skillwright
