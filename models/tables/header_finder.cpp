#include "models/tables/header_finder.h"

#include <algorithm>
#include <ranges>

namespace skillwright {

namespace {

QStringList meaningsAmong(const QStringList &cells, const HeadedTable::Vocabulary &vocabulary)
{
    QStringList meanings;
    std::ranges::transform(cells, std::back_inserter(meanings), vocabulary.meaningOf);
    meanings.removeAll(QString());
    meanings.removeDuplicates();
    return meanings;
}

bool hasKey(const QStringList &meanings, const HeadedTable::Vocabulary &vocabulary)
{
    return std::ranges::any_of(vocabulary.keys,
                               [&](const QString &key) { return meanings.contains(key); });
}

} // namespace

bool HeaderFinder::looksLikeHeader(const QStringList &cells,
                                   const HeadedTable::Vocabulary &vocabulary)
{
    const QStringList meanings = meaningsAmong(cells, vocabulary);
    return hasKey(meanings, vocabulary) && std::ranges::none_of(cells, Table::isFigure);
}

void HeaderFinder::consider(Choice where, const QStringList &cells, bool isCrowded)
{
    const qsizetype filled = cells.size() - cells.count(QString());
    std::map<int, qsizetype> &widths = m_widths[where.separator];
    const bool followsTable = std::ranges::any_of(std::views::values(widths), [&](qsizetype width) {
        return width > 1 && width >= filled - 1;
    });
    if (!isCrowded && filled > 0)
        widths[where.line] = filled;

    // A row may happen to hold a header's word, and a title or a sentence among many others.
    const QStringList meanings = meaningsAmong(cells, m_vocabulary);
    if (!hasKey(meanings, m_vocabulary)
        || (isCrowded
            && (!(meanings.contains("st") || meanings.contains("max"))
                || 2 * meanings.size() < cells.size()))
        || (followsTable
            && (std::ranges::any_of(cells, Table::isFigure)
                || (meanings.size() < 2 && where.separator != spaces && filled < 2))))
        return;
    if (const qsizetype score = 2 * meanings.size() + (cells.size() > 1 ? 1 : 0); score > m_score) {
        m_score = score;
        m_known = where;
    }
}

bool HeaderFinder::isSure() const
{
    if (!isRecognised() || m_known.separator == spaces)
        return false;
    constexpr int ofTwoColumns = 4;
    constexpr int widerThanATitle = 3;
    return m_score >= ofTwoColumns
           || m_widths.at(m_known.separator).at(m_known.line) >= widerThanATitle;
}

HeaderFinder::Choice HeaderFinder::best() const
{
    if (isRecognised())
        return m_known;
    // The separator that parts the most lines, and then the first line that is about as wide as
    // any.
    Choice choice;
    std::pair<qsizetype, bool> most{-1, false};
    for (const auto &[separator, widths] : m_widths) {
        const std::pair<qsizetype, bool> parted(
            std::ranges::count_if(std::views::values(widths),
                                  [](qsizetype width) { return width > 1; }),
            separator == '\t' || separator == '|' || separator == ';');
        if (widths.empty() || parted <= most)
            continue;
        most = parted;
        const qsizetype widest = std::ranges::max(std::views::values(widths));
        const auto isWide = [&](const auto &line) {
            return line.second >= std::max<qsizetype>(widest * 2 / 3, 1)
                   && (line.second > 1 || widest <= 2);
        };
        choice = {std::ranges::find_if(widths, isWide)->first, separator};
    }
    return choice;
}

} // namespace skillwright
