#pragma once

#include "engine/records/json.h"
#include "engine/records/json_node.h"
#include "engine/replays/replay_text.h"

#include <QCoreApplication>

namespace skillwright {

/// One fight in a file that stands alone. Each throws an Error that names the file and the cause.
class ReplayFile
{
    Q_DECLARE_TR_FUNCTIONS(ReplayFile)

public:
    static QString suffix() { return QStringLiteral("swreplay"); }

    static void write(const QString &path, const LoggedFight &fight, const std::string &projectName,
                      const std::optional<FightCondition> &sought = {});
    static Replay read(const QString &path);
};

} // namespace skillwright
