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

void PlayerSheetView::showLines(const std::vector<PlayerLine> &lines, bool isByGroup)
{
    qsizetype width = 0;
    for (const PlayerLine &line : lines)
        width = std::max(width, qs(line.name).size() + 2);
    QTextCharFormat red;
    red.setForeground(theme::of(Severity::Error));

    const int scroll = verticalScrollBar()->value();
    clear();
    QTextCursor cursor(document());
    QTextCharFormat bold;
    bold.setFontWeight(QFont::Bold);
    std::optional<std::string> group;
    for (const PlayerLine &line : lines) {
        if (isByGroup && std::exchange(group, line.group) != line.group)
            cursor.insertText((cursor.atStart() ? "" : "\n")
                                  + (line.group.empty() ? tr("Other") : qs(line.group)) + '\n',
                              bold);
        cursor.insertText(qs(line.name).leftJustified(width) + qs(line.rank), {});
        cursor.insertText(line.timerRuns ? " *\n" : "\n", red);
    }
    moveCursor(QTextCursor::Start);
    verticalScrollBar()->setValue(scroll);
}

} // namespace skillwright
