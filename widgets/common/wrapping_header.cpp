#include "widgets/common/wrapping_header.h"

#include <QRegularExpression>
#include <QStyleOptionHeader>

#include <algorithm>

namespace skillwright {
namespace {

constexpr int titlePadding = 14;
constexpr int mostDigits = 30; ///< the widest that a title makes a section

/// Each keeps the space or hyphen after it.
QStringList piecesOfTitle(const QString &line)
{
    static const QRegularExpression breaks("(?<=[ -])");
    return line.split(breaks, Qt::SkipEmptyParts);
}

} // namespace

WrappingHeader::WrappingHeader()
    : QHeaderView(Qt::Horizontal)
{
    setSectionsClickable(true);
    setSectionResizeMode(Stretch);
    connect(this, &QHeaderView::sectionCountChanged, this, &WrappingHeader::fit);
}

void WrappingHeader::setLeastDigits(int digits)
{
    m_digits = digits;
    fit();
}

void WrappingHeader::setModel(QAbstractItemModel *model)
{
    QHeaderView::setModel(model);
    if (!model)
        return;
    connect(model, &QAbstractItemModel::modelReset, this, &WrappingHeader::fit);
    connect(model, &QAbstractItemModel::headerDataChanged, this, [this](Qt::Orientation changed) {
        if (changed == orientation())
            fit();
    });
}

QString WrappingHeader::titleOf(int section) const
{
    return model()->headerData(section, orientation()).toString();
}

void WrappingHeader::fit()
{
    const QFontMetrics metrics = fontMetrics();
    const int digit = metrics.horizontalAdvance('0');
    int widest = m_digits * digit;
    for (int section = 0; section < count(); ++section) {
        for (const QString &line : titleOf(section).split('\n')) {
            // Half of it, so that a title of many words does not take many lines.
            widest = std::max(widest, metrics.horizontalAdvance(line) / 2 + titlePadding);
            for (const QString &piece : piecesOfTitle(line))
                widest =
                    std::max(widest, metrics.horizontalAdvance(piece.trimmed()) + titlePadding);
        }
    }

    setMinimumSectionSize(std::min(widest, mostDigits * digit));
}

QString WrappingHeader::wrapped(const QString &title, int width) const
{
    const QFontMetrics metrics = fontMetrics();
    QStringList lines;
    for (const QString &line : title.split('\n')) {
        lines << QString();
        for (const QString &piece : piecesOfTitle(line)) {
            if (!lines.last().isEmpty()
                && metrics.horizontalAdvance((lines.last() + piece).trimmed())
                       > width - titlePadding)
                lines << QString();
            lines.last() += piece;
        }
    }
    for (QString &line : lines)
        line = metrics.elidedText(line.trimmed(), Qt::ElideRight, width - titlePadding + 2);
    return lines.join('\n');
}

void WrappingHeader::initStyleOptionForIndex(QStyleOptionHeader *option, int section) const
{
    QHeaderView::initStyleOptionForIndex(option, section);
    option->text = wrapped(option->text, sectionSize(section));
}

QSize WrappingHeader::sectionSizeFromContents(int section) const
{
    const QString title = titleOf(section);
    // One that does not stretch is as wide as its own title, and not as narrow as any may be.
    const int width = sectionResizeMode(section) == Stretch
                          ? minimumSectionSize()
                          : mostDigits * fontMetrics().horizontalAdvance('0');
    const auto addedLines = static_cast<int>(wrapped(title, width).count('\n') - title.count('\n'));
    return QHeaderView::sectionSizeFromContents(section)
           + QSize(0, addedLines * fontMetrics().lineSpacing());
}

} // namespace skillwright
