#pragma once

#include "engine/core/error.h"
#include "engine/core/progress.h"
#include "engine/core/translation.h"

#include <cstdint>

namespace skillwright {

/// Exact odds are out of reach. The text says why.
class Unsolvable : public Error
{
public:
    using Error::Error;
};

/// Counts the solver's work, in units of about one multiplication. No clock is read, so a scenario
/// that is exact on one machine is exact on all.
class Budget
{
public:
    Budget(std::uint64_t work, Progress progress)
        : m_work(work)
        , m_progress(std::move(progress))
    {}

    /// Throws Unsolvable once all is spent.
    void spend(std::uint64_t work)
    {
        m_spent += work;
        if (m_spent > m_work)
            giveUp();
        if (m_spent >= m_nextReport) {
            constexpr std::uint64_t workBetweenReports = 1'000'000;
            m_nextReport = m_spent + workBetweenReports;
            m_progress.report(static_cast<double>(m_spent) / static_cast<double>(m_work));
        }
    }

    [[noreturn]] static void giveUp() { throw Unsolvable(tr("the fight has too many states")); }

private:
    std::uint64_t m_work;
    Progress m_progress;
    std::uint64_t m_spent = 0;
    std::uint64_t m_nextReport = 0;
};

} // namespace skillwright
