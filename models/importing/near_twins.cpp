#include "models/importing/near_twins.h"

#include "engine/core/text.h"
#include "models/strings.h"
#include <QRegularExpression>
#include <QSet>
#include <utility>

namespace skillwright {

namespace {

/// Its letters and digits, without a plural's ending.
QString skeletonOf(const std::string &name)
{
    static const QRegularExpression rest(R"([^\p{L}\p{N}]|(?<=\p{L}{3})s$)");
    return nameKey(qs(name))
        .replace('&', "and")
        .normalized(QString::NormalizationForm_KD)
        .remove(rest);
}

/// Two long names are a letter apart just if they share one of these. A number at the end, as in
/// Tier 2 or Tier II, is never a slip.
QStringList formsOf(const std::string &name)
{
    static const QRegularExpression numbered(R"(\d|\s[IVX]+$|\s\S$)");
    constexpr int shortest = 8;
    constexpr int longest = 60;
    const QString skeleton = skeletonOf(name);
    QStringList forms{skeleton};
    for (int letter = 1; skeleton.size() >= shortest && skeleton.size() <= longest
                         && letter < skeleton.size() && !qs(name).contains(numbered);
         ++letter)
        forms << QString(skeleton).remove(letter, 1);
    return skeleton.isEmpty() ? QStringList() : forms;
}

} // namespace

QList<std::pair<QString, QString>> nearTwins(const Content &before, const Content &after)
{
    std::unordered_map<std::string, QSet<const Template *>> holders;
    for (const RecordKind kind : templateKindsAndBase) {
        for (const Template &source : after.templates(kind)) {
            for (const SkillRow &row : source.skills)
                holders[row.skill] << &source;
        }
    }
    QHash<QString, const SkillDefinition *> firsts;
    QList<std::pair<QString, QString>> twins;
    for (const SkillDefinition &skill : after.skills) {
        const QStringList forms = formsOf(skill.name);
        const auto shared = std::ranges::find_if(forms, [&](const QString &form) {
            return firsts.contains(form)
                   && !holders[firsts[form]->id].intersects(holders[skill.id]);
        });
        if (shared != forms.end() && !before.skills.contains(skill.id)) {
            twins.emplace_back(qs(skill.name), qs(firsts[*shared]->name));
            continue;
        }
        for (const QString &form : forms)
            firsts.insert(form, firsts.value(form, &skill));
    }
    return twins;
}

std::vector<RecordKey> nearNamesakes(const Content &content, const QString &name)
{
    constexpr size_t mostCompared = 200;
    constexpr qsizetype lettersForEachSlip = 5;
    std::vector<RecordKey> keys;
    for (const RecordKind kind : templateKinds) {
        const Records<Template> &all = content.templates(kind);
        for (const Template &other : all.size() > mostCompared ? Records<Template>() : all) {
            if (std::cmp_less_equal(editDistance(name.toStdString(), other.name),
                                    name.size() / lettersForEachSlip))
                keys.push_back({kind, other.id});
        }
    }
    return keys;
}

} // namespace skillwright
