#pragma once

#include "models/exchange/table.h"

/// A table whose columns are lined up with spaces, as the staff sheet is.
namespace skillwright {

QStringList printedHeader(const QString &line);
/// The first line is the header, and has the number `firstLine`.
std::vector<Table::Row> parsePrinted(const QStringList &lines, int firstLine);

} // namespace skillwright
