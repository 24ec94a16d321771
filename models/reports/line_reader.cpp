#include "models/reports/line_reader.h"

#include "engine/core/lists.h"
#include "engine/core/text.h"
#include "models/strings.h"

#include <QCoreApplication>

#include <tuple>
#include <utility>

namespace skillwright {

namespace {

/// No message is so long, and patterns with several blanks would be slow on one.
constexpr qsizetype longestLine = 1'000;

QRegularExpression anyCase(const QString &pattern)
{
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption
                                           | QRegularExpression::UseUnicodePropertiesOption);
}

/// A pattern for the text, whatever its spaces and apostrophes.
QString literal(const QString &text)
{
    static const QRegularExpression spaces(R"((?:\\\s)+)");
    static const QRegularExpression apostrophe(QStringLiteral(u"\\\\['\u2019]"));
    return QRegularExpression::escape(text)
        .replace(spaces, R"(\s*)")
        .replace(apostrophe, QStringLiteral(u"['\u2019]"));
}

/// Replaces what lies between braces by what `blank` gives for it, and the rest by `between`.
QString converted(const QString &wording, const auto &between, const auto &blank)
{
    static const QRegularExpression braces(R"(\{([^{}]*)\})");
    QString result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : braces.globalMatch(wording)) {
        if (const std::optional<QString> filling = blank(match.captured(1).toStdString())) {
            result += between(wording.mid(done, match.capturedStart() - done)) + *filling;
            done = match.capturedEnd();
        }
    }
    return result + between(wording.mid(done));
}

QRegularExpression patternOfPrompt(const QString &prompt)
{
    if (!prompt.contains("{health}") && !prompt.contains("{percent}"))
        fail(QCoreApplication::translate(
            "LineReader",
            "A prompt needs {health} or {percent} where the number stands, as in <{health}hp"));
    const auto withAnyNumbers = [](const QString &text) {
        static const QRegularExpression number(R"((?:\\-)?\d+)");
        return literal(text).replace(number, R"(-?\d+)").replace(R"(\*)", ".*?");
    };
    bool isFirst = true;
    return anyCase('^'
                   + converted(prompt.simplified(), withAnyNumbers,
                               [&](const std::string &name) -> std::optional<QString> {
                                   if (name != "health" && name != "percent")
                                       return std::nullopt;
                                   return std::exchange(isFirst, false)
                                              ? qs(format(R"((?<{}>-?\d{{1,7}}))", name))
                                              : R"(-?\d+)";
                               }));
}

/// The codes that Evennia, the Diku family and their clients use for colours.
QString withoutMarkup(QString line)
{
    static const QRegularExpression markup(
        R"(\|\[?(?:\d{3}|=[a-z]|[a-zA-Z])|[{@][a-zA-Z]|&\+?[a-zA-Z]|</?(?:span|font|b|i|br)\b[^>]*>)");
    return line.remove(markup).simplified();
}

/// Takes "(x2)" or the like from either end.
int takeRepeats(QString &line)
{
    static const QRegularExpression repeats(
        QStringLiteral(
            u"\\s*[(\\[]\\s*[x\u00d7]?\\s*(\\d{1,3})\\s*(?:[x\u00d7]|times)?\\s*[)\\]]$|\\s+["
            u"x\u00d7](\\d{1,3})$|^[(\\[]\\s*[x\u00d7]?(\\d{1,3})[x\u00d7]?\\s*[)\\]]\\s*"),
        QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = repeats.match(line);
    if (!match.hasMatch())
        return 0;
    const int times = match.captured(match.lastCapturedIndex()).toInt();
    line.remove(match.capturedStart(), match.capturedLength());
    return times;
}

QString spellingKey(const QString &words)
{
    return qs(comparable(words.toCaseFolded().toStdString()));
}

bool matchesAny(const QList<QRegularExpression> &patterns, const QString &text)
{
    return std::ranges::any_of(
        patterns, [&](const QRegularExpression &each) { return each.match(text).hasMatch(); });
}

} // namespace

