#pragma once

#include "engine/upgrades/company.h"
#include "models/history/history.h"

#include <QUndoStack>

namespace skillwright {

class CharacterStore;

/// What some acts of a company come to.
struct Deal
{
    Revisions revisions;
    std::vector<Character> newcomers;

    /// On the party as it is stored at this moment. Throws an Error if an act is refused.
    static Deal of(CharacterStore &store, const Content &content, const QString &party,
                   const std::function<void(Company &)> &acts);
};

/// Stores each of a party's deals at once, as an entry in the history and a step that can be
/// undone. Undoing is an entry too. It is refused if someone else has moved the same money or items
/// since.
class Ledger : public QObject
{
    Q_OBJECT

public:
    explicit Ledger(QString projectPath, QObject *parent = nullptr);

    QUndoStack *undoStack() { return &m_undoStack; }
    /// Throws an Error, having stored nothing, if it is refused.
    void deal(const Content &content, const QString &party, const QString &label,
              const std::function<void(Company &)> &acts);

Q_SIGNALS:
    /// With the reason that the history has for it.
    void stored(const QString &reason);
    void refused(const QString &reason);

private:
    class Step;

    QString m_projectPath;
    QUndoStack m_undoStack;
};

} // namespace skillwright
