#include "models/reports/pasted_log.h"

#include "engine/core/lists.h"
#include "engine/core/text.h"
#include "models/reports/line_reader.h"
#include "models/strings.h"

#include <QCoreApplication>
#include <QHash>

namespace skillwright {

namespace {

class LogSorter
{
public:
    LogSorter(const QStringList &lines, const Encounter &encounter, const LogTerms &terms)
        : m_reader(encounter, terms.viewer, terms.prompt)
    {
        m_log.report = {encounter.nameOf(terms.viewer), {}, terms.isMidFight, terms.hasCommands};
        m_log.lines.resize(lines.size());
        for (const QString &line : lines) {
            m_plain << LineReader::plain(line);
            m_alone << m_reader.messageIn(m_plain.last());
        }
    }

    PastedLog sort()
    {
        for (int line = 0; line < m_plain.size();)
            line += take(line);
        std::ranges::stable_sort(m_log.strangers, std::greater(), [this](const QString &each) {
            return m_sightings[each.toLower()];
        });
        return std::move(m_log);
    }

private:
    /// Returns how many lines it has dealt with.
    int take(int first)
    {
        const std::optional<ReportedLine> prompt = m_reader.promptIn(m_plain[first]);
        if (prompt)
            add(*prompt, first, 1, PastedLog::Use::Prompt);
        const auto [message, span] = longestMessageFrom(first);
        if (message && !(message->needsStart && m_log.report.isMidFight)) {
            for (int time = 0; time < message->times; ++time)
                add({message->text.toStdString()}, first, span, PastedLog::Use::Fight);
        } else if (m_plain[first].isEmpty()) {
            m_log.lines[first].use = PastedLog::Use::Blank;
        } else if (!message && !prompt) {
            lookInto(first);
        }
        return span;
    }

    /// A line may have been wrapped between two words, or in the middle of one.
    std::pair<std::optional<LineReader::Message>, int> longestMessageFrom(int first) const
    {
        constexpr int mostWraps = 5;
        std::pair best(m_alone[first], 1);
        QString spaced = m_plain[first];
        QString unspaced = spaced;
        for (int last = first + 1;
             !m_plain[first].isEmpty() && last < m_plain.size() && last <= first + mostWraps;
             ++last) {
            // Whatever precedes a prompt's end is let go, so a line with one starts afresh.
            if (m_plain[last].isEmpty() || m_plain[last].contains('>')
                || (m_alone[last] && best.first) || m_reader.promptIn(m_plain[last]))
                break;
            for (const QString &whole :
                 {unspaced += m_plain[last], spaced += ' ' + m_plain[last]}) {
                if (const auto message = m_reader.messageIn(whole);
                    message && !(m_alone[last] && message->text == m_alone[last]->text))
                    best = {message, last - first + 1};
            }
        }
        return best;
    }

    void add(const ReportedLine &reported, int first, int span, PastedLog::Use use)
    {
        if (countOf(m_log.lineOf) > limits::entries)
            return; // explainReport() refuses it already
        for (int line = first; line < first + span; ++line)
            m_log.lines[line] = {use, {}, countOf(m_log.lineOf)};
        m_log.report.lines.push_back(reported);
        m_log.lineOf.push_back(first);
    }

    void lookInto(int line)
    {
        const QStringList strangers = m_reader.strangersIn(m_plain[line]);
        for (const QString &stranger : strangers) {
            if (m_sightings[stranger.toLower()]++ == 0)
                m_log.strangers << stranger;
        }
        if (const QString nearest =
                strangers.isEmpty() ? m_reader.nearestTo(m_plain[line]) : QString();
            !nearest.isEmpty())
            m_log.lines[line] = {PastedLog::Use::NearlyFits, nearest};
    }

    LineReader m_reader;
    QStringList m_plain;
    QList<std::optional<LineReader::Message>> m_alone;
    QHash<QString, int> m_sightings;
    PastedLog m_log;
};

} // namespace

QStringList PastedLog::linesOf(const QString &text)
{
    static const QRegularExpression lineEnd(
        QStringLiteral(u"\\r*\\n\\r?(?!\\n)|\\r*\\n|[\\r\u2028\u2029]"));
    QStringList lines = text.split(lineEnd);
    if (lines.last().isEmpty())
        lines.removeLast();
    return lines;
}

PastedLog PastedLog::read(const QString &text, const Encounter &encounter, const LogTerms &terms)
{
    const QStringList lines = linesOf(text);
    if (lines.size() > mostLines)
        fail(QCoreApplication::translate(
                 "PastedLog", "The log has over %1 lines, which is the limit. Paste only the fight")
                 .arg(qs(showCount(mostLines))));
    return LogSorter(lines, encounter, terms).sort();
}

} // namespace skillwright
