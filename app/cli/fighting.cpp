#include "app/cli/fighting.h"

#include "engine/core/lists.h"
#include "engine/core/text.h"
#include "models/strings.h"

#include <QElapsedTimer>

#include <iostream>

#ifdef Q_OS_UNIX
#include <unistd.h>
#endif

namespace skillwright::cli {
namespace {

bool isWatched()
{
#ifdef Q_OS_UNIX
    return isatty(STDERR_FILENO) != 0;
#else
    return false;
#endif
}

} // namespace

CharacterLookup storedCharacters(Call &call)
{
    return [&call](const std::string &name) { return call.characters().load(qs(name)); };
}

Encounter encounterOf(Call &call)
{
    warnOfUnreadable(call.content());
    return makeEncounter(call.content(), call.record(RecordKind::Scenario, "SCENARIO"),
                         storedCharacters(call));
}

int fighterOf(const Call &call, const QString &option, const Encounter &encounter)
{
    for (int fighter = 0; fighter < countOf(encounter.fighters); ++fighter) {
        if (nameKey(qs(encounter.nameOf(fighter))) == nameKey(call.text(option)))
            return fighter;
    }
    return encounter.fighterCalled(call.text(option).toStdString());
}

int sideOf(const Call &call, const QString &option, const Encounter &encounter)
{
    for (int side = 0; side < encounter.sideCount(); ++side) {
        if (nameKey(qs(encounter.sideName(side))) == nameKey(call.text(option)))
            return side;
    }
    return encounter.sideCalled(call.text(option).toStdString());
}

ProgressLine::~ProgressLine()
{
    if (m_shown >= 0)
        std::cerr << "\r    \r";
}

Progress ProgressLine::progress()
{
    if (!isWatched())
        return {};
    QElapsedTimer timer;
    timer.start();
    return Progress([this, timer](double share) {
        constexpr int patience = 500;
        if (const auto percent = static_cast<int>(100 * share);
            percent > m_shown && timer.hasExpired(patience))
            std::cerr << format("\r{}%", m_shown = percent) << std::flush;
    });
}

} // namespace skillwright::cli
