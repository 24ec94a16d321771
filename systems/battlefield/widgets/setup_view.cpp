#include "systems/battlefield/widgets/setup_view.h"

#include "engine/content/fighter_names.h"
#include "engine/core/lists.h"
#include "models/editing/roster.h"
#include "models/fights/scenario_edits.h"
#include "models/items/roles.h"
#include "models/storage/character_store.h"
#include "models/strings.h"
#include "systems/battlefield/models/battle_edits.h"
#include "systems/battlefield/widgets/map_view.h"
#include "widgets/common/icons.h"
#include "widgets/common/parts.h"
#include "widgets/common/system_widgets.h"
#include "widgets/common/theme.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QKeyEvent>
#include <QListWidget>
#include <QListWidgetItem>
#include <QShortcut>
#include <QSpinBox>
#include <QVBoxLayout>

namespace skillwright {

SetupView::SetupView(Project &project, std::string scenarioId)
    : m_project(project)
    , m_id(std::move(scenarioId))
    , m_map(new MapView(tr("Map to set up")))
    , m_width(new QSpinBox)
    , m_height(new QSpinBox)
    , m_side(new QComboBox)
    , m_recruits(new QListWidget)
    , m_problems(plainLabel())
    , m_refresh(this, [this] {
        fillRecruits();
        refresh();
    })
{
    m_problems->setAccessibleName(tr("Problems on the map"));
    m_problems->setAlignment(Qt::AlignTop);
    m_problems->setFixedHeight(fontMetrics().lineSpacing() * 3 + 2);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(box(QBoxLayout::LeftToRight, {m_map, makePanel()}, m_map), 1);
    layout->addWidget(m_problems);
    setFocusProxy(m_map);

    m_map->acceptDropsFrom(m_recruits);
    connect(m_map, &MapView::pressed, this, &SetupView::beginStroke);
    connect(m_map, &MapView::dragged, this, &SetupView::extendStroke);
    connect(m_map, &MapView::released, this, &SetupView::endStroke);
    connect(m_map, &MapView::activated, this, &SetupView::activate);
    connect(m_map, &MapView::dropped, this, &SetupView::recruit);
    connect(m_map, &MapView::cancelled, this, [this] {
        m_stroke.reset();
        chooseUnit({});
    });
    new QShortcut(QKeySequence::Delete, m_map, this, &SetupView::removeChosen, Qt::WidgetShortcut);
    connect(&project, &Project::changed, &m_refresh, &WhenVisible::request);
    connect(&project, &Project::problemsChanged, &m_refresh, &WhenVisible::request);
}

QWidget *SetupView::makePanel()
{
    m_height->setAccessibleName(tr("Height"));
    for (QSpinBox *size : {m_width, m_height})
        bind(size, 1, limits::mapSide, tr("Resize the Map"),
             [this](Scenario &edited) { resizeMap(edited, m_width->value(), m_height->value()); });
    m_recruits->setAccessibleName(tr("Units to add"));
    m_recruits->setIconSize({16, 16});
    m_recruits->setDragDropMode(QAbstractItemView::DragOnly);
    m_recruits->setToolTip(tr("Drag one on to the map, or double-click it"));
    connect(m_recruits, &QListWidget::itemDoubleClicked, this, [this] { recruit({}); });
    for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Enter})
        new QShortcut(key, m_recruits, this, [this] { recruit({}); }, Qt::WidgetShortcut);

    QList<QWidget *> tools;
    for (const SetupTools::Make make : systemWidgets().all<SetupTools::Make>()) {
        tools << m_tools.emplace_back(make(*this));
        connect(m_tools.last(), &SetupTools::penChanged, this, &SetupView::refresh);
    }

    QLabel *size = labelFor(tr("Si&ze"), m_width);
    m_width->setAccessibleName(tr("Width"));
    QWidget *panel = box(
        QBoxLayout::TopToBottom,
        QList{box(QBoxLayout::LeftToRight, {size, m_width, new QLabel(tr("by")), m_height}, size)}
            << tools
            << box(QBoxLayout::LeftToRight, {labelFor(tr("&Add to"), m_side), m_side}, m_side)
            << m_recruits,
        m_recruits);
    panel->setFixedWidth(
        std::max(fontMetrics().averageCharWidth() * 28, panel->minimumSizeHint().width()));
    return panel;
}

