#include "app/cli/progress_line.h"

#include "engine/core/text.h"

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
