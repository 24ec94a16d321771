#pragma once

#include "models/history/changes.h"

#include <QUndoStack>

namespace skillwright {

/// An open character. Edits stay here, on their own undo stack, until the Roster stores them.
class CharacterDraft : public QObject
{
    Q_OBJECT

public:
    using Edit = std::function<void(Character &)>;

    explicit CharacterDraft(const Character &stored)
        : m_stored(stored)
        , m_current(stored)
    {}

    const Character &stored() const { return m_stored; }
    const Character &current() const { return m_current; }
    /// The character with whatever is being typed laid over it.
    const Character &shown() const { return m_trial ? *m_trial : m_current; }
    bool isModified() const { return m_current != m_stored; }
    QUndoStack *undoStack() { return &m_undoStack; }

    /// Makes one undoable step. If `change` throws an Error, nothing has changed.
    void edit(const QString &label, const Edit &change);
    void tryOut(const Edit &change);
    void endTrial();

    void markStored();

    /// While there is one, saving proposes the edits for that request instead of storing them.
    std::optional<int> request() const { return m_request; }
    /// What the player asked, if that is at hand.
    const QString &requestText() const { return m_requestText; }
    void setRequest(std::optional<int> number, const QString &text = {})
    {
        m_request = number;
        m_requestText = text;
        Q_EMIT changed();
    }
    /// Takes in what someone else has stored, and lays the unsaved edits over it. If both changed
    /// one value, nothing is taken in until the conflicts() are resolved.
    void follow(const Character &stored);
    const std::vector<Conflict> &conflicts() const { return m_conflicts; }
    /// For each conflict, whether the edit made here stands.
    void resolve(const std::vector<bool> &keepsMine);
    /// Starts again from edits that were made to an earlier stored version.
    void resume(const Character &stored, const Character &edited);

Q_SIGNALS:
    void shownChanged();
    void changed();

private:
    void setCurrent(const Character &character);

    Character m_stored;
    Character m_current;
    std::optional<Character> m_trial;
    Character m_theirs; ///< what the conflicts are with
    std::vector<Conflict> m_conflicts;
    std::optional<int> m_request;
    QString m_requestText;
    QUndoStack m_undoStack;
};

} // namespace skillwright
