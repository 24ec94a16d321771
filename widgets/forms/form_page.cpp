#include "widgets/forms/form_page.h"

#include "widgets/common/parts.h"
#include "widgets/forms/form_view.h"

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
        addSection(tr("Skills and ranks"), {"/name", "/rules/die", "/rules/ranks", "/rules/gain",
                                            "/rules/merge", "/design"});
        addSection(tr("Stats and formulas"), {"/rules/stats", "/rules/formulas"});
        addSection(tr("Combat"), {"/rules/combat", "/rules/damage_types"});
        addSection(tr("Wording"), {"/rules/wording"});
        addSection(tr("The game"), {"/game"});
    } else {
        addSection({}, {""});
    }
    m_sections->setTabBarAutoHide(true);
    m_sections->setDocumentMode(true);
    (new QVBoxLayout(this))->addWidget(m_sections);
    setFocusProxy(m_sections->count() > 1 ? m_sections : m_sections->widget(0));
}

void FormPage::reveal(const Location &location)
{
    for (int section = 0; section < m_sections->count(); ++section) {
        if (auto *form = static_cast<FormView *>(m_sections->widget(section));
            form->reveal(location.pointer)) {
            m_sections->setCurrentIndex(section);
            form->reveal(location.pointer);
            return;
        }
    }
}

} // namespace skillwright
