#include "systems/sequences/widgets/step_form.h"

#include "models/strings.h"
#include "widgets/common/parts.h"
#include "widgets/forms/formula_edit.h"
#include <QApplication>
#include <QBoxLayout>
#include <QComboBox>
#include <QKeyEvent>
#include <QLabel>

namespace skillwright::sequences {

StepForm::StepForm(SequenceEditor &editor, const std::string &pointer)
    : m_editor(editor)
    , m_pointer(pointer)
    , m_step(*editor.stepAt(pointer))
    , m_fault(plainLabel())
{
    setFrameShape(StyledPanel);
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::Window);
    // A click beside the fields must not hand the cursor to the view, which would end the edit.
    setFocusPolicy(Qt::ClickFocus);
    setAttribute(Qt::WA_NoMousePropagation);
    m_fault->setAccessibleName(tr("Fault in the step"));
    auto *lines = new QVBoxLayout(this);
    lines->setContentsMargins(6, 4, 6, 4);
    lines->setSpacing(3);
    QHBoxLayout *line = nullptr;
    for (const StepField &field : StepFields::of(m_step.kind, editor.project())) {
        if (!line || field.startsLine) {
            line = new QHBoxLayout;
            line->setSpacing(6);
            line->addStretch(0);
            lines->addLayout(line);
        }
        QWidget *widget = m_fields.emplace_back(makeField(field));
        auto *label = new QLabel(field.before);
        widget->setAccessibleName(field.name);
        line->insertWidget(line->count() - 1, label);
        line->insertWidget(
            line->count() - 1, widget,
            field.type == StepField::Type::Text || field.type == StepField::Type::Formula ? 1 : 0);
        m_refreshers.emplace_back([=, this] {
            label->setVisible(field.isShown(m_step));
            widget->setVisible(field.isShown(m_step));
        });
    }
    lines->addWidget(m_fault);
    refresh();
    // The amount is what is typed first in a blow.
    setFocusProxy(
        m_fields.at(m_step.kind == StepKind::Harm || m_step.kind == StepKind::Heal ? 1 : 0));
    connect(
        qApp, &QApplication::focusChanged, this, [this](const QWidget *from, const QWidget *to) {
            // A list that drops down is a window of its own.
            if (from && to && isAncestorOf(from) && to->window() == window() && !isAncestorOf(to))
                Q_EMIT finished(true, false);
        });
}

QWidget *StepForm::makeField(const StepField &field)
{
    if (field.type == StepField::Type::Choice) {
        auto *combo = new QComboBox;
        combo->setMaxVisibleItems(20);
        combo->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        connect(combo, &QComboBox::activated, this,
                [=, this] { take(field, combo->currentData().toString()); });
        m_refreshers.emplace_back([=, this, listed = StepField::Choices()]() mutable {
            StepField::Choices choices = field.choices(m_step);
            const std::string value = field.get(m_step);
            if (std::ranges::count(choices, value, &FormModel::Choice::value) == 0)
                choices.prepend({value, value.empty() ? tr("Choose\u2026")
                                                      : tr("%1 (missing)").arg(qs(value))});
            if (std::exchange(listed, choices) != choices) {
                combo->clear();
                for (const FormModel::Choice &choice : std::as_const(choices))
                    combo->addItem(choice.label, qs(choice.value));
            }
            combo->setCurrentIndex(combo->findData(qs(value)));
        });
        return combo;
    }
    QLineEdit *edit = nullptr;
    if (field.type == StepField::Type::Formula) {
        auto *formula = new FormulaEdit(m_editor.formulaHelp());
        formula->note()->setParent(formula);
        formula->note()->hide();
        edit = formula;
    } else {
        edit = new QLineEdit;
    }
    edit->setPlaceholderText(field.blank);
    if (field.type == StepField::Type::Word)
        edit->setFixedWidth(fontMetrics().averageCharWidth() * 16);
    connect(edit, &QLineEdit::textEdited, this,
            [=, this](const QString &text) { take(field, text.trimmed()); });
    m_refreshers.emplace_back([=, this] {
        if (!edit->isModified() || edit->isHidden())
            edit->setText(qs(field.get(m_step)));
    });
    return edit;
}

void StepForm::take(const StepField &field, const QString &text)
{
    field.set(m_step, text.toStdString());
    refresh();
    m_editor.tryOut(m_pointer, m_step);
}

void StepForm::refresh()
{
    for (const std::function<void()> &refreshField : m_refreshers)
        refreshField();
    const Problems problems = m_editor.problemsOf(m_pointer, m_step);
    const QString fault = problems.empty() ? QString() : qs(problems.front().message);
    if (fault != m_fault->text() || fault.isEmpty()) {
        showMessage(m_fault, fault,
                    problems.empty() ? Tone::Plain : toneOf(problems.front().severity));
        Q_EMIT heightChanged();
    }
}

/// No key is passed on to the view, which would move away from the step.
void StepForm::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter
        || event->key() == Qt::Key_Escape)
        Q_EMIT finished(event->key() != Qt::Key_Escape, true);
}

/// Tab goes round its own fields.
bool StepForm::focusNextPrevChild(bool next)
{
    QList<QWidget *> shown = m_fields;
    shown.removeIf([](const QWidget *field) { return field->isHidden(); });
    const qsizetype place = shown.indexOf(focusWidget()) + (next ? 1 : shown.size() - 1);
    shown.at(place % shown.size())->setFocus(next ? Qt::TabFocusReason : Qt::BacktabFocusReason);
    return true;
}

} // namespace skillwright::sequences
