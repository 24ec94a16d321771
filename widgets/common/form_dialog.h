#pragma once

#include <QDialog>

#include <functional>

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
    FormDialog(const QString &title, const QString &verb, QWidget *parent);

    QFormLayout *form() const { return m_form; }
    QLineEdit *addLine(const QString &label, const QString &text = {});
    /// A line for a path, with a button that runs `browse`.
    QLineEdit *addPath(const QString &label, const QString &path,
                       const std::function<QString()> &browse);
    /// Puts a widget under the form, to take up the dialog's spare room.
    void addBody(QWidget *widget);
    void showError(const QString &text);

    /// Returns whether the work was done.
    bool run(std::function<void()> work);
    void accept() override;

private:
    QFormLayout *m_form;
    QLabel *m_error;
    std::function<void()> m_work;
};

} // namespace skillwright
