#pragma once

#include "engine/core/progress.h"

namespace skillwright::cli {

/// Shows how far slow work is, if standard error is a terminal, and clears that when it goes.
class ProgressLine
{
public:
    ProgressLine() = default;
    ProgressLine(const ProgressLine &) = delete;
    ProgressLine &operator=(const ProgressLine &) = delete;
    ~ProgressLine();

    Progress progress();

private:
    int m_shown = -1;
};

} // namespace skillwright::cli
