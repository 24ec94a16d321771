#include "systems/sequences/widgets/sequence_page.h"

#include "models/strings.h"
#include "systems/sequences/widgets/step_view.h"
#include "systems/sequences/widgets/trial_bar.h"
#include "widgets/common/icons.h"
#include "widgets/common/parts.h"
#include "widgets/forms/form_view.h"
#include <QLabel>
#include <QTabWidget>
#include <QToolBar>
#include <QToolButton>

namespace skillwright::sequences {

SequencePage::SequencePage(Project &project, const RecordKey &key)
    : Page(project, key)
    , m_editor(project, key.id)
    , m_tabs(new QTabWidget)
    , m_steps(new StepView(m_editor))
    , m_details(new FormView(*new FormModel(project, key, this), {""}))
{
    m_tabs->setDocumentMode(true);
    m_tabs->addTab(makeStepsTab(), tr("Steps"));
    m_tabs->addTab(m_details, tr("Details"));
    (new QVBoxLayout(this))->addWidget(m_tabs);
    setFocusProxy(m_steps);
    connect(m_steps, &StepView::openRequested, this, &Page::openRequested);
}

SequencePage::~SequencePage()
{
    delete m_tabs; // what it holds refers to the editor
}

QWidget *SequencePage::makeStepsTab()
{
    auto *trial = new TrialBar(m_editor);
    QLabel *description = plainLabel();
    QLabel *refusal = plainLabel();
    QLabel *remark = plainLabel();
    refusal->setAccessibleName(tr("Error"));
    remark->setAccessibleName(tr("About the figures"));
    QToolButton *add =
        textButton(iconFor(Glyph::Add), tr("Add a Step"), tr("After the chosen step (Insert)"));
    add->setMenu(m_steps->addMenu());
    add->setPopupMode(QToolButton::InstantPopup);
    auto *tools = new QToolBar;
    tools->setIconSize({16, 16});
    tools->addWidget(add);
    tools->addActions(m_steps->tools());
    QWidget *tab = box(QBoxLayout::TopToBottom,
                       {trial, description, tools, refusal, m_steps, remark}, m_steps);
    tab->layout()->setContentsMargins(0, 6, 0, 0);
    refusal->hide();

    const auto describe = [this, description] {
        if (const SystemRecord *record = m_editor.record())
            showMessage(description, qs(record->description), Tone::Muted);
    };
    describe();
    connect(&project(), &Project::changed, description,
            when(&ProjectChange::touchesContent, describe));
    connect(m_steps, &StepView::refused, refusal,
            [refusal](const QString &reason) { showMessage(refusal, reason, Tone::Error); });
    connect(trial, &TrialBar::openRequested, this, &Page::openRequested);
    connect(trial, &TrialBar::figuresChanged, m_steps,
            [this, remark](const LiveProfile::Result &result, const QString &text) {
                m_steps->steps().showFigures(result);
                showMessage(remark, text.isEmpty() ? QString(' ') : text,
                            result.measured ? Tone::Muted : Tone::Error);
            });
    return tab;
}

void SequencePage::commitTyping()
{
    m_steps->closeForm(true);
}

void SequencePage::reveal(const Location &location)
{
    const bool isStep = location.pointer.starts_with("/steps");
    m_tabs->setCurrentIndex(isStep ? 0 : 1);
    if (isStep) {
        m_steps->goTo(location.pointer);
        m_steps->setFocus();
    } else {
        m_details->reveal(location.pointer);
    }
}

} // namespace skillwright::sequences
