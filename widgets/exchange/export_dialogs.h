#pragma once

#include "models/editing/project.h"
#include "models/game/game_export.h"
#include "widgets/common/form_dialog.h"

namespace skillwright {

class ExportDialogs
{
    Q_DECLARE_TR_FUNCTIONS(ExportDialogs)

public:
    /// Each returns the news, or nothing if the user cancels.
    static QString table(QWidget *parent, const Content &content, RecordKind first);
    static QString forGame(QWidget *parent, const Content &content, GameFormat format);
    static QString command(QWidget *parent);
    /// Asks where, then writes what `make` gives for that path.
    static QString save(QWidget *parent, const QString &title, const QString &name,
                        const QString &filter,
                        const std::function<std::string(const QString &)> &make);
};

} // namespace skillwright
