#pragma once

#include "engine/combat/encounter.h"
#include "engine/core/progress.h"
#include "engine/records/json.h"
#include "engine/replays/replay.h"
#include "models/figure_table.h"

#include <QCoreApplication>

#include <nlohmann/json.hpp>

namespace skillwright {

/// What the edits between two versions of a project do to its scenarios, its checks and a folder
/// of replays.
struct ChangeReport
{
    Q_DECLARE_TR_FUNCTIONS(ChangeReport)

public:
    struct Row
    {
        enum class Kind { Scenario, Check, Replay };

        Kind kind = Kind::Scenario;
        std::string scenarioId;
        std::string pointer; ///< a check's
        QString path;        ///< a replay's
        QString name;
        QString before;
        QString after;
        bool hasChanged = false;
        QString fight; ///< in which `parting` lies
        std::optional<Divergence> parting;
        QStringList causes; ///< the edits behind that
        Json figures = Json::object();
    };

    /// `replays` is a folder, or empty. Throws an Error if it is neither.
    static ChangeReport of(const Content &before, const Content &after,
                           const CharacterLookup &lookUp, const QString &replays,
                           const Progress &progress = {});

    QString summary() const;
    FigureTable table() const;
    /// The first outcome that differs, and the edit behind it. Empty if there is none.
    static QString detailsOf(const Row &row);
    Json json() const;

    QStringList edits;
    std::vector<Row> rows; ///< those that have changed come first
};

} // namespace skillwright
