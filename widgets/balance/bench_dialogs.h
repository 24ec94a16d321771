#pragma once

#include "models/balance/bench_values_model.h"
#include <QWidget>

namespace skillwright {

/// The small dialogs of the Balance page.
class BenchDialogs
{
    Q_DECLARE_TR_FUNCTIONS(BenchDialogs)

public:
    static void chooseClasses(QWidget *parent, BenchSession &session);
    /// Changes the goal at that position, or adds this one if that is past the last.
    static void editGoal(QWidget *parent, BenchSession &session, Goal goal, int position);
    static void limitValues(QWidget *parent, BenchValuesModel &model, const QModelIndexList &cells);
    /// Asks for a proposal's name, and hands it to `take`, which may throw an Error.
    static bool askName(QWidget *parent, const QString &title, const QString &verb,
                        const QString &name, const std::function<void(const QString &)> &take);
};

} // namespace skillwright
