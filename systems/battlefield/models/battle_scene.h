#pragma once

#include "engine/content/content.h"
#include "systems/battlefield/engine/battlefield.h"

#include <QCoreApplication>
#include <QPointF>
#include <QStringList>

namespace skillwright {

struct Encounter;

/// A unit, as a map shows it.
struct Token
{
    int unit = 0;
    int side = 0;
    Square square; ///< one that is off the map is shown just outside it
    QString letters;
    QString description;
    std::optional<double> health; ///< as a share, in a battle
    int spare = 0;
    bool hasProblem = false;
    bool isAbsent = false;        ///< a defender that is not on the map, at its post
    std::optional<QPointF> shift; ///< in squares, for one that is on its way

    std::optional<double> reach; ///< of a defender, in squares from its middle

    bool hasFallen() const { return health == 0.0; }
};

/// Something that is drawn over a map.
struct Mark
{
    enum class Kind {
        Path,
        Step,
        Shot,
        Dodge,
        Aim,
        Target, ///< a square that is aimed at by an action which is still to come
        Area,   ///< one square of it
        // These are only words, at a square.
        Word,
        Harm,
        Help,
        FriendlyFire,
        Hindrance,
    };

    Kind kind = Kind::Step;
    int unit = 0; ///< whose doing it is
    int side = 0;
    Square from;
    Square at;
    bool isPlanned = false; ///< and not yet done
    QString label;
};

/// All that a map shows at one moment.
struct BattleScene
{
    Q_DECLARE_TR_FUNCTIONS(BattleScene)

public:
    BattleScene() = default;
    /// The map alone, cut down to the limit.
    explicit BattleScene(Battlefield ground);
    /// As it is set up. The problems are that scenario's.
    static BattleScene of(const Scenario &scenario, const Content &content,
                          const Problems &problems);

    /// The square itself, or where one that is off the map is shown.
    Square onOrBeside(Square square) const;

    /// The uppermost that has not fallen; null if there is none.
    const Token *tokenAt(Square square) const;
    /// For a tooltip, or to be read aloud.
    QString describe(Square square) const;

    Battlefield map;
    std::vector<Token> tokens;
    std::vector<Mark> marks;
};

/// "Al" for Aldric, "S2" for Skeleton 2; and "Aa" for an Alan who comes after Aldric.
QStringList lettersOf(const QStringList &names);
/// By fighter.
QStringList lettersOf(const Encounter &encounter);

/// Whether it lies in something that is edited on the map.
bool isOfBattlefield(const Location &location);

} // namespace skillwright
