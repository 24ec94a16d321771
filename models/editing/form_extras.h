#pragma once

#include "engine/formulas/formula_specs.h"
#include "models/editing/form_model.h"
#include "models/strings.h"

namespace skillwright {

/// What rule systems add to the forms.

/// A list to choose from, for the schemas' x-refers-to.
struct ChoiceList
{
    std::string_view subject;
    /// For the field at that pointer.
    QList<FormModel::Choice> (*choices)(const FormModel &, const std::string &pointer);
};

inline QList<FormModel::Choice> sortedByLabel(QList<FormModel::Choice> choices)
{
    std::ranges::sort(choices, [](const auto &a, const auto &b) {
        return a.label.compare(b.label, Qt::CaseInsensitive) < 0;
    });
    return choices;
}

inline QList<FormModel::Choice> choicesAmong(const std::vector<std::string> &words)
{
    QList<FormModel::Choice> choices;
    for (const std::string &word : words)
        choices << FormModel::Choice{word, qs(word)};
    return choices;
}

/// A word for the schemas' x-when, in a scenario. With "no_" before it, it means the opposite.
struct FormCondition
{
    std::string_view word;
    bool (*holds)(const Scenario &, const Rules &, const std::string &pointer);
};

/// The weapon with which a formula is shown at work.
struct SampleWeapon
{
    const FormulaSpec *formula;
    Parts parts;
    QString words; ///< "with a speed factor of 10"
};

} // namespace skillwright
