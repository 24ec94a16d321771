#include "widgets/forms/form_page.h"

#include "widgets/charts/level_chart.h"
#include "widgets/common/parts.h"
#include "widgets/design/reshape_dialogs.h"
#include "widgets/forms/form_view.h"

#include <QSplitter>
#include <QTabWidget>
#include <QTimer>

namespace skillwright {

FormPage::FormPage(Project &project, const RecordKey &key)
    : Page(project, key)
    , m_sections(new QTabWidget)
{
    auto &model = *new FormModel(project, key, this);
    const auto addForm = [&](const QString &title, const QString &topic,
                             std::vector<std::string> parts) {
        addSection(new FormView(model, std::move(parts)), title, topic);
    };
    if (key.kind == RecordKind::Project) {
        addForm(tr("Skills and ranks"), "rules.md",
                {"/name", "/rules/systems", "/rules/die", "/rules/ranks", "/rules/gain",
                 "/rules/merge", "/design"});
        addForm(tr("Stats and formulas"), "rules.md#formulas", {"/rules/stats", "/rules/formulas"});
        addForm(tr("Combat"), "rules.md#fights", {"/rules/combat", "/rules/damage_types"});
        addForm(tr("Wording"), "rules.md#gain", {"/rules/wording"});
        addForm(tr("The game"), "game.md#the-mapping", {"/game"});
        addExperience(model);
        addSystems(model, tr("Speed combat"), "speed.md",
                   {"/rules/speed", "/rules/fatigue", "/rules/ailments", "/rules/saves",
                    "/rules/criticals", "/rules/fate/deeds"});
        addSystems(model, tr("Grid tactics"), "tactics.md", {"/rules/grid", "/rules/luck"});
        addSystems(model, tr("Parties"), "tactics.md#parties", {"/rules/parties"});
        addSystems(model, tr("Points and waves"), "defence.md",
                   {"/rules/upgrades", "/rules/waves"});
        addSystems(model, tr("Towns"), "defence.md#the-party-screen", {"/rules/shops"});
        // Later, since the field is in the middle of losing the focus; and not on this page, which
        // may be closing.
        connect(&model, &FormModel::renamed, this, [this, &project](const Renaming &renaming) {
            QTimer::singleShot(0, &project, [window = window(), &project, renaming] {
                attempt(window, tr("The stored characters were not changed"),
                        [&] { ReshapeDialogs::renameOnCharacters(window, project, renaming); });
            });
        });
    } else {
        addForm({}, key.kind == RecordKind::Skill ? "rules.md" : "rules.md#fights", {""});
    }
    m_sections->setTabBarAutoHide(true);
    m_sections->setDocumentMode(true);
    (new QVBoxLayout(this))->addWidget(m_sections);
    setFocusProxy(m_sections->count() > 1 ? m_sections : m_sections->widget(0));
}

int FormPage::addSection(QWidget *section, const QString &title, const QString &manualTopic)
{
    section->setProperty("manual", manualTopic);
    return m_sections->addTab(section, title);
}

void FormPage::addExperience(FormModel &model)
{
    auto *form = new FormView(model, {"/rules/experience"});
    auto *chart = new LevelChart;
    auto *sides = new QSplitter;
    sides->addWidget(form);
    sides->addWidget(chart);
    sides->setSizes({6000, 4000});
    sides->setFocusProxy(form);
    const int index = addSection(sides, tr("Experience"), "experience.md");
    const auto follow = [=, this, drawn = ExperienceRules{.levels = {}}]() mutable {
        const Rules &rules = project().shown().rules();
        m_sections->setTabVisible(index, rules.hasExperience());
        if (rules.hasExperience() && std::exchange(drawn, rules.experience) != rules.experience)
            chart->show(rules.experience);
    };
    auto first = follow;
    first();
    connect(&project(), &Project::shownChanged, this, follow);
}

/// The tab shows only while one of the parts' rule systems is on.
void FormPage::addSystems(FormModel &model, const QString &title, const QString &manualTopic,
                          const std::vector<std::string> &parts)
{
    const int index = addSection(new FormView(model, parts), title, manualTopic);
    const auto follow = [=, this, &model] {
        m_sections->setTabVisible(index, std::ranges::any_of(parts, [&](const std::string &part) {
                                      return model.counts(part);
                                  }));
    };
    follow();
    connect(&model, &FormModel::changed, this, follow);
}

void FormPage::reveal(const Location &location)
{
    for (int section = 0; section < m_sections->count(); ++section) {
        QWidget *page = m_sections->widget(section);
        if (auto *form = page->inherits("QSplitter") ? page->findChild<FormView *>()
                                                     : static_cast<FormView *>(page);
            m_sections->isTabVisible(section) && form->reveal(location.pointer)) {
            m_sections->setCurrentIndex(section);
            form->reveal(location.pointer);
            return;
        }
    }
}

} // namespace skillwright
