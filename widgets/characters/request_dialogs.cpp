#include "widgets/characters/request_dialogs.h"

#include "engine/characters/requests.h"
#include "engine/checks/checks.h"
#include "engine/core/limits.h"
#include "engine/skills/merge.h"
#include "widgets/common/change_table.h"
#include "widgets/common/form_dialog.h"
#include "widgets/common/icons.h"
#include "widgets/common/parts.h"
#include "widgets/common/traits.h"
#include "widgets/roster/review_dialogs.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace skillwright {

void RequestDialogs::run(FormDialog &dialog, const std::function<Branchings(SkillTree &)> &request)
{
    const Content &content = m_project.content();
    auto *table = new ChangeTable;
    QLabel *consequence = plainLabel();
    consequence->setAccessibleName(tr("Consequence"));
    dialog.addBody(box(QBoxLayout::TopToBottom, {consequence, table}, table));
    dialog.resize(820, 420);
    const auto preview = [&] {
        Character after = m_draft.current();
        QStringList names;
        try {
            for (const Branching &branching : request(after.skills))
                names << qs(content.skills.nameOf(branching.skill));
            dialog.showError({});
        } catch (const Error &error) {
            dialog.showError(error.what());
        }
        showMessage(consequence,
                    names.isEmpty() ? QString() : tr("%1 will branch.").arg(names.join(", ")),
                    Tone::Notice);
        table->showChanges(changesBetween(m_draft.current(), after), content);
    };
    dialog.whenChosen(preview);
    preview();
    dialog.run([&] {
        m_draft.edit(dialog.windowTitle(),
                     [&](Character &character) { request(character.skills); });
    });
}

std::function<int()> RequestDialogs::addRowChoice(FormDialog &dialog,
                                                  const std::function<bool(int)> &offered)
{
    QComboBox *combo = dialog.addChoice(tr("&Skill"));
    const SkillTree &tree = m_draft.current().skills;
    for (int position = 0; position < tree.size(); ++position) {
        if (offered(position))
            combo->addItem(qs(m_project.content().skills.nameOf(tree[position].skill)), position);
    }
    combo->setCurrentIndex(std::max(combo->findData(m_position), 0));
    return [combo] {
        if (combo->count() == 0)
            fail(tr("This character has no skill that this applies to"));
        return combo->currentData().toInt();
    };
}

void RequestDialogs::swap()
{
    const Content &content = m_project.content();
    FormDialog dialog(tr("Swap a Skill"), tr("Swap"), m_parent);
    const auto row = addRowChoice(dialog, [](int) { return true; });
    auto *other = new QComboBox;
    auto *create = new QPushButton(tr("&New Skill\u2026"));
    create->setAutoDefault(false);
    create->setFocusPolicy(Qt::ClickFocus);
    dialog.form()->addRow(labelFor(tr("&For"), other),
                          box(QBoxLayout::LeftToRight, {other, create}, other));
    QObject::connect(create, &QPushButton::clicked, &dialog, [&] {
        FormDialog naming(tr("New Skill"), tr("Create"), &dialog);
        const QLineEdit *name = naming.addLine(tr("&Name"));
        naming.run([&] {
            const RecordKey key = m_project.create(RecordKind::Skill, name->text());
            other->addItem(m_project.nameOf(key), qs(key.id));
            other->setCurrentIndex(other->count() - 1);
        });
    });
    for (const SkillDefinition &skill : content.skills) {
        if (!m_draft.current().skills.find(skill.id))
            other->addItem(qs(skill.name), qs(skill.id));
    }
    other->model()->sort(0);
    other->setCurrentIndex(-1);
    if (m_position != SkillTree::none)
        dialog.startAt(other);
    const QCheckBox *progress = dialog.addSwitch(tr("The &progress carries over"), true);
    const QCheckBox *branches = dialog.addSwitch(tr("The &branches carry over"), true);
    run(dialog, [&](SkillTree &tree) {
        if (other->currentIndex() < 0)
            fail(tr("Choose the skill that takes its place"));
        const std::string skill = other->currentData().toString().toStdString();
        requireUsable(content, {RecordKind::Skill, skill});
        return swapSkill(tree, row(), {.skill = skill, .values = suggestedValues(content, skill)},
                         {progress->isChecked(), branches->isChecked()});
    });
}