void SetupView::bind(QSpinBox *spin, int least, int most, const QString &label,
                     const std::function<void(Scenario &)> &edit)
{
    spin->setRange(least, most);
    spin->setKeyboardTracking(false);
    spin->installEventFilter(this);
    connect(spin, &QSpinBox::valueChanged, this, [this, label, edit] { change(label, edit); });
}

/// Undo in a number's box is the project's, not that of its text.
bool SetupView::eventFilter(QObject * /*watched*/, QEvent *event)
{
    const auto *key =
        event->type() == QEvent::ShortcutOverride ? static_cast<QKeyEvent *>(event) : nullptr;
    return key && (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo));
}

const Scenario &SetupView::scenario() const
{
    static const Scenario none; // for the moment between its deletion and the closing of its page
    const Scenario *found = m_project.content().scenarios.find(m_id);
    return found ? *found : none;
}

Problems SetupView::problems() const
{
    Problems found;
    std::ranges::copy_if(m_project.problems(), std::back_inserter(found),
                         [this](const Problem &problem) {
                             return problem.record == RecordKey{RecordKind::Scenario, m_id}
                                    && isOfBattlefield(problem.location);
                         });
    return found;
}

void SetupView::fillRecruits()
{
    constexpr int mostListed = 300;
    const int row = m_recruits->currentRow();
    m_recruits->clear();
    const auto add = [this](const RecordKey &key, const std::string &name) {
        (new QListWidgetItem(iconFor(key.kind), qs(name), m_recruits))
            ->setData(KeyRole, QStringList{qs(nounFor(key.kind)), qs(key.id)});
    };
    for (const Template &each : m_project.content().templates(RecordKind::Class))
        add({RecordKind::Class, each.id}, each.name);
    for (const CharacterSummary &each : m_project.roster().characters()) {
        if (!each.isDeleted && m_recruits->count() < mostListed)
            add({RecordKind::Character, each.name}, each.name);
    }
    m_recruits->setCurrentRow(row);

    for (SetupTools *tools : std::as_const(m_tools))
        tools->showFor(scenario(), m_project.content().rules());

    QStringList sides;
    for (const Side &side : scenario().sides)
        sides << (side.name.empty() ? tr("Side %1").arg(sides.size() + 1) : qs(side.name));
    setChoices(m_side, sides);
    for (int side = 0; side < m_side->count(); ++side)
        m_side->setItemIcon(side, dotIcon(theme::series(side)));
}

const SetupTools *SetupView::pen() const
{
    const auto found = std::ranges::find_if(m_tools, &SetupTools::isDrawing);
    return found == m_tools.end() ? nullptr : *found;
}

void SetupView::refresh()
{
    Scenario shown = scenario();
    applyStroke(shown);
    const Problems found = problems();
    m_map->setScene(BattleScene::of(shown, m_project.content(), found));
    if (m_chosen >= countOf(m_map->scene().tokens))
        m_chosen.reset();
    m_map->setEmphasis(m_chosen);
    for (const auto &[spin, value] : {std::pair(m_width, shown.parts.get<Battlefield>().width()),
                                      {m_height, shown.parts.get<Battlefield>().height()}}) {
        const QSignalBlocker quiet(spin);
        spin->setValue(value);
    }

    QStringList lines;
    for (const Problem &problem : found)
        lines << qs(problem.text());
    m_problems->setToolTip(plainToolTip(lines.join('\n')));
    if (found.empty() && pen())
        showMessage(m_problems, pen()->hint(), Tone::Muted);
    else if (found.empty())
        showMessage(m_problems,
                    tr("Drag over the floor to build walls, and over walls to clear them. Drag a "
                       "unit to move it, or from the list to add it; Delete removes it. The arrow "
                       "keys and Space do the same."),
                    Tone::Muted);
    else
        showMessage(m_problems,
                    lines.size() <= 3
                        ? lines.join('\n')
                        : tr("%1\nAnd %2 more, each with a ring on the map.")
                              .arg(lines.first(2).join('\n'), QString::number(lines.size() - 2)),
                    toneOf(found.front().severity));
}

