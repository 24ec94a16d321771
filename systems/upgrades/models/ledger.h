#pragma once

#include "models/editing/waiter.h"
#include "models/history/history.h"
#include "systems/upgrades/engine/company.h"

#include <QUndoStack>

namespace skillwright {

class CharacterStore;

/// What some acts of a company come to, on the party as it is stored. Call it in the transaction
/// that stores them. Throws an Error if an act is refused.
RosterChange dealOf(CharacterStore &store, const Content &content, const QString &party,
                    const std::function<void(Company &)> &acts);

/// Stores each of a party's deals at once, as an entry in the history and a step that can be
/// undone. Undoing is an entry too. It is refused if someone else has moved the same money or items
/// since.
class Ledger : public QObject
{
    Q_OBJECT

public:
    explicit Ledger(QString projectPath, Waiter waiter = waitWithoutWindow,
                    QObject *parent = nullptr);

    QUndoStack *undoStack() { return &m_undoStack; }
    /// Throws an Error, having stored nothing, if it is refused. The acts run on another thread.
    void deal(const Content &content, const QString &party, const QString &label,
              const std::function<void(Company &)> &acts);
    /// What the deal would store, as things stand.
    RosterChange rehearse(const Content &content, const QString &party,
                          const std::function<void(Company &)> &acts) const;

Q_SIGNALS:
    /// With the reason that the history has for it.
    void stored(const QString &reason);
    void refused(const QString &reason);

private:
    class Step;

    QString m_projectPath;
    Waiter m_waiter;
    QUndoStack m_undoStack;
};

} // namespace skillwright
