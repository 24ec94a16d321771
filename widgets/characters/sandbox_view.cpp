#include "widgets/characters/sandbox_view.h"

#include "engine/core/limits.h"
#include "engine/core/text.h"
#include "models/editing/roster.h"
#include "models/exchange/table.h"
#include "models/strings.h"
#include "widgets/common/parts.h"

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
    , m_item(new QComboBox)
    , m_deed(new QComboBox)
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
    m_deed->setMinimumContentsLength(24);
    m_log->setReadOnly(true);
    m_log->setTabChangesFocus(true);
    m_log->setAccessibleName(tr("Messages"));
    m_log->setPlaceholderText(
        tr("This is a copy to play on. What the player would be told appears here."));

    addRow(tr("&Skill"), {m_skill,
                          actButton(tr("S&ucceed"),
                                    [this](const auto &skill) {
                                        return m_sandbox->exercise(skill, Outcome::Success);
                                    }),
                          actButton(tr("Fa&il"), [this](const auto &skill) {
                              return m_sandbox->exercise(skill, Outcome::Failure);
                          })});
    addRow(tr("&Modifier"), {modifier, actButton(tr("R&oll a Check"), [=, this](const auto &skill) {
                                 return m_sandbox->check(skill, modifier->value());
                             })});
    addRow(tr("&Teacher"),
           {teacher, actButton(tr("&Be Taught"), [=, this](const auto &skill) {
                return m_sandbox->teach(skill, m_project.roster().current(teacher->text()));
            })});
    addRow(tr("Hours"), {hours, actButton(tr("&Wait"), [=, this](const auto &) {
                             return m_sandbox->wait(std::chrono::hours(hours->value()));
                         })});
    auto *again = new QPushButton(tr("Start &Again"));
    auto *layout = new QVBoxLayout(this);
    addExperienceRows();
    addLockRow();
    addRow(tr("Fate"),
           {m_deed,
            actButton(tr("&Do the Deed"),
                      [this](const auto &) {
                          return m_sandbox->doDeed(m_deed->currentText().toStdString());
                      }),
            actButton(tr("Spend a Point on the Skill"),
                      [this](const auto &skill) { return m_sandbox->checkByFate(skill); })},
           {System::Fate});
    layout->addLayout(m_form);
    layout->addWidget(m_log, 1);
    layout->addWidget(box(QBoxLayout::LeftToRight, {m_clock, again, m_keep}, m_clock));
    setFocusProxy(m_skill);
    connect(again, &QPushButton::clicked, this, &SandboxView::restart);
    connect(m_keep, &QPushButton::clicked, this, &SandboxView::keep);
}

void SandboxView::addRow(const QString &label, const QList<QWidget *> &widgets,
                         const std::vector<System> &systems)
{
    if (!systems.empty())
        m_systemRows[m_form->rowCount()] = systems;
    m_form->addRow(labelFor(label, widgets.first()), box(QBoxLayout::LeftToRight, widgets));
}

void SandboxView::addExperienceRows()
{
    auto *amount = new QLineEdit("100");
    amount->setAlignment(Qt::AlignRight);
    const auto points = [amount] { return Table::parsePoints(amount->text()); };
    const auto onItem = [this](const QString &text,
                               Sandbox::Lines (Sandbox::*act)(const std::string &)) {
        return actButton(text,
                         [=, this](const auto &) { return (*m_sandbox.*act)(chosenId(m_item)); });
    };
    m_item->setMinimumContentsLength(24);
    addRow(tr("Ex&perience"),
           {amount,
            actButton(tr("Earn by the Skill"),
                      [=, this](const auto &skill) { return m_sandbox->earn(skill, points()); }),
            actButton(tr("&Lose"), [=, this](const auto &) { return m_sandbox->lose(points()); })},
           {System::Experience});
    m_read = onItem(tr("Read"), &Sandbox::read);
    addRow(
        tr("Item"),
        {m_item, onItem(tr("Take Up"), &Sandbox::take), onItem(tr("Drop"), &Sandbox::drop), m_read},
        {System::Experience, System::Locks});
}

void SandboxView::addLockRow()
{
    auto *difficulty = new QSpinBox;
    difficulty->setRange(0, limits::number);
    difficulty->setValue(10);
    const auto tackle = [=, this](const QString &text, Obstacle obstacle) {
        return actButton(text, [=, this](const auto &) {
            return m_sandbox->tackle(obstacle, difficulty->value());
        });
    };
    addRow(tr("Difficult&y"),
           {difficulty, tackle(tr("Pick the Lock"), Obstacle::Lock),
            tackle(tr("Disarm the Trap"), Obstacle::Trap)},
           {System::Locks});
}

QPushButton *SandboxView::actButton(const QString &text,
                                    const std::function<Sandbox::Lines(const std::string &)> &act)
{
    auto *button = new QPushButton(text);
    connect(button, &QPushButton::clicked, this, [=, this] {
        try {
            if (m_sandbox)
                m_log->appendPlainText(
                    qs(joined(act(m_skill->currentData().toString().toStdString()), "\n")));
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
    for (const auto &[row, systems] : m_systemRows)
        m_form->setRowVisible(
            row, std::ranges::any_of(systems, [&](System system) { return rules.has(system); }));
    m_read->setVisible(rules.hasExperience());
    QStringList deeds;
    for (const Deed &deed : rules.fate.deeds)
        deeds << qs(deed.name);
    setChoices(m_deed, deeds);
    if (m_sandbox) {
        fillWithRecords(m_item, m_project.content(), RecordKind::Item);
        for (const std::string &id : m_sandbox->character().equipment)
            m_item->setItemText(m_item->findData(qs(id)),
                                tr("%1 (carried)").arg(qs(m_project.content().items.nameOf(id))));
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
