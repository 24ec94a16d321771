#pragma once

#include "engine/content/game_mapping.h"
#include "engine/game/bundle.h"
#include "engine/replays/replay_text.h"
#include "models/figure_table.h"
#include "models/link/link_client.h"

namespace skillwright {

/// Some of what the game has on record, the newest first.
struct GameListing
{
    FigureTable table;
    std::vector<int> numbers;         ///< of each row
    std::shared_ptr<const Json> json; ///< as the game gave them
    bool hasOlder = false;
};

struct ListingQuery
{
    QString name;                 ///< part of a character's
    std::optional<Instant> since; ///< the rest are for fights
    std::optional<Instant> until;
    bool onlyReported = false;
    std::optional<int> before; ///< only those with lower numbers
    GameMapping mapping;       ///< says what the keys in the ledger stand for
};

/// The game's own records, which are the same for every editor.
class GameRecords
{
    Q_DECLARE_TR_FUNCTIONS(GameRecords)
public:
    static GameListing fights(LinkClient &client, const ListingQuery &query,
                              const Progress &progress = {});
    /// Each change to a character, with who made it, why, and what came of it.
    static GameListing ledger(LinkClient &client, const ListingQuery &query,
                              const Progress &progress = {});
    /// Of the project, as it was published.
    static GameListing versions(LinkClient &client, const ListingQuery &query,
                                const Progress &progress = {});

    static Bundle filesOfVersion(LinkClient &client, int number, const Progress &progress = {});
    static Replay replay(LinkClient &client, int number, const Progress &progress = {});
};

} // namespace skillwright
