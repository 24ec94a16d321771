#pragma once

#include "models/editing/project.h"
#include <QCoreApplication>
#include <QStringList>

namespace skillwright {

/// What a field for a formula offers while it is typed in.
struct FormulaHelp
{
    Q_DECLARE_TR_FUNCTIONS(FormulaHelp)

public:
    /// A rule system registers one of these for its own fields, and returns none for others.
    using Find = std::optional<FormulaHelp> (*)(const Project &, const std::string &pointer);

    /// For the field of a form.
    static FormulaHelp at(const Project &project, const std::string &pointer);

    /// The variables and functions that have this in them, those that start with it first.
    QStringList completionsOf(const QString &typed) const;

    std::function<std::vector<std::string>()> words;
    /// "= 42 for a new Warrior". Throws an Error if the formula is faulty.
    std::function<QString(const QString &text)> sample;
};

} // namespace skillwright
