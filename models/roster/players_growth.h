#pragma once

#include "engine/content/content.h"
#include "engine/core/progress.h"
#include "models/figure_table.h"
#include "models/history/game_reading.h"
#include <map>

namespace skillwright {

class CharacterStore;

/// A table about characters, with the id of each row's.
struct CharacterTable
{
    FigureTable table;
    std::vector<std::string> ids;
};

/// How the players' skills have really grown, by the game's ledger and by readings.
class PlayersGrowth
{
    Q_DECLARE_TR_FUNCTIONS(PlayersGrowth)
public:
    using Line = std::vector<std::pair<Instant, Hundredths>>;

    /// Those who have gained most come first. What staff gave does not count.
    static CharacterTable fastest(const Content &content, CharacterStore &store, Instant since);

    /// Gains since then that are faster than the rules allow; and, whenever they came about, values
    /// above Max and branches that are due but can never open.
    static CharacterTable findings(const Content &content, CharacterStore &store, Instant since,
                                   const Progress &progress = {});

    /// By skill, for those that have gained since then: Curr at each time, up to now.
    static std::map<std::string, Line> linesOf(const std::string &id, CharacterStore &store,
                                               Instant since);
};

} // namespace skillwright
