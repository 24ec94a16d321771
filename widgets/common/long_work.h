#pragma once

#include "models/editing/background_job.h"

class QWidget;

namespace skillwright {

/// Runs work on another thread while a dialog shows its progress towards `total`. With a total of
/// 0 it cannot be cancelled. Returns false if it was, and throws the work's Error if it failed.
bool runWithProgress(QWidget *parent, const QString &label, int total,
                     const std::function<void(BackgroundJob::Control &)> &work);

/// The same for the engine's work, which can always be cancelled.
bool runWithProgress(QWidget *parent, const QString &label,
                     const std::function<void(const Progress &)> &work);

} // namespace skillwright
