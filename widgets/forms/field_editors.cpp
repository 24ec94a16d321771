#include "widgets/forms/field_editors.h"

#include "engine/core/lists.h"
#include "models/pictures/portraits.h"
#include "models/storage/schemas.h"
#include "models/strings.h"
#include "widgets/common/parts.h"
#include "widgets/common/theme.h"
#include "widgets/forms/formula_edit.h"

#include <QCheckBox>
#include <QFileDialog>
#include <QFontDatabase>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPointer>
#include <QPushButton>
#include <QWheelEvent>

namespace skillwright {
namespace {

QString asText(const Json &value)
{
    if (value.is_array()) {
        QStringList parts;
        std::ranges::transform(value, std::back_inserter(parts), asText);
        return parts.join(!value.empty() && value[0].is_array() ? '\n' : ' ');
    }
    if (value.is_number_integer())
        return qs(value.dump());
    if (value.is_number())
        return QString::number(value.get<double>(), 'g', 12);
    return value.is_string() ? qs(value.get<std::string>()) : QString();
}

/// Scrolling a form must not change the values that pass under the pointer.
class ChoiceBox : public QComboBox
{
protected:
    void wheelEvent(QWheelEvent *event) override { event->ignore(); }
};

class ParagraphEdit : public QPlainTextEdit
{
public:
    std::function<void()> finished;

protected:
    void focusOutEvent(QFocusEvent *event) override
    {
        QPlainTextEdit::focusOutEvent(event);
        if (document()->isModified() && !signalsBlocked())
            finished();
    }
};

FieldEditor lineField(FormModel &model, const std::string &pointer, const Attempt &attempt)
{
    const Json &schema = model.schemaAt(pointer);
    const std::string editor = schema.value("x-editor", "");
    auto *formula =
        editor == "formula" ? new FormulaEdit(FormulaHelp::at(model.project(), pointer)) : nullptr;
    QLineEdit *edit = formula ? formula : new QLineEdit;
    edit->setPlaceholderText(wordsIn(schema, "x-blank"));
    const bool isWide = schema["type"] == "array" || editor == "points"
                        || (schema["type"] == "string" && editor != "dice" && editor != "number");
    if (!isWide) {
        edit->setAlignment(editor == "dice" ? Qt::AlignLeft : Qt::AlignRight);
        const QFontMetrics metrics = edit->fontMetrics();
        edit->setFixedWidth(
            std::max(metrics.horizontalAdvance(editor == "dice" ? "00d00+00d00" : "000000"),
                     metrics.horizontalAdvance(edit->placeholderText()))
            + 16);
    }
    const auto refresh = [=, &model] {
        if (const QString text = asText(model.valueAt(pointer));
            !edit->isModified() && edit->text() != text) {
            edit->setText(text);
            edit->setCursorPosition(0);
        }
        if (formula)
            formula->refreshNote();
    };
    QObject::connect(edit, &QLineEdit::textEdited, &model,
                     [=, &model](const QString &text) { model.tryText(pointer, text); });
    QObject::connect(edit, &QLineEdit::editingFinished, &model, [=, &model] {
        if (!edit->isModified())
            return;
        const QString text = edit->text();
        edit->setModified(false);
        model.endTrial();
        attempt([&] { model.setText(pointer, text); });
        refresh();
    });
    if (!formula)
        return {edit, refresh, isWide};
    QWidget *both = box(QBoxLayout::TopToBottom, {formula, formula->note()}, formula);
    both->layout()->setSpacing(2);
    both->setFocusProxy(formula);
    formula->setObjectName(qs(pointer));
    formula->setAccessibleName(wordsIn(schema, "title"));
    formula->note()->setObjectName(qs(pointer + ":note"));
    return {both, refresh, true};
}

FieldEditor paragraphField(FormModel &model, const std::string &pointer, const Attempt &attempt)
{
    auto *edit = new ParagraphEdit;
    edit->setTabChangesFocus(true);
    const bool isTable = model.schemaAt(pointer)["type"] == "array";
    if (isTable) {
        edit->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
        edit->setLineWrapMode(QPlainTextEdit::NoWrap);
    }
    edit->setFixedHeight(edit->fontMetrics().lineSpacing() * 4 + 14);
    edit->finished = [=, &model] {
        const auto store = [&] {
            isTable ? model.setText(pointer, edit->toPlainText())
                    : model.set(pointer, edit->toPlainText().toStdString());
        };
        edit->document()->setModified(false);
        // What is refused stays, to be mended: it may be a long table with one slip.
        const QString typed = edit->toPlainText();
        if (const QPointer guard = edit; !attempt(store) && guard) {
            if (edit->toPlainText() != typed)
                edit->setPlainText(typed);
            edit->document()->setModified(true);
        }
    };
    const auto refresh = [=, &model] {
        if (const QString text = asText(model.valueAt(pointer));
            !edit->document()->isModified() && edit->toPlainText() != text)
            edit->setPlainText(text);
    };
    return {edit, refresh, true};
}

FieldEditor choiceField(FormModel &model, const std::string &pointer, const Attempt &attempt)
{
    auto *combo = new ChoiceBox;
    combo->setFocusPolicy(Qt::StrongFocus);
    combo->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    combo->setMinimumContentsLength(4);
    combo->setMaxVisibleItems(20);
    const auto refresh = [=, &model, listed = QList<FormModel::Choice>()]() mutable {
        QList<FormModel::Choice> choices = model.choicesAt(pointer);
        if (const Json &schema = model.schemaAt(pointer); schema.contains("x-blank"))
            choices.prepend({"", wordsIn(schema, "x-blank")});
        const std::string value = asText(model.valueAt(pointer)).toStdString();
        if (std::ranges::count(choices, value, &FormModel::Choice::value) == 0)
            choices.prepend({value, value.empty() ? FormModel::tr("Choose\u2026")
                                                  : FormModel::tr("%1 (missing)").arg(qs(value))});
        if (std::exchange(listed, choices) != choices) {
            combo->clear();
            for (const FormModel::Choice &choice : std::as_const(choices))
                combo->addItem(choice.label, qs(choice.value));
        }
        combo->setCurrentIndex(static_cast<int>(
            std::ranges::find(choices, value, &FormModel::Choice::value) - choices.begin()));
    };
    QObject::connect(combo, &QComboBox::activated, &model, [=, &model] {
        attempt([&] { model.setText(pointer, combo->currentData().toString()); });
    });
    return {combo, refresh, true};
}

/// A choice if the model offers any, and else a number.
FieldEditor choiceOrNumberField(FormModel &model, const std::string &pointer,
                                const Attempt &attempt)
{
    const FieldEditor choice = choiceField(model, pointer, attempt);
    const FieldEditor line = lineField(model, pointer, attempt);
    QWidget *both = box(QBoxLayout::LeftToRight, {choice.widget, line.widget});
    return {both,
            [=, &model] {
                const bool hasChoices = !model.choicesAt(pointer).isEmpty();
                choice.widget->setVisible(hasChoices);
                line.widget->setVisible(!hasChoices);
                const FieldEditor &shown = hasChoices ? choice : line;
                both->setFocusProxy(shown.widget);
                shown.refresh();
            },
            true};
}

/// One of the project's pictures, or a new one.
FieldEditor portraitField(FormModel &model, const std::string &pointer, const Attempt &attempt)
{
    const FieldEditor choice = choiceField(model, pointer, attempt);
    auto *add = new QPushButton(FormModel::tr("From a File\u2026"));
    QObject::connect(add, &QPushButton::clicked, &model, [=, &model] {
        const QString path = QFileDialog::getOpenFileName(
            add, {}, {}, FormModel::tr("Pictures (%1)").arg(Portraits::patterns().join(' ')));
        if (!path.isEmpty())
            attempt([&] { model.set(pointer, Portraits(model.project().path()).add(path)); });
    });
    QWidget *both = box(QBoxLayout::LeftToRight, {choice.widget, add}, choice.widget);
    both->setFocusProxy(choice.widget);
    return {both, choice.refresh, true};
}

FieldEditor switchField(FormModel &model, const std::string &pointer, const Attempt &attempt)
{
    auto *check = new QCheckBox;
    QObject::connect(check, &QCheckBox::clicked, &model,
                     [=, &model](bool on) { attempt([&] { model.set(pointer, on); }); });
    return {check, [=, &model] { check->setChecked(model.valueAt(pointer) == true); }};
}

/// A set of choices, with a box to tick for each.
FieldEditor setField(FormModel &model, const std::string &pointer, const Attempt &attempt)
{
    const QList<FormModel::Choice> choices = model.choicesAt(pointer + "/0");
    QList<QWidget *> checks;
    for (const FormModel::Choice &choice : choices)
        checks << new QCheckBox(choice.label);
    const auto checkAt = [checks](int index) { return static_cast<QCheckBox *>(checks[index]); };
    for (int index = 0; index < checks.size(); ++index) {
        QObject::connect(checkAt(index), &QCheckBox::clicked, &model, [=, &model] {
            Json ticked = Json::array();
            for (int other = 0; other < choices.size(); ++other) {
                if (checkAt(other)->isChecked())
                    ticked.push_back(choices[other].value);
            }
            attempt([&] { model.set(pointer, ticked); });
        });
    }
    const int columns = checks.size() > 4 ? 2 : 4;
    auto *boxes = new QWidget;
    auto *grid = new QGridLayout(boxes);
    grid->setContentsMargins({});
    grid->setColumnStretch(columns, 1);
    for (int index = 0; index < checks.size(); ++index) {
        checks[index]->setObjectName(qs(pointer + ':' + choices[index].value));
        grid->addWidget(checks[index], index / columns, index % columns);
    }
    return {boxes, [=, &model] {
                for (int index = 0; index < choices.size(); ++index)
                    checkAt(index)->setChecked(
                        contains(model.valueAt(pointer), choices[index].value));
            }};
}

} // namespace

bool isSingleField(const Json &schema)
{
    const std::string editor = schema.value("x-editor", "");
    return schema.contains("uniqueItems") || editor == "numbers" || editor == "words"
           || editor == "table" || (schema["type"] != "object" && schema["type"] != "array");
}

FieldEditor makeFieldEditor(FormModel &model, const std::string &pointer, const Attempt &attempt)
{
    const Json &schema = model.schemaAt(pointer);
    auto make = lineField;
    if (schema.contains("uniqueItems"))
        make = setField;
    else if (schema.value("x-editor", "") == "choice_or_number")
        make = choiceOrNumberField;
    else if (schema.value("x-refers-to", "") == "portrait")
        make = portraitField;
    else if (schema.contains("oneOf") || schema.contains("x-refers-to"))
        make = choiceField;
    else if (schema["type"] == "boolean")
        make = switchField;
    else if (schema.value("x-editor", "") == "paragraph" || schema.value("x-editor", "") == "table")
        make = paragraphField;
    FieldEditor editor = make(model, pointer, attempt);
    editor.widget->setObjectName(qs(pointer));
    editor.widget->setAccessibleName(wordsIn(schema, "title"));
    editor.widget->setToolTip(plainToolTip(wordsIn(schema, "description")));
    return editor;
}

} // namespace skillwright
