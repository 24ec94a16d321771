#include "engine/content/character.h"
#include "engine/content/content.h"
#include "engine/content/record_key.h"
#include "engine/core/lists.h"
#include "engine/core/registry.h"
#include "engine/records/json.h"
#include "models/history/change_rules.h"
#include "models/history/changes.h"
#include "models/history/history.h"
#include "models/storage/character_store.h"
#include "models/strings.h"
#include "systems/parties/engine/party.h"
#include "systems/parties/models/stored_party.h"

#include <QHash>

namespace skillwright {

namespace {

class PartyChanges : public ChangeRules
{
    bool differInGoods(const Character &one, const Character &other) const override
    {
        return one.parts.get<Purse>() != other.parts.get<Purse>();
    }
    bool isOfGoods(const Change &change) const override { return change.path[0] == "purse"; }
    bool isInseparable(const Change &change) const override
    {
        return contains(std::array{"purse", "party", "fountains"}, change.path[0]);
    }

    /// One that has gone to another party stays there.
    bool stays(const Change &undoing, const Character &now) const override
    {
        return undoing.path[0] == "party"
               && undoing.before.value("name", "") != now.parts.get<Party>().name;
    }

    /// What is taken back from a party as a whole is taken back from those who have joined it
    /// since.
    void widen(Revisions &revisions, CharacterStore &store) const override
    {
        const auto isOfWholeParty = [](const Revision &revision) {
            return revision.before.parts.get<Party>() != revision.after.parts.get<Party>()
                   && revision.before.parts.get<Party>().name
                          == revision.after.parts.get<Party>().name;
        };
        const auto model = std::ranges::find_if(revisions, isOfWholeParty);
        if (model == revisions.end())
            return;
        const Party party = model->after.parts.get<Party>();
        const std::vector<std::string> members = StoredParty::all(store)[party.name];
        for (const std::string &id : members) {
            if (std::ranges::count(revisions, id,
                                   [](const Revision &revision) { return revision.before.id; })
                > 0)
                continue;
            Revision revision{store.load(qs(id))};
            revision.after = revision.before;
            revision.after.parts.get<Party>() = party;
            revisions.push_back(std::move(revision));
        }
    }

    bool names(const Character &character, const RecordKey &key) const override
    {
        return key.kind == RecordKind::Item && contains(character.parts.get<Purse>().pack, key.id);
    }

    QString subject(const Change &change, const Content &) const override
    {
        const QHash<QString, QString> titles{{"party", ChangeWords::tr("Party")},
                                             {"purse", ChangeWords::tr("Purse")},
                                             {"fountains", ChangeWords::tr("Fountains")}};
        return titles.value(qs(change.path[0]));
    }

    QString value(const Change &change, const Json &value, const Content &content) const override
    {
        if (!value.is_object())
            return {};
        const QString name = qs(value.value("name", ""));
        if (change.path[0] == "purse")
            return ChangeWords::tr("%1 money; in the pack: %2")
                .arg(QString::number(value.value("money", 0)),
                     ChangeWords(content).value({{"equipment"}}, value.value("pack", Json())));
        if (change.path[0] == "party")
            return name.isEmpty() ? ChangeWords::tr("none")
                                  : ChangeWords::tr("%1, at power level %2")
                                        .arg(name, QString::number(value.value("power_level", 0)));
        return change.path[0] == "fountains" ? name : QString();
    }
};

} // namespace

void registerPartiesModels(Registry &registry)
{
    registry.implement<ChangeRules, PartyChanges>();
    registry.add(
        CharacterQuery{std::nullopt, fountainPrefix,
                       "SELECT character FROM character_details, json_each(details, '$.fountains') "
                       "AS fountain WHERE json_extract(fountain.value, '$.name') = ?1"});
    registry.add(CharacterQuery{
        RecordKind::Item,
        {},
        "SELECT character FROM character_details, json_each(details, '$.purse.pack') "
        "AS item WHERE item.value = ?1"});
}

} // namespace skillwright
