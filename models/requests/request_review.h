#pragma once

#include "models/figure_table.h"
#include "models/requests/request_desk.h"

namespace skillwright {

/// All that someone needs to decide a request.
struct RequestReview
{
    Q_DECLARE_TR_FUNCTIONS(RequestReview)
public:
    static RequestReview of(int number, RequestDesk &desk, const Content &content,
                            CharacterStore &store, const Progress &progress = {});

    PlayersRequest request;
    /// To the character as it is now; or, once the request is decided, as it was proposed.
    Changes changes;
    QString obstacle; ///< why it cannot be approved
    FigureTable growth;
    QString duel;
    FigureTable granted; ///< to any of this player's characters, before
};

} // namespace skillwright
