#include "widgets/charts/growth_chart.h"

#include "models/strings.h"
#include <QPointF>
#include <algorithm>
#include <cmath>

namespace skillwright {

void GrowthChart::show(std::vector<std::pair<QString, PlayersGrowth::Line>> lines)
{
    constexpr size_t mostLines = 8;
    std::ranges::stable_sort(lines, std::greater(), [](const auto &each) {
        return each.second.back().second - each.second.front().second;
    });
    lines.resize(std::min(lines.size(), mostLines));
    draw([lines, now = currentInstant(), this] {
        const auto hoursAgo = [&](Instant time) {
            return static_cast<double>((now - time).count()) / 3600;
        };
        double longest = 1;
        double highest = 1;
        for (const auto &[name, line] : lines)
            longest = std::max(longest, hoursAgo(line.front().first));
        const double unit = longest > 72 ? 24 : 1;
        for (int index = 0; const auto &[name, line] : lines) {
            QList<QPointF> points{{-longest / unit, line.front().second.toDouble()}};
            for (const auto &[time, curr] : line) {
                points << QPointF(-hoursAgo(time) / unit, curr.toDouble());
                highest = std::max(highest, curr.toDouble());
            }
            addLine(name, points, index, index);
            ++index;
        }
        setAcross(unit > 1 ? tr("Days from now") : tr("Hours from now"), -std::ceil(longest / unit),
                  0);
        setUp(tr("Curr"), 5 * std::floor(highest / 5 + 1));
    });
}

} // namespace skillwright
