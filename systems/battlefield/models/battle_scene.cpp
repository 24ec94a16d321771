#include "systems/battlefield/models/battle_scene.h"

#include "engine/combat/encounter.h"
#include "engine/content/fighter_names.h"
#include "engine/core/lists.h"
#include "engine/core/text.h"
#include "models/strings.h"
#include "systems/battlefield/models/map_mode.h"

#include <QHash>
#include <QSet>
#include <QTextBoundaryFinder>

namespace skillwright {

namespace {

QStringList graphemesOf(const QString &text)
{
    QTextBoundaryFinder letters(QTextBoundaryFinder::Grapheme, text);
    QStringList found;
    for (qsizetype start = 0; letters.toNextBoundary() > 0; start = letters.position())
        found << text.sliced(start, letters.position() - start);
    return found;
}

QString firstLetters(const QString &word, int count)
{
    return graphemesOf(word).mid(0, count).join(QString());
}

QString initialsOf(const QString &name)
{
    const QStringList words = name.split(' ', Qt::SkipEmptyParts);
    if (words.size() < 2)
        return firstLetters(words.value(0), 2);
    return firstLetters(words.first(), 1)
           + (words.last().toInt() > 0 ? words.last().right(2)
                                       : firstLetters(words.last(), 1).toUpper());
}

/// The name's first letter with a later one, or else with a number.
QString otherLettersOf(const QString &name, const QSet<QString> &taken)
{
    const QStringList letters = graphemesOf(QString(name).remove(' '));
    for (qsizetype next = 1;; ++next) {
        QString candidate =
            letters.value(0) + letters.value(next, QString::number(next - letters.size() + 2));
        if (!taken.contains(candidate))
            return candidate;
    }
}

} // namespace

QStringList lettersOf(const QStringList &names)
{
    QHash<QString, QString> byName;
    QSet<QString> taken;
    for (const QString &name : names) {
        if (const QString initials = initialsOf(name); !taken.contains(initials))
            taken << (byName[name] = initials);
    }
    QStringList letters;
    for (const QString &name : names) {
        if (!byName.contains(name))
            taken << (byName[name] = otherLettersOf(name, taken));
        letters << byName[name];
    }
    return letters;
}

QStringList lettersOf(const Encounter &encounter)
{
    QStringList names;
    for (int unit = 0; unit < countOf(encounter.fighters); ++unit)
        names << qs(encounter.nameOf(unit));
    return lettersOf(names);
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
    QStringList names;
    for (const Side &side : scenario.sides) {
        for (const Fighter &fighter : side.fighters)
            names << qs(fighterName(fighter, content));
    }
    const QStringList letters = lettersOf(names);
    for (int side = 0; side < countOf(scenario.sides); ++side) {
        for (int place = 0; place < countOf(scenario.sides[side].fighters); ++place) {
            const int unit = countOf(scene.tokens);
            Token token{unit, side, scene.onOrBeside(squares[unit]), letters[unit], names[unit]};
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
