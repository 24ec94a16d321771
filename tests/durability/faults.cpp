#include "tests/durability/faults.h"

#include <cerrno>
#include <cstddef>

#include <dlfcn.h>
#include <sys/types.h>

// Declared here because the library's own headers would redeclare the functions below.
extern "C" int raise(int) noexcept;

namespace skillwright::testing {
namespace {

constexpr int killSignal = 9;
Fault planned = Fault::Kill;
int callsLeft = -1;
bool happened = false;

template<class Result, class... Arguments>
Result pass(const char *name, Arguments... arguments)
{
    if (callsLeft >= 0 && callsLeft-- == 0) {
        happened = true;
        if (planned == Fault::Kill)
            raise(killSignal);
        errno = ENOSPC;
        return -1;
    }
    return reinterpret_cast<Result (*)(Arguments...)>(dlsym(RTLD_NEXT, name))(arguments...);
}

} // namespace

void planFault(Fault fault, int calls)
{
    planned = fault;
    callsLeft = calls;
}

bool faultHappened()
{
    return happened;
}

} // namespace skillwright::testing

using skillwright::testing::pass;

extern "C" {
ssize_t write(int file, const void *data, size_t size)
{
    return pass<ssize_t>("write", file, data, size);
}
ssize_t pwrite64(int file, const void *data, size_t size, off64_t at)
{
    return pass<ssize_t>("pwrite64", file, data, size, at);
}
int fsync(int file)
{
    return pass<int>("fsync", file);
}
int fdatasync(int file)
{
    return pass<int>("fdatasync", file);
}
int rename(const char *from, const char *to)
{
    return pass<int>("rename", from, to);
}
int unlink(const char *path)
{
    return pass<int>("unlink", path);
}
}
