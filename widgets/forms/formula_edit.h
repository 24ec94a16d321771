#pragma once

#include "models/editing/formula_help.h"

#include <QLineEdit>
#include <QStringListModel>

class QCompleter;
class QLabel;

namespace skillwright {

/// A line for a formula. It completes names, and its note gives a sample value or the fault.
class FormulaEdit : public QLineEdit
{
    Q_OBJECT

public:
    explicit FormulaEdit(FormulaHelp help, QWidget *parent = nullptr);

    /// For the caller to put in a layout.
    QLabel *note() const { return m_note; }
    void refreshNote();

protected:
    void keyPressEvent(QKeyEvent *event) override;
    bool focusNextPrevChild(bool next) override;

private:
    int wordStart() const;
    void offer(bool evenForNothing);

    FormulaHelp m_help;
    QLabel *m_note;
    QStringListModel m_offers;
    QCompleter *m_completer;
};

} // namespace skillwright
