#include "widgets/link/conflict_dialog.h"

#include "engine/core/lists.h"
#include "widgets/common/form_dialog.h"
#include "widgets/common/parts.h"
#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QScrollArea>

namespace skillwright {

std::optional<GameImport::Choices>
chooseEachValue(QWidget *parent, const std::string &id, const QString &name,
                const QStringList &conflicts, const std::vector<std::vector<std::string>> &paths)
{
    FormDialog dialog(FormDialog::tr("Whose Values Stand for %1?").arg(name),
                      FormDialog::tr("Settle"), parent);
    auto *rows = new QWidget;
    auto *grid = new QGridLayout(rows);
    QList<QComboBox *> combos;
    for (const QString &conflict : conflicts) {
        auto *combo = new QComboBox;
        combo->addItems({FormDialog::tr("Take the game's"), FormDialog::tr("Keep staff's")});
        combo->setAccessibleName(conflict);
        grid->addWidget(plainLabel(conflict), countOf(combos), 0);
        grid->addWidget(combo, countOf(combos), 1);
        combos << combo;
    }
    grid->setColumnStretch(0, 1);
    grid->setRowStretch(countOf(combos), 1);
    auto *area = new QScrollArea;
    area->setWidget(rows);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    dialog.addBody(area);
    dialog.startAt(combos.value(0));
    dialog.resize(680, 320);

    GameImport::Choices choices;
    const bool isSettled = dialog.run([&] {
        for (int index = 0; index < combos.size(); ++index)
            choices[{id, paths.at(index)}] = combos[index]->currentIndex() == 0
                                                 ? GameImport::Winner::Game
                                                 : GameImport::Winner::Staff;
    });
    return isSettled ? std::optional(choices) : std::nullopt;
}

} // namespace skillwright
