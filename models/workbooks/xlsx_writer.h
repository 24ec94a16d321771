#pragma once

#include "models/figure_table.h"
#include <string>

namespace skillwright {

/// The bytes of a workbook with a sheet for each table. Text stays text, and is never a formula.
/// Throws an Error for a cell that is longer than a spreadsheet allows.
std::string asXlsx(const QList<std::pair<QString, FigureTable>> &sheets);

} // namespace skillwright
