#pragma once

#include "models/editing/form_model.h"

#include <QCoreApplication>

namespace skillwright {

/// An optional rule system, as it is explained to a designer.
struct SystemChoice
{
    Q_DECLARE_TR_FUNCTIONS(SystemChoice)
public:
    std::string key;
    QString title;
    QString description; ///< with what it needs, and what it cannot be used with
    QString manualTopic;
    std::string numbers; ///< the pointer to its part of the rules; empty if it has none

    static constexpr auto pointer = "/rules/systems";

    /// The form is that of the project's own record.
    static std::vector<SystemChoice> all(const FormModel &form);

    bool isOn(const FormModel &form) const;
    void setOn(FormModel &form, bool on) const;
    /// What else switching it would do to the project, a sentence each. Empty if nothing is lost.
    QStringList costOf(const FormModel &form, bool on) const;
};

} // namespace skillwright
