#include "systems/sequences/widgets/step_delegate.h"

#include "systems/sequences/models/step_model.h"
#include "widgets/common/icons.h"
#include "widgets/common/theme.h"
#include <QFontDatabase>
#include <QPainter>
#include <QTextLayout>
#include <QTreeView>
#include <QtMath>

namespace skillwright::sequences {

namespace {

constexpr int stepPadding = 4;
constexpr int chartWidth = 62;

int gutterOf(const QFontMetrics &metrics)
{
    return metrics.horizontalAdvance("000") + 2 * stepPadding;
}

QTextCharFormat formatOf(Phrase::Sort sort, const QFont &base)
{
    QTextCharFormat format;
    if (sort == Phrase::Sort::Name) {
        format.setFontItalic(true);
        format.setForeground(theme::accent());
    }
    if (sort == Phrase::Sort::Name || sort == Phrase::Sort::Record)
        format.setFontWeight(QFont::DemiBold);
    if (sort == Phrase::Sort::Formula) {
        format.setFontFamilies({QFontDatabase::systemFont(QFontDatabase::FixedFont).family()});
        format.setFontPointSize(base.pointSizeF());
    }
    if (sort == Phrase::Sort::Speech)
        format.setFontItalic(true);
    return format;
}

/// Sets the row's text in lines of that width, and returns their height.
int layOut(QTextLayout &layout, const QModelIndex &index, const QFont &font, int width)
{
    QString text;
    QList<QTextLayout::FormatRange> formats;
    const auto add = [&](const QString &more, const QTextCharFormat &format) {
        formats << QTextLayout::FormatRange{static_cast<int>(text.size()),
                                            static_cast<int>(more.size()), format};
        text += more;
    };
    const auto addRemark = [&](const QString &remark, const QColor &colour) {
        QTextCharFormat format;
        format.setForeground(colour);
        if (!remark.isEmpty())
            add(QChar::LineSeparator + remark, format);
    };
    for (const Phrase &phrase : index.data(StepModel::SentenceRole).value<Sentence>())
        add(phrase.text, formatOf(phrase.sort, font));
    addRemark(index.data(StepModel::NoteRole).toString(), theme::muted());
    addRemark(index.data(StepModel::FaultRole).toString(),
              theme::of(index.data(SeverityRole).value<Severity>()));

    QTextOption wrapping;
    wrapping.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(wrapping);
    layout.setFont(font);
    layout.setText(text);
    layout.setFormats(formats);
    qreal height = 0;
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(std::max(width, 120));
        line.setPosition({0, height});
        height += line.height();
    }
    layout.endLayout();
    return qCeil(height);
}

void paintWords(QPainter &painter, const QStyleOptionViewItem &option, const QModelIndex &index)
{
    const int gutter = gutterOf(option.fontMetrics);
    const QRect margin(option.rect.left(), option.rect.top() + stepPadding,
                       gutter - stepPadding - 2, option.fontMetrics.height());
    const bool isInvitation = StepModel::rowOf(index) == StepModel::Row::Invitation;
    painter.setPen(theme::muted());
    if (const QVariant severity = index.data(SeverityRole); severity.isValid() || isInvitation)
        (isInvitation ? iconFor(Glyph::Add) : iconFor(severity.value<Severity>()))
            .paint(&painter, {margin.right() - 15, margin.center().y() - 7, 16, 16});
    else if (const int number = index.data(StepModel::NumberRole).toInt())
        painter.drawText(margin, Qt::AlignRight, QString::number(number));
    QTextLayout layout;
    layOut(layout, index, option.font, option.rect.width() - gutter - stepPadding);
    painter.setPen(isInvitation ? theme::muted() : option.palette.color(QPalette::Text));
    layout.draw(&painter, option.rect.topLeft() + QPoint(gutter, stepPadding));
}

void paintFigures(QPainter &painter, const QStyleOptionViewItem &option, const QModelIndex &index)
{
    const QRectF line(option.rect.left() + stepPadding, option.rect.top() + stepPadding,
                      option.rect.width() - 2 * stepPadding, option.fontMetrics.height());
    const QRectF chart(line.left(), line.top() + 1, chartWidth, line.height() - 2);
    if (const QVariant share = index.data(StepModel::ShareRole); share.isValid()) {
        QRectF bar(chart.left(), chart.center().y() - 3, chart.width(), 6);
        painter.fillRect(bar, option.palette.mid());
        bar.setWidth(bar.width() * share.toDouble());
        painter.fillRect(bar, theme::accent());
    }
    const auto bars = index.data(StepModel::SpreadRole).value<QList<double>>();
    for (int place = 0; place < bars.size(); ++place) {
        const int width = chartWidth / static_cast<int>(bars.size());
        const double height = bars[place] > 0 ? std::max(bars[place] * chart.height(), 1.0) : 0;
        painter.fillRect(
            QRectF(chart.left() + place * width, chart.bottom() - height, width - 1, height),
            theme::series(2));
    }
    const QVariant severity = index.data(SeverityRole);
    painter.setPen(severity.isValid() ? theme::of(severity.value<Severity>())
                                      : option.palette.color(QPalette::Text));
    const QRectF room = line.adjusted(chartWidth + 2 * stepPadding, 0, 0, 0);
    painter.drawText(room, option.fontMetrics.elidedText(index.data().toString(), Qt::ElideRight,
                                                         qFloor(room.width())));
}

} // namespace

StepDelegate::StepDelegate(QTreeView *view)
    : QStyledItemDelegate(view)
    , m_view(view)
{}

void StepDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option,
                         const QModelIndex &index) const
{
    painter->save();
    painter->setClipRect(option.rect);
    painter->setFont(option.font);
    if (option.state.testFlag(QStyle::State_Selected))
        painter->fillRect(option.rect, option.palette.highlight());
    if (option.state.testFlag(QStyle::State_HasFocus)) {
        painter->setPen(theme::accent());
        painter->drawRect(option.rect.adjusted(0, 0, -1, -1));
    }
    if (index.data(FadedRole).toBool())
        painter->setOpacity(0.6);
    index.column() == StepModel::Words ? paintWords(*painter, option, index)
                                       : paintFigures(*painter, option, index);
    painter->restore();
}

QSize StepDelegate::sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    if (index.column() != StepModel::Words)
        return {chartWidth + option.fontMetrics.horizontalAdvance(tr("000 to 000, mean 000.0"))
                    + 4 * stepPadding,
                option.fontMetrics.height() + 2 * stepPadding};
    // A view does not say how wide the cell is when it asks for its height.
    int width = m_view->columnWidth(StepModel::Words);
    for (QModelIndex parent = index.parent(); parent.isValid(); parent = parent.parent())
        width -= m_view->indentation();
    if (const QWidget *form = m_view->indexWidget(index))
        return {width, std::max(form->heightForWidth(width), form->minimumSizeHint().height())};
    QTextLayout layout;
    return {width,
            layOut(layout, index, option.font, width - gutterOf(option.fontMetrics) - stepPadding)
                + 2 * stepPadding};
}

void StepDelegate::updateEditorGeometry(QWidget *editor, const QStyleOptionViewItem &option,
                                        const QModelIndex &) const
{
    editor->setGeometry(option.rect);
}

} // namespace skillwright::sequences
