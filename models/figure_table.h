#pragma once

#include <QStringList>

namespace skillwright {

/// A table in words, for the window, the command line and reports alike.
struct FigureTable
{
    QStringList header;
    QList<QStringList> rows;
    int textColumns = 1; ///< those after them hold figures
};

} // namespace skillwright
