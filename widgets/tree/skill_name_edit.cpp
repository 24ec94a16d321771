#include "widgets/tree/skill_name_edit.h"

#include "models/names.h"
#include "widgets/common/icons.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QKeyEvent>
#include <QStandardItemModel>

namespace skillwright {

SkillNameEdit::SkillNameEdit(const TreeSource &source, QWidget *parent)
    : QLineEdit(parent)
    , m_source(source)
    , m_offers(new QStandardItemModel(this))
    , m_completer(new QCompleter(m_offers, this))
{
    setAccessibleName(tr("Skill name"));
    m_completer->setWidget(this);
    m_completer->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
    m_completer->setMaxVisibleItems(12);
    connect(this, &QLineEdit::textEdited, this, &SkillNameEdit::offer);
    connect(m_completer, qOverload<const QModelIndex &>(&QCompleter::activated), this,
            [this](const QModelIndex &index) {
                setText(index.data(Qt::UserRole).toString());
                Q_EMIT chosen(text());
            });
}

void SkillNameEdit::offer()
{
    const Content &content = m_source.project().content();
    const SkillTree tree = m_source.shown();
    const QString typed = nameKey(text());
    std::vector<std::tuple<qsizetype, QString, QString>> matches; // those that start with it first
    for (const SkillDefinition &skill : content.skills) {
        const QString key = nameKey(qs(skill.name));
        if (key.contains(typed) && (!tree.find(skill.id) || key == typed))
            matches.emplace_back(key.startsWith(typed) ? 0 : 1, key, qs(skill.name));
    }
    std::ranges::sort(matches);

    m_offers->clear();
    const auto add = [&](const QIcon &icon, const QString &label, const QString &name) {
        auto *item = new QStandardItem(icon, label);
        item->setData(name, Qt::UserRole);
        m_offers->appendRow(item);
    };
    for (const auto &[rank, key, name] : matches)
        add(iconFor(RecordKind::Skill), name, name);
    if (!typed.isEmpty() && !Names::findByName(content, RecordKind::Skill, text())
        && !content.skills.contains(text().trimmed().toStdString()))
        add(iconFor(Glyph::Add), tr("Create the skill \u201c%1\u201d").arg(text().trimmed()),
            text());
    m_completer->complete();
    m_completer->popup()->setCurrentIndex(m_completer->completionModel()->index(0, 0));
}

void SkillNameEdit::keyPressEvent(QKeyEvent *event)
{
    const bool enter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (m_completer->popup()->isVisible()
        && (enter || event->key() == Qt::Key_Escape || event->key() == Qt::Key_Tab))
        event->ignore(); // the completer takes it
    else if (event->key() == Qt::Key_Escape)
        Q_EMIT abandoned();
    else if (enter && !text().trimmed().isEmpty())
        Q_EMIT chosen(text());
    else if (enter || (event->key() == Qt::Key_Down && !m_completer->popup()->isVisible()))
        offer();
    else
        QLineEdit::keyPressEvent(event);
}

} // namespace skillwright
