#include "widgets/design/matrix_tab.h"

#include "engine/checks/checks.h"
#include "models/editing/project_change.h"
#include "models/strings.h"
#include "widgets/common/figure_view.h"
#include "widgets/common/icons.h"
#include "widgets/common/job_bar.h"
#include "widgets/common/parts.h"
#include "widgets/common/pictures.h"

#include <QHeaderView>
#include <QTableView>

namespace skillwright {
namespace {

constexpr auto everyRace = "*";

} // namespace

MatrixTab::MatrixTab(Project &project)
    : m_project(project)
    , m_measure(makeCombo({}, 16))
    , m_skill(makeCombo(tr("Skill to measure"), 14))
    , m_race(makeCombo({}, 10))
    , m_needsBox(box(QBoxLayout::TopToBottom, {}))
    , m_summary(plainLabel({}, Tone::Notice))
    , m_view(new QTableView)
    , m_refresh(this, [this] { refresh(); })
{

    m_summary->setAccessibleName(tr("Who can"));
    styleAsGrid(m_view, tr("Class by subclass"));
    m_view->setModel(&m_model);
    m_view->setSelectionMode(QAbstractItemView::SingleSelection);
    offerPicture(m_view, [this] { return pictureOf(m_view); });
    QToolButton *ask = textButton(iconFor(Glyph::Add), tr("Who can\u2026"),
                                  tr("Mark those who can learn a skill, or reach a rank in it"));
    QToolButton *copy = iconButton(iconFor(Glyph::Copy), tr("Copy the table, for a spreadsheet"));
    QLabel *meaning = plainLabel({}, Tone::Muted);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 6, 0, 0);
    layout->addWidget(
        box(QBoxLayout::LeftToRight,
            {labelFor(tr("&Show"), m_measure), m_measure, m_skill, labelFor(tr("R&ace"), m_race),
             m_race, ask, m_summary, new JobBar(m_job), copy},
            m_summary));
    layout->addWidget(m_needsBox);
    layout->addWidget(m_view, 1);
    layout->addWidget(meaning);
    setFocusProxy(m_measure);

    const auto explain = [this, meaning] {
        const QStringList meanings{
            tr("The skills that can be learned only with the subclass."),
            tr("The subclass's skills that improve on nothing that the class and race give."),
            tr("The class's branches that open later than they would alone."),
            tr("The skill's Max; a dash if it can never be learned."),
            tr("The highest rank within reach; a dash if it can never be learned."),
            tr("The field, added up over the templates and the skills that can be learned.")};
        const Measure measure = query().measure;
        meaning->setText(tr("%1 Double-click a cell to set it beside its class alone.")
                             .arg(meanings[static_cast<int>(measure)]));
        m_skill->setVisible(measure == Measure::SkillMax || measure == Measure::SkillRank);
    };
    fillChoices();
    explain();
    connect(m_measure, &QComboBox::currentIndexChanged, this, explain);
    connect(ask, &QToolButton::clicked, this, &MatrixTab::addNeed);
    connect(copy, &QToolButton::clicked, this, [this] { copyToClipboard(m_model.table()); });
    connect(&project, &Project::changed, this,
            when(&ProjectChange::touchesTrees, [this] { m_refresh.request(); }));
    connect(&m_job, &BackgroundJob::failed, this, [this](const QString &reason) {
        m_model.show({}, {}, {});
        showMessage(m_summary, reason, Tone::Error);
    });
    connect(m_view, &QTableView::activated, this,
            [this](const QModelIndex &cell) { Q_EMIT combinationChosen(m_model.lineageAt(cell)); });
}

QComboBox *MatrixTab::makeCombo(const QString &name, int characters)
{
    auto *combo = new QComboBox;
    combo->setAccessibleName(name);
    combo->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    combo->setMinimumContentsLength(characters);
    combo->setMaxVisibleItems(20);
    connect(combo, &QComboBox::activated, this, [this] { m_refresh.request(); });
    return combo;
}

void MatrixTab::addNeed()
{
    const QString number = QString::number(m_needs.size() + 1);
    NeedRow row{nullptr, makeCombo(tr("Rank of requirement %1").arg(number), 18),
                makeCombo(tr("Skill of requirement %1").arg(number), 16)};
    QToolButton *remove = iconButton(iconFor(Glyph::Close), tr("Remove"));
    row.holder = box(QBoxLayout::LeftToRight, {new QLabel(tr("Can")), row.rank, row.skill, remove});
    connect(remove, &QToolButton::clicked, this, [this, holder = row.holder] {
        std::erase_if(m_needs, [&](const NeedRow &need) { return need.holder == holder; });
        holder->deleteLater();
        refresh();
    });
    static_cast<QBoxLayout *>(m_needsBox->layout())
        ->insertWidget(static_cast<int>(m_needs.size()), row.holder);
    m_needs.push_back(row);
    row.skill->setFocus();
    refresh();
}

void MatrixTab::fillChoices()
{
    const Content &content = m_project.content();
    QStringList measures{tr("Skills gained"), tr("Overlap wasted"), tr("Branches delayed"),
                         tr("A skill's Max"), tr("A skill's top rank")};
    for (const OwnField &field : content.rules().fields) {
        if (field.type != OwnFieldType::Text && field.on != std::vector{OwnFieldOwner::Items})
            measures << qs(field.name);
    }
    setChoices(m_measure, measures);
    fillWithRecords(m_skill, content, RecordKind::Skill);
    fillWithRecords(m_race, content, RecordKind::Race, {{tr("None"), ""}, {tr("Any"), everyRace}});
    QStringList ranks{tr("ever learn")};
    for (size_t rank = 1; rank < content.rules().ranks.size(); ++rank)
        ranks << tr("reach %1 in").arg(qs(content.rules().ranks[rank].name));
    for (const NeedRow &need : m_needs) {
        setChoices(need.rank, ranks);
        fillWithRecords(need.skill, content, RecordKind::Skill);
    }
}

MatrixQuery MatrixTab::query() const
{
    const bool isAny = chosenId(m_race) == everyRace;
    MatrixQuery query{static_cast<Measure>(
                          std::min(m_measure->currentIndex(), static_cast<int>(Measure::OwnField))),
                      chosenId(m_skill), isAny ? "" : chosenId(m_race), isAny};
    query.field = m_measure->currentText().toStdString();
    for (const NeedRow &need : m_needs)
        query.requirements.push_back({chosenId(need.skill), need.rank->currentIndex()});
    return query;
}

void MatrixTab::refresh()
{
    fillChoices();
    const MatrixQuery asked = query();
    const Content content = m_project.content();
    m_job.start(
        [asked, content](const Progress &progress) {
            requireUsable(content, {}, "/rules/ranks");
            return combineAll(content, asked, progress);
        },
        [this, asked, content](const Matrix &matrix) {
            m_model.show(matrix, asked, content);
            setColumnDigits(m_view, asked.measure == Measure::SkillRank ? 13 : 8);
            m_summary->setText(content.classes.empty() ? tr("There are no classes yet.")
                                                       : m_model.summary());
        });
}

} // namespace skillwright
