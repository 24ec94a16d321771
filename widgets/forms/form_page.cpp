#include "widgets/forms/form_page.h"

#include "widgets/charts/level_chart.h"
#include "widgets/common/parts.h"
#include "widgets/forms/form_view.h"

#include <QSplitter>
#include <QTabWidget>

namespace skillwright {

FormPage::FormPage(Project &project, const RecordKey &key)
    : Page(project, key)
    , m_sections(new QTabWidget)
{
    auto &model = *new FormModel(project, key, this);
    const auto addSection = [&](const QString &title, std::vector<std::string> parts) {
        m_sections->addTab(new FormView(model, std::move(parts)), title);
    };
    if (key.kind == RecordKind::Project) {
        addSection(tr("Skills and ranks"), {"/name", "/rules/systems", "/rules/die", "/rules/ranks",
                                            "/rules/gain", "/rules/merge", "/design"});
        addSection(tr("Stats and formulas"), {"/rules/stats", "/rules/formulas"});
        addSection(tr("Combat"), {"/rules/combat", "/rules/damage_types"});
        addSection(tr("Wording"), {"/rules/wording"});
        addSection(tr("The game"), {"/game"});
        addExperience(model);
        addSystems(model, tr("Speed combat"),
                   {"/rules/speed", "/rules/fatigue", "/rules/ailments", "/rules/saves",
                    "/rules/criticals", "/rules/fate/deeds"});
        addSystems(model, tr("Grid tactics"), {"/rules/grid", "/rules/luck"});
        addSystems(model, tr("Parties"), {"/rules/parties"});
    } else {
        addSection({}, {""});
    }
    m_sections->setTabBarAutoHide(true);
    m_sections->setDocumentMode(true);
    (new QVBoxLayout(this))->addWidget(m_sections);
    setFocusProxy(m_sections->count() > 1 ? m_sections : m_sections->widget(0));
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
    const int index = m_sections->addTab(sides, tr("Experience"));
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
void FormPage::addSystems(FormModel &model, const QString &title,
                          const std::vector<std::string> &parts)
{
    const int index = m_sections->addTab(new FormView(model, parts), title);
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
