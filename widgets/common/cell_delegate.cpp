#include "widgets/common/cell_delegate.h"

#include "models/items/roles.h"
#include "models/names.h"
#include "widgets/common/icons.h"
#include "widgets/common/rank_bar.h"
#include "widgets/common/theme.h"

#include <QApplication>
#include <QPainter>

namespace skillwright {
namespace {

constexpr int padding = 6;
constexpr int iconSide = 16;

/// What follows the text: a template's letter, or a badge.
struct Suffix
{
    QString text;
    QColor colour;
    QFont font;
    int width = 0;
};

Suffix suffixOf(const QModelIndex &index, const QFont &base)
{
    Suffix suffix{index.data(BadgeRole).toString(), theme::muted(), base};
    suffix.font.setPointSizeF(base.pointSizeF() * 0.85);
    if (const QVariant source = index.data(SourceRole); source.isValid()) {
        const RecordKind kind = source.value<RecordKey>().kind;
        suffix.text = Names::title(kind).left(1);
        suffix.colour = theme::of(kind);
        suffix.font.setBold(true);
        // One width for every letter keeps the digits in line.
        suffix.width = QFontMetrics(suffix.font).height();
    } else if (!suffix.text.isEmpty()) {
        suffix.width = QFontMetrics(suffix.font).horizontalAdvance(suffix.text) + padding;
    }
    return suffix;
}

QIcon iconOf(const QStyleOptionViewItem &option, const QModelIndex &index)
{
    if (const QVariant severity = index.data(SeverityRole); severity.isValid())
        return iconFor(severity.value<Severity>());
    return option.icon;
}

QString textOf(const QStyleOptionViewItem &option, const QModelIndex &index)
{
    return index.data(CustomisedRole).toBool() ? QStringLiteral(u"\u2022\u2009") + option.text
                                               : option.text;
}

} // namespace

void CellDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option,
                         const QModelIndex &index) const
{
    QStyleOptionViewItem item = option;
    initStyleOption(&item, index);
    painter->save();
    painter->setClipRect(item.rect);
    const bool isSelected = item.state.testFlag(QStyle::State_Selected);
    if (isSelected)
        painter->fillRect(item.rect, item.palette.highlight());
    // Heat is green, so that it is not taken for the blue of a selection.
    if (const QVariant heat = index.data(HeatRole);
        heat.isValid() && !isSelected && !index.data(FadedRole).toBool())
        painter->fillRect(item.rect.adjusted(1, 1, 0, 0),
                          theme::mix(item.palette.base().color(), theme::series(2),
                                     0.5F * std::clamp(heat.toFloat(), 0.0F, 1.0F)));
    if (item.state.testFlag(QStyle::State_HasFocus)) {
        painter->setPen(theme::accent());
        painter->drawRect(QRectF(item.rect).adjusted(0.5, 0.5, -1, -1));
    }

    const bool faded = index.data(FadedRole).toBool();
    if (faded)
        painter->setOpacity(0.6);
    QRect area = item.rect.adjusted(padding, 0, -padding, 0);
    const bool dimmed = index.data(DimmedRole).toBool();
    if (const QVariant bar = index.data(RankBarRole); bar.isValid()) {
        painter->setOpacity(dimmed ? 0.5 : 1);
        RankBar(bar.value<RankBarData>(), area.adjusted(0, 5, 0, -5)).paint(*painter);
    }
    if (const QIcon icon = iconOf(item, index); !icon.isNull()) {
        icon.paint(painter,
                   {area.left(), area.center().y() - iconSide / 2 + 1, iconSide, iconSide});
        area.setLeft(area.left() + iconSide + padding);
    }
    if (const Suffix suffix = suffixOf(index, item.font); suffix.width > 0) {
        painter->setFont(suffix.font);
        painter->setPen(suffix.colour);
        painter->drawText(area, Qt::AlignRight | Qt::AlignVCenter, suffix.text);
        area.setRight(area.right() - suffix.width);
    }

    const bool customised = index.data(CustomisedRole).toBool();
    // Muted text would be too faint to read if it were faded too, or on the selection's colour.
    const QColor usual =
        dimmed && !faded && !isSelected ? theme::muted() : item.palette.color(QPalette::Text);
    painter->setPen(customised ? theme::accent() : usual);
    painter->setFont(item.font);
    painter->drawText(
        area, static_cast<int>(item.displayAlignment) | Qt::TextSingleLine,
        item.fontMetrics.elidedText(textOf(item, index), Qt::ElideRight, area.width()));
    painter->restore();
}

QSize CellDelegate::sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    QStyleOptionViewItem item = option;
    initStyleOption(&item, index);
    const int icon = iconOf(item, index).isNull() ? 0 : iconSide + padding;
    const int bar = index.data(RankBarRole).isValid() ? 60 : 0;
    return {item.fontMetrics.horizontalAdvance(textOf(item, index)) + icon + bar
                + suffixOf(index, item.font).width + 2 * padding + 2,
            item.fontMetrics.height() + 9};
}

} // namespace skillwright
