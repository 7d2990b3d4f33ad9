#pragma once

#include "core/base/context.h"
#include "core/base/memory_budget.h"
#include "core/dataset/dataset.h"
#include "core/dsp/transform.h"
#include "core/sparse/frames.h"

#include <map>
#include <mutex>

namespace bellbird {

enum class FrameScaling : uint8_t { Unit, Log };

struct FrameOptions {
    TransformKind transform = TransformKind::Spectrogram;
    FrameScaling scaling = FrameScaling::Unit;
};

Frames computeFrames(Signal signal, const FrameOptions& options, const Context& context);

/// The frames of a run's tracks. It keeps as many as fit its budget and computes the others again whenever they
/// are asked for, so memory does not grow with the collection. Thread-safe.
class FrameStore {
public:
    static constexpr size_t defaultBudget = 1400 * mebibyte;

    explicit FrameStore(FrameOptions options, size_t budgetBytes = defaultBudget)
        : options_(options), room_(budgetBytes) {}

    /// Takes a recording that was decoded anyway.
    void offer(const Digest& content, Signal signal, const Context& context);
    void preload(std::span<const Instance> instances, const Context& context);
    /// Throws FileError if the file is no longer what the survey found.
    std::shared_ptr<const Frames> framesOf(const Instance& instance, const Context& context);

private:
    std::shared_ptr<const Frames> compute(const Digest& content, Signal signal, const Context& context);
    bool hasRoom();

    FrameOptions options_;
    std::mutex mutex_;
    size_t room_;
    std::map<Digest, std::shared_ptr<const Frames>> kept_;
};

} // namespace bellbird
