#include "app/cli/progress_line.h"

#include "engine/core/text.h"
#include "models/platform.h"

#include <QElapsedTimer>

#include <iostream>

namespace skillwright::cli {

ProgressLine::~ProgressLine()
{
    if (m_shown >= 0)
        std::cerr << "\r    \r";
}

Progress ProgressLine::progress()
{
    if (!platform::isStandardErrorATerminal())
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
