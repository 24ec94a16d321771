#pragma once

#include "engine/design/rescale.h"
#include <QCoreApplication>
#include <QList>
#include <optional>

class QWidget;

namespace skillwright {

class RescaleDialog
{
    Q_DECLARE_TR_FUNCTIONS(RescaleDialog)

public:
    static std::optional<Rescale> ask(QWidget *parent, const QList<Field> &fields,
                                      std::optional<Field> ticked);
};

} // namespace skillwright
