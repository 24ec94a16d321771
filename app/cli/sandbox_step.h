#pragma once

#include "engine/sandbox/sandbox.h"
#include "models/names.h"

namespace skillwright::cli {

/// One more thing that `character sandbox` can be told to do.
struct SandboxStep
{
    QString usage; ///< "lose N"; its first word is what is typed
    /// `rest` is what follows that word.
    Sandbox::Lines (*play)(Sandbox &, const Content &, const QString &rest);
};

/// Plays on the item that `rest` names.
template<auto act>
Sandbox::Lines onItem(Sandbox &sandbox, const Content &content, const QString &rest)
{
    return std::invoke(act, sandbox, Names::require(content, RecordKind::Item, rest));
}

} // namespace skillwright::cli
