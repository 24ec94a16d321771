#include "models/name_index.h"

#include "engine/core/text.h"

#include <QRegularExpression>

namespace skillwright {

NameIndex::NameIndex(const Content &content, RecordKind kind)
    : m_kind(kind)
{
    for (const std::string &id : content.idsOf(kind)) {
        put(id, qs(content.nameOf({kind, id})));
        m_firstIds.insert(id);
    }
    for (const Problem &problem : content.unreadable) {
        if (problem.record.kind == kind)
            m_unreadable.insert(problem.record.id);
    }
}

std::string NameIndex::stemOf(const QString &name, RecordKind kind)
{
    static const QRegularExpression accents("[\\p{M}']");
    static const QRegularExpression others("[^a-z0-9]+");
    constexpr int longest = 60;
    const QString words = nameKey(name).normalized(QString::NormalizationForm_KD).remove(accents);
    std::string stem =
        words.left(longest).split(others, Qt::SkipEmptyParts).join('_').toStdString();
    if (isValidId(stem))
        return stem;
    return std::string(nounFor(kind)) + (stem.empty() ? "" : "_" + stem);
}

std::optional<std::string> NameIndex::named(const QString &name) const
{
    const std::vector<std::string> ids = m_idsByName.value(nameKey(name));
    return ids.empty() ? std::nullopt : std::optional(ids.front());
}

std::optional<std::string> NameIndex::either(const QString &text, const std::string &asId) const
{
    std::vector<std::string> ids = m_idsByName.value(nameKey(text));
    const bool isId = m_firstIds.contains(asId);
    const bool isExactId = isId && qs(asId) == text;
    if (ids.empty() || (isExactId && std::ranges::count(ids, asId) > 0))
        return isId ? std::optional(asId) : std::nullopt;
    if (ids.size() > 1)
        fail(tr("More than one %1 is called '%2'; give its id")
                 .arg(qs(translatedNoun(m_kind)), text));
    const QString &name = m_names.at(ids[0]);
    if (isId && asId != ids[0] && (isExactId || name != text))
        fail(tr("'%1' could be the %2 %3, whose id it is, or %4, whose id is %5. Give '%3' or '%5'")
                 .arg(text, qs(translatedNoun(m_kind)), m_names.at(asId), name, qs(ids[0])));
    return ids[0];
}

std::optional<std::string> NameIndex::find(const QString &text) const
{
    // A file that was written by hand may have an id that is not in lower case.
    const std::string exact = text.toStdString();
    return either(text, m_firstIds.contains(exact) ? exact : nameKey(text).toStdString());
}

std::optional<std::string> NameIndex::findName(const QString &text) const
{
    for (const std::string &id : m_idsByName.value(nameKey(text))) {
        if (m_names.at(id) == text)
            return id;
    }
    return either(text, text.toStdString());
}

void NameIndex::requireFree(const std::string &id, const QString &name) const
{
    if (name.trimmed().isEmpty())
        fail(tr("A name is needed"));
    if (named(name).value_or(id) != id)
        fail(tr("Another %1 is called '%2' already")
                 .arg(qs(translatedNoun(m_kind)), name.trimmed()));
}

std::string NameIndex::newId(const QString &name)
{
    const std::string stem = stemOf(name, m_kind);
    int &number = m_lastNumbers.try_emplace(stem, 1).first->second;
    for (;; ++number) {
        std::string id = number == 1 ? stem : format("{}_{}", stem, number);
        if (!m_names.contains(id) && !m_unreadable.contains(id))
            return id;
    }
}

void NameIndex::put(const std::string &id, const QString &name)
{
    if (const auto old = m_names.find(id); old != m_names.end())
        std::erase(m_idsByName[nameKey(old->second)], id);
    m_names[id] = name;
    m_idsByName[nameKey(name)].push_back(id);
}

std::string NameIndex::findOrAdd(Catalogue &catalogue, const QString &name)
{
    const QString trimmed = name.trimmed();
    if (const std::optional<std::string> id = findName(trimmed))
        return *id;
    requireFree({}, trimmed);
    std::string id = newId(trimmed);
    put(id, trimmed);
    catalogue.put({.id = id, .name = trimmed.toStdString()});
    return id;
}

} // namespace skillwright
