#include "widgets/characters/player_sheet_view.h"

#include "models/strings.h"
#include "widgets/common/theme.h"

#include <QFontDatabase>
#include <QScrollBar>

namespace skillwright {

PlayerSheetView::PlayerSheetView(QWidget *parent)
    : QTextBrowser(parent)
{
    setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    setAccessibleName(tr("The player's sheet"));
    setLineWrapMode(QTextEdit::NoWrap);
    document()->setDocumentMargin(10);
}

void PlayerSheetView::showLines(const std::vector<PlayerLine> &lines)
{
    qsizetype width = 0;
    for (const PlayerLine &line : lines)
        width = std::max(width, qs(line.name).size() + 2);
    QTextCharFormat red;
    red.setForeground(theme::of(Severity::Error));

    const int scroll = verticalScrollBar()->value();
    clear();
    QTextCursor cursor(document());
    for (const PlayerLine &line : lines) {
        cursor.insertText(qs(line.name).leftJustified(width) + qs(line.rank), {});
        cursor.insertText(line.timerRuns ? " *\n" : "\n", red);
    }
    moveCursor(QTextCursor::Start);
    verticalScrollBar()->setValue(scroll);
}

} // namespace skillwright
