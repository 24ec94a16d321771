#include "widgets/common/pictures.h"

#include "widgets/common/parts.h"
#include "widgets/common/theme.h"

#include <QAction>
#include <QFileDialog>
#include <QHeaderView>
#include <QPainter>
#include <QTableView>

namespace skillwright {
namespace {

constexpr auto actionName = "savePicture";

void savePicture(QWidget *parent, const std::function<Picture()> &picture)
{
    QFileDialog dialog(parent, Picture::tr("Save as Picture"), {},
                       Picture::tr("PNG (*.png);;SVG (*.svg)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("png");
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, [&](const QString &filter) {
        dialog.setDefaultSuffix(filter.contains("svg") ? "svg" : "png");
    });
    if (dialog.exec() == QDialog::Accepted)
        attempt(parent, Picture::tr("The picture cannot be saved"),
                [&] { picture().save(dialog.selectedFiles().value(0)); });
}

} // namespace

Ink inkOf(const QWidget *widget)
{
    const QPalette &palette = widget->palette();
    return {palette.color(QPalette::Base),
            palette.color(QPalette::Text),
            theme::muted(),
            palette.color(QPalette::Mid),
            theme::accent(),
            widget->font()};
}

QAction *offerPicture(QWidget *widget, std::function<Picture()> picture)
{
    QAction *action = widget->addAction(
        Picture::tr("Save \u201c%1\u201d as a Picture\u2026").arg(widget->accessibleName()), widget,
        [widget, picture = std::move(picture)] { savePicture(widget, picture); });
    action->setObjectName(actionName);
    widget->setContextMenuPolicy(Qt::ActionsContextMenu);
    return action;
}

QList<QAction *> picturesOnOffer(const QWidget *window)
{
    QList<QAction *> actions = window->findChildren<QAction *>(actionName);
    actions.removeIf([window](const QAction *action) {
        const auto *owner = static_cast<QWidget *>(action->parent());
        return !owner->isVisible() || owner->window() != window;
    });
    return actions;
}

Picture pictureOf(const QTableView *table)
{
    const QHeaderView *across = table->horizontalHeader();
    const QHeaderView *down = table->verticalHeader();
    const QPoint corner(down->width(), across->height());
    const QSize size(corner.x() + across->length(), corner.y() + down->length());
    return {size, [=](QPainter &painter) {
                const QAbstractItemModel *model = table->model();
                const auto cellAt = [&](int row, int column) {
                    return QRect(column < 0 ? 0 : corner.x() + across->sectionPosition(column),
                                 row < 0 ? 0 : corner.y() + down->sectionPosition(row),
                                 column < 0 ? corner.x() : across->sectionSize(column),
                                 row < 0 ? corner.y() : down->sectionSize(row));
                };
                const auto label = [&](const QRect &cell, Qt::Alignment alignment,
                                       const QVariant &text) {
                    QStringList lines = text.toString().split('\n');
                    for (QString &line : lines)
                        line =
                            table->fontMetrics().elidedText(line, Qt::ElideRight, cell.width() - 8);
                    painter.drawText(cell.adjusted(4, 0, -4, 0), static_cast<int>(alignment),
                                     lines.join('\n'));
                };
                painter.fillRect(QRect({}, size), table->palette().base());
                painter.setFont(table->font());
                painter.setPen(theme::muted());
                for (int column = 0; column < model->columnCount(); ++column)
                    label(cellAt(-1, column), Qt::AlignCenter,
                          model->headerData(column, Qt::Horizontal));
                QStyleOptionViewItem option;
                option.initFrom(table);
                option.font = table->font();
                option.state = QStyle::State_Enabled;
                for (int row = 0; row < model->rowCount(); ++row) {
                    label(cellAt(row, -1), Qt::AlignVCenter, model->headerData(row, Qt::Vertical));
                    for (int column = 0; column < model->columnCount(); ++column) {
                        option.rect = cellAt(row, column);
                        table->itemDelegate()->paint(&painter, option, model->index(row, column));
                    }
                }
            }};
}

} // namespace skillwright
