#pragma once

#include "engine/content/content.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QToolButton>
#include <QTreeView>

#include <functional>

class QHeaderView;
class QPlainTextEdit;
class QTableView;

/// Small pieces that many pages are built from.
namespace skillwright {

enum class Tone { Plain, Muted, Notice, Warning, Error };

Tone toneOf(Severity severity);
/// A wrapping label that never takes its text for HTML.
QLabel *plainLabel(const QString &text = {}, Tone tone = Tone::Plain);
QLabel *heading(const QString &text, double scale = 1.1);
/// Hides the label if the text is empty.
void showMessage(QLabel *label, const QString &text, Tone tone);
/// For tabs, buttons and menus, which would take an ampersand for a mnemonic.
QString withoutMnemonic(QString text);

QToolButton *iconButton(const QIcon &icon, const QString &name);
/// An icon with words beside it.
QToolButton *textButton(const QIcon &icon, const QString &text, const QString &toolTip);
/// For text to be pasted and read as it is: of fixed width, unwrapped, and left by Tab.
QPlainTextEdit *textBox(const QString &name);
/// A label that names, and gives its mnemonic to, the widget.
QLabel *labelFor(const QString &text, QWidget *widget);
/// A widget with a box layout and no margins of its own.
QWidget *box(QBoxLayout::Direction direction, const QList<QWidget *> &widgets,
             QWidget *stretching = nullptr);
/// Sets up a view as a plain table with the program's cells.
void styleAsTable(QTreeView *view, const QString &name);
void fitColumns(QTreeView *view);

/// Sets up a view as a grid with the program's cells, whose columns share the width.
void styleAsGrid(QTableView *view, const QString &name);
/// The room that the cells of such a grid need.
void setColumnDigits(QTableView *view, int digits);
/// Lists a kind's records by name, after any `first` labels and ids. It keeps what was chosen.
void fillWithRecords(QComboBox *combo, const Content &content, RecordKind kind,
                     const QList<std::pair<QString, QString>> &first = {});
std::string chosenId(const QComboBox *combo);
/// Refills a combo box, which stays at the same place in its list if that is still there.
void setChoices(QComboBox *combo, const QStringList &choices);

/// The property in which an action says what it lacks while it is disabled, for Ctrl+K to show.
constexpr auto needsProperty = "needs";

void tell(QWidget *parent, const QString &title, const QString &text);
/// Asks before something that cannot be taken back lightly; `verb` labels the button.
bool confirm(QWidget *parent, const QString &question, const QString &detail, const QString &verb);
/// Runs the work. If it throws an Error, shows that and returns false.
bool attempt(QWidget *parent, const QString &title, const std::function<void()> &work);

/// Chooses a class, a subclass or a race.
class TemplateCombo : public QComboBox
{
    Q_OBJECT

public:
    explicit TemplateCombo(RecordKind kind, QWidget *parent = nullptr);

    void show(const Content &content, const std::string &chosen, bool allowNone);
    std::string chosen() const { return currentData().toString().toStdString(); }

private:
    RecordKind m_kind;
};

/// For either Enter key, while the widget has the focus.
void onEnter(QWidget *widget, const std::function<void()> &act);

} // namespace skillwright
