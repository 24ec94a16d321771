#pragma once

#include "widgets/forms/field_editors.h"

#include <QScrollArea>

class QFormLayout;
class QLabel;
class QToolButton;

namespace skillwright {

/// A form built from a schema, so that a new rule needs no new widget.
class FormView : public QScrollArea
{
    Q_OBJECT

public:
    /// Shows the parts of the record at these JSON pointers. "" is the whole record.
    FormView(FormModel &model, std::vector<std::string> parts,
             std::vector<std::string> shownElsewhere = {});

    void setParts(std::vector<std::string> parts);
    /// Puts the cursor as near to the pointer as it can; false if that is not on this form.
    bool reveal(const std::string &pointer);

private:
    struct Slot
    {
        QWidget *widget = nullptr;
        QLabel *message = nullptr;
    };

    void refresh();
    void rebuild();
    std::string shapeOf(const std::string &pointer) const;
    void addPart(const std::string &pointer);
    void addMembers(const std::string &pointer);
    void addField(const std::string &pointer);
    void addGroup(const std::string &pointer);
    void addCards(const std::string &pointer, QLabel *message);
    QToolButton *removeButton(const std::string &list, int index, QLabel *message);
    void addList(const std::string &pointer);
    void addHeading(const std::string &pointer, QWidget *widget);
    QWidget *makeTable(const std::string &pointer, QLabel *message);
    QWidget *makeRow(const std::string &pointer, QLabel *message);
    FieldEditor makeEditor(const std::string &pointer, QLabel *message);
    std::vector<std::string> membersOf(const std::string &pointer) const;
    Attempt attemptAt(QLabel *message);
    const Slot *slotFor(std::string pointer) const;

    FormModel &m_model;
    std::vector<std::string> m_parts;
    std::vector<std::string> m_shownElsewhere;
    std::optional<std::string> m_shape; ///< changes when widgets must come or go
    QFormLayout *m_layout = nullptr;
    std::map<std::string, Slot> m_slots;
    std::vector<std::function<void()>> m_refreshers;
    bool m_endsInGroup = false;
};

} // namespace skillwright
