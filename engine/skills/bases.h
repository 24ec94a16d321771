#pragma once

#include "engine/content/content.h"
#include <functional>
#include <map>

namespace skillwright {

/// A template is *whole* once it has taken in its bases: their rows, stats, flags, caps and bars.
/// A whole template includes nothing, so making it whole again costs nothing.
///
/// These do their best with a base that is missing or in a circle, which the checks report.
Template wholeTemplate(const Content &content, const RecordKey &key);
Content withWholeTemplates(const Content &content);

/// Every base that it takes in, directly or not. It is among them itself if they form a circle.
std::vector<std::string> basesBehind(const Content &content, const Template &source);

/// For each skill that its bases give: the base whose own row that is.
std::map<std::string, std::string> inheritedSkills(const Content &content, const Template &source);

/// Lets `change` edit the whole tree, and keeps as the template's own only what then differs from
/// its bases, or was its own before.
void editWholeTree(Content &content, const RecordKey &key,
                   const std::function<void(SkillTree &)> &change);

/// Makes those rows its own. One whose parent is not among them branches from an inherited skill.
void setOwnRows(Template &source, std::vector<SkillTree::Link> links);
std::vector<SkillTree::Link> ownRows(const Template &source);

/// Drops its own rows for those of the skills that a base gives, and so takes the base's again.
void resetToBases(Content &content, const RecordKey &key, const std::vector<std::string> &skills);

/// Adds a base, last, or takes one away. An own row that branched from one of its skills is then
/// at the top level.
void setIncluded(Content &content, const RecordKey &key, const std::string &base, bool includes);

/// The rows that all of the templates have as their own and alike, each with all its ancestors.
SkillTree sharedRows(const Content &content, const std::vector<RecordKey> &keys);
/// Moves those to the base, which each then includes. No template's whole rows change but in order.
void extractBase(Content &content, const std::vector<RecordKey> &keys, Template base);

} // namespace skillwright
