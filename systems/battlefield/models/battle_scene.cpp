#include "systems/battlefield/models/battle_scene.h"

#include "engine/content/fighter_names.h"
#include "engine/core/lists.h"
#include "engine/core/text.h"
#include "models/strings.h"
#include "systems/battlefield/models/map_mode.h"

#include <QTextBoundaryFinder>

namespace skillwright {

namespace {

QString firstLetters(const QString &word, int count)
{
    QTextBoundaryFinder letters(QTextBoundaryFinder::Grapheme, word);
    qsizetype end = 0;
    for (int taken = 0; taken < count && letters.toNextBoundary() > 0; ++taken)
        end = letters.position();
    return word.left(end);
}

} // namespace

QString lettersOf(const QString &name)
{
    const QStringList words = name.split(' ', Qt::SkipEmptyParts);
    if (words.size() < 2)
        return firstLetters(words.value(0), 2);
    return firstLetters(words.first(), 1)
           + (words.last().toInt() > 0 ? words.last().right(2)
                                       : firstLetters(words.last(), 1).toUpper());
}

bool isOfBattlefield(const Location &location)
{
    const std::string &pointer = location.pointer;
    return pointer.starts_with("/map")
           || (pointer.starts_with("/sides/") && pointer.ends_with("/square"))
           || std::ranges::any_of(
               MapMode::all(), [&](const MapMode *mode) { return mode->isEditedOnMap(pointer); });
}

BattleScene::BattleScene(Battlefield ground)
    : map(std::move(ground))
{
    map.resize(std::clamp(map.width(), 1, limits::mapSide),
               std::min(map.height(), limits::mapSide));
}

Square BattleScene::onOrBeside(Square square) const
{
    return {std::clamp(square.x, 0, map.width()), std::clamp(square.y, 0, map.height())};
}

BattleScene BattleScene::of(const Scenario &scenario, const Content &content,
                            const Problems &problems)
{
    const MapMode &mode = MapMode::of(scenario, content.rules());
    BattleScene scene(scenario.parts.get<Battlefield>());
    mode.markGround(scene, scenario);
    const std::vector<Square> squares = mode.squaresOf(scenario);
    for (int side = 0; side < countOf(scenario.sides); ++side) {
        for (int place = 0; place < countOf(scenario.sides[side].fighters); ++place) {
            const int unit = countOf(scene.tokens);
            const QString name = qs(fighterName(scenario.sides[side].fighters[place], content));
            Token token{unit, side, scene.onOrBeside(squares[unit]), lettersOf(name), name};
            for (const Problem &problem : problems) {
                if (isOfBattlefield(problem.location)
                    && problem.location.pointer.starts_with(
                        format("/sides/{}/fighters/{}/", side, place))) {
                    token.hasProblem = true;
                    token.description += '\n' + qs(problem.message);
                }
            }
            scene.tokens.push_back(std::move(token));
        }
    }
    return scene;
}

const Token *BattleScene::tokenAt(Square square) const
{
    const auto found = std::find_if(tokens.rbegin(), tokens.rend(), [=](const Token &token) {
        return token.square == square && !token.hasFallen();
    });
    return found == tokens.rend() ? nullptr : &*found;
}

QString BattleScene::describe(Square square) const
{
    QStringList parts{map.isWall(square) ? tr("%1, a wall").arg(qs(nameOf(square)))
                                         : qs(nameOf(square))};
    for (const Token &token : tokens) {
        if (token.square == square)
            parts << token.description;
    }
    return parts.join('\n');
}

} // namespace skillwright
