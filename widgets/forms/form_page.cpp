#include "widgets/forms/form_page.h"

#include "engine/core/lists.h"
#include "widgets/common/parts.h"
#include "widgets/common/system_widgets.h"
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
                {"/name", "/rules/die", "/rules/ranks", "/rules/gain", "/rules/merge", "/design"});

        addForm(tr("Stats and formulas"), "rules.md#formulas", {"/rules/stats", "/rules/formulas"});
        addForm(tr("Combat"), "rules.md#fights",
                {"/rules/combat", "/rules/damage_types", "/rules/armour_slots"});
        addForm(tr("Wording"), "rules.md#gain", {"/rules/wording"});
        addForm(tr("The game"), "game.md#the-mapping", {"/game"});
        addForm(tr("Groups and fields"), "templates.md#groups-of-skills",
                {"/rules/groups", "/rules/fields"});
        addRulesSections(model);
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

void FormPage::addRulesSections(FormModel &model)
{
    std::vector<RulesSection> sections;
    for (const RulesSection &section : systemWidgets().all<RulesSection>()) {
        const auto same = std::ranges::find(sections, section.title, &RulesSection::title);
        same == sections.end() ? sections.push_back(section)
                               : appendAll(same->parts, section.parts);
    }
    for (const RulesSection &section : sections) {
        QWidget *tab = new FormView(model, section.parts);
        if (section.makePreview) {
            auto *sides = new QSplitter;
            sides->addWidget(tab);
            sides->addWidget(section.makePreview(project()));
            sides->setSizes({6000, 4000});
            sides->setFocusProxy(std::exchange(tab, sides));
        }
        const int index = addSection(tab, section.title, section.manualTopic);
        const auto follow = [this, &model, index, parts = section.parts] {
            m_sections->setTabVisible(index,
                                      std::ranges::any_of(parts, [&](const std::string &part) {
                                          return model.counts(part);
                                      }));
        };
        follow();
        connect(&model, &FormModel::changed, this, follow);
    }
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