void SetupView::chooseUnit(std::optional<int> unit)
{
    m_chosen = unit;
    refresh();
    if (m_chosen)
        Q_EMIT unitChosen(pointerTo(scenario(), *m_chosen));
}

void SetupView::change(const QString &label, const std::function<void(Scenario &)> &edit)
{
    try {
        ScenarioEdits::change(m_project, m_id, label, edit);
        refresh();
    } catch (const Error &error) {
        showMessage(m_problems, error.what(), Tone::Error);
    }
}

void SetupView::beginStroke(Square square)
{
    if (pen()) {
        m_stroke = {.pen = pen()};
        extendStroke(square);
    } else if (const Token *token = m_map->scene().tokenAt(square)) {
        m_stroke = {token->unit};
        chooseUnit(token->unit);
    } else {
        m_stroke = {.builds = !scenario().parts.get<Battlefield>().isWall(square)};
        m_chosen.reset();
        extendStroke(square);
    }
}

void SetupView::extendStroke(Square square)
{
    if (!m_stroke)
        return;
    std::vector<Square> &squares = m_stroke->squares;
    if (m_stroke->unit)
        squares.clear();
    // Going back along a line rubs it out.
    if (m_stroke->pen && squares.size() > 1 && squares[squares.size() - 2] == square)
        squares.pop_back();
    else
        squares.push_back(square);
    refresh();
}

void SetupView::applyStroke(Scenario &scenario) const
{
    if (!m_stroke || m_stroke->squares.empty())
        return;
    const Rules &rules = m_project.content().rules();
    if (m_stroke->pen)
        m_stroke->pen->draw(scenario, m_stroke->squares);
    else if (!m_stroke->unit)
        paintWalls(scenario, m_stroke->squares, m_stroke->builds, rules);
    else if (*m_stroke->unit < countOf(fighterNames(scenario, m_project.content())))
        placeUnit(scenario, *m_stroke->unit, m_stroke->squares.front(), rules);
}

void SetupView::endStroke()
{
    if (m_stroke)
        change(m_stroke->unit     ? tr("Move a Unit")
               : m_stroke->pen    ? m_stroke->pen->labelOfDrawing()
               : m_stroke->builds ? tr("Build Walls")
                                  : tr("Clear Walls"),
               [this](Scenario &edited) { applyStroke(edited); });
    m_stroke.reset();
}

/// One press picks a unit up, and the next puts it down.
void SetupView::activate(Square square)
{
    if (m_stroke)
        extendStroke(square);
    else
        beginStroke(square);
    if (m_stroke && !m_stroke->squares.empty())
        endStroke();
}

void SetupView::recruit(std::optional<Square> square)
{
    if (!m_recruits->currentItem() || m_side->currentIndex() < 0)
        return;
    const QStringList key = m_recruits->currentItem()->data(KeyRole).toStringList();
    const Content &content = m_project.content();
    std::optional<int> added;
    change(tr("Add a Unit"), [&](Scenario &edited) {
        added = addUnit(edited, m_side->currentIndex(),
                        key[0] == qs(nounFor(RecordKind::Class))
                            ? recruitOf(content, edited, key[1].toStdString())
                            : recruitOf(content, edited, m_project.roster().current(key[1])),
                        square, content);
    });
    if (added)
        chooseUnit(added);
}

void SetupView::removeChosen()
{
    m_stroke.reset();
    if (const std::optional<int> unit = std::exchange(m_chosen, std::nullopt))
        change(tr("Remove a Unit"),
               [&](Scenario &edited) { removeUnit(edited, *unit, m_project.content()); });
}

} // namespace skillwright
