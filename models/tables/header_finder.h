#pragma once

#include "models/tables/headed_table.h"

namespace skillwright {

/// Is shown a table's first rows, each as it reads with each separator, and picks the header.
class HeaderFinder
{
public:
    static constexpr int mostTitleRows = 100;
    static constexpr char spaces = ' ';

    struct Choice
    {
        int line = -1;
        char separator = 0;
    };

    explicit HeaderFinder(const HeadedTable::Vocabulary &vocabulary)
        : m_vocabulary(vocabulary)
    {}

    /// Words that only single spaces part are `crowded`: they may well be a sentence.
    void consider(Choice where, const QStringList &cells, bool isCrowded = false);
    /// Whether no later line need be looked at.
    bool isSure() const;
    bool isRecognised() const { return m_score > 0; }
    Choice best() const;

    static bool looksLikeHeader(const QStringList &cells,
                                const HeadedTable::Vocabulary &vocabulary);

private:
    const HeadedTable::Vocabulary &m_vocabulary;
    Choice m_known;
    qsizetype m_score = 0;
    std::map<char, std::map<int, qsizetype>> m_widths; ///< the cells that are not empty, by line
};

} // namespace skillwright