LineReader::LineReader(const Encounter &encounter, int viewer, const QString &prompt)
    : m_phrases(phrasesFor(encounter, viewer))
    , m_possessive(encounter.rules.wording.possessive)
{
    if (!prompt.trimmed().isEmpty())
        m_prompt = patternOfPrompt(prompt);
    learnSpellings(encounter);

    // One pattern for all would be past the size that the library can compile.
    constexpr qsizetype longestPattern = 8'000;
    QStringList together;
    const auto close = [&] {
        m_messages << anyCase(
            QRegularExpression::anchoredPattern(std::exchange(together, {}).join('|')));
    };
    for (const Phrase &phrase : m_phrases) {
        if (phrase.needsStart)
            m_needingStart << anyCase(
                QRegularExpression::anchoredPattern(patternOf(phrase, false)));
        appendOnce(together, patternOf(phrase, false));
        if (together.join('|').size() > longestPattern)
            close();
        if (const QRegularExpression loose =
                anyCase(QRegularExpression::anchoredPattern(patternOf(phrase, true)));
            !m_withAnyName.contains(loose))
            m_withAnyName << loose;
    }
    if (!together.isEmpty())
        close();
}

/// The engine knows fighters only by their names, and letter case only from A to Z.
void LineReader::learnSpellings(const Encounter &encounter)
{
    QStringList all;
    const auto add = [&](const QString &words, const QString &meant) {
        if (!words.trimmed().isEmpty() && !m_spellings.contains(spellingKey(words))) {
            m_spellings[spellingKey(words)] = meant;
            all << words.simplified();
        }
    };
    for (const Combatant &fighter : encounter.fighters) {
        m_names << qs(fighter.character.name);
        add(m_names.last(), m_names.last());
    }
    for (const Combatant &fighter : encounter.fighters) {
        for (const std::string &description : fighter.orders.knownAs)
            add(qs(description), qs(fighter.character.name));
    }
    static const QRegularExpression foreignWord = anyCase(R"(\w*[^\W\x00-\x7f]\w*)");
    for (const Phrase &phrase : m_phrases) {
        std::string words = phrase.wording;
        for (const auto &[name, blank] : phrase.blanks)
            words += ' ' + joined(blank.choices, " ");
        for (const QRegularExpressionMatch &word : foreignWord.globalMatch(qs(words)))
            add(word.captured(), word.captured());
    }
    // "Oswin" must not be taken out of "Brother Oswin".
    std::ranges::stable_sort(all, std::greater(), &QString::size);
    std::ranges::transform(all, all.begin(), literal);
    m_spelling = anyCase(R"((?<!\w)(?:)" + all.join('|') + R"()(?!\w))");
}

QString LineReader::respelt(const QString &line) const
{
    QString text;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : m_spelling.globalMatch(line)) {
        text += line.mid(done, match.capturedStart() - done)
                + m_spellings.value(spellingKey(match.captured()), match.captured());
        done = match.capturedEnd();
    }
    return text + line.mid(done);
}

QString LineReader::patternOf(const Phrase &phrase, bool capturesNames) const
{
    return converted(
        qs(phrase.wording).simplified(), literal,
        [&](const std::string &name) -> std::optional<QString> {
            const auto found = phrase.blanks.find(name);
            if (found == phrase.blanks.end())
                return std::nullopt;
            const auto &[kind, choices] = found->second;
            if (kind == Blank::Kind::Number || kind == Blank::Kind::Anything)
                return kind == Blank::Kind::Number ? R"(-?\d+)" : ".+";
            QStringList options;
            for (const std::string &choice : choices)
                options << literal(qs(choice).simplified());
            if (capturesNames && kind != Blank::Kind::Word)
                options << converted(
                    qs(kind == Blank::Kind::Name ? "{name}" : m_possessive), literal,
                    [](const std::string &) { return std::optional<QString>("(.{2,80}?)"); });
            return "(?:" + options.join('|') + ')';
        });
}

QString LineReader::withoutColours(QString text)
{
    // The escape character is often lost in pasting, or shown as something else.
    static const QRegularExpression colour(
        QStringLiteral(u"(?:\\x1b|\\^\\[|\u241b|\u2190)\\[[\\d;?]*[A-Za-z]|\\[\\d[\\d;]*m(?!["
                       u"\\s\\d]*\\d[a-z])|[\\x00-\\x08\\x{200b}\\x{feff}]"));
    return text.remove(colour);
}

QString LineReader::plain(const QString &line)
{
    static const QRegularExpression time(
        R"(^[\[(<]?(?:\d{1,4}[-/.]\d\d?[-/.]\d{1,4},?[ T])?\d\d?:\d\d(?::\d\d(?:[.,:]\d+)?)?(?: ?[AaPp][Mm]|Z)?[\])>]?[\s:|-]*)");
    return withoutColours(line.left(longestLine)).simplified().remove(time);
}

