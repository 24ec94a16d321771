#include "widgets/dry_run/log_editor.h"

#include "models/reports/line_reader.h"
#include "models/strings.h"
#include "widgets/common/icons.h"
#include "widgets/common/theme.h"

#include <QHelpEvent>
#include <QMimeData>
#include <QPainter>
#include <QRegularExpression>
#include <QTextBlock>
#include <QToolTip>

namespace skillwright {

LogEditor::LogEditor(QWidget *parent)
    : QPlainTextEdit(parent)
    , m_margin(new QWidget(this))
{
    setAccessibleName(tr("The player's log"));
    setPlaceholderText(tr("Paste the log here, just as the player sent it."));
    setTabChangesFocus(true);
    m_margin->installEventFilter(this);
    connect(this, &QPlainTextEdit::blockCountChanged, this, &LogEditor::placeMargin);
    connect(this, &QPlainTextEdit::updateRequest, m_margin, qOverload<>(&QWidget::update));
    connect(this, &QPlainTextEdit::cursorPositionChanged, this, &LogEditor::highlight);
    placeMargin();
}

void LogEditor::showAnswer(std::shared_ptr<const LogAnswer> answer)
{
    m_answer = std::move(answer);
    highlight();
    m_margin->update();
}

void LogEditor::goToLine(int line)
{
    if (line != currentLine())
        setTextCursor(QTextCursor(document()->findBlockByNumber(line)));
    ensureCursorVisible();
}

const PastedLog::Line *LogEditor::lineAt(int number) const
{
    return m_answer && number < m_answer->log.lines.size() ? &m_answer->log.lines[number] : nullptr;
}

std::optional<Severity> LogEditor::severityAt(int number) const
{
    if (m_answer && m_answer->impossibleLine == number)
        return Severity::Error;
    const PastedLog::Line *line = lineAt(number);
    return line && line->use == PastedLog::Use::NearlyFits ? std::optional(Severity::Warning)
                                                           : std::nullopt;
}

bool LogEditor::hasPromptThatFits(int number) const
{
    if (!m_answer || number >= m_answer->impossibleLine.value_or(INT_MAX))
        return false;
    const PastedLog &log = m_answer->log;
    const auto first = std::ranges::lower_bound(log.lineOf, number);
    return first != log.lineOf.end() && *first == number
           && log.report.lines[first - log.lineOf.begin()].isPrompt();
}

/// A terminal's colour codes would show as boxes.
void LogEditor::insertFromMimeData(const QMimeData *source)
{
    insertPlainText(LineReader::withoutColours(source->text()));
}

void LogEditor::highlight()
{
    QList<QTextEdit::ExtraSelection> selections;
    for (QTextBlock block = document()->begin(); m_answer && block.isValid();
         block = block.next()) {
        const int number = block.blockNumber();
        const std::optional<Severity> severity = severityAt(number);
        if (severity || number == currentLine()) {
            QTextEdit::ExtraSelection band{QTextCursor(block)};
            band.format.setBackground(theme::mix(
                palette().base().color(), severity ? theme::of(*severity) : theme::accent(), 0.2F));
            band.format.setProperty(QTextFormat::FullWidthSelection, true);
            selections << band;
        }
        if (const PastedLog::Line *line = lineAt(number);
            line && line->use == PastedLog::Use::PassedOver) {
            QTextEdit::ExtraSelection words{QTextCursor(block)};
            words.cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
            words.format.setForeground(theme::muted());
            words.format.setFontStrikeOut(true);
            selections << words;
        }
    }
    setExtraSelections(selections);
}

void LogEditor::placeMargin()
{
    const int width = fontMetrics().horizontalAdvance(QString::number(std::max(blockCount(), 99)))
                      + fontMetrics().height() + 10;
    setViewportMargins(width, 0, 0, 0);
    m_margin->setGeometry(contentsRect().left(), contentsRect().top(), width,
                          contentsRect().height());
}

void LogEditor::paintMargin()
{
    QPainter painter(m_margin);
    painter.setPen(theme::muted());
    const int height = fontMetrics().height();
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const int top = qRound(blockBoundingGeometry(block).translated(contentOffset()).top());
        if (top > m_margin->height())
            break;
        painter.drawText(0, top, m_margin->width() - 4, height, Qt::AlignRight,
                         QString::number(block.blockNumber() + 1));
        const QRect mark(2, top + 1, height - 2, height - 2);
        if (const std::optional<Severity> severity = severityAt(block.blockNumber()))
            iconFor(*severity).paint(&painter, mark);
        else if (hasPromptThatFits(block.blockNumber()))
            iconFor(Glyph::Tick).paint(&painter, mark);
    }
}

bool LogEditor::event(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange)
        highlight();
    if (event->type() != QEvent::ToolTip)
        return QPlainTextEdit::event(event);
    const QPoint onScreen = static_cast<QHelpEvent *>(event)->globalPos();
    const PastedLog::Line *line =
        lineAt(cursorForPosition(viewport()->mapFromGlobal(onScreen)).blockNumber());
    const QStringList words{
        {},
        tr("A prompt, whose health is taken as evidence"),
        tr("Passed over"),
        tr("Passed over, but nearly \u201c%1\u201d").arg(line ? line->nearest : QString())};
    QToolTip::showText(
        onScreen, line ? plainToolTip(words.value(static_cast<int>(line->use))) : QString(), this);
    return true;
}

bool LogEditor::eventFilter(QObject *watched, QEvent *event)
{
    if (watched == m_margin && event->type() == QEvent::Paint)
        paintMargin();
    return QPlainTextEdit::eventFilter(watched, event);
}

void LogEditor::resizeEvent(QResizeEvent *event)
{
    QPlainTextEdit::resizeEvent(event);
    placeMargin();
}

} // namespace skillwright
