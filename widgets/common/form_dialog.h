#pragma once

#include "engine/content/content.h"

#include <QDialog>

#include <functional>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QPushButton;

namespace skillwright {

/// A dialog that does its work when accepted. If the work throws an Error, the dialog shows it
/// and stays open, so that nothing typed is lost.
class FormDialog : public QDialog
{
    Q_OBJECT

public:
    /// Without a verb it only shows something, and has a Close button.
    FormDialog(const QString &title, const QString &verb, QWidget *parent);

    QFormLayout *form() const { return m_form; }
    QLineEdit *addLine(const QString &label, const QString &text = {});
    QComboBox *addChoice(const QString &label);
    QCheckBox *addSwitch(const QString &label, bool on);
    /// Calls back when any choice, switch or number that has been added so far changes.
    void whenChosen(const std::function<void()> &callback);
    /// A line for a path, with a button that runs `browse`.
    QLineEdit *addPath(const QString &label, const QString &path,
                       const std::function<QString()> &browse);
    /// Puts a widget under the form, to take up the dialog's spare room.
    void addBody(QWidget *widget);
    void showError(const QString &text);
    QString errorText() const;
    /// For what should not happen on a stray Enter.
    void defaultToCancel();
    /// Gives it the cursor, in place of the first field.
    void startAt(QWidget *field) { m_first = field; }

    /// Returns whether the work was done.
    bool run(std::function<void()> work);
    void accept() override;

private:
    QFormLayout *m_form;
    QLabel *m_error;
    QWidget *m_first = nullptr;
    std::function<void()> m_work;
};

/// Adds a choice of class, subclass and race, and keeps `lineage` at what is chosen. What it
/// returns throws an Error if that pairing is barred, and the user has not insisted.
[[nodiscard]] std::function<void()> addLineageChoices(FormDialog &dialog, const Content &content,
                                                      Lineage &lineage);

} // namespace skillwright
