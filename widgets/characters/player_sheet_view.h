#pragma once

#include "engine/skills/player_sheet.h"

#include <QTextBrowser>

namespace skillwright {

/// The sheet as the game prints it.
class PlayerSheetView : public QTextBrowser
{
    Q_OBJECT

public:
    explicit PlayerSheetView(QWidget *parent = nullptr);
    void showLines(const std::vector<PlayerLine> &lines, bool isByGroup);
};

} // namespace skillwright
