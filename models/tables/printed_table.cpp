#include "models/tables/printed_table.h"

#include "engine/core/lists.h"

#include <QRegularExpression>
#include <QRegularExpressionMatch>

namespace skillwright {
namespace {

struct Piece
{
    QString text;
    qsizetype start = 0;
    qsizetype end = 0;
};

/// Two spaces part cells, and so does one between two numbers. Leading dots, and the lines of a
/// tree, stay with their name.
std::vector<Piece> piecesOf(const QString &line)
{
    static const QRegularExpression cell(
        QString(R"((?:[.…|%1]\s*)*\S+(?:(?!(?<=\d) \d) \S+)*)").arg(treeLines));
    std::vector<Piece> pieces;
    for (auto matches = cell.globalMatch(line); matches.hasNext();) {
        const QRegularExpressionMatch match = matches.next();
        pieces.push_back({match.captured(), match.capturedStart(), match.capturedEnd()});
    }
    return pieces;
}

/// Chat and mail may shrink each run of spaces to one, which leaves a name and then its numbers.
QStringList cellsOfShrunk(const QString &line, qsizetype width)
{
    // Among figures with decimals, a whole number is the end of a name.
    static const QRegularExpression decimal(R"((^| )(-|\d+[.,]\d+)$)");
    static const QRegularExpression any(R"(^(-|\d[\d.,]*)$)");
    const QRegularExpression &figure =
        line.simplified().contains(decimal) && !line.trimmed().endsWith('-') ? decimal : any;
    QStringList words = line.simplified().split(' ');
    QStringList cells;
    while (words.size() > 1 && cells.size() + 1 < width && words.last().contains(figure))
        cells.prepend(words.takeLast());
    return QStringList{words.join(' ')} + cells;
}

bool isShrunk(const QString &header)
{
    return !header.trimmed().contains("  ");
}

/// With a cell missing, each of the others belongs to the column that it stands under.
QStringList cellsUnder(const std::vector<Piece> &header, const std::vector<Piece> &pieces)
{
    QStringList cells;
    for (size_t index = 0; index < pieces.size(); ++index) {
        const Piece &piece = pieces[index];
        // Words after this one may be remarks, under no header.
        const size_t toCome = piece.text.front().isLetter() ? 1 : pieces.size() - index;
        const auto hasRoom = [&] { return cells.size() + toCome < header.size(); };
        while (index > 0 && hasRoom() && header[cells.size()].end <= piece.start
               && header[cells.size() + 1].start < piece.end)
            cells << QString();
        cells << piece.text;
    }
    return cells;
}

/// For a printed table, an indent is counted from the start of the line.
Table::Row rowOf(int number, const QString &line, const QStringList &cells)
{
    Table::Row row{number, cells};
    qsizetype at = 0;
    for (const QString &cell : cells) {
        at = std::max(line.indexOf(cell.section(' ', 0, 0), at), at);
        row.indents << static_cast<int>(at);
        at += cell.size();
    }
    return row;
}

} // namespace

QStringList printedHeader(const QString &line)
{
    static const QRegularExpression goOn(R"(\bgo on\b)", QRegularExpression::CaseInsensitiveOption);
    if (isShrunk(line))
        return line.simplified().replace(goOn, "GoOn").split(' ');
    QStringList cells;
    std::ranges::transform(piecesOf(line), std::back_inserter(cells), &Piece::text);
    return cells;
}

std::vector<Table::Row> parsePrinted(const QStringList &lines, int firstLine)
{
    std::vector<Table::Row> rows{rowOf(firstLine, lines.front(), printedHeader(lines.front()))};
    const std::vector<Piece> header = piecesOf(lines.front());
    for (int index = 1; index < countOf(lines); ++index) {
        const QString &line = lines[index];
        if (line.trimmed().isEmpty() || line.trimmed().startsWith("```"))
            continue;
        QStringList cells = isShrunk(lines.front()) ? cellsOfShrunk(line, rows.front().cells.size())
                                                    : cellsUnder(header, piecesOf(line));
        // The sheet's remarks follow its last column, under no header.
        while (cells.size() > rows.front().cells.size() && cells.last().front().isLetter())
            cells.removeLast();
        rows.push_back(rowOf(firstLine + index, line, cells));
        rows.back().followsGap = lines[index - 1].trimmed().isEmpty();
    }
    return rows;
}

} // namespace skillwright
