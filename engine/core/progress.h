#pragma once

#include <functional>

namespace skillwright {

/// Long work reports how far it is, from 0 to 1. To cancel the work, the listener throws.
class Progress
{
public:
    Progress() = default;
    explicit Progress(std::function<void(double)> listener)
        : m_listener(std::move(listener))
    {}

    void report(double share) const
    {
        if (m_listener)
            m_listener(m_from + share * m_span);
    }

    /// For the stretch of the work that lies between two shares of it.
    Progress between(double from, double to) const
    {
        Progress inner = *this;
        inner.m_from = m_from + from * m_span;
        inner.m_span = (to - from) * m_span;
        return inner;
    }

    /// For one of so many equal parts.
    Progress part(int index, int parts) const
    {
        return between(static_cast<double>(index) / parts, (index + 1.0) / parts);
    }

private:
    std::function<void(double)> m_listener;
    double m_from = 0;
    double m_span = 1;
};

} // namespace skillwright
