#pragma once

#include "app/cli/command.h"
#include "models/figure_table.h"

namespace skillwright::cli {

using TextRows = std::vector<std::vector<std::string>>;

/// Pads the cells into columns. Those from `firstNumber` to `lastNumber` are right-aligned.
std::string columns(const TextRows &rows, size_t firstNumber = 1, size_t lastNumber = 0);

std::string printed(const FigureTable &table);
Json jsonList(const QStringList &texts);

inline std::string line(const QString &text)
{
    return text.toStdString() + '\n';
}

/// What a rule system adds to the end of the staff sheet.
using SheetText = std::string (*)(const Character &, const Rules &);

/// Prints the staff sheet, and says what is amiss with it.
Status answerWithSheet(Call &call, const Character &character);

/// A skill or template that could not be read leaves names and ranks in doubt.
void warnOfUnreadable(const Content &content);

} // namespace skillwright::cli
