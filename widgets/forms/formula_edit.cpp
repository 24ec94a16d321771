#include "widgets/forms/formula_edit.h"

#include "engine/core/error.h"
#include "engine/formulas/formula.h"
#include "widgets/common/parts.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QFontDatabase>
#include <QKeyEvent>

namespace skillwright {

FormulaEdit::FormulaEdit(FormulaHelp help, QWidget *parent)
    : QLineEdit(parent)
    , m_help(std::move(help))
    , m_note(plainLabel())
    , m_completer(new QCompleter(&m_offers, this))
{
    setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    m_completer->setWidget(this);
    m_completer->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
    m_completer->setMaxVisibleItems(10);
    connect(this, &QLineEdit::textEdited, this, [this] {
        refreshNote();
        offer(false);
    });
    connect(m_completer, qOverload<const QString &>(&QCompleter::activated), this,
            [this](const QString &word) {
                const int start = wordStart();
                setSelection(start, cursorPosition() - start);
                insert(word);
            });
}

void FormulaEdit::refreshNote()
{
    try {
        showMessage(m_note, m_help.sample(text()), Tone::Notice);
    } catch (const Error &error) {
        // Once it is committed, the form shows the fault as a problem.
        showMessage(m_note, isModified() ? error.what() : "", Tone::Error);
    }
}

int FormulaEdit::wordStart() const
{
    int start = cursorPosition();
    while (start > 0 && isNameCharacter(text().at(start - 1).toLatin1()))
        --start;
    return start;
}

void FormulaEdit::offer(bool evenForNothing)
{
    const QString word = text().mid(wordStart(), cursorPosition() - wordStart());
    const QStringList offers = evenForNothing || (!word.isEmpty() && word.front().isLetter())
                                   ? m_help.completionsOf(word)
                                   : QStringList();
    // A whole name needs no help, and Enter must then commit the formula.
    if (offers.isEmpty() || (offers.contains(word) && !evenForNothing)) {
        m_completer->popup()->hide();
        return;
    }
    m_offers.setStringList(offers);
    m_completer->complete();
    m_completer->popup()->setCurrentIndex(m_completer->completionModel()->index(0, 0));
}

/// While names are offered, Tab takes one.
bool FormulaEdit::focusNextPrevChild(bool next)
{
    return !m_completer->popup()->isVisible() && QLineEdit::focusNextPrevChild(next);
}

void FormulaEdit::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    if (m_completer->popup()->isVisible()
        && (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Escape
            || key == Qt::Key_Tab))
        event->ignore(); // the completer takes it
    else if (event->keyCombination() == (Qt::CTRL | Qt::Key_Space))
        offer(true);
    else
        QLineEdit::keyPressEvent(event);
}

} // namespace skillwright
