#include "widgets/ranks/ranks_page.h"

#include "models/items/project_tables.h"
#include "models/items/roles.h"
#include "models/strings.h"
#include "widgets/common/parts.h"
#include "widgets/common/pictures.h"
#include "widgets/ranks/ladder_view.h"

#include <QLineEdit>
#include <QScrollArea>
#include <QSortFilterProxyModel>
#include <QSplitter>

namespace skillwright {

RanksPage::RanksPage(Project &project, const RecordKey &key)
    : Page(project, key)
    , m_model(new RanksModel(this))
    , m_table(new QTreeView)
    , m_title(heading({}))
    , m_ladder(new LadderView(project))
{
    auto *sorted = new QSortFilterProxyModel(this);
    sorted->setSourceModel(m_model);
    sorted->setSortRole(SortRole);
    sorted->setFilterRole(FilterRole);
    sorted->setFilterCaseSensitivity(Qt::CaseInsensitive);
    m_model->show(project);
    styleAsTable(m_table, tr("Rank thresholds"));
    m_table->setModel(sorted);
    m_table->setAlternatingRowColors(true);
    m_table->setSortingEnabled(true);
    m_table->sortByColumn(0, Qt::AscendingOrder);

    auto *filter = new QLineEdit;
    filter->setPlaceholderText(tr("Find a skill or a group"));
    filter->setAccessibleName(filter->placeholderText());
    filter->setClearButtonEnabled(true);
    offerPicture(m_ladder, [this] {
        return Picture{m_ladder->size(), [this](QPainter &painter) { m_ladder->render(&painter); }};
    });
    auto *scroll = new QScrollArea;
    scroll->setWidgetResizable(true);
    scroll->setWidget(m_ladder);
    auto *splitter = new QSplitter(Qt::Vertical);
    splitter->addWidget(box(QBoxLayout::TopToBottom, {filter, m_table}, m_table));
    splitter->addWidget(
        box(QBoxLayout::TopToBottom,
            {m_title, scroll,
             plainLabel(tr("Drag a handle to move a template's Max, or a rank's percent for every "
                           "skill. Double-click a template to open it."),
                        Tone::Muted)},
            scroll));
    splitter->setSizes({4500, 5500});
    (new QVBoxLayout(this))->addWidget(splitter);
    setFocusProxy(m_table);

    connect(filter, &QLineEdit::textChanged, this, [=, this](const QString &text) {
        sorted->setFilterFixedString(text);
        refresh();
    });
    connect(m_table->selectionModel(), &QItemSelectionModel::currentChanged, this,
            &RanksPage::showCurrent);
    connect(m_ladder, &LadderView::openRequested, this, &Page::openRequested);
    connect(&project, &Project::shownChanged, this, [this] {
        if (isVisible())
            refresh();
    });
}

void RanksPage::showEvent(QShowEvent *event)
{
    Page::showEvent(event);
    refresh();
    m_ladder->showSkill(m_skill);
}

void RanksPage::refresh()
{
    m_model->show(project());
    fitColumns(m_table);
    if (!m_table->currentIndex().isValid()) {
        const QModelIndex first = m_table->model()->index(0, 0);
        const QVariant wanted = QVariant::fromValue(RecordKey{RecordKind::Skill, m_skill});
        m_table->setCurrentIndex(
            m_table->model()->match(first, KeyRole, wanted, 1, Qt::MatchExactly).value(0, first));
    }
    showCurrent();
}

void RanksPage::showCurrent()
{
    const std::string skill =
        m_table->currentIndex().siblingAtColumn(0).data(KeyRole).value<RecordKey>().id;
    if (std::exchange(m_skill, skill) != skill)
        m_ladder->showSkill(skill);
    if (skill.empty()) {
        m_title->setText(
            project().content().skills.empty()
                ? tr("There are no skills yet. Add some to a class, and their ranks appear here.")
                : tr("No skill matches."));
        return;
    }
    const Ladder ladder = project().ladders().of(skill);
    m_title->setText(tr("%1: ceiling %2, set by %3")
                         .arg(project().nameOf({RecordKind::Skill, skill}),
                              qs(ladder.ceiling.toString()),
                              ladder.setBy ? project().nameOf(*ladder.setBy) : tr("the die")));
}

} // namespace skillwright
