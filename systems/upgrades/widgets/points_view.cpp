#include "systems/upgrades/widgets/points_view.h"

#include "engine/core/lists.h"
#include "models/history/changes.h"
#include "models/items/roles.h"
#include "models/strings.h"
#include "systems/upgrades/models/party_sheet.h"
#include "widgets/common/figure_view.h"
#include "widgets/common/icons.h"
#include "widgets/common/parts.h"

#include <QPushButton>
#include <QVBoxLayout>

namespace skillwright {

PointsView::PointsView(Apply apply, QWidget *parent)
    : PageSection(parent)
    , m_apply(std::move(apply))
    , m_standing(plainLabel())
    , m_nodes(new FigureView(tr("Nodes")))
    , m_words(plainLabel())
    , m_spend(new QPushButton(iconFor(Glyph::Add), tr("Spend a P&oint")))
    , m_respec(new QPushButton(tr("Re-spec")))
{
    m_standing->setAccessibleName(tr("Level and points"));
    m_words->setAccessibleName(tr("About the node"));
    m_words->setAlignment(Qt::AlignTop);
    m_words->setMinimumHeight(fontMetrics().lineSpacing() * 4 + 2);
    m_nodes->setElidesLastColumn();
    m_respec->setToolTip(tr("Take back every point that the rules allow, to spend again"));
    auto *gap = new QWidget;
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 4, 0, 0);
    layout->addWidget(m_standing);
    layout->addWidget(m_nodes, 1);
    layout->addWidget(m_words);
    layout->addWidget(box(QBoxLayout::LeftToRight, {m_spend, gap, m_respec}, gap));
    setFocusProxy(m_nodes);

    connect(m_nodes, &FigureView::currentRowChanged, this, &PointsView::showChosen);
    connect(m_nodes, &FigureView::rowActivated, this, &PointsView::spend);
    connect(m_spend, &QPushButton::clicked, this, &PointsView::spend);
    connect(m_respec, &QPushButton::clicked, this, [this] {
        tryTo(tr("Re-spec"), [](Career &career, const PointTree &tree) { tree.respec(career); });
    });
}

void PointsView::showFor(const Character &character, const Content &content)
{
    const auto &career = character.parts.get<Career>();
    m_character = character;
    m_content = content;
    const PointTree tree(content, character.lineage.classId);
    m_standing->setText(PartySheet::standing(character, content.rules()));
    m_nodes->fill(PartySheet::nodes(character, content), [&](int row, TableModel::Row &cells) {
        const Node &node = tree.nodes()[row];
        const bool isLocked = !tree.whyLocked(node, career).empty();
        cells.first()[DimmedRole] = isLocked && career.points.valueOr(node.skill, 0) == 0;
        cells.last()[DimmedRole] = isLocked;
    });
    if (!m_nodes->currentIndex().isValid())
        m_nodes->setCurrentIndex(m_nodes->model()->index(0, 0));
    const bool canRespec = PointTree(content, character.lineage.classId).canRespec(career);
    m_respec->setVisible(canRespec || content.rules().parts.get<UpgradeRules>().allowsRespec);
    m_respec->setEnabled(canRespec);
    showChosen();
}

void PointsView::showChosen()
{
    const PointTree tree(m_content, m_character.lineage.classId);
    const int row = m_nodes->currentIndex().row();
    if (row < 0 || row >= countOf(tree.nodes())) {
        showMessage(m_words, tr("Its class has no point-buy tree."), Tone::Muted);
        m_spend->setEnabled(false);
        return;
    }
    const Node &node = tree.nodes()[row];
    const Career &career = m_character.parts.get<Career>();
    const std::string why = tree.whyLocked(node, career);
    QStringList sentences{career.points.valueOr(node.skill, 0) < node.steps
                              ? qs(tree.nextPoint(node, career))
                              : QString(),
                          qs(why), why.empty() ? QString() : qs(tree.describeWay(node, career))};
    if (const int boost = tree.boostOf(node).value_or(0); boost > 0)
        sentences << tr("Boost %1 opens it").arg(boost);
    sentences.removeAll(QString());
    showMessage(m_words, sentences.join(". ") + '.', Tone::Plain);
    m_spend->setEnabled(why.empty()
                        && unspentPoints(career, m_content.rules().parts.get<UpgradeRules>()) > 0);
}

void PointsView::spend()
{
    const PointTree nodes(m_content, m_character.lineage.classId);
    if (const int row = m_nodes->currentIndex().row(); row >= 0 && row < countOf(nodes.nodes())) {
        const std::string skill = nodes.nodes()[row].skill;
        tryTo(tr("Spend a Point on %1").arg(qs(m_content.skills.nameOf(skill))),
              [&](Career &career, const PointTree &tree) { tree.spend(career, skill); });
    }
}

void PointsView::tryTo(const QString &label, const Change &change)
{
    try {
        m_apply(label, change);
    } catch (const Error &error) {
        showMessage(m_words, error.what(), Tone::Warning);
    }
}

} // namespace skillwright
