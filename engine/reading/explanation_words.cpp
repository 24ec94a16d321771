#include "engine/batches/estimate.h"
#include "engine/core/translation.h"
#include "engine/reading/explanation.h"

namespace skillwright {

namespace {

std::string inWords(const Finding &finding)
{
    return tr("{}, where about {} would be usual. Luck alone does that in {} such logs.",
              finding.what, showFixed(finding.expected, finding.expected < 10 ? 1 : 0),
              showOneIn(finding.chance));
}

} // namespace

std::string answerFor(const Explanation &explanation, const Report &report,
                      const std::string &where, const std::string &unless)
{
    if (explanation.impossibleAt) {
        const ReportedLine &line = report.lines[*explanation.impossibleAt];
        return tr("This is {}not luck{}. {}{} {} under the rules. {}.",
                  explanation.isSure ? "" : tr("most likely "),
                  unless.empty() ? "" : tr(", unless {}", unless), where,
                  line.isPrompt() ? "" : format(", \u201c{}\u201d,", line.text),
                  explanation.isSure ? tr("cannot happen") : tr("can hardly happen"),
                  explanation.why);
    }
    const Findings &findings = explanation.findings;
    if (explanation.verdict == LogIs::Unlikely)
        return tr("This looks like more than luck, though the rules allow each line. {} It is "
                  "worth looking for a bug.",
                  inWords(findings.list[0]));
    if (findings.list.empty())
        return tr("This is an ordinary fight. The rules allow each line, and no count or streak "
                  "stands out.");
    return tr("This is within ordinary luck. The rules allow each line. {} But among the {} "
              "counts and streaks of such a log, one as odd is no surprise.",
              inWords(findings.list[0]), findings.lookedAt);
}

} // namespace skillwright
