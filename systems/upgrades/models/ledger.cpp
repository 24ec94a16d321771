#include "systems/upgrades/models/ledger.h"

#include "engine/core/error.h"
#include "engine/odds/situations.h"
#include "models/storage/character_store.h"
#include "systems/parties/models/stored_party.h"

#include <QUndoCommand>

namespace skillwright {

RosterChange dealOf(CharacterStore &store, const Content &content, const QString &party,
                    const std::function<void(Company &)> &acts)
{
    const StoredParty stored(store, party);
    Company company(content, stored.party(), stored.members());
    acts(company);
    RosterChange deal;
    for (size_t index = 0; index < company.members().size(); ++index) {
        if (index >= stored.members().size())
            deal.newcomers.push_back(company.members()[index]);
        else if (company.members()[index] != stored.members()[index])
            deal.revisions.push_back({stored.members()[index], company.members()[index]});
    }
    return deal;
}

class Ledger::Step : public QUndoCommand
{
public:
    /// It has been stored already.
    Step(Ledger &ledger, const QString &label, const RosterChange &deal)
        : QUndoCommand(QString(label).replace('&', "&&"))
        , m_ledger(ledger)
        , m_label(label)
        , m_revisions(deal.revisions)
    {
        for (const Character &newcomer : deal.newcomers)
            m_revisions.emplace_back(Revision{newcomer, newcomer}).before.deleted = true;
    }

    void undo() override { turn(Ledger::tr("Undo: %1").arg(m_label)); }
    void redo() override
    {
        if (!std::exchange(m_isNew, false))
            turn(m_label);
    }

private:
    void turn(const QString &reason)
    {
        for (Revision &revision : m_revisions)
            std::swap(revision.before, revision.after);
        try {
            m_ledger.m_waiter(
                [&] { CharacterStore(m_ledger.m_projectPath).commit(m_revisions, {reason}); });
            Q_EMIT m_ledger.stored(reason);
        } catch (const Error &error) {
            setObsolete(true);
            Q_EMIT m_ledger.refused(error.what());
        }
    }

    Ledger &m_ledger;
    QString m_label;
    Revisions m_revisions; ///< as they were last stored
    bool m_isNew = true;
};

Ledger::Ledger(QString projectPath, Waiter waiter, QObject *parent)
    : QObject(parent)
    , m_projectPath(std::move(projectPath))
    , m_waiter(std::move(waiter))
{}

void Ledger::deal(const Content &content, const QString &party, const QString &label,
                  const std::function<void(Company &)> &acts)
{
    RosterChange made;
    m_waiter([&] {
        CharacterStore store(m_projectPath);
        store.atomically([&] {
            made = dealOf(store, content, party, acts);
            store.commit(made.revisions, made.newcomers, {label});
        });
    });
    if (!made.revisions.empty() || !made.newcomers.empty()) {
        m_undoStack.push(new Step(*this, label, made));
        Q_EMIT stored(label);
    }
}

RosterChange Ledger::rehearse(const Content &content, const QString &party,
                              const std::function<void(Company &)> &acts) const
{
    RosterChange made;
    m_waiter([&] {
        CharacterStore store(m_projectPath);
        made = dealOf(store, content, party, acts);
    });
    return made;
}

} // namespace skillwright
