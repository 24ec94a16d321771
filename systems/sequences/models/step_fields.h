#pragma once

#include "models/editing/form_model.h"
#include "systems/sequences/engine/content/steps.h"

namespace skillwright::sequences {

/// One blank of a step's sentence.
struct StepField
{
    enum class Type { Word, Text, Formula, Choice };
    using Choices = QList<FormModel::Choice>;

    QString before; ///< the words that lead to it
    QString name;   ///< for a screen reader
    Type type = Type::Word;
    std::function<std::string(const Step &)> get;
    std::function<void(Step &, const std::string &)> set;
    std::function<Choices(const Step &)> choices;
    QString blank; ///< what leaving it empty means
    bool startsLine = false;
    std::function<bool(const Step &)> isShown = [](const Step &) { return true; };
};

/// What there is to choose and to type for each kind of step.
class StepFields
{
    Q_DECLARE_TR_FUNCTIONS(StepFields)

public:
    /// The project must outlive them.
    static QList<StepField> of(StepKind kind, const Project &project);
    /// As in a menu, with its mnemonic.
    static QString titleOf(StepKind kind);
    /// One to add to the steps. It is sound, as far as the project has anything for it to name.
    static Step fresh(StepKind kind, const SystemRecord &record, const Content &content);
};

} // namespace skillwright::sequences
