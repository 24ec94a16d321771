#include "widgets/templates/bases_bar.h"

#include "engine/core/lists.h"
#include "engine/skills/bases.h"
#include "models/strings.h"
#include "widgets/common/parts.h"
#include <QMenu>
#include <QPushButton>

namespace skillwright {

BasesBar::BasesBar(Project &project, RecordKey key)
    : m_project(project)
    , m_key(std::move(key))
    , m_names(plainLabel({}, Tone::Muted))
    , m_menu(new QMenu(this))
{
    auto *choose = new QPushButton(tr("Bases"));
    choose->setMenu(m_menu);
    m_names->setAccessibleName(tr("Its bases"));
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 6, 0, 0);
    layout->addWidget(choose);
    layout->addWidget(m_names, 1);
    connect(m_menu, &QMenu::aboutToShow, this, &BasesBar::fillMenu);
    connect(&project, &Project::changed, this, when(&ProjectChange::touchesTrees, [this] {
        refresh();
        setVisible(!m_names->text().isEmpty());
    }));
    refresh();
    if (m_names->text().isEmpty())
        hide();
}

void BasesBar::refresh()
{
    const Content &content = m_project.content();
    const Template *source = content.templates(m_key.kind).find(m_key.id);
    if (!source)
        return;
    QStringList bases;
    for (const std::string &id : source->includes)
        bases << qs(content.bases.nameOf(id));
    QStringList dropped;
    for (const std::string &id : source->without)
        dropped << qs(content.skills.nameOf(id));
    const bool hasChoice = content.bases.size() > (m_key.kind == RecordKind::Base ? 1U : 0U);
    const QString included = tr("It includes %1.").arg(bases.join(", "));
    m_names->setText(bases.isEmpty() ? (hasChoice ? tr("It includes none.") : QString())
                     : dropped.isEmpty()
                         ? included
                         : tr("%1 It does without %2.").arg(included, dropped.join(", ")));
}

void BasesBar::fillMenu()
{
    m_menu->clear();
    const Content &content = m_project.content();
    const Template &source = *content.templates(m_key.kind).find(m_key.id);
    const auto edit = [this](const QString &label, const Project::Edit &change) {
        attempt(this, tr("That cannot be changed"), [&] {
            m_project.edit(tr("%1 in %2").arg(label, m_project.nameOf(m_key)), change);
        });
    };
    for (const Template &base : content.bases) {
        QAction *action = m_menu->addAction(
            withoutMnemonic(qs(base.name)), this, [=, this, id = base.id](bool includes) {
                edit(tr("Set Bases"),
                     [&](Content &edited) { setIncluded(edited, m_key, id, includes); });
            });
        action->setCheckable(true);
        action->setChecked(contains(source.includes, base.id));
        const bool makesCircle =
            m_key.kind == RecordKind::Base
            && (base.id == m_key.id || contains(basesBehind(content, base), m_key.id));
        action->setEnabled(action->isChecked() || !makesCircle);
    }
    m_menu->addSeparator();
    for (const std::string &skill : source.without) {
        const QString label = tr("Bring Back %1").arg(qs(content.skills.nameOf(skill)));
        m_menu->addAction(withoutMnemonic(label), this, [=, this] {
            edit(label, [&](Content &edited) { resetToBases(edited, m_key, {skill}); });
        });
    }
    for (const std::string &id : source.includes) {
        m_menu->addAction(withoutMnemonic(tr("Open %1").arg(qs(content.bases.nameOf(id)))), this,
                          [this, id] { Q_EMIT openRequested({RecordKind::Base, id}, {}); });
    }
}

} // namespace skillwright
