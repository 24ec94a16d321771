#pragma once

#include "models/tables/table.h"

namespace skillwright {

/// One table as it came: text, whose separator has yet to be found, or a workbook's cells.
struct Worksheet
{
    QString text;
    QString name;                 ///< a workbook's sheets have one
    std::vector<Table::Row> rows; ///< those of a workbook's sheet that are not empty
    bool isHidden = false;

    bool isOfWorkbook() const { return !name.isEmpty(); }
};

} // namespace skillwright