QString LineReader::promptAt(const QString &line, qsizetype column)
{
    static const QRegularExpression number(R"(-?\d+)");
    static const QRegularExpression firstWord(R"(^[^\s>]{0,12})");
    for (const QRegularExpressionMatch &match : number.globalMatch(line)) {
        if (column < match.capturedStart() || column > match.capturedEnd())
            continue;
        const QString mark =
            line.mid(match.capturedEnd()).startsWith('%') ? "{percent}" : "{health}";
        const QString marked =
            plain(line.left(match.capturedStart()) + mark + line.mid(match.capturedEnd()));
        const qsizetype end = marked.indexOf(mark) + mark.size();
        return marked.contains(mark)
                   ? marked.left(end) + firstWord.match(marked.mid(end)).captured()
                   : QString();
    }
    return {};
}

std::optional<ReportedLine> LineReader::promptIn(const QString &line) const
{
    if (!m_prompt)
        return std::nullopt;
    for (const QString &form : {line, withoutMarkup(line)}) {
        const QRegularExpressionMatch match = m_prompt->match(form);
        if (!match.hasMatch())
            continue;
        const int number = std::clamp(match.captured(1).toInt(), 0, limits::number);
        return m_prompt->namedCaptureGroups().contains("health") ? ReportedLine{.health = number}
                                                                 : ReportedLine{.percent = number};
    }
    return std::nullopt;
}

/// The line as it is, and as it would be without each thing that may have been added to it.
QStringList LineReader::formsOf(const QString &line) const
{
    QStringList forms;
    for (const QString &form : {respelt(line), respelt(withoutMarkup(line))}) {
        appendOnce(forms, form);
        if (const QRegularExpressionMatch prompt =
                m_prompt ? m_prompt->match(form) : QRegularExpressionMatch();
            prompt.hasMatch())
            appendOnce(forms, form.mid(prompt.capturedEnd()).trimmed());
        appendOnce(forms, form.mid(form.lastIndexOf('>') + 1).trimmed());
    }
    forms.removeAll(QString());
    return forms;
}

std::optional<LineReader::Message> LineReader::messageIn(const QString &line) const
{
    for (QString form : formsOf(line)) {
        int times = 1;
        if (matchesAny(m_messages, form)
            || ((times = takeRepeats(form)) > 0 && matchesAny(m_messages, form)))
            return Message{form, times, matchesAny(m_needingStart, form)};
    }
    return std::nullopt;
}

QStringList LineReader::strangersIn(const QString &line) const
{
    const auto hasName = [this](const QString &words) {
        return std::ranges::any_of(m_names, [&](const QString &name) {
            return words.split(' ').contains(name, Qt::CaseInsensitive);
        });
    };
    QString form = formsOf(line).value(0);
    form = withoutMarkup(form.mid(form.lastIndexOf('>') + 1));
    takeRepeats(form);
    QStringList best;
    for (const QRegularExpression &pattern : m_withAnyName) {
        QStringList found = pattern.match(form).capturedTexts().mid(1);
        found.removeAll(QString());
        // The sentence that leaves the least to a stranger's name is the one that is meant.
        if (!found.isEmpty() && std::ranges::none_of(found, hasName)
            && (best.isEmpty() || found.join(' ').size() < best.join(' ').size()))
            best = found;
    }
    return best;
}

QString LineReader::nearestTo(const QString &line) const
{
    QString form = formsOf(line).value(0);
    takeRepeats(form);
    const std::string text = form.toStdString();
    QString nearest;
    size_t least = text.size() / 4 + 1;
    for (const Phrase &phrase : m_phrases) {
        qsizetype from = 0;
        const QString sentence = converted(
            qs(phrase.wording), std::identity(),
            [&](const std::string &name) -> std::optional<QString> {
                const auto found = phrase.blanks.find(name);
                if (found == phrase.blanks.end())
                    return std::nullopt;
                // The choice that comes next in the line.
                QString chosen = QStringLiteral(u"\u2026");
                qsizetype first = form.size();
                for (const std::string &choice : found->second.choices) {
                    const qsizetype at = form.indexOf(qs(choice), from, Qt::CaseInsensitive);
                    if (at >= 0 && !choice.empty()
                        && (at < first || (at == first && qs(choice).size() > chosen.size())))
                        std::tie(first, chosen) = std::pair(at, qs(choice));
                }
                from = first < form.size() ? first + chosen.size() : from;
                return chosen;
            });
        const std::string candidate = sentence.toStdString();
        if (std::max(candidate.size(), text.size()) - std::min(candidate.size(), text.size())
            >= least)
            continue;
        if (const size_t distance = editDistance(candidate, text); distance < least)
            std::tie(least, nearest) = std::pair(distance, qs(asSentence(candidate)));
    }
    return nearest;
}

} // namespace skillwright
