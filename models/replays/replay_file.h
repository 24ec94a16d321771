#pragma once

#include "engine/combat/fight.h"
#include "engine/records/json.h"
#include "engine/records/json_node.h"

#include <QCoreApplication>

namespace skillwright {

struct Replay
{
    LoggedFight fight; ///< as it was recorded, whatever the engine would make of it now
    std::string projectName;
    std::string recordedBy; ///< "Skillwright 1.0.0"
    bool wasEdited = false; ///< what the file says no longer matches its checksum
    std::string text;
    std::optional<FightCondition> sought; ///< by the search that found it
};

/// One fight in a file that stands alone. Each throws an Error that names the file and the cause.
class ReplayFile
{
    Q_DECLARE_TR_FUNCTIONS(ReplayFile)

public:
    static constexpr int currentFormat = 1;
    static QString suffix() { return QStringLiteral("swreplay"); }

    /// The same fight always gives the same text.
    static std::string textOf(const LoggedFight &fight, const std::string &projectName,
                              const std::optional<FightCondition> &sought = {});
    static void write(const QString &path, const LoggedFight &fight, const std::string &projectName,
                      const std::optional<FightCondition> &sought = {});
    static Replay read(const QString &path);

private:
    static Replay parse(const std::string &text);
};

/// The keys under which a replay carries what a rule system has packed into its classes.
struct ReplayKeys
{
    void (*write)(Json &root, const Content &);
    void (*read)(const JsonNode &root, Content &);
};

} // namespace skillwright
