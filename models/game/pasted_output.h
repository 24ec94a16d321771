#pragma once

#include "models/game/game_object.h"

#include <QCoreApplication>

namespace skillwright {

/// What staff copy from their client after `examine` or `py`: any number of replies, with colour
/// codes, prompts and wrapped lines.
class PastedOutput
{
    Q_DECLARE_TR_FUNCTIONS(PastedOutput)

public:
    static constexpr int mostReplies = 10'000;

    /// Replies about one name make one object. Throws an Error if there is no reply at all.
    static GameObjects read(const QString &text);

private:
    PastedOutput() = default;

    GameObject &objectFor(QString name, std::optional<std::uint64_t> id = {});
    void readValue(GameObject &object, GameAttribute attribute, const QString &text);
    void readSummary(GameObject &object, const QString &text);
    void readPython(const QString &command, const QString &text);

    GameObjects m_objects;
};

} // namespace skillwright
