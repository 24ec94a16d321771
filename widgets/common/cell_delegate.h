#pragma once

#include <QStyledItemDelegate>

namespace skillwright {

/// Draws the roles of roles.h: problems, sources, badges, staff changes and rank bars.
class CellDelegate : public QStyledItemDelegate
{
    Q_OBJECT

public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override;
    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override;
};

} // namespace skillwright
