#pragma once

#include "systems/sequences/engine/content/steps.h"
#include <QCoreApplication>
#include <QList>
#include <QString>

namespace skillwright::sequences {

/// A stretch of a sentence that is all of one sort.
struct Phrase
{
    enum class Sort { Words, Name, Formula, Record, Speech };

    QString text;
    Sort sort = Sort::Words;
};

using Sentence = QList<Phrase>;

/// Steps as a designer reads them: "Roll 1d20 as attack".
class StepSentences
{
    Q_DECLARE_TR_FUNCTIONS(StepSentences)

public:
    static Sentence of(const Step &step, const Content &content);
    static QString plain(const Sentence &sentence);
    /// A line for each step that was added to a sequence, or taken from it.
    static QStringList changesBetween(const Content &before, const Content &after,
                                      const std::string &id);
};

} // namespace skillwright::sequences
