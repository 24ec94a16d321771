#pragma once

#include "engine/formulas/formula_specs.h"
#include "models/editing/project.h"

namespace skillwright {

/// What a field for one of the rules' formulas offers while it is typed in.
class FormulaHelp
{
    Q_DECLARE_TR_FUNCTIONS(FormulaHelp)

public:
    /// The pointer is the formula's, in the rules.
    FormulaHelp(const Project &project, const std::string &pointer);

    /// The variables and functions that have this in them, those that start with it first.
    QStringList completionsOf(const QString &typed) const;
    /// "= 42 for a new Warrior". Throws an Error if the formula is faulty.
    QString sample(const QString &text) const;

private:
    const Project &m_project;
    FormulaSpec m_spec{.title = "pool"};
};

} // namespace skillwright
