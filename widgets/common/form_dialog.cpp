#include "widgets/common/form_dialog.h"

#include "engine/core/error.h"
#include "models/names.h"
#include "widgets/common/parts.h"

#include "engine/characters/new_character.h"
#include "engine/skills/merge.h"
#include "models/strings.h"
#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace skillwright {

FormDialog::FormDialog(const QString &title, const QString &verb, QWidget *parent)
    : QDialog(parent)
    , m_form(new QFormLayout)
    , m_error(plainLabel())
{
    setWindowTitle(title);
    setMinimumWidth(fontMetrics().averageCharWidth() * 64);
    auto *buttons = new QDialogButtonBox(
        verb.isEmpty() ? QDialogButtonBox::Close : QDialogButtonBox::Cancel, this);
    if (!verb.isEmpty())
        buttons->addButton(verb, QDialogButtonBox::AcceptRole)->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &FormDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &FormDialog::reject);
    auto *layout = new QVBoxLayout(this);
    layout->addLayout(m_form);
    layout->addWidget(m_error);
    layout->addWidget(buttons);
    m_error->setAccessibleName(tr("Error"));
    m_error->hide();
}

QLineEdit *FormDialog::addLine(const QString &label, const QString &text)
{
    auto *line = new QLineEdit(text);
    m_form->addRow(labelFor(label, line), line);
    return line;
}

QLineEdit *FormDialog::addPath(const QString &label, const QString &path,
                               const std::function<QString()> &browse)
{
    auto *line = new QLineEdit(path);
    auto *button = new QPushButton(tr("Browse\u2026"));
    button->setAutoDefault(false);
    connect(button, &QPushButton::clicked, this, [=] {
        if (const QString chosen = browse(); !chosen.isEmpty())
            line->setText(chosen);
    });
    m_form->addRow(labelFor(label, line), box(QBoxLayout::LeftToRight, {line, button}, line));
    return line;
}

void FormDialog::addBody(QWidget *widget)
{
    static_cast<QVBoxLayout *>(layout())->insertWidget(layout()->indexOf(m_error), widget, 1);
}

void FormDialog::showError(const QString &text)
{
    showMessage(m_error, text, Tone::Error);
    if (isVisible())
        resize(width(), std::max(height(), heightForWidth(width())));
}

QString FormDialog::errorText() const
{
    return m_error->text();
}

void FormDialog::defaultToCancel()
{
    findChild<QDialogButtonBox *>()->button(QDialogButtonBox::Cancel)->setDefault(true);
}

bool FormDialog::run(std::function<void()> work)
{
    m_work = std::move(work);
    // The buttons were made first, but the first field should have the cursor.
    for (QWidget *widget = m_first ? m_first : nextInFocusChain(); widget != this;
         widget = widget->nextInFocusChain()) {
        if (widget->focusPolicy() != Qt::NoFocus && !qobject_cast<QPushButton *>(widget)
            && !widget->inherits("QDialogButtonBox")) {
            widget->setFocus(Qt::TabFocusReason);
            break;
        }
    }
    return exec() == Accepted;
}

void FormDialog::accept()
{
    try {
        showError({});
        m_work();
        QDialog::accept();
    } catch (const std::exception &error) {
        showError(error.what());
    }
}

QComboBox *FormDialog::addChoice(const QString &label)
{
    auto *combo = new QComboBox;
    combo->setMaxVisibleItems(20);
    m_form->addRow(labelFor(label, combo), combo);
    return combo;
}

QCheckBox *FormDialog::addSwitch(const QString &label, bool on)
{
    auto *check = new QCheckBox(label);
    check->setChecked(on);
    m_form->addRow(QString(), check);
    return check;
}

void FormDialog::whenChosen(const std::function<void()> &callback)
{
    for (const QComboBox *combo : findChildren<QComboBox *>())
        connect(combo, &QComboBox::currentIndexChanged, this, callback);
    for (const QCheckBox *check : findChildren<QCheckBox *>())
        connect(check, &QCheckBox::toggled, this, callback);
    for (const QSpinBox *spin : findChildren<QSpinBox *>())
        connect(spin, &QSpinBox::valueChanged, this, callback);
}

std::function<void()> addLineageChoices(FormDialog &dialog, const Content &content,
                                        Lineage &lineage)
{
    for (const RecordKind kind : templateKinds) {
        auto *combo = new TemplateCombo(kind);
        combo->show(content, lineage[kind], kind != RecordKind::Class);
        lineage[kind] = combo->chosen();
        dialog.form()->addRow('&' + Names::title(kind), combo);
        QObject::connect(combo, &QComboBox::currentIndexChanged, &dialog,
                         [&lineage, kind, combo] { lineage[kind] = combo->chosen(); });
    }
    QCheckBox *insists = dialog.addSwitch({}, false);
    insists->setAccessibleName(FormDialog::tr("Insist"));
    const auto offer = [&dialog, &lineage, content, insists] {
        const QString reason = qs(whyBarred(content, lineage));
        insists->setText(withoutMnemonic(FormDialog::tr("%1. Allow it all the same").arg(reason)));
        insists->setChecked(false);
        dialog.form()->setRowVisible(insists, !reason.isEmpty());
    };
    offer();
    for (const TemplateCombo *combo : dialog.findChildren<TemplateCombo *>())
        QObject::connect(combo, &QComboBox::currentIndexChanged, &dialog, offer);
    return [&lineage, content, insists] {
        if (!insists->isChecked())
            requireAllowed(content, lineage);
    };
}

} // namespace skillwright