void RequestDialogs::learn()
{
    const Content content = m_project.whole();
    FormDialog dialog(tr("Learn from a Template"), tr("Learn"), m_parent);
    QComboBox *from = dialog.addChoice(tr("&Template"));
    for (const RecordKind kind : templateKinds) {
        for (const Template &source : content.templates(kind))
            from->addItem(iconFor(kind), qs(source.name),
                          QVariant::fromValue(RecordKey{kind, source.id}));
    }
    const auto sourceTree = [&]() -> const SkillTree & {
        const auto key = from->currentData().value<RecordKey>();
        return content.templates(key.kind).find(key.id)->skills;
    };
    QComboBox *skill = dialog.addChoice(tr("&Skill"));
    const auto listSkills = [&] {
        skill->clear();
        for (const SkillRow &row : from->count() > 0 ? sourceTree() : SkillTree())
            skill->addItem(qs(content.skills.nameOf(row.skill)));
    };
    QObject::connect(from, &QComboBox::currentIndexChanged, &dialog, listSkills);
    listSkills();
    const QCheckBox *branches = dialog.addSwitch(tr("With its whole &branch"), true);
    run(dialog, [&](SkillTree &tree) {
        if (skill->currentIndex() < 0)
            fail(tr("There is no skill to learn here"));
        requireUsable(content, from->currentData().value<RecordKey>());
        return learnFrom(tree, sourceTree(), skill->currentIndex(), branches->isChecked());
    });
}

void RequestDialogs::branchNow()
{
    const SkillTree &own = m_draft.current().skills;
    FormDialog dialog(tr("Branch Now"), tr("Branch"), m_parent);
    const auto row =
        addRowChoice(dialog, [&](int position) { return hasClosedBranch(own, position); });
    run(dialog, [&](SkillTree &tree) { return skillwright::branchNow(tree, row()); });
}

void RequestDialogs::setPower()
{
    const SkillTree &own = m_draft.current().skills;
    FormDialog dialog(tr("Set Power Levels"), tr("Set"), m_parent);
    const auto row = addRowChoice(dialog, [&](int position) {
        return takesPowerLevels(own[position], m_project.content().skills);
    });
    auto *lowest = new QSpinBox;
    auto *highest = new QSpinBox;
    for (const auto &[label, spin] :
         {std::pair(tr("&Lowest"), lowest), std::pair(tr("&Highest"), highest)}) {
        spin->setRange(1, limits::powerLevel);
        dialog.form()->addRow(labelFor(label, spin), spin);
    }
    int shown = SkillTree::none;
    run(dialog, [&](SkillTree &tree) {
        if (std::exchange(shown, row()) != row()) {
            lowest->setValue(own[shown].lowestPower());
            highest->setValue(own[shown].highestPower());
        }
        return setPowerLevels(tree, shown, lowest->value(), highest->value());
    });
}

void RequestDialogs::clearTimer()
{
    FormDialog dialog(tr("Clear a Timer"), tr("Clear"), m_parent);
    const auto row = addRowChoice(dialog, [&](int position) {
        return m_draft.current().skills[position].timerRuns(currentInstant());
    });
    run(dialog, [&](SkillTree &tree) {
        tree[row()].timerEnds.reset();
        return Branchings();
    });
}

void RequestDialogs::update(const Lineage &lineage)
{
    attempt(m_parent, tr("The templates cannot be used"), [&] {
        TemplateUpdates updates(m_project.content());
        updates.add(m_draft.current(), lineage);
        const QString title =
            lineage == m_draft.current().lineage
                ? tr("Update from Templates")
                : tr("Change to %1").arg(describeLineage(lineage, m_project.content()));
        if (!ReviewDialogs::chooseUpdates(m_parent, m_project, updates, title))
            return;
        for (const Revision &revision : updates.revisions())
            m_draft.edit(title, [&](Character &character) { character = revision.after; });
    });
}

void RequestDialogs::updateFromTemplates()
{
    update(Lineage(m_draft.current().lineage));
}

void RequestDialogs::changeTemplates()
{
    FormDialog dialog(tr("Change Class, Subclass or Race"), tr("Show the Differences"), m_parent);
    Lineage lineage = m_draft.current().lineage;
    if (dialog.run(addLineageChoices(dialog, m_project.content(), lineage)))
        update(lineage);
}

} // namespace skillwright
