#include "widgets/design/template_dialogs.h"

#include "engine/core/limits.h"
#include "engine/design/die_conversion.h"
#include "engine/skills/bases.h"
#include "engine/skills/player_sheet.h"
#include "models/design/content_changes.h"
#include "models/editing/roster.h"
#include "models/names.h"
#include "models/strings.h"
#include "widgets/common/figure_view.h"
#include "widgets/common/form_dialog.h"
#include "widgets/common/icons.h"
#include "widgets/common/parts.h"
#include "widgets/roster/roster_dialogs.h"
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QSpinBox>
#include <QSplitter>

namespace skillwright {

std::optional<RecordKey> TemplateDialogs::makeBase(QWidget *parent, Project &project,
                                                   const RecordKey &first)
{
    const Content content = project.content();
    FormDialog dialog(tr("Make a Base from What These Share"), tr("Make the Base"), parent);
    const QLineEdit *name = dialog.addLine(tr("&Name of the base"));
    auto *list = new QListWidget;
    list->setSelectionMode(QAbstractItemView::MultiSelection);
    for (const RecordKind kind : templateKindsAndBase) {
        for (const Template &source : content.templates(kind)) {
            auto *item = new QListWidgetItem(iconFor(kind), qs(source.name), list);
            item->setData(Qt::UserRole, QVariant::fromValue(RecordKey{kind, source.id}));
            item->setSelected(first == RecordKey{kind, source.id});
        }
    }
    list->sortItems();
    auto *shared = new FigureView(tr("What they share"));
    QLabel *summary = plainLabel({}, Tone::Muted);
    auto *sides = new QSplitter;
    sides->addWidget(box(QBoxLayout::TopToBottom, {labelFor(tr("&Templates"), list), list}, list));
    sides->addWidget(box(QBoxLayout::TopToBottom,
                         {labelFor(tr("What they &share"), shared), shared, summary}, shared));
    sides->setSizes({300, 460});
    dialog.addBody(sides);
    dialog.resize(760, 520);

    const auto chosen = [list] {
        std::vector<RecordKey> keys;
        for (int row = 0; row < list->count(); ++row) {
            if (list->item(row)->isSelected())
                keys.push_back(list->item(row)->data(Qt::UserRole).value<RecordKey>());
        }
        return keys;
    };
    const auto show = [&] {
        FigureTable table{{tr("Skill"), tr("St"), tr("Max"), tr("GoOn")}};
        const std::vector<RecordKey> keys = chosen();
        for (const SkillRow &row : keys.size() > 1 ? sharedRows(content, keys) : SkillTree())
            table.rows << QStringList{qs(dottedName(row, content.skills)),
                                      qs(row.values.st.toString()), qs(row.values.max.toString()),
                                      qs(showValue(Field::GoOn, row.values.goOn, ""))};
        shared->fill(table);
        summary->setText(
            keys.size() < 2 ? tr("Click two or more templates.")
            : table.rows.isEmpty()
                ? tr("No skill has the same values and the same parent in all of these.")
                : tr("These rows move to the base, and the %1 templates include it. Each ends up "
                     "with the skills and values that it has now.")
                      .arg(keys.size()));
    };
    QObject::connect(list, &QListWidget::itemSelectionChanged, &dialog, show);
    show();

    RecordKey key{RecordKind::Base, {}};
    const bool isMade = dialog.run([&] {
        if (chosen().size() < 2)
            fail(tr("Choose two or more templates"));
        Names::requireFree(content, key, name->text());
        const Template base{.id = Names::newId(content, key.kind, name->text()),
                            .name = name->text().trimmed().toStdString()};
        project.edit(tr("Make the Base %1").arg(qs(base.name)),
                     [&](Content &edited) { extractBase(edited, chosen(), base); });
        key.id = base.id;
    });
    return isMade ? std::optional(key) : std::nullopt;
}

void TemplateDialogs::convertDie(QWidget *parent, Project &project)
{
    const Content before = project.content();
    FormDialog dialog(tr("Convert to Another Die"), tr("Convert"), parent);
    auto *sides = new QSpinBox;
    sides->setRange(2, limits::dieSides);
    sides->setPrefix("d");
    sides->setValue(before.rules().die == 100 ? 20 : 100);
    dialog.form()->addRow(labelFor(tr("From a d%1 &to a").arg(before.rules().die), sides),
                          box(QBoxLayout::LeftToRight, {sides}));
    dialog.form()->addRow(
        plainLabel(tr("Values, gains and modifiers are scaled, and formulas are rewritten to "
                      "match, so that each check keeps its chance and each skill its time to grow. "
                      ""),
                   Tone::Muted));
    const bool hasCharacters = !project.roster().characters().empty();
    if (hasCharacters)
        dialog.form()->addRow(plainLabel(
            tr("The conversion is saved at once, and the stored characters are offered next."),
            Tone::Notice));
    for (const std::string &sentence : leftUnconverted(before))
        dialog.form()->addRow(plainLabel(qs(sentence), Tone::Warning));
    auto *changes = new FigureView(tr("What changes"));
    dialog.addBody(changes);
    dialog.resize(820, 560);

    BackgroundJob job;
    const auto preview = [&] {
        job.start(
            [before, die = sides->value()](const Progress &) {
                Content after = before;
                convertToDie(after, die);
                FigureTable table{{tr("What changes")}};
                for (const QString &line : ContentChanges::between(before, after, {}))
                    table.rows << QStringList{line};
                return table;
            },
            [&](const FigureTable &table) {
                dialog.showError({});
                changes->fill(table);
            });
    };
    QObject::connect(&job, &BackgroundJob::failed, &dialog, [&](const QString &reason) {
        changes->fill({});
        dialog.showError(reason);
    });
    QObject::connect(sides, &QSpinBox::valueChanged, &dialog, preview);
    preview();

    const auto reason = [&] {
        return tr("Convert from a d%1 to a d%2").arg(before.rules().die).arg(sides->value());
    };
    // Characters are stored at once, so a project that has any is saved with them.
    const Project::Edit convert = [&](Content &content) { convertToDie(content, sides->value()); };
    if (!dialog.run([&] {
            hasCharacters ? project.editAndSave(reason(), convert)
                          : project.edit(reason(), convert);
        }))
        return;
    std::vector<std::string> everyone;
    for (const CharacterSummary &character : project.roster().characters())
        everyone.push_back(character.id);
    RosterDialogs(parent, project, everyone)
        .followProject(tr("Convert the Stored Characters Too"), reason(),
                       [&, die = sides->value()](Character &character) {
                           convertToDie(character, before, die);
                       });
}

} // namespace skillwright
