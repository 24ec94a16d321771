#include "widgets/forms/form_view.h"

#include "engine/core/lists.h"
#include "engine/core/text.h"
#include "models/storage/schemas.h"
#include "models/strings.h"
#include "widgets/common/icons.h"
#include "widgets/common/parts.h"
#include "widgets/design/reshape_dialogs.h"

#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QScrollBar>

namespace skillwright {

FormView::FormView(FormModel &model, std::vector<std::string> parts,
                   std::vector<std::string> shownElsewhere)
    : m_model(model)
    , m_shownElsewhere(std::move(shownElsewhere))
{
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    connect(&model, &FormModel::changed, this, &FormView::refresh);
    setParts(std::move(parts));
}

void FormView::setParts(std::vector<std::string> parts)
{
    m_parts = std::move(parts);
    refresh();
}

std::vector<std::string> FormView::membersOf(const std::string &pointer) const
{
    std::vector<std::string> members;
    for (const auto &[key, member] : m_model.schemaAt(pointer)["properties"].items()) {
        if (std::string inner = (Json::json_pointer(pointer) / key).to_string();
            m_model.isShown(inner) && !contains(m_shownElsewhere, inner))
            members.push_back(std::move(inner));
    }
    return members;
}

std::string FormView::shapeOf(const std::string &pointer) const
{
    const Json &schema = m_model.schemaAt(pointer);
    if (!m_model.counts(pointer))
        return "off";
    // A set has a box for each choice, and rule systems add choices.
    if (schema.contains("uniqueItems"))
        return std::to_string(m_model.choicesAt(pointer + "/0").size());
    // The designers' own fields can change their names and types.
    if (isSingleField(schema))
        return pointer.starts_with("/extra/") ? pointer + schema.value("type", "") : "";
    const Json value = m_model.valueAt(pointer);
    if (schema["type"] == "array") {
        // The rows of a table are all alike, but each card may hold lists of its own.
        const size_t unlike = schema.value("x-editor", "") == "cards"
                                  ? value.size()
                                  : std::min<size_t>(value.size(), 1);
        std::string shape = format("[{}", value.size());
        for (size_t index = 0; index < unlike; ++index)
            shape += shapeOf(format("{}/{}", pointer, index));
        return shape + ']';
    }
    std::string shape = value.is_null() ? "-" : "+";
    for (const std::string &member : membersOf(pointer))
        shape += '.' + shapeOf(member);
    return shape;
}

void FormView::refresh()
{
    std::string shape;
    for (const std::string &part : m_parts)
        shape += part + shapeOf(part);
    if (std::exchange(m_shape, shape) != shape)
        rebuild();
    for (const std::function<void()> &refreshField : m_refreshers)
        refreshField();

    for (const auto &[pointer, slot] : m_slots)
        showMessage(slot.message, {}, Tone::Plain);
    for (const auto &[pointer, slot] : m_slots) {
        if (m_model.isUnusedInFights(pointer))
            showMessage(slot.message, tr("Only fights in plain rounds use this."), Tone::Notice);
    }
    for (const Problem &problem : m_model.problems()) {
        if (const Slot *slot = slotFor(problem.location.pointer); slot && problem.location.row < 0)
            showMessage(slot->message,
                        (slot->message->text() + '\n' + qs(problem.message)).trimmed(),
                        toneOf(problem.severity));
    }
}

void FormView::rebuild()
{
    const QWidget *focused = QApplication::focusWidget();
    const QString focusName = focused && isAncestorOf(focused) ? focused->objectName() : QString();
    const int scroll = verticalScrollBar()->value();
    // The old widgets may be in the middle of the click that led here.
    if (const QWidget *old = widget()) {
        for (QWidget *child : old->findChildren<QWidget *>())
            child->blockSignals(true);
        takeWidget()->deleteLater();
    }
    m_slots.clear();
    m_refreshers.clear();
    m_endsInGroup = false;

    auto *sheet = new QWidget;
    sheet->setMaximumWidth(fontMetrics().averageCharWidth() * 110);
    m_layout = new QFormLayout;
    auto *column = new QVBoxLayout(sheet);
    column->addLayout(m_layout);
    column->addStretch(1);
    m_layout->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    m_layout->setRowWrapPolicy(QFormLayout::WrapLongRows);
    m_layout->setHorizontalSpacing(14);
    for (const std::string &part : m_parts) {
        if (m_model.counts(part))
            addPart(part);
    }
    setWidget(sheet);
    sheet->setAutoFillBackground(false);
    viewport()->setAutoFillBackground(false);
    sheet->show();
    QMetaObject::invokeMethod(
        this, [this, scroll] { verticalScrollBar()->setValue(scroll); }, Qt::QueuedConnection);
    if (!focusName.isEmpty()) {
        if (auto *again = sheet->findChild<QWidget *>(focusName))
            again->setFocus();
    }
}

void FormView::addPart(const std::string &pointer)
{
    const Json &schema = m_model.schemaAt(pointer);
    if (isSingleField(schema) || schema.value("x-editor", "") == "row")
        addField(pointer);
    else if (schema["type"] == "array")
        addList(pointer);
    else if (m_parts == std::vector{pointer} && !schema.contains("description"))
        addMembers(pointer); // the tab or the page is its heading
    else
        addGroup(pointer);
}

void FormView::addMembers(const std::string &pointer)
{
    for (const std::string &member : membersOf(pointer))
        addPart(member);
}

Attempt FormView::attemptAt(QLabel *message)
{
    return [this, message](const std::function<void()> &change) {
        try {
            change();
            return true;
        } catch (const std::exception &error) {
            refresh();
            showMessage(message, error.what(), Tone::Error);
            return false;
        }
    };
}

FieldEditor FormView::makeEditor(const std::string &pointer, QLabel *message)
{
    FieldEditor editor = makeFieldEditor(m_model, pointer, attemptAt(message));
    if (m_slots.empty())
        setFocusProxy(editor.widget);
    m_refreshers.push_back(editor.refresh);
    m_slots[pointer] = {editor.widget, message};
    return editor;
}

QWidget *FormView::makeRow(const std::string &pointer, QLabel *message)
{
    QList<QWidget *> widgets;
    for (const std::string &member : membersOf(pointer)) {
        QLabel *label = plainLabel(wordsIn(m_model.schemaAt(member), "title"), Tone::Muted);
        label->setWordWrap(false);
        widgets << label << makeEditor(member, message).widget;
    }
    return box(QBoxLayout::LeftToRight, widgets);
}

void FormView::addField(const std::string &pointer)
{
    const Json &schema = m_model.schemaAt(pointer);
    QLabel *message = plainLabel();
    QWidget *widget =
        isSingleField(schema) ? makeEditor(pointer, message).widget : makeRow(pointer, message);
    // Our own choices are short enough to show whole, under the label if need be.
    if (auto *combo = qobject_cast<QComboBox *>(widget); combo && schema.contains("oneOf")) {
        combo->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        combo->setMinimumContentsLength(0);
    }
    QWidget *column = box(QBoxLayout::TopToBottom, {widget}, widget);
    column->layout()->setSpacing(2);
    if (schema.contains("description"))
        column->layout()->addWidget(plainLabel(wordsIn(schema, "description"), Tone::Muted));
    column->layout()->addWidget(message);
    if (std::exchange(m_endsInGroup, false))
        m_layout->addItem(new QSpacerItem(0, 10));
    auto *label = new QLabel(withoutMnemonic(wordsIn(schema, "title")));
    label->setTextFormat(Qt::PlainText);
    label->setBuddy(widget);
    label->setAlignment(Qt::AlignTop);
    label->setContentsMargins(0, schema["type"] == "boolean" ? 1 : 4, 0, 0);
    m_layout->addRow(label, column);
}

void FormView::addHeading(const std::string &pointer, QWidget *widget)
{
    if (m_layout->rowCount() > 0)
        m_layout->addItem(new QSpacerItem(0, 10));
    m_layout->addRow(widget);
    if (const Json &schema = m_model.schemaAt(pointer); schema.contains("description"))
        m_layout->addRow(plainLabel(wordsIn(schema, "description"), Tone::Muted));
    m_endsInGroup = false;
}

void FormView::addGroup(const std::string &pointer)
{
    const Json &schema = m_model.schemaAt(pointer);
    QLabel *message = plainLabel();
    QWidget *title = heading(wordsIn(schema, "title"));
    const bool isPresent = !m_model.valueAt(pointer).is_null();
    if (schema.value("x-editor", "") == "optional") {
        auto *check = new QCheckBox(wordsIn(schema, "title"));
        check->setFont(title->font());
        check->setObjectName(qs(pointer));
        delete std::exchange(title, check);
        connect(check, &QCheckBox::clicked, this, [=, this](bool on) {
            attemptAt(message)([&] { m_model.setPresent(pointer, on); });
        });
        m_refreshers.emplace_back([=] { check->setChecked(isPresent); });
    }
    addHeading(pointer, title);
    m_layout->addRow(message);
    m_slots[pointer] = {title, message};
    if (isPresent)
        addMembers(pointer);
    m_endsInGroup = true;
}

/// A row for each element, and a column for each of its members.
QWidget *FormView::makeTable(const std::string &pointer, QLabel *message)
{
    auto *table = new QWidget;
    auto *grid = new QGridLayout(table);
    grid->setContentsMargins({});
    grid->setSpacing(4);
    for (int index = 0; index < countOf(m_model.valueAt(pointer)); ++index) {
        const std::string element = format("{}/{}", pointer, index);
        const std::vector<std::string> cells =
            isSingleField(m_model.schemaAt(element)) ? std::vector{element} : membersOf(element);
        int column = 0;
        for (const std::string &cell : cells) {
            const FieldEditor editor = makeEditor(cell, message);
            if (index == 0 && cells.size() > 1)
                grid->addWidget(plainLabel(wordsIn(m_model.schemaAt(cell), "title"), Tone::Muted),
                                0, column, Qt::AlignBottom);
            grid->setColumnStretch(column, editor.isWide ? 1 : 0);
            grid->addWidget(editor.widget, index + 1, column++);
        }
        m_slots[element] = m_slots[cells.front()];
        QToolButton *up = iconButton(iconFor(Glyph::Up), tr("Move up"));
        up->setEnabled(index > 0);
        connect(up, &QToolButton::clicked, this,
                [=, this] { attemptAt(message)([&] { m_model.moveUp(pointer, index); }); });
        grid->addWidget(up, index + 1, column);
        grid->addWidget(removeButton(pointer, index, message), index + 1, column + 1,
                        Qt::AlignLeft);
    }
    return table;
}

/// For elements with too many members to go in a row.
void FormView::addCards(const std::string &pointer, QLabel *message)
{
    for (int index = 0; index < countOf(m_model.valueAt(pointer)); ++index) {
        const std::string element = format("{}/{}", pointer, index);
        QLabel *title = plainLabel(tr("%1 %2").arg(wordsIn(m_model.schemaAt(element), "title"),
                                                   QString::number(index + 1)),
                                   Tone::Muted);
        m_layout->addRow(
            box(QBoxLayout::LeftToRight, {title, removeButton(pointer, index, message)}, title));
        addMembers(element);
        m_slots[element] = m_slots[membersOf(element).front()];
    }
}

QToolButton *FormView::removeButton(const std::string &list, int index, QLabel *message)
{
    QToolButton *remove = iconButton(iconFor(Glyph::Close), tr("Remove"));
    remove->setObjectName(qs(format("{}/{}:remove", list, index)));
    connect(remove, &QToolButton::clicked, this, [=, this] {
        attemptAt(message)([&] {
            const std::optional<Subject> subject = m_model.subjectAt(list, index);
            if (!subject || ReshapeDialogs::mayDelete(window(), m_model.project(), {*subject}))
                m_model.removeAt(list, index);
        });
    });
    return remove;
}

void FormView::addList(const std::string &pointer)
{
    const Json &schema = m_model.schemaAt(pointer);
    const int count = countOf(m_model.valueAt(pointer));
    QLabel *message = plainLabel();
    addHeading(pointer, heading(wordsIn(schema, "title")));
    if (schema.value("x-editor", "") == "cards")
        addCards(pointer, message);
    else if (count > 0)
        m_layout->addRow(makeTable(pointer, message));
    m_layout->addRow(message);

    QToolButton *add = iconButton(iconFor(Glyph::Add), wordsIn(schema, "x-add"));
    add->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    add->setObjectName(qs(pointer));
    connect(add, &QToolButton::clicked, this, [=, this] {
        if (attemptAt(message)([&] { m_model.append(pointer); }))
            reveal(format("{}/{}", pointer, count));
    });
    m_layout->addRow(box(QBoxLayout::LeftToRight, {add}));
    m_slots[pointer] = {add, message};
    m_endsInGroup = true;
}

const FormView::Slot *FormView::slotFor(std::string pointer) const
{
    for (; !pointer.empty(); pointer.erase(pointer.rfind('/'))) {
        if (const auto found = m_slots.find(pointer); found != m_slots.end())
            return &found->second;
    }
    return nullptr;
}

bool FormView::reveal(const std::string &pointer)
{
    const Slot *slot = slotFor(pointer);
    if (!slot)
        return false;
    slot->widget->setFocus(Qt::TabFocusReason);
    QMetaObject::invokeMethod(
        slot->widget, [this, widget = slot->widget] { ensureWidgetVisible(widget); },
        Qt::QueuedConnection);
    return true;
}

} // namespace skillwright
