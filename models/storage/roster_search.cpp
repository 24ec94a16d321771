#include "models/storage/roster_search.h"

#include "engine/core/limits.h"
#include "engine/core/lists.h"
#include "engine/skills/ladders.h"
#include "models/names.h"
#include "models/tables/table.h"

#include <QRegularExpression>
#include <QRegularExpressionMatch>
#include <functional>

namespace skillwright {
namespace {

constexpr std::array searchWords{QT_TRANSLATE_NOOP("RosterSearch", "customised"),
                                 QT_TRANSLATE_NOOP("RosterSearch", "about to branch"),
                                 QT_TRANSLATE_NOOP("RosterSearch", "unsent"),
                                 QT_TRANSLATE_NOOP("RosterSearch", "origin unknown"),
                                 QT_TRANSLATE_NOOP("RosterSearch", "renamed"),
                                 QT_TRANSLATE_NOOP("RosterSearch", "not from the game"),
                                 QT_TRANSLATE_NOOP("RosterSearch", "dead"),
                                 QT_TRANSLATE_NOOP("RosterSearch", "gone"),
                                 QT_TRANSLATE_NOOP("RosterSearch", "deleted")};

constexpr Hundredths smallest = Hundredths::fromRaw(1);
constexpr Hundredths largest = Hundredths::fromWhole(limits::number);

QRegularExpressionMatch comparisonIn(const QString &term)
{
    static const QRegularExpression comparison(R"(^(.+?)\s*(\sat\s|>=|<=|>|<|=)\s*(\S.*)$)",
                                               QRegularExpression::CaseInsensitiveOption);
    return comparison.match(term);
}

/// Part of its name or of its former one; or its account.
bool goesBy(const CharacterSummary &character, const QString &key, const std::string &part)
{
    return character.nameKey.find(part) != std::string::npos
           || (character.facts
               && (nameKey(character.facts->account) == key
                   || nameKey(character.facts->formerName).contains(key)));
}

} // namespace

/// The least and the greatest Curr that meet a term.
std::pair<Hundredths, Hundredths> RosterSearch::rangeFor(const std::string &skill,
                                                         const QString &relation,
                                                         const QString &operand,
                                                         const Content &content)
{
    const std::vector<Rank> &ranks = content.rules().ranks;
    const auto rank = std::ranges::find(ranks, nameKey(operand),
                                        [](const Rank &each) { return nameKey(qs(each.name)); })
                      - ranks.begin();
    Hundredths least;
    Hundredths most;
    if (rank < countOf(ranks)) {
        const Ladder ladder = Ladders(content).of(skill);
        if (ladder.isPerk)
            fail(tr("%1 is a perk, which has no rank").arg(qs(content.skills.nameOf(skill))));
        const std::vector<int> &starts = ladder.starts;
        least = Hundredths::fromWhole(starts[rank]);
        most = rank + 1 < countOf(ranks) ? Hundredths::fromWhole(starts[rank + 1]) - smallest
                                         : largest;
    } else if (operand.front().isDigit()) {
        least = most = Table::parseNumber(operand);
    } else {
        fail(tr("'%1' is neither a rank nor a number").arg(operand));
    }
    if (relation.startsWith('>'))
        return {relation == ">" ? most + smallest : least, largest};
    if (relation.startsWith('<'))
        return {smallest, relation == "<" ? least - smallest : most};
    return {least, most};
}

QStringList RosterSearch::words()
{
    QStringList all;
    for (const char *word : searchWords)
        all << tr(word);
    return all;
}

QString RosterSearch::inEnglish(const QString &term)
{
    QString key = nameKey(term);
    for (const char *word : searchWords) {
        if (key == nameKey(tr(word)))
            return word;
    }
    return key;
}

RosterSearch::Test RosterSearch::testForWord(const QString &term)
{
    const QString key = inEnglish(term);
    if (key == "customised" || key == "customized")
        return &CharacterSummary::isCustomised;
    if (key == "about to branch")
        return &CharacterSummary::isAboutToBranch;

    if (key == "unsent")
        return &CharacterSummary::hasUnsentChanges;
    if (key == "origin unknown")
        return &CharacterSummary::hasUnknownOrigins;
    if (key == "not from the game")
        return std::not_fn(&CharacterSummary::isFromGame);
    if (key == "dead")
        return [](const CharacterSummary &each) { return each.facts && each.facts->isDead; };
    if (key == "gone")
        return [](const CharacterSummary &each) { return each.facts && each.facts->isGone; };
    if (key == "renamed")
        return [](const CharacterSummary &each) {
            return each.facts && !each.facts->formerName.isEmpty();
        };
    return {};
}

RosterSearch::Test RosterSearch::testFor(const QString &term, const Content &content,
                                         CharacterStore &store)
{
    if (Test test = testForWord(term))
        return test;
    const QString key = nameKey(term);

    const auto among = [&](const std::string &skill, std::pair<Hundredths, Hundredths> range) {
        return [keys = store.keysWith(skill, std::max(range.first, smallest), range.second)](
                   const CharacterSummary &character) {
            return std::ranges::binary_search(keys, character.key);
        };
    };

    if (const QRegularExpressionMatch match = comparisonIn(term); match.hasMatch()) {
        if (const std::optional<std::string> skill =
                Names::find(content, RecordKind::Skill, match.captured(1)))
            return among(*skill, rangeFor(*skill, match.captured(2), match.captured(3), content));
    }

    Lineage named;
    for (const RecordKind kind : templateKinds)
        named[kind] = Names::find(content, kind, term).value_or("");
    const auto knows =
        among(Names::find(content, RecordKind::Skill, term).value_or(""), {smallest, largest});
    return [=, part = key.toStdString()](const CharacterSummary &character) {
        const auto hasTemplate = [&](RecordKind kind) {
            return !named[kind].empty() && character.lineage[kind] == named[kind];
        };
        return goesBy(character, key, part) || std::ranges::any_of(templateKinds, hasTemplate)
               || knows(character);
    };
}

std::vector<int> RosterSearch::run(const QString &text, const std::vector<CharacterSummary> &roster,
                                   const Content &content, CharacterStore &store)
{
    bool wantsDeleted = false;
    std::vector<Test> tests;
    for (const QString &term : text.split(',')) {
        if (inEnglish(term) == "deleted")
            wantsDeleted = true;
        else if (!term.trimmed().isEmpty())
            tests.push_back(testFor(term.trimmed(), content, store));
    }
    std::vector<int> found;
    for (int position = 0; position < countOf(roster); ++position) {
        const CharacterSummary &character = roster[position];
        if (character.isDeleted == wantsDeleted
            && std::ranges::all_of(tests, [&](const Test &test) { return test(character); }))
            found.push_back(position);
    }
    return found;
}

QString RosterSearch::unknownTerms(const QString &text, const std::vector<CharacterSummary> &roster,
                                   const Content &content)
{
    QStringList sentences;
    for (const QString &typed : text.split(',')) {
        const QString term = typed.trimmed();
        const QString key = nameKey(term);
        const QRegularExpressionMatch comparison = comparisonIn(term);
        const auto names = [&](RecordKind kind) {
            return Names::find(content, kind, term).has_value();
        };
        if (key.isEmpty() || key == "deleted" || testForWord(term) || names(RecordKind::Skill)
            || std::ranges::any_of(templateKinds, names)
            || (comparison.hasMatch()
                && Names::find(content, RecordKind::Skill, comparison.captured(1)))
            || std::ranges::any_of(roster,
                                   [&, part = key.toStdString()](const CharacterSummary &each) {
                                       return goesBy(each, key, part);
                                   }))
            continue;
        sentences
            << (comparison.hasMatch()
                    ? tr("There is no skill '%1'.").arg(comparison.captured(1))
                    : tr("No character, account, template or skill is called '%1'.").arg(term));
    }
    return sentences.join(' ');
}

bool RosterSearch::reachesOutOfPlay(const QString &text)
{
    return std::ranges::any_of(text.split(','), [](const QString &term) {
        return inEnglish(term) == "dead" || inEnglish(term) == "gone";
    });
}

} // namespace skillwright
