#include "systems/upgrades/cli/deal.h"

#include "app/cli/character_editing.h"
#include "systems/parties/models/stored_party.h"
#include "systems/upgrades/models/ledger.h"

namespace skillwright::cli {

Status deal(Call &call, const QString &deed, const std::function<void(Company &)> &acts)
{
    Signature signature = signatureOf(call);
    if (signature.reason.isEmpty())
        signature.reason = deed;
    return commitAll(call, signature, [&] {
        StoredParty(call.characters(), call.text("PARTY")).requireMembers();
        return dealOf(call.characters(), call.content(), call.text("PARTY"), acts);
    });
}

} // namespace skillwright::cli
