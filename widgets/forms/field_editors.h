#pragma once

#include "models/editing/form_model.h"

class QWidget;

namespace skillwright {

/// The widget for one value of a form.
struct FieldEditor
{
    QWidget *widget = nullptr;
    std::function<void()> refresh; ///< shows the model's value
    bool isWide = false;
};

/// Runs a change to the model, and shows any refusal beside the field.
using Attempt = std::function<bool(const std::function<void()> &)>;

/// Whether one widget edits a value of this schema, so that it needs no group or list.
bool isSingleField(const Json &schema);
FieldEditor makeFieldEditor(FormModel &model, const std::string &pointer, const Attempt &attempt);

} // namespace skillwright
