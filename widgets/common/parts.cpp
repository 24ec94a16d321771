#include "widgets/common/parts.h"

#include "models/names.h"
#include "widgets/common/cell_delegate.h"
#include "widgets/common/icons.h"
#include "widgets/common/wrapping_header.h"

#include <QFontDatabase>
#include <QHeaderView>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QShortcut>
#include <QStyleOptionHeader>
#include <QTableView>

namespace skillwright {
namespace {

void setTone(QLabel *label, Tone tone)
{
    label->setProperty("tone", QStringList{"plain", "muted", "notice", "warning", "error"}.at(
                                   static_cast<int>(tone)));
    // The style sheet reads the property only when it polishes.
    if (label->testAttribute(Qt::WA_WState_Polished))
        label->style()->polish(label);
}

} // namespace

Tone toneOf(Severity severity)
{
    return severity == Severity::Error ? Tone::Error : Tone::Warning;
}

QLabel *plainLabel(const QString &text, Tone tone)
{
    auto *label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setText(text);
    setTone(label, tone);
    return label;
}

QLabel *heading(const QString &text, double scale)
{
    QLabel *label = plainLabel(text);
    QFont font = label->font();
    font.setPointSizeF(font.pointSizeF() * scale);
    font.setWeight(QFont::DemiBold);
    label->setFont(font);
    return label;
}

void showMessage(QLabel *label, const QString &text, Tone tone)
{
    label->setText(text);
    label->setVisible(!text.isEmpty());
    setTone(label, tone);
}

QString withoutMnemonic(QString text)
{
    return text.replace('&', "&&");
}

QToolButton *iconButton(const QIcon &icon, const QString &name)
{
    auto *button = new QToolButton;
    button->setIcon(icon);
    button->setAutoRaise(true);
    // Taking the cursor on a click commits a field that is being typed in, before the button acts.
    button->setFocusPolicy(Qt::StrongFocus);
    button->setText(name);
    button->setToolTip(name);
    button->setAccessibleName(name);
    return button;
}

QToolButton *textButton(const QIcon &icon, const QString &text, const QString &toolTip)
{
    QToolButton *button = iconButton(icon, text);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setToolTip(toolTip);
    return button;
}

QPlainTextEdit *textBox(const QString &name)
{
    auto *edit = new QPlainTextEdit;
    edit->setAccessibleName(name);
    edit->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    edit->setLineWrapMode(QPlainTextEdit::NoWrap);
    edit->setTabChangesFocus(true);
    return edit;
}

QLabel *labelFor(const QString &text, QWidget *widget)
{
    auto *label = new QLabel(text);
    label->setBuddy(widget);
    widget->setAccessibleName(QString(text).remove('&'));
    return label;
}

QWidget *box(QBoxLayout::Direction direction, const QList<QWidget *> &widgets, QWidget *stretching)
{
    auto *holder = new QWidget;
    auto *layout = new QBoxLayout(direction, holder);
    layout->setContentsMargins({});
    for (QWidget *widget : widgets)
        layout->addWidget(widget, widget == stretching ? 1 : 0);
    if (!stretching)
        layout->addStretch(1);
    return holder;
}

void styleAsTable(QTreeView *view, const QString &name)
{
    view->setAccessibleName(name);
    view->setRootIsDecorated(false);
    view->setUniformRowHeights(true);
    view->setAllColumnsShowFocus(true);
    view->setItemDelegate(new CellDelegate(view));
    view->header()->setSectionsMovable(false);
}

void fitColumns(QTreeView *view)
{
    constexpr int widest = 360;
    for (int column = 0; column + 1 < view->header()->count(); ++column) {
        view->resizeColumnToContents(column);
        view->setColumnWidth(column, std::min(view->columnWidth(column), widest));
    }
}

void styleAsGrid(QTableView *view, const QString &name)
{
    view->setAccessibleName(name);
    view->setItemDelegate(new CellDelegate(view));
    view->setEditTriggers(QAbstractItemView::NoEditTriggers);
    view->setTabKeyNavigation(false);
    view->setCornerButtonEnabled(false);
    view->setShowGrid(false);
    view->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    QHeaderView *across = new WrappingHeader;
    view->setHorizontalHeader(across);
    view->verticalHeader()->setDefaultSectionSize(view->fontMetrics().height() + 12);
    view->verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    for (QHeaderView *header : {across, view->verticalHeader()})
        header->setHighlightSections(false);
}

void setColumnDigits(QTableView *view, int digits)
{
    qobject_cast<WrappingHeader *>(view->horizontalHeader())->setLeastDigits(digits);
}

void fillWithRecords(QComboBox *combo, const Content &content, RecordKind kind,
                     const QList<std::pair<QString, QString>> &first)
{
    QList<std::pair<QString, QString>> records;
    for (const std::string &id : content.idsOf(kind))
        records.emplace_back(qs(content.nameOf({kind, id})), qs(id));
    std::ranges::sort(records, [](const auto &a, const auto &b) {
        return a.first.compare(b.first, Qt::CaseInsensitive) < 0;
    });
    const QSignalBlocker quiet(combo);
    const QVariant chosen = combo->currentData();
    combo->clear();
    for (const auto &[name, id] : first + records)
        combo->addItem(name, id);
    combo->setCurrentIndex(std::max(combo->findData(chosen), 0));
}

std::string chosenId(const QComboBox *combo)
{
    return combo->currentData().toString().toStdString();
}

void setChoices(QComboBox *combo, const QStringList &choices)
{
    const QSignalBlocker quiet(combo);
    const int chosen = combo->currentIndex();
    combo->clear();
    combo->addItems(choices);
    combo->setCurrentIndex(chosen > 0 && chosen < combo->count() ? chosen : 0);
}

void tell(QWidget *parent, const QString &title, const QString &text)
{
    QMessageBox message(QMessageBox::Warning, title, title + "\n\n" + text, QMessageBox::Ok,
                        parent);
    message.setTextFormat(Qt::PlainText);
    message.exec();
}

bool confirm(QWidget *parent, const QString &question, const QString &detail, const QString &verb)
{
    QMessageBox message(QMessageBox::Question, verb, question + "\n\n" + detail,
                        QMessageBox::Cancel, parent);
    message.setTextFormat(Qt::PlainText);
    const QPushButton *yes = message.addButton(verb, QMessageBox::DestructiveRole);
    message.setDefaultButton(QMessageBox::Cancel);
    message.exec();
    return message.clickedButton() == yes;
}

bool attempt(QWidget *parent, const QString &title, const std::function<void()> &work)
{
    try {
        work();
        return true;
    } catch (const std::exception &error) {
        tell(parent, title, error.what());
        return false;
    }
}

TemplateCombo::TemplateCombo(RecordKind kind, QWidget *parent)
    : QComboBox(parent)
    , m_kind(kind)
{
    setAccessibleName(Names::title(kind));
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(6);
    setMaxVisibleItems(20);
}

void TemplateCombo::show(const Content &content, const std::string &chosen, bool allowNone)
{
    clear();
    for (const Template &option : content.templates(m_kind))
        addItem(iconFor(m_kind), qs(option.name), qs(option.id));
    model()->sort(0);
    if (allowNone)
        insertItem(0, iconFor(m_kind), tr("No %1").arg(Names::title(m_kind).toLower()),
                   QString(""));
    setCurrentIndex(std::max(findData(qs(chosen)), 0));
}

void onEnter(QWidget *widget, const std::function<void()> &act)
{
    for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Enter})
        new QShortcut(key, widget, widget, act, Qt::WidgetShortcut);
}

} // namespace skillwright
