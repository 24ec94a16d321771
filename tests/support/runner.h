#pragma once

#include "engine/core/error.h"
#include "engine/core/hundredths.h"

#include <QTest>

#include <functional>

namespace skillwright::testing {

/// Makes a test class known under its file's name, and returns true.
bool registerTest(const char *file, QObject *(*make)());
/// Runs the class that the first argument names, or all, with settings of their own.
int runTests(const QStringList &arguments);

/// The text of the Error that the work throws, or a note that it threw none.
QString refusal(const std::function<void()> &work);

} // namespace skillwright::testing

namespace skillwright {
inline char *toString(const Hundredths &value)
{
    return qstrdup(value.toString().c_str());
}
} // namespace skillwright

template<>
inline char *QTest::toString(const std::string &text)
{
    return qstrdup(text.c_str());
}

#define SKILLWRIGHT_TEST(Class)                                                                    \
    const bool registered##Class =                                                                 \
        skillwright::testing::registerTest(__FILE__, []() -> QObject * { return new (Class); });

#define VERIFY_CONTAINS(text, part)                                                                \
    do {                                                                                           \
        const QString actual = (text); /* NOLINT(performance-*): it may be in a temporary */       \
        QVERIFY2(actual.contains(part), qPrintable(actual));                                       \
    } while (false)

#define VERIFY_REFUSED(part, ...)                                                                  \
    VERIFY_CONTAINS(skillwright::testing::refusal([&] { __VA_ARGS__; }), part)
