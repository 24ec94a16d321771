#include "widgets/characters/sandbox_view.h"

#include "engine/core/limits.h"
#include "engine/core/text.h"
#include "models/editing/roster.h"
#include "models/storage/character_store.h"
#include "models/strings.h"
#include "widgets/common/parts.h"
#include "widgets/common/system_widgets.h"

#include <QCompleter>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QRandomGenerator>
#include <QSpinBox>

namespace skillwright {

SandboxView::SandboxView(Project &project, CharacterDraft &draft, QWidget *parent)
    : QWidget(parent)
    , m_project(project)
    , m_draft(draft)
    , m_skill(new QComboBox)
    , m_form(new QFormLayout)
    , m_log(new QPlainTextEdit)
    , m_clock(plainLabel({}, Tone::Muted))
    , m_keep(new QPushButton(tr("&Keep the Result")))
{
    auto *modifier = new QSpinBox;
    modifier->setRange(-limits::dieSides, limits::dieSides);
    auto *hours = new QSpinBox;
    hours->setRange(1, 9999);
    hours->setValue(4);
    auto *teacher = new QLineEdit;
    teacher->setPlaceholderText(tr("A character"));
    QStringList names;
    for (const CharacterSummary &character : project.roster().characters())
        names << qs(character.name);
    teacher->setCompleter(new QCompleter(names, teacher));
    teacher->completer()->setCaseSensitivity(Qt::CaseInsensitive);
    m_skill->setMinimumContentsLength(24);
    m_log->setReadOnly(true);
    m_log->setTabChangesFocus(true);
    m_log->setAccessibleName(tr("Messages"));
    m_log->setPlaceholderText(
        tr("This is a copy to play on. What the player would be told appears here."));

    addRow(tr("&Skill"), {m_skill,
                          actButton(tr("S&ucceed"),
                                    [](Sandbox &sandbox, const auto &skill) {
                                        return sandbox.exercise(skill, Outcome::Success);
                                    }),
                          actButton(tr("Fa&il"), [](Sandbox &sandbox, const auto &skill) {
                              return sandbox.exercise(skill, Outcome::Failure);
                          })});
    addRow(tr("&Modifier"),
           {modifier, actButton(tr("R&oll a Check"), [=](Sandbox &sandbox, const auto &skill) {
                return sandbox.check(skill, modifier->value());
            })});
    addRow(tr("&Teacher"),
           {teacher, actButton(tr("&Be Taught"), [=, this](Sandbox &sandbox, const auto &skill) {
                return sandbox.teach(skill, m_project.roster().current(teacher->text()));
            })});
    addRow(tr("Hours"), {hours, actButton(tr("&Wait"), [=](Sandbox &sandbox, const auto &) {
                             return sandbox.wait(std::chrono::hours(hours->value()));
                         })});
    auto *again = new QPushButton(tr("Start &Again"));
    auto *layout = new QVBoxLayout(this);
    for (const AddRows addRows : systemWidgets().all<AddRows>())
        addRows(*this);
    layout->addLayout(m_form);
    layout->addWidget(m_log, 1);
    layout->addWidget(box(QBoxLayout::LeftToRight, {m_clock, again, m_keep}, m_clock));
    setFocusProxy(m_skill);
    connect(again, &QPushButton::clicked, this, &SandboxView::restart);
    connect(m_keep, &QPushButton::clicked, this, &SandboxView::keep);
}

void SandboxView::addRow(const QString &label, const QList<QWidget *> &widgets,
                         const RulesTest &isOffered)
{
    QWidget *row = box(QBoxLayout::LeftToRight, widgets);
    m_form->addRow(labelFor(label, widgets.first()), row);
    m_offers[row].push_back(isOffered);
}

void SandboxView::offerItems(const RulesTest &isOffered)
{
    if (m_item) {
        m_offers[m_item->parentWidget()].push_back(isOffered);
        return;
    }
    m_item = new QComboBox;
    m_item->setMinimumContentsLength(24);
    addRow(tr("Item"), {m_item}, isOffered);
    addItemButton(tr("Take Up"), &Sandbox::take);
    addItemButton(tr("Drop"), &Sandbox::drop);
}

void SandboxView::addItemButton(const QString &text, const Act &act, const RulesTest &isOffered)
{
    QPushButton *button = actButton(
        text, [=, this](Sandbox &sandbox, const auto &) { return act(sandbox, chosenId(m_item)); });
    auto *row = static_cast<QBoxLayout *>(m_item->parentWidget()->layout());
    row->insertWidget(row->count() - 1, button); // before the stretch
    m_offers[button].push_back(isOffered);
}

QPushButton *SandboxView::actButton(const QString &text, const Act &act)
{
    auto *button = new QPushButton(text);
    connect(button, &QPushButton::clicked, this, [=, this] {
        try {
            if (m_sandbox)
                m_log->appendPlainText(qs(joined(
                    act(*m_sandbox, m_skill->currentData().toString().toStdString()), "\n")));
        } catch (const Error &error) {
            m_log->appendPlainText('[' + QString(error.what()) + ']');
        }
        refresh();
    });
    return button;
}

void SandboxView::showEvent(QShowEvent *event)
{
    QWidget::showEvent(event);
    if (!hasResult())
        restart();
}

void SandboxView::restart()
{
    m_log->clear();
    m_sandbox.reset();
    m_start = m_draft.current();
    try {
        m_sandbox = std::make_unique<Sandbox>(m_project.content(), m_start, currentInstant(),
                                              QRandomGenerator::global()->generate64());
    } catch (const Error &error) {
        m_log->appendPlainText(error.what());
    }
    refresh();
}

void SandboxView::refresh()
{
    m_keep->setEnabled(hasResult());
    const Rules &rules = m_project.content().rules();
    for (const auto &[widget, tests] : m_offers) {
        const bool isOffered =
            std::ranges::any_of(tests, [&](const RulesTest &test) { return test(rules); });
        m_form->indexOf(widget) >= 0 ? m_form->setRowVisible(widget, isOffered)
                                     : widget->setVisible(isOffered);
    }
    if (m_sandbox && m_item) {
        fillWithRecords(m_item, content(), RecordKind::Item);
        for (const std::string &id : m_sandbox->character().equipment)
            m_item->setItemText(m_item->findData(qs(id)),
                                tr("%1 (carried)").arg(qs(content().items.nameOf(id))));
    }
    if (m_sandbox) {
        const QVariant chosen = m_skill->currentData();
        m_skill->clear();
        for (const SkillRow &row : m_sandbox->character().skills) {
            if (row.isKnown())
                m_skill->addItem(tr("%1, at %2")
                                     .arg(qs(m_project.content().skills.nameOf(row.skill)),
                                          qs(row.curr.toString())),
                                 qs(row.skill));
        }
        m_skill->setCurrentIndex(std::max(m_skill->findData(chosen), 0));
        m_clock->setText(tr("Time passed here: %1").arg(qs(showDuration(m_sandbox->elapsed()))));
    }
    Q_EMIT played();
}

void SandboxView::keep()
{
    const Changes changes = changesBetween(m_start, m_sandbox->result());
    if (!conflictsOf(m_draft.current(), changes).empty()) {
        tell(this, tr("The result cannot be kept"),
             tr("The same skills have been changed since this copy was made. Start again."));
        return;
    }
    if (attempt(this, tr("The result cannot be kept"), [&] {
            m_draft.edit(tr("Keep the Sandbox's Result"), [&](Character &character) {
                character = merged(character, changes, m_start);
            });
        })) {
        restart();
        m_log->appendPlainText(tr("[Kept, as an unsaved edit.]"));
    }
}

} // namespace skillwright
