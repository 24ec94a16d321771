#pragma once

#include "models/reports/log_answer.h"

#include <QPlainTextEdit>

namespace skillwright {

/// Where a player's log is pasted. A margin has each line's number, and what was made of it.
class LogEditor : public QPlainTextEdit
{
    Q_OBJECT

public:
    explicit LogEditor(QWidget *parent = nullptr);

    /// Of the text as it stands; null while there is none.
    void showAnswer(std::shared_ptr<const LogAnswer> answer);
    /// Counted from 0.
    int currentLine() const { return textCursor().blockNumber(); }
    void goToLine(int line);

protected:
    bool event(QEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void insertFromMimeData(const QMimeData *source) override;

private:
    void placeMargin();
    void paintMargin();
    void highlight();
    const PastedLog::Line *lineAt(int number) const;
    bool hasPromptThatFits(int number) const;
    /// None for a line of the fight that is as it should be.
    std::optional<Severity> severityAt(int number) const;

    QWidget *m_margin;
    std::shared_ptr<const LogAnswer> m_answer;
};

} // namespace skillwright
