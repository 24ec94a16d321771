#pragma once

#include <QUndoCommand>

#include <functional>

namespace skillwright {

/// The one undo command. It holds a whole value before and after, so no field can be forgotten.
template<class Value>
class SwapCommand : public QUndoCommand
{
public:
    using Apply = std::function<void(const Value &)>;

    SwapCommand(const QString &label, Value before, Value after, Apply apply)
        // Menus show the label, and would take an ampersand in a name for a mnemonic.
        : QUndoCommand(QString(label).replace('&', "&&").replace('\n', ' '))
        , m_before(std::move(before))
        , m_after(std::move(after))
        , m_apply(std::move(apply))
    {}

    void undo() override { m_apply(m_before); }
    void redo() override { m_apply(m_after); }

private:
    Value m_before;
    Value m_after;
    Apply m_apply;
};

} // namespace skillwright
