#include "widgets/design/skill_grid_tab.h"

#include "models/editing/project_change.h"
#include "models/names.h"
#include "widgets/common/cell_delegate.h"
#include "widgets/common/parts.h"
#include "widgets/common/pictures.h"
#include "widgets/tree/rescale_dialog.h"

#include "widgets/importing/table_import_dialog.h"
#include <QLineEdit>
#include <QTableView>

namespace skillwright {

SkillGridTab::SkillGridTab(Project &project)
    : m_model(project)
    , m_view(new SheetView(m_model, tr("Skill by template")))
    , m_refresh(this, [this] { m_model.refresh(); })
{
    auto *kind = new QComboBox;
    for (const RecordKind each : templateKindsAndBase)
        kind->addItem(Names::pluralTitle(each));
    auto *field = new QComboBox;
    for (const Field each : templateFields)
        field->addItem(qs(labelFor(each)));
    field->setCurrentText(qs(labelFor(m_model.field())));
    auto *filter = new QLineEdit;
    filter->setPlaceholderText(tr("Find a skill or a group"));
    filter->setAccessibleName(filter->placeholderText());
    filter->setClearButtonEnabled(true);

    addActions();
    offerPicture(m_view, [this] { return pictureOf(m_view); });
    QToolButton *scale = textButton({}, {}, {});
    scale->setDefaultAction(m_scale);
    const QString hint =
        tr("Type over a value, or over many that are selected; typing in an empty "
           "cell adds the skill, and deleting its St or Max removes it. \u21b3 marks a branch, and "
           "italics a value from a base. Blocks can be copied, pasted and filled.");
    QLabel *message = plainLabel(hint, Tone::Muted);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 6, 0, 0);
    layout->addWidget(
        box(QBoxLayout::LeftToRight,
            {labelFor(tr("&Show"), field), field, labelFor(tr("&of"), kind), kind, filter, scale},
            filter));
    layout->addWidget(m_view, 1);
    layout->addWidget(message);
    setFocusProxy(m_view);

    const auto choose = [=, this] {
        m_model.show(templateKindsAndBase.at(kind->currentIndex()),
                     templateFields.at(field->currentIndex()), filter->text());
    };
    connect(kind, &QComboBox::activated, this, choose);
    connect(field, &QComboBox::activated, this, choose);
    connect(filter, &QLineEdit::textChanged, this, choose);
    connect(&project, &Project::changed, this,
            when(&ProjectChange::touchesTrees, [this] { m_refresh.request(); }));
    connect(&project, &Project::shownChanged, this, [=, this] {
        showMessage(message, hint, Tone::Muted);
        m_view->viewport()->update();
    });
    connect(m_view, &SheetView::importRequested, this, [this, &project](const QString &text) {
        TableImportDialog dialog(project, this);
        dialog.start(text, m_model.kind());
        const Content before = project.whole();
        dialog.ask();
        m_view->show(m_model.changedSince(before));
    });
    connect(&m_model, &SkillGridModel::refused, this,
            [message](const QString &reason) { showMessage(message, reason, Tone::Error); });
}

void SkillGridTab::addActions()
{
    m_scale = m_view->addCellAction(tr("Scale and Offset\u2026"), Qt::CTRL | Qt::Key_E, [this] {
        QList<Field> fields{Field::St, Field::Max, Field::GoOn};
        if (!fields.contains(m_model.field()))
            fields = {m_model.field()};
        if (const auto rescale = RescaleDialog::ask(this, fields, m_model.field()))
            m_model.rescale(m_view->selection(), *rescale);
    });
    m_view->addCellAction(tr("Reset to the Base's Values"), Qt::CTRL | Qt::Key_Backspace,
                          [this] { m_model.reset(m_view->selection()); });
    m_view->addCellAction(tr("Open the Template"), {}, [this] {
        if (const QModelIndex cell = m_view->currentIndex(); cell.isValid())
            Q_EMIT openRequested(m_model.templateAt(cell),
                                 {.row = m_model.positionAt(cell), .field = m_model.field()});
    });
}

} // namespace skillwright
