#pragma once

#include "app/editor/main_window.h"
#include "models/editing/project.h"

#include <QTreeView>

namespace skillwright::testing {

/// Works the window as a user does: by keys, clicks and what is written on screen.
class EditorDriver
{
public:
    explicit EditorDriver(const QString &projectPath);

    MainWindow &window() { return m_window; }
    Project &project() const;

    /// The visible widget with this accessible name or object name, in the active window.
    template<class Widget = QWidget>
    Widget *find(const QString &name) const
    {
        return qobject_cast<Widget *>(findWidget(name, Widget::staticMetaObject));
    }

    static void type(const QString &text);
    static void press(int key, Qt::KeyboardModifiers modifiers = {});
    void goTo(const QString &record);
    void fill(const QString &field, const QString &text);
    void choose(const QString &combo, const QString &option);
    void clickButton(const QString &text);
    void clickCell(const QString &view, const QString &row, int column);
    QString cell(const QString &view, const QString &row, int column) const;
    QString label(const QString &name) const;
    /// Runs `inside` within the dialog that `open` brings up; it must close the dialog.
    void withDialog(const std::function<void()> &open, const std::function<void()> &inside);

    /// For a dialog that follows the one that is open.
    void thenInNextDialog(const std::function<void()> &inside);

private:
    QWidget *findWidget(const QString &name, const QMetaObject &type) const;
    QModelIndex indexOf(const QString &view, const QString &row, int column) const;
    void activate();

    MainWindow m_window;
};

} // namespace skillwright::testing
