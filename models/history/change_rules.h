#pragma once

#include "engine/records/json.h"
#include "models/history/history.h"
#include "models/system_models.h"

namespace skillwright {

class CharacterStore;
class ChangeWords;

/// What a rule system has to say of stored changes to its parts of a character. Each function is
/// called whether the system is on or not.
class ChangeRules
{
public:
    virtual ~ChangeRules() = default;

    static const std::vector<const ChangeRules *> &all()
    {
        return systemModels().all<const ChangeRules *>();
    }
    static bool inAny(auto test, const auto &...arguments)
    {
        return std::ranges::any_of(
            all(), [&](const ChangeRules *system) { return (system->*test)(arguments...); });
    }

    /// Whether their goods differ, apart from their equipment.
    virtual bool differInGoods(const Character & /*one*/, const Character & /*other*/) const
    {
        return false;
    }
    /// Whether it is a deal, even though no goods change.
    virtual bool isDeal(const Revision &) const { return false; }
    /// Whether what has been stored meanwhile rules the revision out.
    virtual bool isOvertaken(const Revision &, const Character & /*stored*/) const { return false; }

    // These are for reverting.
    virtual bool isOfGoods(const Change &) const { return false; }
    /// Whether it can be reverted only with all of its entry.
    virtual bool isInseparable(const Change &) const { return false; }
    /// Whether a value that has changed again since is left as it is now.
    virtual bool stays(const Change & /*undoing*/, const Character & /*now*/) const
    {
        return false;
    }
    /// Throws an Error if what the entry brought has been built on.
    virtual void requireUnspent(const HistoryEntry &, const Character & /*now*/,
                                const std::function<Character()> & /*justAfter*/) const
    {}
    /// Adds the others that it must reach too.
    virtual void widen(Revisions &, CharacterStore &) const {}

    // These are for saving what a character names, before the character.
    virtual bool names(const Character &, const RecordKey &) const { return false; }
    virtual bool needsNewer(const Character &, const Template & /*saved*/,
                            const Template & /*current*/) const
    {
        return false;
    }
    /// Takes over whatever is NamedInRules and `isNamed`. Returns the stats that those need.
    virtual std::vector<std::string>
    takeNamed(Rules & /*saved*/, const Rules & /*current*/,
              const std::function<bool(const std::string &)> & /*isNamed*/) const
    {
        return {};
    }

    // As in ChangeWords. They are empty for a change that is not the system's.
    virtual QString subject(const Change &, const Content &) const { return {}; }
    virtual QString value(const Change &, const Json & /*value*/, const Content &) const
    {
        return {};
    }
};

} // namespace skillwright
