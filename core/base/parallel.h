#pragma once

#include <cstddef>
#include <functional>

namespace bellbird {

/// Calls body(0) ... body(count - 1) on the shared thread pool, and rethrows the first exception. Loops nest.
/// Give each index its own output, and the result is the same on any number of threads.
void parallelFor(size_t count, const std::function<void(size_t)>& body);

/// The same over [begin, end) pieces of `size` items, whose bounds do not depend on the threads.
void parallelChunks(size_t count, size_t size, const std::function<void(size_t begin, size_t end)>& body);

/// While `work` waits for its own loops, the thread takes up no other work.
void inIsolation(const std::function<void()>& work);
/// The same, giving the seconds that it took.
double timeInIsolation(const std::function<void()>& work);

/// Runs `work` with its parallel loops on `threads` threads; 0 means one per core.
void withThreads(int threads, const std::function<void()>& work);

} // namespace bellbird
