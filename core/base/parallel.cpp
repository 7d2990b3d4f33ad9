#include "core/base/parallel.h"

#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#include <algorithm>
#include <chrono>

namespace bellbird {

void parallelFor(size_t count, const std::function<void(size_t)>& body) {
    if (count == 1) {
        body(0);
        return;
    }
    // Were it bound to an outer loop, an exception there would make this one return early as if complete.
    tbb::task_group_context group(tbb::task_group_context::isolated);
    tbb::parallel_for(size_t{0}, count, body, tbb::simple_partitioner(), group);
}

void parallelChunks(size_t count, size_t size, const std::function<void(size_t, size_t)>& body) {
    parallelFor((count + size - 1) / size,
                [&](size_t chunk) { body(chunk * size, std::min(count, (chunk + 1) * size)); });
}

void inIsolation(const std::function<void()>& work) {
    tbb::this_task_arena::isolate(work);
}

double timeInIsolation(const std::function<void()>& work) {
    const auto start = std::chrono::steady_clock::now();
    inIsolation(work);
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

void withThreads(int threads, const std::function<void()>& work) {
    const int cores = tbb::info::default_concurrency();
    tbb::task_arena(threads > 0 ? std::min(threads, cores) : cores).execute(work);
}

} // namespace bellbird
