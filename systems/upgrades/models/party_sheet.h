#pragma once

#include "models/figure_table.h"
#include "models/system_models.h"
#include "systems/upgrades/engine/company.h"

#include <QCoreApplication>
#include <functional>

namespace skillwright {

/// Where a party can come by rewards.
struct RewardSource
{
    RulesTest isOffered;
    /// Each, with the name of what it is for.
    std::vector<std::pair<std::string, Reward>> (*rewardsIn)(const Content &);
};

/// What the party screen says, of everyone and of one member.
class PartySheet
{
    Q_DECLARE_TR_FUNCTIONS(PartySheet)

public:
    enum class Mode { Skills, Equip };

    /// A member, or with none the next recruit of a class.
    struct Card
    {
        std::optional<int> member;
        QString title;
        QStringList lines;
        std::optional<double> progress; ///< toward the next level
        QString badge;
    };

    struct Rank
    {
        std::string classId;
        QString name;
        QList<Card> cards;
    };

    struct Offer
    {
        enum class Source { Worn, Pack, Town };

        Source source = Source::Worn;
        std::string item;
        QString bonus;
        QString merit; ///< against what is worn, or why it cannot be worn yet
        QString where;
        QString verb; ///< for act()
        std::optional<Merit> tone;
    };

    static QString purse(const Company &company, const Rules &rules);
    static QString wordFor(Merit merit);
    /// "A Night at the Inn (energy +20)".
    static QString describe(const Service &service);
    /// A row for each class. In equip mode, each card tells what `item` would be to that member.
    static QList<Rank> ranks(const Company &company, const Content &content, Mode mode,
                             const std::string &item = {});
    /// What it wears, then what it could have from the pack and the town: only what its class can
    /// use.
    static QList<Offer> offers(const Company &company, int member, const std::string &town,
                               const Content &content);
    /// Does what the offer's verb says for `member`, or with another `taker` gives it to that one.
    static void act(Company &company, const Offer &offer, int member, int taker,
                    const std::string &town, const Content &content);
    /// A name that nobody in the roster has, for the class's next recruit.
    static QString recruitName(const QString &className,
                               const std::function<bool(const QString &)> &isTaken);

    /// "Level 4, 50 of 250 toward the next. 2 points to spend."
    static QString standing(const Character &character, const Rules &rules);
    /// A row for each node, with what its next point does or why it is locked.
    static FigureTable nodes(const Character &character, const Content &content);
};

} // namespace skillwright
