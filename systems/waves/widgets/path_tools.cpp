#include "systems/waves/widgets/path_tools.h"

#include "systems/waves/engine/waves.h"
#include "systems/waves/models/wave_paths.h"
#include "widgets/common/icons.h"
#include "widgets/common/parts.h"

#include <QComboBox>
#include <QSpinBox>
#include <QVBoxLayout>

namespace skillwright {

PathTools::PathTools(SetupView &view)
    : m_energy(new QSpinBox)
    , m_lives(new QSpinBox)
    , m_pen(new QComboBox)
    , m_erase(iconButton(iconFor(Glyph::Remove), tr("Remove the path")))
{
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(
        box(QBoxLayout::LeftToRight,
            {labelFor(tr("Energy"), m_energy), m_energy, labelFor(tr("Lives"), m_lives), m_lives},
            m_energy));
    layout->addWidget(
        box(QBoxLayout::LeftToRight, {labelFor(tr("Dra&w"), m_pen), m_pen, m_erase}, m_pen));
    m_energy->setAccessibleName(tr("Energy at the start"));
    m_lives->setAccessibleName(tr("Lives at the start"));

    view.bind(m_energy, 0, limits::number, tr("Set the Energy"),
              [this](Scenario &edited) { edited.parts.get<Siege>().energy = m_energy->value(); });
    view.bind(m_lives, 1, limits::enemies, tr("Set the Lives"),
              [this](Scenario &edited) { edited.parts.get<Siege>().lives = m_lives->value(); });
    connect(m_pen, &QComboBox::activated, this, &PathTools::offerRemoval);
    connect(m_pen, &QComboBox::activated, this, &SetupTools::penChanged);
    connect(m_erase, &QToolButton::clicked, this, [this, &view] {
        view.change(tr("Remove a Path"), [this](Scenario &edited) { removePath(edited, path()); });
    });
}

void PathTools::showFor(const Scenario &scenario, const Rules &rules)
{
    const Siege &siege = scenario.parts.get<Siege>();
    const bool hasPaths = isInWaves(scenario, rules);
    QStringList pens{tr("Walls")};
    for (int each = 0; hasPaths && each <= countOf(siege.paths); ++each)
        pens << (each < countOf(siege.paths) ? tr("Path %1").arg(each + 1) : tr("A new path"));
    setChoices(m_pen, pens);
    offerRemoval();
    for (const auto &[spin, value] : {std::pair(m_energy, siege.energy), {m_lives, siege.lives}}) {
        const QSignalBlocker quiet(spin);
        spin->setValue(value);
    }
    setVisible(hasPaths);
}

QString PathTools::hint() const
{
    return tr(
        "Drag from where enemies come in to where they get through. A click, or a drag from the "
        "path's end, extends it. Drop a class from the list on a path to send a wave along it.");
}

void PathTools::draw(Scenario &scenario, const std::vector<Square> &line) const
{
    drawPath(scenario, path(), line);
}

/// The last choice is a path that is not there yet.
void PathTools::offerRemoval()
{
    m_erase->setEnabled(path() >= 0 && m_pen->currentIndex() < m_pen->count() - 1);
}

/// The first choice is walls.
int PathTools::path() const
{
    return m_pen->currentIndex() - 1;
}

} // namespace skillwright
