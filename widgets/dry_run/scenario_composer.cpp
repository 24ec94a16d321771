#include "widgets/dry_run/scenario_composer.h"

#include "engine/content/fighter_names.h"
#include "engine/core/lists.h"
#include "engine/core/text.h"
#include "models/fights/scenario_edits.h"
#include "models/items/roles.h"
#include "models/strings.h"
#include "widgets/common/icons.h"
#include "widgets/common/parts.h"
#include "widgets/common/system_widgets.h"
#include "widgets/forms/form_view.h"

#include <QSplitter>
#include <QToolBar>
#include <QTreeWidget>

namespace skillwright {
namespace {

constexpr int pointerRole = SortRole;

QString badgeOf(const Fighter &fighter, const Content &content)
{
    for (const ScenarioComposer::Badge badge : systemWidgets().all<ScenarioComposer::Badge>()) {
        if (QString text = badge(fighter, content.rules()); !text.isEmpty())
            return text;
    }
    return fighter.equipment && !fighter.equipment->empty()
               ? qs(content.items.nameOf(fighter.equipment->front()))
               : QString();
}

} // namespace

ScenarioComposer::ScenarioComposer(Project &project, const RecordKey &key, QWidget *parent)
    : QWidget(parent)
    , m_project(project)
    , m_id(key.id)
    , m_model(new FormModel(project, key, this))
    , m_outline(new QTreeWidget)
    , m_form(new FormView(*m_model, {""}))
{
    auto *tools = new QToolBar;
    tools->setIconSize({16, 16});
    for (QAction *labelled :
         {tools->addAction(iconFor(Glyph::Add), tr("Fighter"), this,
                           [this] { addFighter(Json::object()); }),
          tools->addAction(iconFor(Glyph::Add), tr("Side"), this, &ScenarioComposer::addSide)}) {
        static_cast<QToolButton *>(tools->widgetForAction(labelled))
            ->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    }
    m_duplicate = tools->addAction(iconFor(Glyph::Copy), tr("Duplicate Fighter"), this, [this] {
        addFighter(m_model->valueAt(m_chosen.toStdString()));
    });
    m_moveUp =
        tools->addAction(iconFor(Glyph::Up), tr("Move Up"), this, &ScenarioComposer::moveChosenUp);
    m_remove = tools->addAction(iconFor(Glyph::Remove), tr("Remove from the Scenario"), this,
                                &ScenarioComposer::removeChosen);
    m_freeze = tools->addAction(iconFor(Glyph::Freeze), tr("Frozen"), this,
                                &ScenarioComposer::setChosenFrozen);
    m_freeze->setCheckable(true);
    static_cast<QToolButton *>(tools->widgetForAction(m_freeze))
        ->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_freeze->setToolTip(
        tr("Freeze: keep a copy of the stored character in the scenario, and fight with that"));
    styleAsTable(m_outline, tr("Sides and fighters"));
    m_outline->setHeaderHidden(true);
    m_outline->setItemsExpandable(false);
    m_outline->setIndentation(14);
    m_outline->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_outline->addActions(tools->actions());

    auto *splitter = new QSplitter(Qt::Vertical);
    splitter->addWidget(box(QBoxLayout::TopToBottom, {tools, m_outline}, m_outline));
    splitter->addWidget(m_form);
    splitter->setSizes({3400, 6600});
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(splitter);

    connect(m_model, &FormModel::changed, this, &ScenarioComposer::refresh);
    connect(m_outline, &QTreeWidget::currentItemChanged, this,
            [this](const QTreeWidgetItem *item) { choose(item->data(0, pointerRole).toString()); });
    refresh();
}

void ScenarioComposer::refresh()
{
    const Content &content = m_project.content();
    const Scenario &scenario = *content.scenarios.find(m_id);
    const Problems problems = m_model->problems();
    const QSignalBlocker quiet(m_outline);
    m_outline->clear();
    const auto add = [&](QTreeWidgetItem *parent, const QString &text, const std::string &pointer,
                         std::string_view inner) {
        auto *item = new QTreeWidgetItem(parent, {text});
        item->setData(0, pointerRole, qs(pointer));
        for (const Problem &problem : problems) {
            const std::string place = problem.location.pointer + '/';
            if (place.starts_with(pointer + '/')
                && !place.starts_with(pointer + std::string(inner)))
                item->setData(0, SeverityRole, QVariant::fromValue(problem.severity));
        }
        return item;
    };
    add(m_outline->invisibleRootItem(), tr("Conditions of the fight"), "", "/sides/")
        ->setIcon(0, iconFor(RecordKind::Scenario));
    for (int index = 0; index < countOf(scenario.sides); ++index) {
        const Side &side = scenario.sides[index];
        QTreeWidgetItem *sideItem =
            add(m_outline->invisibleRootItem(),
                side.name.empty() ? tr("Side %1").arg(index + 1) : qs(side.name),
                format("/sides/{}", index), "/fighters/");
        for (int place = 0; place < countOf(side.fighters); ++place) {
            QTreeWidgetItem *item = add(sideItem, qs(fighterName(side.fighters[place], content)),
                                        format("/sides/{}/fighters/{}", index, place), "//");
            const bool isFrozen = side.fighters[place].frozen.has_value();
            item->setIcon(0, isFrozen ? iconFor(Glyph::Freeze) : iconFor(RecordKind::Character));
            item->setData(0, BadgeRole,
                          isFrozen ? tr("frozen") : badgeOf(side.fighters[place], content));
        }
    }
    m_outline->expandAll();
    choose(m_chosen);
}

/// Falls back on the nearest part that is there.
void ScenarioComposer::choose(const QString &pointer)
{
    QTreeWidgetItem *best = m_outline->topLevelItem(0);
    for (QTreeWidgetItemIterator each(m_outline); *each; ++each) {
        if ((pointer + '/').startsWith((*each)->data(0, pointerRole).toString() + '/'))
            best = *each;
    }
    const QSignalBlocker quiet(m_outline);
    m_outline->setCurrentItem(best);
    m_chosen = best->data(0, pointerRole).toString();
    m_form->setParts({m_chosen.toStdString()});
    m_duplicate->setEnabled(best->parent() != nullptr);
    m_moveUp->setEnabled(chosenIndex() > 0);
    m_remove->setEnabled(!m_chosen.isEmpty());
    const Json chosen = m_model->valueAt(m_chosen.toStdString());
    m_freeze->setChecked(chosen.contains("frozen"));
    m_freeze->setText(m_freeze->isChecked() ? tr("Frozen") : tr("Freeze"));
    m_freeze->setVisible(m_freeze->isChecked() || !chosen.value("character", "").empty());
}

void ScenarioComposer::reveal(const std::string &pointer)
{
    choose(qs(pointer));
    m_form->reveal(pointer);
}

void ScenarioComposer::change(const std::function<void()> &work)
{
    m_outline->setFocus(); // which commits a field that is being typed in
    attempt(this, tr("The scenario cannot be changed"), work);
}

void ScenarioComposer::addFighter(Json fighter)
{
    if (m_model->valueAt("/sides").empty())
        addSide();
    const std::string list = format("/sides/{}/fighters", m_chosen.section('/', 2, 2).toInt());
    const size_t count = m_model->valueAt(list).size();
    // A copy cannot stand where the original does.
    fighter.erase("square");
    fighter.erase("orders");
    const QString name = qs(fighter.value("name", ""));
    if (fighter.value("character", "").empty())
        fighter["name"] =
            format("{} {}", (name.isEmpty() ? tr("Fighter") : name).toStdString(), count + 1);
    change([&] { m_model->append(list, fighter); });
    reveal(format("{}/{}/name", list, count));
}

void ScenarioComposer::addSide()
{
    const size_t count = m_model->valueAt("/sides").size();
    change([&] { m_model->append("/sides"); });
    reveal(format("/sides/{}/name", count));
}

void ScenarioComposer::removeChosen()
{
    change([&] { m_model->removeAt(chosenList(), chosenIndex()); });
}

void ScenarioComposer::setChosenFrozen(bool frozen)
{
    change([&] {
        ScenarioEdits::setFrozen(m_project, m_id, m_chosen.section('/', 2, 2).toInt(),
                                 chosenIndex(), frozen);
    });
    choose(m_chosen);
}

void ScenarioComposer::moveChosenUp()
{
    change([&] { m_model->moveUp(chosenList(), chosenIndex()); });
    choose(qs(format("{}/{}", chosenList(), chosenIndex() - 1)));
}

} // namespace skillwright
