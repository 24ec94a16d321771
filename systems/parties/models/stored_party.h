#pragma once

#include "engine/content/content.h"
#include "engine/records/json.h"
#include "models/figure_table.h"
#include "models/history/history.h"
#include "models/system_models.h"
#include "systems/parties/engine/party.h"

#include <QCoreApplication>

#include <map>

namespace skillwright {

class CharacterStore;

/// Another rule system that has a use for parties.
struct PartyUse
{
    RulesTest isOn;
    /// A line for `party show`.
    QString (*summary)(const Content &, const Party &, const std::vector<Character> &members);
};

/// Another rule system, in whose fights a member has more health than the core's terms give.
struct MemberHealth
{
    RulesTest isOn;
    int (*from)(int base, const Character &member, const Content &);
};

/// A party as the database has it. Each act only returns what is to be stored, as one entry in the
/// history, or throws an Error that says why it cannot be done.
class StoredParty
{
    Q_DECLARE_TR_FUNCTIONS(StoredParty)

public:
    /// By name, in any letter case. One that nobody is in yet is empty.
    StoredParty(CharacterStore &store, const QString &name);
    /// The ids of each party's living members, by name.
    static std::map<std::string, std::vector<std::string>> all(CharacterStore &store);
    static QStringList names(CharacterStore &store);

    const Party &party() const { return m_party; }
    const std::vector<Character> &members() const { return m_members; }
    void requireMembers() const;
    void requireNew() const;
    /// By name or id.
    const Character &member(const QString &name) const;

    /// The newcomers take on the party's power level, and leave() any other party.
    Revisions join(CharacterStore &store, const std::vector<Character> &newcomers) const;
    /// What they carry of the purse stays with the party, unless nobody does.
    Revisions leave(const std::vector<Character> &leavers) const;
    Revisions rename(CharacterStore &store, const QString &name) const;
    /// Unless its rank is above the power level, it changes only members that are behind.
    Revisions reach(const std::string &milestone, const Rules &rules) const;
    /// Those who have drunk from it before are passed over.
    static Revisions drink(const std::vector<Character> &drinkers, const std::string &fountain,
                           const Rules &rules);
    static Revisions give(const std::vector<Character> &takers, const std::string &item);
    /// One from each who has any.
    static Revisions take(const std::vector<Character> &holders, const std::string &item);

    FigureTable memberTable(const Content &content) const;
    /// "base 30, power level 2 +16, Well of Ash -2".
    static QString explainMaxima(const Character &member, const Content &content);
    /// In the order of the rules' lists.
    FigureTable milestoneTable(const Rules &rules) const;
    FigureTable fountainTable(const Rules &rules) const;
    Json json(const Content &content) const;

private:
    Party m_party;
    std::vector<Character> m_members;
};

} // namespace skillwright
