#pragma once

#include "models/game/game_import.h"

class QWidget;

namespace skillwright {

/// Asks whose value stands in each of a character's conflicts, which are given in words with their
/// paths. None if the user cancels.
std::optional<GameImport::Choices>
chooseEachValue(QWidget *parent, const std::string &id, const QString &name,
                const QStringList &conflicts, const std::vector<std::vector<std::string>> &paths);

} // namespace skillwright
