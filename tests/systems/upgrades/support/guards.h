#pragma once

#include "tests/support/sample.h"

namespace skillwright::testing {

/// The sample with point-buy trees and towns. A guard has five techniques, of which `jab` does 1
/// and its attack of 5 each second, and the traits `reach` and `barbs`. Ford sells a club, a pike
/// for guards of level 3, a coat and a tonic.
Content guardSample();

} // namespace skillwright::testing
