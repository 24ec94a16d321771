#include "widgets/forms/rule_systems_page.h"

#include "models/editing/system_choices.h"
#include "models/strings.h"
#include "widgets/common/parts.h"

#include <QCheckBox>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QStyle>

namespace skillwright {

RuleSystemsPage::RuleSystemsPage(Project &project, const RecordKey &key)
    : Page(project, key)
    , m_form(new FormModel(project, {}, this))
{
    QList<QWidget *> entries{plainLabel(
        tr("Skills, ranks and fights in plain rounds are always there. A rule system "
           "adds more, for a game that needs it. Most games need one or none. A system adds any "
           "stat that it reads. If you switch one off, its numbers and stats are kept."))};
    for (const SystemChoice &choice : SystemChoice::all(*m_form))
        entries << makeEntry(choice);
    QWidget *column = box(QBoxLayout::TopToBottom, entries);
    column->layout()->setContentsMargins(8, 8, 8, 8);
    column->layout()->setSpacing(14);
    column->setMaximumWidth(fontMetrics().averageCharWidth() * 140);

    auto *scroll = new QScrollArea;
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setFocusPolicy(Qt::NoFocus);
    scroll->setWidgetResizable(true);
    scroll->setWidget(column);
    (new QVBoxLayout(this))->addWidget(scroll);
    setFocusProxy(findChild<QCheckBox *>());
}

QWidget *RuleSystemsPage::makeEntry(const SystemChoice &choice)
{
    auto *check = new QCheckBox(withoutMnemonic(choice.title));
    check->setObjectName(SystemChoice::pointer + (':' + qs(choice.key)));
    check->setAccessibleDescription(choice.description);
    QFont bold = check->font();
    bold.setWeight(QFont::DemiBold);
    check->setFont(bold);
    QLabel *description = plainLabel(choice.description, Tone::Muted);
    description->setIndent(style()->pixelMetric(QStyle::PM_IndicatorWidth)
                           + style()->pixelMetric(QStyle::PM_CheckBoxLabelSpacing));
    auto *numbers = new QPushButton(tr("Its Numbers"));
    numbers->setAccessibleName(tr("The numbers of %1").arg(choice.title));
    auto *read = new QPushButton(tr("Read More"));
    read->setAccessibleName(tr("Read more about %1").arg(choice.title));

    const auto follow = [=, this] {
        check->setChecked(choice.isOn(*m_form));
        numbers->setEnabled(check->isChecked());
    };
    follow();
    connect(m_form, &FormModel::changed, check, follow);
    connect(check, &QCheckBox::clicked, this, [=, this](bool on) {
        const QStringList cost = choice.costOf(*m_form, on);
        const QString question =
            on ? tr("Switch on \u201c%1\u201d?") : tr("Switch off \u201c%1\u201d?");
        if (cost.isEmpty()
            || confirm(this, question.arg(choice.title), cost.join('\n'), tr("Switch")))
            attempt(this, tr("That cannot be switched"), [&] { choice.setOn(*m_form, on); });
        follow();
    });
    connect(numbers, &QPushButton::clicked, this,
            [=, this] { Q_EMIT openRequested({}, {choice.numbers}); });
    connect(read, &QPushButton::clicked, this,
            [=, this] { Q_EMIT manualRequested(choice.manualTopic); });

    QWidget *words = box(QBoxLayout::TopToBottom, {check, description}, description);
    words->layout()->setSpacing(2);
    QWidget *entry = box(QBoxLayout::LeftToRight, {words, numbers, read}, words);
    entry->setProperty("manual", choice.manualTopic);
    if (choice.numbers.empty())
        numbers->hide();
    return entry;
}

} // namespace skillwright
