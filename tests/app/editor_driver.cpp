#include "tests/app/editor_driver.h"

#include "widgets/shell/workspace.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QTableView>
#include <QTest>
#include <QTimer>

namespace skillwright::testing {
namespace {

/// Offscreen there is no window manager to hand the keys back when a dialog goes, and a slow
/// machine may bring up a progress dialog at any write.
class FocusReturner : public QObject
{
public:
    using QObject::QObject;

    bool eventFilter(QObject *watched, QEvent *event) override
    {
        if (event->type() != QEvent::Hide)
            return false;
        const auto *dialog = qobject_cast<QDialog *>(watched);
        if (dialog && dialog->parentWidget() && dialog->parentWidget()->isVisible())
            dialog->parentWidget()->activateWindow();
        return false;
    }
};

QWidget *keyTarget()
{
    if (!QApplication::focusWidget())
        QCoreApplication::processEvents();
    QWidget *popup = QApplication::activePopupWidget();
    // Offscreen, a popup takes the activation from its owner, as it does on no real screen.
    if (popup && popup->focusProxy()) {
        popup->focusProxy()->activateWindow();
        QCoreApplication::processEvents();
    }
    return popup ? popup : QApplication::focusWidget();
}

} // namespace

EditorDriver::EditorDriver(const QString &projectPath)
{
    qApp->installEventFilter(new FocusReturner(&m_window));
    m_window.show();
    activate();
    m_window.openProject(projectPath);
}

void EditorDriver::activate()
{
    m_window.activateWindow();
    QTRY_COMPARE(QApplication::activeWindow(), &m_window);
}

Project &EditorDriver::project() const
{
    return m_window.workspace()->project();
}

QWidget *EditorDriver::findWidget(const QString &name, const QMetaObject &type) const
{
    QCoreApplication::processEvents();
    const QWidget *dialog = QApplication::activeModalWidget();
    for (QWidget *widget : (dialog ? dialog : &m_window)->findChildren<QWidget *>()) {
        const auto *button = qobject_cast<QAbstractButton *>(widget);
        const bool isNamed = widget->accessibleName() == name || widget->objectName() == name
                             || (button && button->text().remove('&') == name);
        if (isNamed && widget->isVisible() && widget->metaObject()->inherits(&type))
            return widget;
    }
    return nullptr;
}

void EditorDriver::type(const QString &text)
{
    for (const QChar letter : text)
        QTest::keyClicks(keyTarget(), letter);
}

void EditorDriver::press(int key, Qt::KeyboardModifiers modifiers)
{
    QTest::keyClick(keyTarget(), static_cast<Qt::Key>(key), modifiers);
    QCoreApplication::processEvents();
}

void EditorDriver::goTo(const QString &record)
{
    press(Qt::Key_K, Qt::ControlModifier);
    type(record);
    press(Qt::Key_Return);
}

void EditorDriver::fill(const QString &field, const QString &text)
{
    QWidget *widget = find(field);
    QVERIFY2(widget, qPrintable(field));
    widget->setFocus();
    press(Qt::Key_A, Qt::ControlModifier);
    type(text);
    press(Qt::Key_Tab);
}

void EditorDriver::choose(const QString &combo, const QString &option)
{
    auto *box = find<QComboBox>(combo);
    QVERIFY2(box, qPrintable(combo));
    QTest::keyClick(box, Qt::Key_Home);
    for (int steps = box->findText(option); steps > 0; --steps)
        QTest::keyClick(box, Qt::Key_Down);
    QCOMPARE(box->currentText(), option);
}

void EditorDriver::clickButton(const QString &text)
{
    auto *button = find<QAbstractButton>(text);
    QVERIFY2(button, qPrintable(text));
    QTest::mouseClick(button, Qt::LeftButton, {}, {8, button->height() / 2});
    QCoreApplication::processEvents();
}

QModelIndex EditorDriver::indexOf(const QString &view, const QString &row, int column) const
{
    const auto *tree = find<QAbstractItemView>(view);
    if (!tree)
        return {};
    const QAbstractItemModel *model = tree->model();
    for (int section = 0; qobject_cast<const QTableView *>(tree) && section < model->rowCount();
         ++section) {
        if (model->headerData(section, Qt::Vertical) == row)
            return model->index(section, column);
    }
    return model
        ->match(model->index(0, 0), Qt::DisplayRole, row, 1,
                Qt::MatchFixedString | Qt::MatchRecursive)
        .value(0)
        .siblingAtColumn(column);
}

void EditorDriver::clickCell(const QString &view, const QString &row, int column)
{
    const QModelIndex index = indexOf(view, row, column);
    QVERIFY2(index.isValid(), qPrintable(row));
    auto *tree = find<QAbstractItemView>(view);
    tree->scrollTo(index);
    tree->setFocus();
    QTest::mouseClick(tree->viewport(), Qt::LeftButton, {}, tree->visualRect(index).center());
}

QString EditorDriver::cell(const QString &view, const QString &row, int column) const
{
    return indexOf(view, row, column).data().toString();
}

QString EditorDriver::label(const QString &name) const
{
    const auto *found = find<QLabel>(name);
    return found ? found->text() : QString();
}

void EditorDriver::withDialog(const std::function<void()> &open,
                              const std::function<void()> &inside)
{
    bool appeared = false;
    QTimer watcher;
    QObject::connect(&watcher, &QTimer::timeout, [&] {
        auto *dialog = qobject_cast<QDialog *>(QApplication::activeModalWidget());
        if (!dialog || dialog->inherits("QProgressDialog"))
            return;
        watcher.stop();
        appeared = QTest::qWaitFor([&] { return QApplication::activeWindow() == dialog; });
        inside();
        if (dialog->isVisible()) {
            QTest::qFail("The dialog is still open", __FILE__, __LINE__);
            dialog->reject();
        }
    });
    watcher.start(5);
    open();
    QVERIFY(appeared);
    if (m_window.isVisible())
        activate();
}

void EditorDriver::thenInNextDialog(const std::function<void()> &inside)
{
    auto *watcher = new QTimer(&m_window);
    QObject::connect(watcher, &QTimer::timeout, watcher,
                     [=, first = QApplication::activeModalWidget()] {
                         QWidget *dialog = QApplication::activeModalWidget();
                         if (dialog && dialog != first && QApplication::activeWindow() == dialog
                             && !dialog->inherits("QProgressDialog")) {
                             watcher->stop();
                             inside();
                         }
                     });
    watcher->start(5);
}

} // namespace skillwright::testing
